// Proves a receiver's mistake from outside. A receiver with a known mistake expects the signature that the
// mistake gives, so the one that it accepts names its bug.

import { toExactText } from '../../core/bytes.ts';
import { encodeDigest } from '../../core/crypto/encodings.ts';
import { DIGEST_LENGTHS } from '../../core/crypto/hashing.ts';
import { hasEnvelope } from '../../core/definition/traits.ts';
import type { Signing } from '../../core/sign.ts';
import { causes } from '../../diagnose/causes/index.ts';
import { secretEncoding } from '../../diagnose/causes/secret-encoding.ts';
import { timestampAltered } from '../../diagnose/causes/timestamp-altered.ts';
import { evidenceOf, pasteOf } from '../../diagnose/identify/evidence.ts';
import { suspectOf } from '../../diagnose/identify/suspects.ts';
import { encodingFault } from '../../diagnose/prove/signature-faults.ts';
import { findingsOf } from '../../diagnose/report/findings.ts';
import type { Finding } from '../../diagnose/report.ts';
import {
  type Attempt,
  type Change,
  messageOf,
  plainAttempt,
  signatureOf,
  usesKeyPair,
} from '../../diagnose/search/attempt.ts';
import { afterStep, type Cause, type Context } from '../../diagnose/search/cause.ts';
import { DIGEST_FORMATS } from '../../diagnose/search/digest-formats.ts';
import { withSignature } from './edit-request.ts';
import type { Reply } from './exchange.ts';
import { isExpected } from './judge.ts';
import { newEvent, type ProbeContext, type ProbeRequest, type Step, signStep } from './probe.ts';

/** One wrong way to sign a request. */
interface Mistake {
  changes: readonly Change[];
  request: ProbeRequest;
}

type EventStep = Step & Required<Pick<Step, 'event'>>;

const ALL_LENGTHS = new Set(Object.values(DIGEST_LENGTHS));

/** One from each in turn, so that a cause with many steps does not use up the budget. */
async function* interleaved<Item>(sources: AsyncIterable<Item>[]): AsyncIterable<Item> {
  const queue = sources.map((source) => source[Symbol.asyncIterator]());
  for (const iterator of queue) {
    const next = await iterator.next();
    if (next.done) continue;
    queue.push(iterator);
    yield next.value;
  }
}

async function* stepsOf(cause: Cause, rank: 'common' | 'rare', from: Attempt): AsyncIterable<Attempt> {
  const context: Context = {
    signer: 'receiver',
    signatureText: '',
    otherUrls: [],
    digestLengths: ALL_LENGTHS,
    otherTimes: [],
  };
  for (const step of (await cause[rank]?.(from, context)) ?? []) yield afterStep(from, cause, step);
}

const MOST_RARE_TRIED = 130;

/** Each common mistake, then rare ones, then a common one with the secret on top of any other. */
async function* wrongAttempts(right: Attempt): AsyncIterable<Attempt> {
  const allowed = causes.filter(({ layer }) => layer !== 'secret' || !usesKeyPair(right));
  const common: Attempt[] = [];
  for (const cause of allowed)
    for await (const attempt of stepsOf(cause, 'common', right)) common.push(attempt);
  yield* common;
  let count = 0;
  for await (const attempt of interleaved(allowed.map((cause) => stepsOf(cause, 'rare', right)))) {
    if (++count > MOST_RARE_TRIED) break;
    yield attempt;
  }
  const others = common.filter(({ changes }) => changes[0]?.cause.layer !== 'secret');
  yield* interleaved(
    usesKeyPair(right) ? [] : others.map((attempt) => stepsOf(secretEncoding, 'common', attempt)),
  );
}

/** The request as the diagnosis would see it, with the key that signs. */
function rightAttempt({ scheme, secret, values }: ProbeContext, { request, keys: [key] }: Signing): Attempt {
  const suspect = suspectOf(scheme, evidenceOf(pasteOf(request), { secrets: [], values }));
  return { ...plainAttempt(suspect, suspect.claim.readings[0] ?? { id: '', timestamp: '' }, secret, 0), key };
}

