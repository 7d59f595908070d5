// Reproduces the signature that the person's own code computed.

import { sameBytes } from '../../core/bytes.ts';
import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import { DIGEST_LENGTHS } from '../../core/crypto/hashing.ts';
import { alsoSignedAs } from '../../senders/detect.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { bodyNotRead } from '../causes/body-not-read.ts';
import { digestEncoding } from '../causes/digest-encoding.ts';
import { causes } from '../causes/index.ts';
import { otherSecret } from '../causes/other-secret.ts';
import type { Evidence } from '../identify/evidence.ts';
import { LONGEST_HEADER, labelledTimestamps } from '../identify/loose-claim.ts';
import { type Suspect, suspectOf } from '../identify/suspects.ts';
import { type Attempt, type Change, plainAttempt } from '../search/attempt.ts';
import { attemptsFrom } from '../search/attempts.ts';
import type { Context } from '../search/cause.ts';
import {
  findComputedDigests,
  fitsScheme,
  inOddFormats,
  type WrittenDigest,
} from '../search/digest-formats.ts';
import { findDigestStart, readingsOfStart } from '../search/digest-start.ts';
import type { Watch } from '../search/effort.ts';
import { type Match, search } from '../search/search.ts';
import { BODY_CAUSES, bodyHashAttempt, claimedHashes } from './halves.ts';
import { contextFor, type Investigation, type Proof, startingAttempts } from './proof.ts';
import { encodingFault } from './signature-faults.ts';
import { isCheckable } from './strict.ts';

/** GitHub sends two signatures. Code that checks the older one follows that scheme, and is not at fault. */
function schemeFollowed(
  suspect: Suspect,
  evidence: Evidence,
  digests: WrittenDigest[],
  start?: string,
): Suspect {
  const fits = (scheme: Scheme) =>
    start
      ? suspectOf(scheme, evidence).claim.digests.some(({ text }) => text.startsWith(start))
      : digests.some(({ bytes }) => bytes.length === ALGORITHMS[scheme.definition.algorithm].lengths[0]);
  const other = fits(suspect.scheme)
    ? undefined
    : alsoSignedAs(suspect.scheme, suspect.reader.request).find(fits);
  return other ? suspectOf(other, evidence) : suspect;
}

function otherTimes(computed: string, receivedAt: number | undefined): Context['otherTimes'] {
  const own = labelledTimestamps(computed).map((timestamp) => ({
    timestamp,
    source: "your code's own t=, not the request's",
  }));
  return receivedAt === undefined
    ? own
    : [...own, { timestamp: String(Math.floor(receivedAt)), source: 'the time of receipt' }];
}

/** The sender's own secrets and URL come first, so that any other is named only where it was used. */
function startsFor(suspect: Suspect, { evidence, matches }: Investigation): Attempt[] {
  const url = matches[0]?.attempt.url;
  const given = startingAttempts(suspect, { ...evidence, urls: url ? [url] : evidence.urls });
  // With no secret, a signature made with none can still be recognised.
  if (given.length === 0) return suspect.claim.readings.map((fields) => plainAttempt(suspect, fields, ''));
  return given.sort((a, b) => Number(isSenders(b, matches)) - Number(isSenders(a, matches)));
}

const isSenders = ({ secretIndex }: Attempt, matches: Match[]) =>
  matches.some(({ attempt }) => attempt.secretIndex === secretIndex);

function otherSecretFault({ attempt }: Match, matches: Match[]): Change | undefined {
  const { secretIndex } = attempt;
  const [senders] = matches;
  if (secretIndex === undefined || !senders || isSenders(attempt, matches)) return undefined;
  const number = (senders.attempt.secretIndex ?? 0) + 1;
  return {
    cause: otherSecret,
    how: `with secret ${secretIndex + 1}, and the sender's matches with secret ${number}`,
  };
}

/** With no body in the paste, the scheme's rules give a signature over nothing, which the sender's is not. */
function emptyBodyFault({ attempt }: Match, { evidence, proof }: Investigation): Change | undefined {
  const hashedNothing =
    attempt.changes.length === 0 && attempt.body.bytes.length === 0 && attempt.layout.includes('body');
  return hashedNothing && !proof && evidence.bodyState === 'absent' && evidence.method !== 'GET'
    ? { cause: bodyNotRead, how: 'an empty body' }
    : undefined;
}

export async function proveComputed(
  investigation: Investigation,
  watch: Watch,
  receivedAt?: number,
): Promise<Proof | undefined> {
  const { evidence, matches } = investigation;
  if (!evidence.computed || !investigation.suspect || !isCheckable(evidence)) return undefined;
  const computed = evidence.computed.slice(0, LONGEST_HEADER);
  const { claim, scheme } = investigation.suspect;
  const start = findDigestStart(computed);
  const digests = start
    ? []
    : [
        ...inOddFormats(computed, claim.digests),
        ...findComputedDigests(computed, fitsScheme(scheme.definition)),
      ];
  const sought = start ? readingsOfStart(start, scheme.definition.encoding) : digests;
  if (sought.length === 0) return undefined;

  const suspect = schemeFollowed(investigation.suspect, evidence, digests, start);
  const context: Context = {
    ...contextFor(suspect, evidence, digests),
    // A start does not show how long the digest is, so any hash may have made it.
    ...(start && { digestLengths: new Set(Object.values(DIGEST_LENGTHS)) }),
    signer: 'receiver',
    otherTimes: otherTimes(computed, receivedAt),
  };
  // With an envelope, a library checks the signature, and what a receiver computes itself is the body's hash.
  const hashing = bodyHashAttempt(suspect);
  const hashed =
    hashing && (await search(attemptsFrom([hashing], BODY_CAUSES, context), sought, watch)).match;
  if (hashed) {
    const isSame = ({ bytes, text }: WrittenDigest) =>
      sameBytes(bytes, hashed.digest.bytes) && text !== hashed.digest.text;
    const claimed = claimedHashes(suspect).find(isSame);
    const how = `when it is read as ${hashed.digest.format.name}; the request has it in ${claimed?.format.name}`;
    return {
      ...hashed,
      changes: [...hashed.attempt.changes, ...(claimed ? [{ cause: digestEncoding, how }] : [])],
    };
  }

  const { match } = await search(
    attemptsFrom(startsFor(suspect, investigation), causes, context),
    sought,
    watch,
  );
  if (!match) return undefined;
  const faults = [
    emptyBodyFault(match, investigation),
    otherSecretFault(match, matches),
    encodingFault(suspect.scheme, match.digest),
  ];
  return { ...match, changes: [...match.attempt.changes, ...faults.filter((fault) => !!fault)] };
}

/** Whether it is the sender's own signature, letter for letter. That needs no secret to see. */
export function isSendersOwn(given: string, suspect?: Suspect): boolean {
  const computed = given.slice(0, LONGEST_HEADER);
  const start = findDigestStart(computed);
  const own = findComputedDigests(computed, suspect && fitsScheme(suspect.scheme.definition)).map(
    ({ text }) => text,
  );
  const isSame = (text: string) =>
    start ? readingsOfStart(start).length > 0 && text.startsWith(start) : own.includes(text);
  return suspect?.claim.digests.some(({ text }) => isSame(text)) ?? false;
}
