// Reproduces the sender's signature.

import { decodeDigest } from '../../core/crypto/encodings.ts';
import type { Place } from '../../core/definition/definition.ts';
import { isBodyPart, sourcesOf } from '../../core/definition/traits.ts';
import { valueOrThrow } from '../../core/failure.ts';
import { signedItems } from '../../core/interpreter/items.ts';
import { readSignatures } from '../../core/interpreter/signatures.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import { verifyWith } from '../../core/verify.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { bodyNotRead } from '../causes/body-not-read.ts';
import { causes } from '../causes/index.ts';
import { secretUnset } from '../causes/secret-unset.ts';
import { openSuspect } from '../identify/envelope.ts';
import type { Evidence } from '../identify/evidence.ts';
import { lacksHashInUrl, type Suspect } from '../identify/suspects.ts';
import { type Attempt, plainAttempt, rulesFor, signsCanonicalJson, withSecret } from '../search/attempt.ts';
import { attemptsFrom } from '../search/attempts.ts';
import type { Cause, Context } from '../search/cause.ts';
import { STANDARD_FORMATS } from '../search/digest-formats.ts';
import { underSecret } from '../search/replay.ts';
import { check, type Match, type SearchResult, search } from '../search/search.ts';
import { judgeKey, repairBody } from './halves.ts';
import { compareMeaning, hidesField } from './meaning.ts';
import { isNearMiss } from './near-miss.ts';
import { type Budget, contextFor, type Investigation, type Proof, startingAttempts } from './proof.ts';
import { signatureFaults } from './signature-faults.ts';
import { isCheckable, type StrictCheck } from './strict.ts';

type Found = Pick<
  Investigation,
  'suspect' | 'proof' | 'failedSearch' | 'valueChanged' | 'isNearMiss' | 'keyFit' | 'bodyRepair'
>;

/** The attempts that a brief search makes with each secret: enough for each common repair by itself. */
const BRIEF_ATTEMPTS = 40;

/** The signatures, the id and the timestamp as strict `verify` reads them. */
function strictClaim(suspect: Suspect, secret: string): Suspect['claim'] {
  const definition = rulesFor(suspect, secret);
  const value = (place?: Place) => (place && valueOrThrow(suspect.reader.optional(place))) ?? '';
  const timestamp = definition.message.includes('timestamp') ? value(definition.timestamp) : '';
  const digests = valueOrThrow(readSignatures(definition, suspect.reader)).map((text) => ({
    text,
    format: STANDARD_FORMATS[definition.encoding],
    bytes: decodeDigest(text, definition.encoding) ?? new Uint8Array(),
  }));
  return { ...suspect.claim, digests, readings: [{ id: value(definition.messageId), timestamp }] };
}

/** The proof for a request that strict `verify` accepts. */
export async function proveValid({ scheme, evidence, url, result }: StrictCheck): Promise<Found> {
  const suspect = await openSuspect(scheme, evidence, url);
  // A signature that leaves the body out is refused, and the refusal does not say which secret it matched.
  const secrets = evidence.secrets.filter(({ index }) => !result.ok || index === result.secretIndex);
  const claim = suspect.envelope ? suspect.claim : strictClaim(suspect, secrets[0]?.secret ?? '');
  for (const attempt of startingAttempts({ ...suspect, claim }, { secrets, urls: [url ?? ''] }, Infinity)) {
    const match = await check(attempt, claim.digests);
    if (match) return { suspect, proof: { ...match, changes: [] } };
  }
  return { suspect };
}

/** The request as this scheme's. Where each item is signed by itself, the first that fails is the one to explain. */
export async function failingSuspect(scheme: Scheme, evidence: Evidence): Promise<Suspect> {
  const { each: _, ...oneItem } = scheme.definition;
  const items =
    scheme.definition.each && signedItems(scheme.definition, { headers: [], body: evidence.body.bytes });
  const options = { secrets: evidence.givenSecrets, tolerance: null };
  const request = { method: evidence.method, url: evidence.urls[0] ?? '/', headers: evidence.paste.headers };
  const results = await Promise.all(
    (items?.ok ? items.value : []).map(({ body }) => verifyWith(oneItem, { ...request, body }, options)),
  );
  const failing = results.findIndex(({ ok }) => !ok);
  const matching = results.findIndex(({ ok }) => ok);
  const suspect = await openSuspect(scheme, evidence, undefined, Math.max(0, failing));
  return failing >= 0 && matching >= 0 ? { ...suspect, items: { failing, matching } } : suspect;
}

/** Where the secret is only appended, a sender may let it be left unset. Then none is needed to check the hash. */
async function searchWithNoSecret(
  suspect: Suspect,
  context: Context,
  watch: Budget,
): Promise<SearchResult | undefined> {
  if (!suspect.scheme.definition.algorithm.endsWith('key-last')) return undefined;
  const starts = suspect.claim.readings.map((fields) => plainAttempt(suspect, fields, ''));
  const result = await search(attemptsFrom(starts, [secretUnset], context), suspect.claim.digests, watch);
  return result.match && result;
}

