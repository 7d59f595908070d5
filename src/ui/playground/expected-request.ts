// Puts what was pasted under Expected into the signed request, in place of every signature that we made.
import { toBytes, toText } from '../../core/bytes.ts';
import { encodeDigest } from '../../core/crypto/encodings.ts';
import type { Definition, HeaderPlace } from '../../core/definition/definition.ts';
import {
  headerFamilyOf,
  isHeaderPlace,
  isInBody,
  isMessageSignature,
  placesOf,
  sendsSecret,
  withHeaderFamily,
} from '../../core/definition/traits.ts';
import { headerNames } from '../../core/interpreter/places.ts';
import { writePlace } from '../../core/interpreter/write-place.ts';
import { type HeaderList, type WebhookRequest, withoutHeaders } from '../../core/request.ts';
import type { Signing } from '../../core/sign.ts';
import { signatureHeaders } from './headers.ts';
import { pastedHeaders, unquoted } from './pasted-headers.ts';
import { signatureText } from './stamps.ts';

const BARE_DIGEST = /^[\w+/-]+=*$/;

function withLines(definition: Definition, request: WebhookRequest, lines: HeaderList): WebhookRequest {
  const families = placesOf(definition).filter(isHeaderPlace).map(headerNames);
  const replaced = lines.flatMap(([name]) => families.find((names) => names.includes(name)) ?? name);
  const kept = withoutHeaders(request.headers, [
    ...replaced,
    ...signatureHeaders(definition, request.headers),
  ]);
  return { ...request, headers: [...kept, ...lines] };
}

function withDigest({ signature, encoding }: Definition, { request, digests }: Signing, pasted: string) {
  const { prefix = '' } = signature;
  const digest =
    !isHeaderPlace(signature) && pasted.startsWith(prefix) ? pasted.slice(prefix.length) : pasted;
  const own = digests.map((each) => encodeDigest(each, encoding));
  const swap = (text: string) =>
    own.reduce(
      (rest, each) =>
        rest.includes(each)
          ? rest.replaceAll(each, () => digest)
          : rest.replaceAll(encodeURIComponent(each), () =>
              new URLSearchParams({ '': digest }).toString().slice(1),
            ),
      text,
    );
  return {
    ...request,
    url: request.url && swap(request.url),
    headers: request.headers.map(([name, value]) => [name, swap(value)] as const),
    body: isInBody(signature) ? toBytes(swap(toText(request.body))) : request.body,
  };
}

/** The request as it was pasted, if that is a whole body or URL with a signature in it. */
export function pastedDelivery(definition: Definition, { request }: Signing, pasted: string) {
  const { signature } = definition;
  if (isHeaderPlace(signature)) return undefined;
  // Some senders put the body's fields in the query of a request that has no body.
  const readings: WebhookRequest[] = isInBody(signature)
    ? [
        { ...request, url: pasted, body: toBytes('') },
        { ...request, body: toBytes(pasted) },
      ]
    : [{ ...request, url: pasted }];
  return readings.find((each) => signatureText(definition, each));
}

function inBodyOrUrl(definition: Definition, given: WebhookRequest, signing: Signing, pasted: string) {
  const { signature } = definition;
  // A body or a URL that holds this very signature is a delivery, and is checked as it stands.
  if (signatureText(definition, given) === pasted) return { ...given, headers: signing.request.headers };
  return signature.afterKeyId && pasted.includes(signature.afterKeyId)
    ? writePlace(signing.request, signature, [pasted])
    : withDigest(definition, signing, pasted);
}

/** `pasted` has no header's name in front. It is the whole value, or only the signature from inside it. */
function inHeader(definition: Definition, place: HeaderPlace, signing: Signing, pasted: string) {
  const { header, prefix = '', suffix = '', base64Json } = place;
  const withValue = (value: string) =>
    withLines(definition, signing.request, [[header.toLowerCase(), value]]);
  if (base64Json)
    return signatureText(definition, withValue(pasted))
      ? withValue(pasted)
      : writePlace(signing.request, place, [pasted]);
  const isToken = sendsSecret(definition) || (definition.envelope === 'jws' && pasted.includes('.'));
  if (isToken) return withValue(pasted.startsWith(prefix) ? pasted : prefix + pasted + suffix);
  return BARE_DIGEST.test(pasted) ? withDigest(definition, signing, pasted) : withValue(pasted);
}

/** `given` is the request as it stands in the fields. `pasted` is a bare digest, a header's value, or header lines. */
export function expectedRequest(
  definition: Definition,
  given: WebhookRequest,
  signing: Signing,
  text: string,
): WebhookRequest {
  // Quotes around a static token are likely to be the very mistake.
  const pasted = sendsSecret(definition) ? text : unquoted(text);
  const { signature } = withHeaderFamily(definition, headerFamilyOf(definition, signing.request.headers));
  if (!isHeaderPlace(signature)) return inBodyOrUrl(definition, given, signing, pasted);
  const request = { ...signing.request, url: given.url };
  const lines = pastedHeaders(definition, pasted);
  if (lines.length === 0) return inHeader(definition, signature, { ...signing, request }, pasted);
  // A message signature lists its own headers, so none that we wrote for ours may stand in for one of them.
  return withLines(definition, isMessageSignature(definition) ? given : request, lines);
}
