// How old a request was when it came. That is judged apart from the signature.

import type { Claim } from '../../core/envelopes/claim.ts';
import { type Failure, isAuthentic } from '../../core/failure.ts';
import { judgeFreshness, unixNow } from '../../core/freshness.ts';
import { FIRST_MILLISECOND_COUNT, TIME_FORMATS } from '../../core/interpreter/time.ts';
import { checkFreshness } from '../../core/interpreter/window.ts';
import { countOf } from '../../core/wording.ts';
import { WORKED_OUT } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Facts } from '../facts.ts';
import type { Investigation } from '../prove/proof.ts';
import type { Clock, Report } from '../report.ts';
import { claimOf } from '../search/attempt.ts';
import { BY_DOOR } from './phrases.ts';

const UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function roughly(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  return countOf(Math.round(seconds / size), unit);
}

export interface Age extends Pick<Report, 'freshness' | 'freshnessNote'> {
  /** Set where a valid token lacks a time that its sender always gives. No clock makes up for that. */
  lackOfTime?: Failure;
  /** Why `verify` refuses a valid signature all the same: it is stale, from the future, or lacks its time. */
  ageCode?: Report['code'];
}

const unknown = (freshnessNote: string): Age => ({ freshness: 'unknown', freshnessNote });

export const NOT_JUDGED = unknown('');

const DISPUTED = unknown(
  'Some senders that sign like this would call it too old or too early, and some would not. Choose the scheme to judge its age.',
);

function unitNote(seconds: number, receivedAt = 0): string {
  if (seconds > FIRST_MILLISECOND_COUNT) return ' The timestamp looks like milliseconds; it must be seconds.';
  return receivedAt > FIRST_MILLISECOND_COUNT
    ? ' The time of receipt looks like milliseconds; it must be seconds.'
    : '';
}

function describeAge(seconds: number, now: number, subject = 'The timestamp'): string {
  const date = new Date(seconds * 1000).toJSON()?.replace('.000', '');
  if (!date) return `${subject} is beyond any date.`;
  return `${subject} is ${date}, ${seconds <= now ? `${roughly(now - seconds)} ago` : `${roughly(seconds - now)} from now`}.`;
}

function againstWindow(
  seconds: number,
  receivedAt: number,
  tolerance: number,
  { timestampNote }: Scheme,
): Age {
  const freshness = judgeFreshness(seconds, receivedAt, tolerance);
  const gap = Math.abs(receivedAt - seconds);
  const exactly = `${gap.toLocaleString('en-GB')} s${gap >= 120 ? ` (${roughly(gap)})` : ''}`;
  const arrival = `It arrived ${exactly} ${receivedAt >= seconds ? 'after' : 'before'} its timestamp`;
  if (freshness === 'fresh')
    return { freshness, freshnessNote: `${arrival}, inside the ${tolerance} s window.` };
  const note = unitNote(seconds, receivedAt) || (timestampNote ? ` ${timestampNote}` : '');
  return { freshness, freshnessNote: `${arrival}, and the limit is ${tolerance} s.${note}` };
}

/** For a token or a message signature, which may set its own times. Undefined where its timestamp says it all. */
function tellOwnTimes(claim: Claim, clock: Clock, giveTime: string): Age | undefined {
  const { receivedAt, tolerance, now = unixNow() } = clock;
  const refusal =
    receivedAt === undefined ? undefined : checkFreshness(claim, { now: receivedAt, tolerance });
  if (refusal?.code === 'stale' || refusal?.code === 'future') {
    const problem = refusal.message.replace('The signature matches, but ', '');
    return {
      freshness: refusal.code,
      freshnessNote: `At the time of receipt, ${problem}${unitNote(0, receivedAt)}`,
    };
  }
  if (claim.expires === undefined) return undefined;
  if (receivedAt !== undefined)
    return { freshness: 'fresh', freshnessNote: 'It arrived while it was still valid.' };
  return unknown(
    `${describeAge(claim.expires, now, 'Its expiry')} ${giveTime} to check whether it came in time.`,
  );
}

/** Judged only against a time of receipt: nearly every paste is old by now. */
function tellFreshness(scheme: Scheme, written: string | undefined, clock: Clock, giveTime: string): Age {
  const { timestamp } = scheme.definition;
  const sender = scheme.id === WORKED_OUT.id ? 'This sender' : scheme.name;
  if (!timestamp) return unknown(`${sender} signs no timestamp, so there is no window to check.`);
  // A loose reading may have a fraction, which the strict one refuses.
  const seconds = TIME_FORMATS[timestamp.unit].read(written?.replace(/^(\d+)\.\d+$/, '$1') ?? '');
  if (seconds === undefined) return unknown('No signed timestamp was found, so the age was not judged.');

  const { receivedAt, tolerance = timestamp.tolerance, now = unixNow() } = clock;
  if (receivedAt !== undefined && tolerance !== null)
    return againstWindow(seconds, receivedAt, tolerance, scheme);
  const next =
    tolerance === null
      ? `No window is known for it. Give a tolerance and the time of receipt to check one.`
      : `${giveTime} to check it against the ${tolerance} s window.`;
  return unknown(`${describeAge(seconds, now)}${unitNote(seconds)} ${next}`);
}

export function ageOf({ suspect, proof }: Investigation, clock: Clock, facts: Facts): Age {
  if (!suspect) return NOT_JUDGED;
  const { giveTime } = BY_DOOR[facts.door];
  const isValid = proof?.changes.length === 0;
  const sealed = proof ? claimOf(proof.attempt) : suspect.claim.sealed;
  const written = (isValid && proof.attempt.fields.timestamp) || suspect.claim.timestamp;
  const refusal = isValid && sealed && checkFreshness(sealed, { now: sealed.notBefore ?? 0 });
  const ageFor = (scheme: Scheme) => tellFreshness(scheme, written, clock, giveTime);
  const age = ageFor(suspect.scheme);
  // A value without its header's name may be any of several senders', and their windows differ.
  const rivals = facts.paste.bareSignature && facts.sender !== suspect.scheme ? facts.lineup.named : [];
  const isDisputed = rivals.some((rival) => !['unknown', age.freshness].includes(ageFor(rival).freshness));
  const told = (sealed && tellOwnTimes(sealed, clock, giveTime)) ?? (isDisputed ? DISPUTED : age);
  const lackOfTime = refusal && !isAuthentic(refusal) ? refusal : undefined;
  const outOfTime = (['stale', 'future'] as const).find((code) => isValid && code === told.freshness);
  return { ...told, lackOfTime, ageCode: outOfTime ?? lackOfTime?.code };
}
