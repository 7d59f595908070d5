import { sameBytes } from '../../core/bytes.ts';
import type { Algorithm } from '../../core/crypto/algorithms.ts';
import { encodeDigest } from '../../core/crypto/encodings.ts';
import { type Definition, ENCODINGS } from '../../core/definition/definition.ts';
import { hasEnvelope, isHeaderPlace, placesOf, usesPublicKey } from '../../core/definition/traits.ts';
import type { Claim } from '../../core/envelopes/claim.ts';
import { splitUrl } from '../../core/interpreter/url.ts';
import { fitsAlgorithm, otherKeyId } from '../../core/keys/key.ts';
import { describeKind } from '../../core/keys/read.ts';
import type { WebhookRequest } from '../../core/request.ts';
import type { Signing } from '../../core/sign.ts';
import { type Inspection, inspect } from '../../core/verify.ts';
import type { Draft } from './draft.ts';
import { expectedRequest, pastedDelivery } from './expected-request.ts';
import { signatureText, valueAt } from './stamps.ts';
import { bytesIn } from './working.ts';

export type Verdict =
  | 'same'
  /** It is right for the timestamp, the id or the body that was pasted with it, and the fields have another. */
  | 'other-values'
  /** The cryptography matched, and a claim or a hash of the body is wrong or missing. */
  | 'refused'
  /** The digest is right, and its label, its timestamp or its id is not. */
  | 'misplaced'
  | 'respelt'
  | 'unsigned'
  /** No signature could be tried: a token or a message signature cannot be read, or a receiver cannot use the key. */
  | 'unchecked'
  | 'different';

export interface Comparison {
  verdict: Verdict;
  /** What a strict receiver has against it, where that is more than a mismatch. */
  reason?: string;
  /** The request with the expected signature in it, and the secrets that it was checked with. */
  request: WebhookRequest;
  secrets: string[];
  /** What that request says was signed, and the algorithm under which it matched. */
  claim?: Claim;
  algorithm?: Algorithm;
}

interface Comparing {
  draft: Draft;
  definition: Definition;
  /** The request as it stands in the fields. */
  given: WebhookRequest;
  signing: Signing;
  /** False where a demo key signed, only to show what is signed. */
  isOwn: boolean;
  secrets: string[];
  pasted: string;
}

export const spellingsOfDigest = (digest: Uint8Array) =>
  ENCODINGS.map((encoding) => encodeDigest(digest, encoding));

function agreesWithFields(
  { draft, definition, signing, pasted }: Comparing,
  expected: WebhookRequest,
  { time, message }: Claim,
) {
  if (pastedDelivery(definition, signing, pasted))
    return sameBytes(bytesIn(message), bytesIn(signing.segments));
  const isClaimed = definition.timestamp && 'claim' in definition.timestamp;
  if (isClaimed && time?.ok && time.value.text !== draft.timestamp) return false;
  return placesOf(definition)
    .filter((place) => place !== definition.signature && isHeaderPlace(place))
    .every((place) => valueAt(definition, expected, place) === valueAt(definition, signing.request, place));
}

function verdictOf(
  comparing: Comparing,
  expected: WebhookRequest,
  { result, match, claims }: Inspection,
): Verdict {
  const { definition, signing, isOwn, pasted } = comparing;
  if (match && result.ok) return agreesWithFields(comparing, expected, match.claim) ? 'same' : 'other-values';
  if (match || result.ok) return 'refused';
  const isUnreadable = hasEnvelope(definition) && claims.length === 0 && signatureText(definition, expected);
  if (isUnreadable || result.code === 'bad-secret') return 'unchecked';
  if (result.code === 'missing-header') return 'unsigned';
  const words: string[] = pasted.match(/(?<![\w+/-])[\w+/-]+={0,2}(?![\w+/=-])/g) ?? [];
  const digests = isOwn ? signing.digests : [];
  if (digests.some((digest) => words.includes(encodeDigest(digest, definition.encoding)))) return 'misplaced';
  return digests.flatMap(spellingsOfDigest).some((each) => words.includes(each)) ? 'respelt' : 'different';
}

/** A sentence, if the request shows that it was signed with none of the given keys. */
function otherKey({ claims: [claim], keys: read }: Inspection): string | undefined {
  const keys = read.flatMap((each) => (each?.ok ? each.value : []));
  const [named] = claim?.algorithms ?? [];
  if (!claim || !named || !keys[0]) return undefined;
  return keys.some((key) => claim.algorithms.some((algorithm) => fitsAlgorithm(key, algorithm)))
    ? otherKeyId(claim.keyId, keys)
    : `It was made with ${named.label}, which ${describeKind(keys[0])} cannot check.`;
}

function reasonOf({ definition }: Comparing, inspection: Inspection): string | undefined {
  const { result, match } = inspection;
  if (result.ok) return undefined;
  // Some browsers cannot work out the public half of a private key.
  if (result.code === 'bad-secret' && usesPublicKey(definition)) return 'Enter the public key as the secret.';
  return match || result.code !== 'signature-mismatch' ? result.message : otherKey(inspection);
}

const parameterCount = (url = '') => new URLSearchParams(splitUrl(url).query).size;

async function inspectAt(url: string | undefined, comparing: Comparing) {
  const { draft, definition, given, signing, secrets, pasted } = comparing;
  const request =
    pastedDelivery(definition, signing, pasted) ??
    expectedRequest(definition, { ...given, url }, signing, pasted);
  const inspection = await inspect(definition, request, { secrets, values: draft.values, tolerance: null });
  return { request, inspection };
}

/** It is a match only if `verify` accepts it, at any age. */
export async function compareSignature(comparing: Comparing): Promise<Comparison> {
  const { given, signing, secrets } = comparing;
  const asGiven = await inspectAt(given.url, comparing);
  // Signing may add the body's hash to the URL. The signature may be of the URL with it or without.
  const { url } = signing.request;
  const isSettled = asGiven.inspection.result.ok || parameterCount(given.url) === parameterCount(url);
  const { request, inspection } = isSettled ? asGiven : await inspectAt(url, comparing);
  return {
    verdict: verdictOf(comparing, request, inspection),
    reason: reasonOf(comparing, inspection),
    request,
    secrets,
    claim: inspection.match?.claim ?? inspection.claims[0],
    algorithm: inspection.match?.algorithm,
  };
}