/** A receiver that takes the timestamp for another unit finds every right delivery stale. */
async function* inOtherUnit(context: ProbeContext, step: Step): AsyncIterable<Mistake> {
  const unit = context.scheme.definition.timestamp?.unit;
  if (hasEnvelope(context.scheme.definition) || (unit !== 'seconds' && unit !== 'milliseconds')) return;
  const [other, timestamp] =
    unit === 'seconds' ? ['milliseconds', `${context.now}000`] : ['seconds', String(context.now)];
  const changes = [
    {
      cause: timestampAltered,
      how: `when the timestamp is sent in ${other}, where this scheme sends ${unit}`,
    },
  ];
  yield { changes, request: (await signStep(context, { ...step, timestamp })).request };
}

/** An envelope holds a hash of the body. So the body that the receiver hashes is signed, and the real one is sent. */
async function* withOtherBodyHashed(
  context: ProbeContext,
  step: EventStep,
  right: Attempt,
): AsyncIterable<Mistake> {
  const { event } = step;
  for (const cause of causes.filter(({ layer }) => layer === 'body')) {
    for await (const { body, changes } of stepsOf(cause, 'common', right)) {
      const hashed = toExactText(body.bytes);
      if (hashed === undefined || hashed === event.body) continue;
      const { request } = await signStep(context, { ...step, event: { ...event, body: hashed } });
      yield { changes, request: { ...request, body: event.body } };
    }
  }
}

async function* mistakesFor(context: ProbeContext, step: EventStep): AsyncIterable<Mistake> {
  const { scheme } = context;
  const { request, signing } = await signStep(context, step);
  const [digest = new Uint8Array()] = signing.digests;
  const written = (text: string) => withSignature(request, scheme, signing, text);
  const right = rightAttempt(context, signing);
  if (hasEnvelope(scheme.definition)) yield* withOtherBodyHashed(context, step, right);
  for (const format of DIGEST_FORMATS.slice(0, MOST_ENCODINGS_TRIED)) {
    const text = format.encode(digest);
    const fault = encodingFault(scheme, { text, bytes: digest, format });
    if (fault) yield { changes: [fault], request: written(text) };
  }
  yield* inOtherUnit(context, step);
  for await (const attempt of wrongAttempts(right)) {
    const message = messageOf(attempt);
    const signature = attempt.key && message && (await signatureOf(attempt, attempt.key, message));
    if (signature)
      yield {
        changes: attempt.changes,
        request: written(encodeDigest(signature, scheme.definition.encoding)),
      };
  }
}

const MOST_ENCODINGS_TRIED = 20;
/** The two controls. */
const KEPT_FOR_CONTROLS = 2;

export interface Prober {
  send(request: ProbeRequest): Promise<Reply>;
  /** How many more requests may be sent. */
  remaining(): number;
}

/** A receiver that accepts anything, or has changed its mind, proves nothing. */
async function controlsAreRefused(context: ProbeContext, step: Step, { send }: Prober): Promise<boolean> {
  for (const control of [{ ...step, secrets: [context.strangerSecret] }, step]) {
    const reply = await send((await signStep(context, control)).request);
    if (!isRefusal(reply)) return false;
  }
  return true;
}

/** A crash counts too: many receivers let their library's error through as a 500. */
export const isRefusal = (reply: Reply) =>
  reply.kind === 'answer' && reply.status >= 400 && ![404, 405, 429].includes(reply.status);

/** The mistakes that explain why the receiver refused this step. Empty unless one is accepted, and both controls are refused. */
export async function proveMistake(context: ProbeContext, refused: Step, prober: Prober): Promise<Finding[]> {
  const step = { ...refused, event: refused.event ?? newEvent(context) };
  const sent = new Set([JSON.stringify((await signStep(context, step)).request)]);
  for await (const { changes, request } of mistakesFor(context, step)) {
    const key = JSON.stringify(request);
    if (sent.has(key)) continue;
    sent.add(key);
    if (prober.remaining() <= KEPT_FOR_CONTROLS) break;
    const reply = await prober.send(request);
    if (isExpected(reply, 'accept')) {
      return (await controlsAreRefused(context, step, prober))
        ? findingsOf(changes, context.scheme.definition, "Your receiver's signature")
        : [];
    }
    if (reply.kind === 'timeout' || (reply.kind === 'answer' && reply.status === 429)) break;
  }
  return [];
}
