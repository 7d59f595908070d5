import { toBytes } from '../../core/bytes.ts';
import type { Definition, Part } from '../../core/definition/definition.ts';
import { inputsOf, isBodyPart, isHeaderPlace, isInBody, placesOf } from '../../core/definition/traits.ts';

import { HooksleuthError } from '../../core/failure.ts';
import { otherUrl } from '../../core/interpreter/url.ts';
import { bytesWithinLimit } from '../../core/limits.ts';
import { listHeaders, type WebhookRequest } from '../../core/request.ts';
import { type Signing, signWith } from '../../core/sign.ts';
import { readBody } from '../fields/body-draft.ts';
import type { Outcome } from '../jobs/serve.ts';
import { type Comparison, compareSignature } from './compare-signature.ts';
import type { Draft } from './draft.ts';
import { type Faults, faultsFrom, faultsOf, hasFault } from './field-faults.ts';
import { asUrlEncoded } from './multipart.ts';
import { type FieldKey, readFieldKeys, verifyingSecret } from './read-keys.ts';
import { stampPlaces } from './stamps.ts';
import { type Working, workingOf } from './working.ts';

/** All that the playground works out from its fields. With a fault in any, there is only that. */
export interface Signed {
  faults: Faults;
  /** The public half of the first secret, where that is a private key. */
  publicKey?: string;
  working?: Working;
  /** Left out for a public key, which only checks. */
  signing?: Signing;
  /** Set where the key was taken as public, and could have been private. */
  mayBePrivate?: boolean;
  /** Left out while no signature is expected. */
  comparison?: Comparison;
}

/** The canonical JSON of a longer body takes more than a frame, and of the longest several seconds. */
const MAX_QUICK_BYTES = 100_000;

type SlowCanonicalJson = (body: Uint8Array) => Promise<Outcome<Uint8Array>>;

interface Work {
  draft: Draft;
  definition: Definition;
  given: WebhookRequest;
  keys: [FieldKey, ...FieldKey[]];
}

async function signAndCompare(work: Work, secret: string[], verifying: string[], isOwn: boolean) {
  const { draft, definition, given, keys } = work;
  const stamps = Object.fromEntries(stampPlaces(definition).map(([name]) => [name, draft[name]]));
  const carried = Object.keys(draft.carried);
  // A time or an id that the body holds is signed as it stands there.
  for (const name of carried) delete stamps[name];
  const { headerNames, keyId, values } = draft;
  const options = {
    ...stamps,
    secret,
    values,
    headerNames: headerNames || undefined,
    keyId: keyId || undefined,
  };
  const signing = await signWith(definition, given, options, carried.length > 0 ? 'headers' : 'request');
  const pasted = draft.expected.trim();
  const comparison = pasted
    ? await compareSignature({ draft, definition, given, signing, isOwn, secrets: verifying, pasted })
    : undefined;
  return {
    working: workingOf(keys[0], signing, isOwn, comparison),
    signing: isOwn ? signing : undefined,
    comparison,
  };
}

/** A demo key of the same kind signs, only to build the request in which the expected signature is checked. */
async function check(work: Work, { definition, algorithm }: FieldKey) {
  const verifying = work.keys.map((key) => (key.kind === 'private' ? verifyingSecret(key) : key.secret));
  const { demoSecrets } = await import('../../senders/demo-secrets.ts');
  const { signingSecret } = demoSecrets({ ...definition, algorithm: algorithm.name });
  return signAndCompare(work, [signingSecret], verifying, false);
}

