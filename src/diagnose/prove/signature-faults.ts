import { toText } from '../../core/bytes.ts';
import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import { headerSpecs } from '../../core/definition/header-specs.ts';
import {
  definitionFor,
  isHeaderPlace,
  isInBody,
  placesOf,
  sendsSecret,
} from '../../core/definition/traits.ts';
import { succeed } from '../../core/failure.ts';
import { readTimestamp, type SignedFields } from '../../core/interpreter/message.ts';
import { PlaceReader, placeName } from '../../core/interpreter/places.ts';
import { readSignatures } from '../../core/interpreter/signatures.ts';
import { TIME_FORMATS } from '../../core/interpreter/time.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { digestEncoding } from '../causes/digest-encoding.ts';
import { headerSyntax } from '../causes/header-syntax.ts';
import { valuesAt } from '../identify/loose-claim.ts';
import type { Suspect } from '../identify/suspects.ts';
import { type Change, usesKeyPair } from '../search/attempt.ts';
import { inUrlAlphabet, STANDARD_FORMATS, type WrittenDigest } from '../search/digest-formats.ts';
import type { Match } from '../search/search.ts';

/** Set unless the digest is written exactly as the scheme writes it. */
export function encodingFault({ group, definition }: Scheme, digest: WrittenDigest): Change | undefined {
  const standard = STANDARD_FORMATS[definition.encoding];
  // The one sample behind a worked-out recipe may not show which alphabet of base64 its sender uses.
  const isAlphabetOpen = group === 'custom' && definition.signature.transform;
  const spelled = (text: string) => (isAlphabetOpen ? inUrlAlphabet(text) : text);
  if (spelled(standard.encode(digest.bytes)) === spelled(digest.text)) return undefined;
  return { cause: digestEncoding, how: `when it is read as ${digest.format.name}` };
}

function describeRepeat({ scheme: { definition }, reader }: Suspect): string | undefined {
  for (const place of placesOf(definition).filter(isHeaderPlace)) {
    const [value = '', ...repeats] = valuesAt(place, reader);
    if (repeats.length > 0) return `${place.header} appears ${repeats.length + 1} times`;
    if (/^(.+), ?\1$/.test(value.slice(0, 1000)))
      return `${place.header} holds its value twice, as when repeats are merged`;
  }
  return undefined;
}

/** What is wrong with the headers' grammar, as a clause. */
export function describeSyntaxFault(suspect: Suspect): string {
  const { definition } = suspect.scheme;
  const { signature, timestamp } = definition;
  const repeat = describeRepeat(suspect);
  if (repeat) return repeat;
  const hasOwnHeader = timestamp && isHeaderPlace(timestamp) && !timestamp.separator;
  if (hasOwnHeader && !readTimestamp(timestamp, suspect.reader).ok)
    return `${timestamp.header} must be ${TIME_FORMATS[timestamp.unit].expected}`;
  if (!isHeaderPlace(signature))
    return `the ${placeName(signature)} must hold the signature and nothing else`;

  const name = signature.header;
  const shape = headerSpecs(definition).find((spec) => spec.name === name)?.shape ?? '';
  const label = /^[^<]*/.exec(shape)?.[0] ?? '';
  const text = suspect.claim.signatureText;
  if (/^["']/.test(text)) return `${name} has quotes around its value`;
  if (!text.includes(label)) return `${name} has lost the ${label} in front`;
  if (/, /.test(text) && !signature.spaces) return `${name} has a space after a comma`;
  return `${name} must be exactly ${shape}`;
}

/** Why strict `verify` would not find this digest in the request, although it is the right one. */
export function signatureFaults(
  suspect: Suspect,
  { attempt, digest }: Match,
  readings: SignedFields[],
): Change[] {
  const { scheme, headers, reader } = suspect;
  const lenient = () => ({
    cause: headerSyntax,
    how: `when the headers are read leniently: ${describeSyntaxFault(suspect)}`,
  });
  if (suspect.envelope) return suspect.claim.isRelabelled ? [lenient()] : [];
  const definition = definitionFor(scheme.definition, attempt.secret, reader);
  const standard = STANDARD_FORMATS[definition.encoding];

  function isAccepted(written: string, expected: string): boolean {
    const respell = (text: string) => text.replaceAll(digest.text, written);
    const { url, body } = reader.request;
    const respelled = new PlaceReader({
      url: url && respell(url),
      headers: headers.map(([name, value]) => [name, respell(value)]),
      body: isInBody(definition.signature) ? respell(toText(body)) : body,
    });
    const signatures = readSignatures(definition, respelled);
    const { timestamp, messageId, message } = definition;
    const time =
      timestamp && message.includes('timestamp')
        ? readTimestamp(timestamp, respelled)
        : succeed({ text: '' });
    const id = messageId ? respelled.required(messageId) : succeed('');
    if (!signatures.ok || !signatures.value.includes(expected) || !time.ok || !id.ok) return false;
    return readings.some((reading) => reading.id === id.value && reading.timestamp === time.value.text);
  }

  if (isAccepted(digest.text, standard.encode(digest.bytes))) return [];
  // A well-formed stand-in shows whether anything is wrong besides the digest's own encoding or length.
  const length =
    usesKeyPair(attempt) || sendsSecret(definition)
      ? digest.bytes.length
      : ALGORITHMS[definition.algorithm].lengths[0];
  const standIn = standard.encode(Uint8Array.from({ length }, (_, index) => digest.bytes[index] ?? 0));
  // In a form or a query the signature is escaped, so the stand-in cannot be put in its place.
  const isEscaped = !isHeaderPlace(definition.signature) && encodingFault(scheme, digest);
  const syntax = isEscaped || isAccepted(standIn, standIn) ? undefined : lenient();
  return [encodingFault(scheme, digest), syntax].filter((change) => !!change);
}
