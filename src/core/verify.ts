import { assertInputs, checkBody } from './arguments.ts';
import type { Bytes } from './bytes.ts';
import type { Algorithm } from './crypto/algorithms.ts';
import type { Definition, Values } from './definition/definition.ts';
import { compile, type Program } from './definition/program.ts';
import { variantFor } from './definition/traits.ts';
import type { Claim, Envelope } from './envelopes/claim.ts';
import { fields } from './envelopes/fields.ts';
import { STANDARD_ENVELOPES } from './envelopes/index.ts';
import { type Failure, fail, firstFailure, HooksleuthError, type Result } from './failure.ts';
import { assertSeconds } from './freshness.ts';
import type { FailedCheck } from './interpreter/checks.ts';
import { bytesOf } from './interpreter/evaluate.ts';
import { PlaceReader } from './interpreter/places.ts';
import { type Clock, checkFreshness } from './interpreter/window.ts';
import { fitsAlgorithm, type Key, type KeyResult, mayHaveId, otherKeyId, refuseKey } from './keys/key.ts';
import { decodeSecret, isUnset } from './keys/secret.ts';
import { anySignatureMatches } from './match.ts';
import { onDemand } from './on-demand.ts';
import type { WebhookRequest } from './request.ts';

export interface VerifyOptions extends Clock {
  /** For a public-key scheme, the sender's public keys. An unset variable's `undefined` is skipped. */
  secrets: readonly (string | undefined)[];
  /** What the receiver knows and the request lacks, such as PayPal's `webhookId`. */
  values?: Values;
}

export type Verification = { ok: true; secretIndex: number } | Failure;

/** A signature that the cryptography accepted. The request may still be refused. */
export interface Match {
  claim: Claim;
  secretIndex: number;
  key: Key;
  algorithm: Algorithm;
  /** One that `isOfBody` means that the signature is good and the body changed. */
  failedChecks: FailedCheck[];
}

/** The answer of `verify`, with how it came about. */
export interface Inspection {
  result: Verification;
  match?: Match;
  /** What the request says was signed. Empty where that cannot be read. */
  claims: Claim[];
  /** For each secret, its keys or why it gives none. Undefined for one that was skipped. */
  keys: (KeyResult<Key[]> | undefined)[];
}

const NO_SECRET = fail('bad-secret', 'No secret was given.');
const MISMATCH = fail('signature-mismatch', 'The signature does not match this body and secret.');
const NOT_COVERED = fail(
  'not-covered',
  'The signature matches, but it lists no digest of the body, so the body could have been changed.',
);

const toolkit = onDemand(() => import('./toolkit.ts'));

/** Only the code and the message are public. */
const plainly = ({ code, message }: Failure) => fail(code, message);

function judge({ claim, secretIndex, failedChecks }: Match, clock: Clock): Verification {
  if (failedChecks[0]) return plainly(failedChecks[0]);
  return claim.leavesBodyOut ? NOT_COVERED : (checkFreshness(claim, clock) ?? { ok: true, secretIndex });
}

/** One way in which a signature may have been made. */
type Trial = Omit<Match, 'failedChecks'>;

type Toolkit = Awaited<ReturnType<typeof toolkit>>;

/** Each key with each claim that may be its own, under each algorithm that both allow. */
function addTrials(
  trials: Trial[],
  claims: readonly Claim[],
  keys: readonly Key[],
  secretIndex: number,
): void {
  for (const claim of claims) {
    for (const key of keys) {
      if (!mayHaveId(key, claim.keyId)) continue;
      for (const algorithm of claim.algorithms)
        if (fitsAlgorithm(key, algorithm)) trials.push({ claim, key, algorithm, secretIndex });
    }
  }
}

/** A secret, with the variant of the program that holds for it. */
interface Given {
  secret: string | undefined;
  program: Program;
}

function givenFor(base: Program, secret: string | undefined, reader: PlaceReader): Given {
  const variant = variantFor(base.definition, secret, reader);
  return { secret, program: (variant && base.variants.get(variant)) ?? base };
}

/** Any secret may be a JWK. */
const needsToolkit = ({ program, secret }: Given) =>
  !program.isPlain || (typeof secret === 'string' && secret.includes('"kty"'));

function keysOf({ program: { definition }, secret }: Given, tools?: Toolkit): KeyResult<Key[]> | undefined {
  if (secret === undefined) return undefined;
  if (secret && typeof secret === 'string' && isUnset(secret))
    return refuseKey('empty', 'The secret is blank, or the word for a variable that is not set.');
  return tools ? tools.readKeys(definition, secret) : decodeSecret(definition.key, secret);
}