async function signOrCheck(work: Work): Promise<Omit<Signed, 'faults'>> {
  const { definition, given, keys } = work;
  const publicKey = keys.find(({ kind }) => kind === 'public');
  if (publicKey) return check(work, publicKey);

  const secrets = keys.map(({ secret }) => secret);
  const sign = (url = given.url) =>
    signAndCompare({ ...work, given: { ...given, url } }, secrets, keys.map(verifyingSecret), true);
  const signed = await sign();
  const verdict = signed.comparison?.verdict;
  // People who have a signature to check have the sender's public key far more often than its private one.
  const either = keys.find(({ kind }) => kind === 'either');
  if (either && verdict === 'different') return { ...(await check(work, either)), mayBePrivate: true };

  // A receiver may accept two spellings of the URL. The one to show is the one that was signed.
  const url = verdict === 'same' ? otherUrl(definition, given.url) : undefined;
  const other = url === undefined ? undefined : await sign(url);
  const reproduces = Object.values(other?.signing?.headers ?? {}).some((value) =>
    work.draft.expected.includes(value),
  );
  return other && reproduces ? other : signed;
}

const isCanonicalJson = (part: Part) =>
  typeof part === 'object' && 'body' in part && part.body === 'python-json';

/** Whether the body counts only as canonical JSON, which can then be made first and signed as a raw body. */
function readsOnlyCanonicalJson(definition: Definition): boolean {
  const isOutsideBody = (part: Part) =>
    part === 'timestamp' || part === 'id' || (typeof part === 'object' && 'text' in part);
  const [only, second] = inputsOf(definition).filter((part) => !isOutsideBody(part));
  return (
    !!only &&
    !second &&
    isCanonicalJson(only) &&
    definition.message.includes(only) &&
    placesOf(definition).every(isHeaderPlace)
  );
}

async function signLongCanonicalJson(work: Work, slowCanonicalJson: SlowCanonicalJson): Promise<Signed> {
  const { definition, given } = work;
  const canonical = await slowCanonicalJson(given.body);
  if (!canonical.ok) return { faults: { body: canonical.message } };
  const { signing, comparison, ...rest } = await signOrCheck({
    ...work,
    definition: {
      ...definition,
      message: definition.message.map((part) => (isBodyPart(part) ? 'body' : part)),
    },
    given: { ...given, body: canonical.value },
  });
  const withRawBody = <Result extends { request: WebhookRequest }>(result?: Result) =>
    result && { ...result, request: { ...result.request, body: given.body } };
  return { ...rest, faults: {}, signing: withRawBody(signing), comparison: withRawBody(comparison) };
}

async function signWork(work: Work, slowCanonicalJson?: SlowCanonicalJson): Promise<Signed> {
  try {
    if (
      slowCanonicalJson &&
      work.given.body.length > MAX_QUICK_BYTES &&
      readsOnlyCanonicalJson(work.definition)
    )
      return await signLongCanonicalJson(work, slowCanonicalJson);
    return { faults: {}, ...(await signOrCheck(work)) };
  } catch (error) {
    if (!(error instanceof HooksleuthError)) throw error;
    return { faults: faultsFrom(error, work.draft) };
  }
}

/** `slowCanonicalJson` does the one step that could freeze a page, somewhere else. */
export async function signDraft(draft: Draft, slowCanonicalJson?: SlowCanonicalJson): Promise<Signed> {
  const { definition } = draft.scheme;
  const read = readBody(draft.body);
  const body = read.ok ? bytesWithinLimit(read.value, 'body') : read;
  const typed = {
    url: draft.url || undefined,
    method: draft.method,
    headers: listHeaders(draft.headers).filter(([, value]) => value !== ''),
    body: body.ok ? body.value : toBytes(''),
  };
  const given = isInBody(definition.signature) ? asUrlEncoded(typed) : typed;
  const keys = await readFieldKeys(draft, given);
  const faults = {
    ...faultsOf(draft),
    secrets: keys.map((key) => (typeof key === 'string' ? key : undefined)),
    body: body.ok ? undefined : body.message,
  };
  const [first, ...others] = keys.filter((key) => typeof key === 'object');
  const publicKey = first === keys[0] ? first?.publicKey : undefined;
  if (!first || draft.custom?.fault || hasFault(faults)) return { faults, publicKey };
  const signed = await signWork({ draft, definition, given, keys: [first, ...others] }, slowCanonicalJson);
  return signed.mayBePrivate ? signed : { ...signed, publicKey };
}