async function searchRepairs(
  suspects: Suspect[],
  evidence: Evidence,
  { rareCauses = [], isBrief, only = causes, ...watch }: Budget,
): Promise<SearchResult | undefined> {
  const starts = suspects.flatMap((suspect) => startingAttempts(suspect, evidence));
  const [first] = suspects;
  if (!first) return undefined;
  const digests = suspects.flatMap(({ claim }) => claim.digests);
  const context = contextFor(first, evidence, digests);
  if (starts.length === 0) return searchWithNoSecret(first, context, watch);
  const isWhole = evidence.bodyState === 'exact' || evidence.bodyState === 'parsed';
  const allowed = only.filter(({ layer }) => isWhole || layer !== 'body');
  const run = (some: readonly Cause[], most?: number) =>
    search(attemptsFrom(starts, some, context), digests, watch, most);
  if (!isBrief) return run(allowed);

  const most = BRIEF_ATTEMPTS * starts.length;
  const common = await run(allowed, most);
  const seenBefore = allowed.filter(({ id }) => rareCauses.includes(id));
  const again = common.match || seenBefore.length === 0 ? undefined : await run(seenBefore, most);
  return again?.match ? again : common;
}

function meaningOf({ body }: Suspect, attempt: Attempt) {
  const signsBytes = attempt.envelope || sourcesOf(attempt.layout).some(isBodyPart);
  return !signsBytes && hidesField(body, attempt.body) ? 'changed' : compareMeaning(body, attempt.body);
}

async function findRepair(suspects: Suspect[], evidence: Evidence, budget: Budget): Promise<Found> {
  if (!isCheckable(evidence) || (await evidence.body.unpacked(evidence.paste.headers)) === 'too-large')
    return {};
  const searchable = suspects
    .filter(({ claim }) => claim.digests.length > 0)
    // Of the schemes that share a bare value, one that signs raw bytes gives the plainer explanation.
    .sort((a, b) => Number(signsCanonicalJson(a.scheme)) - Number(signsCanonicalJson(b.scheme)));
  const result = await searchRepairs(searchable, evidence, budget);
  const match = result?.match;
  const suspect = searchable.find(({ scheme }) => scheme === match?.attempt.scheme);
  if (!match || !suspect)
    return { failedSearch: result, isNearMiss: suspects[0] && (await isNearMiss(suspects[0], evidence)) };

  const { attempt } = match;
  const meaning = await meaningOf(suspect, attempt);
  const isUnread = attempt.changes.some(({ cause }) => cause === bodyNotRead);
  if (meaning === 'changed' && !isUnread) return { failedSearch: result, valueChanged: true };
  // With the body left out, a URL that holds the body's hash matches whatever the body has become.
  if (lacksHashInUrl(suspect) && !attempt.layout.some(isBodyPart)) return { failedSearch: result };
  const fieldsChanged = attempt.changes.some(({ cause }) => cause.layer === 'signed-string');
  const changes = [
    ...attempt.changes,
    ...signatureFaults(suspect, match, fieldsChanged ? suspect.claim.readings : [attempt.fields]),
  ];
  // With nothing to name, the headers hold this digest in a way that we cannot account for.
  return changes.length > 0
    ? { suspect, proof: { ...match, changes, isLossy: meaning !== 'same' } }
    : { failedSearch: result };
}

/** Searches for the repair that makes one of these schemes' signatures match, or else says which half is at fault. */
export async function explainRefusal(
  suspects: Suspect[],
  evidence: Evidence,
  budget: Budget,
): Promise<Found> {
  const [first, second] = suspects;
  const keyFit = first && (await judgeKey(first, evidence));
  // With the wrong key, only an unset secret is left to try.
  const only = keyFit === 'wrong' && !second ? [secretUnset] : budget.only;
  const found = await findRepair(suspects, evidence, { ...budget, only });
  if (found.proof || !first) return found;
  return {
    ...found,
    keyFit,
    bodyRepair: budget.isBrief ? undefined : await repairBody(first, evidence, budget),
  };
}

/** The proof's match under each secret that gives one. In a rotation, two secrets may each have a signature. */
export async function matchesOf(proof: Proof, suspect: Suspect, { secrets }: Evidence): Promise<Match[]> {
  const { attempt } = proof;
  if (attempt.secretIndex === undefined) return [];
  const matches: Match[] = [];
  for (const { secret, index } of secrets) {
    const isProven = index === attempt.secretIndex;
    const replayed =
      isProven || secret.length > LONGEST_SECRET ? undefined : await underSecret(attempt, secret);
    // A valid request may hold signatures of two kinds, and each secret picks its own.
    const other = replayed && {
      ...replayed,
      secretIndex: index,
      ...(proof.changes.length === 0 && withSecret(attempt, secret)),
    };
    const match = isProven ? proof : other && (await check(other, suspect.claim.digests));
    if (match) matches.push(match);
  }
  return matches;
}
