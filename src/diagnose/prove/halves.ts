// An HMAC cannot say whether the key or the message is wrong. An envelope or an RSA signature can, so here each is judged alone.
import { DIGEST_LENGTHS } from '../../core/crypto/hashing.ts';
import { HASHES } from '../../core/definition/definition.ts';
import { algorithmsOf } from '../../core/definition/traits.ts';
import { bodyFitsClaim } from '../../core/interpreter/checks.ts';
import { bodyNotRead } from '../causes/body-not-read.ts';
import { causes } from '../causes/index.ts';
import { hasWholeBody } from '../facts.ts';
import type { Evidence } from '../identify/evidence.ts';
import type { Suspect } from '../identify/suspects.ts';
import { type Attempt, messageOf, plainAttempt, rulesFor } from '../search/attempt.ts';
import { attemptsFrom } from '../search/attempts.ts';
import { findDigests, type WrittenDigest } from '../search/digest-formats.ts';
import type { Watch } from '../search/effort.ts';
import { check, search } from '../search/search.ts';
import { compareMeaning } from './meaning.ts';
import { contextFor, type Investigation, startingAttempts } from './proof.ts';
import { hasLongestSalt, isSignatureBy } from './rsa.ts';

const inLayer = (wanted: string) => causes.filter(({ layer }) => layer === wanted);

/** PSS is left out, since its padding depends on the message. */
const showsItsKey = ({ algorithm }: Attempt) => algorithm.startsWith('rsa-sha');

async function isSignedWithOtherSalt(attempt: Attempt, digest?: WrittenDigest): Promise<boolean> {
  const hash = HASHES.find((each) => attempt.algorithm === `rsa-pss-${each}`);
  const message = hash && messageOf(attempt);
  return !!message && !!attempt.key && !!digest && hasLongestSalt(hash, attempt.key, message, digest.bytes);
}

export async function judgeKey(suspect: Suspect, evidence: Evidence): Promise<Investigation['keyFit']> {
  const { digests } = suspect.claim;
  const usesRsa = ({ secret }: Evidence['secrets'][number]) =>
    algorithmsOf(rulesFor(suspect, secret)).some(({ keyKind }) => keyKind === 'rsa');
  if (digests.length === 0 || !(suspect.envelope || evidence.secrets.some(usesRsa))) return undefined;

  const starts = startingAttempts(suspect, evidence).map((start) => ({ ...start, skipsChecks: true }));
  const tried: Attempt[] = [];
  for await (const attempt of attemptsFrom(
    starts,
    inLayer('secret'),
    contextFor(suspect, evidence, digests),
  )) {
    if (!attempt.key || attempt.secretIndex === undefined) continue;
    if (suspect.envelope && (await check(attempt, digests))) return 'signed';
    tried.push(attempt);
  }
  const salted = await Promise.all(tried.map((attempt) => isSignedWithOtherSalt(attempt, digests[0])));
  if (salted.includes(true)) return 'other-salt';
  const madeOne = ({ key }: Attempt) => key && digests.some(({ bytes }) => isSignatureBy(key, bytes));
  if (tried.filter(showsItsKey).some(madeOne)) return 'right';
  // A token holds all that was signed. A message signature also covers headers, which may have changed.
  const isSure = suspect.scheme.definition.envelope === 'jws' || tried.every(showsItsKey);
  return tried.length > 0 && isSure ? 'wrong' : undefined;
}

/** The hashes of the body that the envelope claims. */
export function claimedHashes({ claim: { sealed } }: Suspect): WrittenDigest[] {
  return (sealed?.checks ?? []).flatMap(({ check: place, isOfBody }) => {
    const sent = isOfBody ? sealed?.reader.required(place) : undefined;
    return sent?.ok ? findDigests(sent.value) : [];
  });
}

/** The plain hash of the body, as a receiver makes it to compare with the envelope's. Undefined where none is claimed. */
export function bodyHashAttempt(suspect: Suspect): Attempt | undefined {
  const [claimed] = claimedHashes(suspect);
  const hash = HASHES.find((each) => DIGEST_LENGTHS[each] === claimed?.bytes.length);
  if (!hash) return undefined;
  return {
    ...plainAttempt(suspect, { id: '', timestamp: '' }, ''),
    envelope: undefined,
    layout: ['body'],
    algorithm: `${hash}-key-first`,
    key: new Uint8Array(),
  };
}

export const BODY_CAUSES = inLayer('body');

export async function repairBody(
  suspect: Suspect,
  evidence: Evidence,
  watch: Watch,
): Promise<Investigation['bodyRepair']> {
  const { sealed } = suspect.claim;
  const start = bodyHashAttempt(suspect);
  if (!start || !sealed || !hasWholeBody(evidence) || bodyFitsClaim(sealed, suspect.body.bytes))
    return undefined;
  const hashes = claimedHashes(suspect);
  // The hash of an empty body may mean that someone added this one.
  const repairs = BODY_CAUSES.filter((cause) => cause !== bodyNotRead);
  const { match } = await search(
    attemptsFrom([start], repairs, contextFor(suspect, evidence, hashes)),
    hashes,
    watch,
  );
  const isRepair =
    match?.attempt.changes.length && (await compareMeaning(suspect.body, match.attempt.body)) !== 'changed';
  return isRepair ? match.attempt.changes : undefined;
}