/** All that can be known with no cryptography. */
function prepare(given: Given[], reader: PlaceReader, envelope: Envelope, tools?: Toolkit) {
  const keys = given.map((each) => keysOf(each, tools));
  const trials: Trial[] = [];
  const readings: Result<Claim[]>[] = [];
  given.forEach(({ program }, index) => {
    const earlier = program === given[index - 1]?.program ? readings[index - 1] : undefined;
    const claims = earlier ?? envelope.read(program, reader, tools?.compute);
    readings.push(claims);
    const own = keys[index];
    if (claims.ok && own?.ok) addTrials(trials, claims.value, own.value, index);
  });
  const readable = readings.find((reading) => reading.ok);
  return {
    keys,
    trials,
    claims: readable?.value ?? [],
    unreadable: readable ? undefined : firstFailure(readings),
  };
}

/** Why nothing matched. One unusable secret must not lock out the other during a rotation, so it is named only now. */
function refusal({ claims, keys, unreadable }: ReturnType<typeof prepare>): Failure {
  const failure = firstFailure([unreadable, keys.some(Boolean) ? firstFailure(keys) : NO_SECRET]);
  if (failure?.code === 'bad-secret' && keys.some((each) => each?.ok)) {
    const number = keys.findIndex((each) => each?.ok === false) + 1;
    return fail('bad-secret', `No secret matches, and secret ${number} cannot be used. ${failure.message}`);
  }
  if (failure) return plainly(failure);
  const problem = otherKeyId(
    claims[0]?.keyId,
    keys.flatMap((each) => (each?.ok ? each.value : [])),
  );
  return problem ? fail('signature-mismatch', problem) : MISMATCH;
}

function isSigned({ claim, key, algorithm }: Trial): boolean | Promise<boolean> {
  const { program, message, signatures } = claim;
  return anySignatureMatches(algorithm, program.definition.encoding, key.bytes, bytesOf(message), signatures);
}

/** With no secret the request is still read, because a fault in it comes first. */
const atLeastOne = (secrets: VerifyOptions['secrets']) => (secrets.length > 0 ? secrets : [undefined]);

async function inspectItem(
  base: Program,
  item: WebhookRequest<Bytes>,
  options: VerifyOptions,
): Promise<Inspection> {
  const reader = new PlaceReader(item, options.values);
  const given = atLeastOne(options.secrets).map((secret) => givenFor(base, secret, reader));
  const tools = given.some(needsToolkit) ? await toolkit() : undefined;
  const envelope = base.envelope === 'fields' ? fields : await STANDARD_ENVELOPES[base.envelope]();
  const prepared = prepare(given, reader, envelope, tools);
  const { claims, keys } = prepared;

  let refused: Inspection | undefined;
  for (const trial of prepared.trials) {
    const matches = isSigned(trial);
    // Waiting for an answer that is already there would slow a short `verify`.
    if (matches !== true && !(await matches)) continue;
    const { claim, key, algorithm, secretIndex } = trial;
    const match = { claim, key, algorithm, secretIndex, failedChecks: tools?.failedChecks(claim) ?? [] };
    const inspection = { result: judge(match, options), match, claims, keys };
    if (inspection.result.ok) return inspection;
    // Another of the request's signatures may yet be acceptable.
    refused ??= inspection;
  }
  return refused ?? { result: refusal(prepared), claims, keys };
}

/** Every item must match. The first one says which secret did. */
async function inspectItems(
  program: Program,
  request: WebhookRequest<Bytes>,
  options: VerifyOptions,
): Promise<Inspection> {
  const items = (await toolkit()).signedItems(program.definition, request);
  const all = await Promise.all(
    (items.ok ? items.value : []).map((item) => inspectItem(program, item, options)),
  );
  const failure = firstFailure([items, ...all.map(({ result }) => result)]);
  return (
    all.find(({ result }) => !failure || result === failure) ?? {
      result: failure ?? MISMATCH,
      claims: [],
      keys: [],
    }
  );
}

/** The headers are still read, because a fault in them comes first. */
async function refuseBody(badBody: Failure, withoutBody: Promise<Inspection>): Promise<Inspection> {
  return { result: firstFailure([badBody, (await withoutBody).result]) ?? badBody, claims: [], keys: [] };
}

/** `verifyWith`, with its working shown. With no secrets it still gives the claims. */
export function inspect(
  definition: Definition,
  request: WebhookRequest<Bytes>,
  options: VerifyOptions,
): Promise<Inspection> {
  const program = compile(definition);
  assertSeconds('now', options.now);
  assertSeconds('tolerance', options.tolerance);
  if (!Array.isArray(options.secrets)) throw new HooksleuthError('bad-option', '"secrets" must be an array.');
  assertInputs(program, request, options.values);

  const badBody = checkBody(request.body);
  if (badBody) return refuseBody(badBody, inspectItem(program, { ...request, body: '' }, options));
  return (definition.each ? inspectItems : inspectItem)(program, request, options);
}

const resultOf = ({ result }: Inspection) => result;

/** Strict. A refusal is a value; it throws only for a fault in the caller's own arguments. */
export const verifyWith = (
  definition: Definition,
  request: WebhookRequest<Bytes>,
  options: VerifyOptions,
): Promise<Verification> => inspect(definition, request, options).then(resultOf);
