import { type Bytes, joinBytes, toBytes } from '../../core/bytes.ts';
import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import type { AlgorithmName, Part, Values } from '../../core/definition/definition.ts';
import { compile } from '../../core/definition/program.ts';
import { algorithmsOf, bodyFormOf, definitionFor } from '../../core/definition/traits.ts';
import type { Claim, Envelope } from '../../core/envelopes/claim.ts';
import { contradictsBody, failedChecks } from '../../core/interpreter/checks.ts';
import { bytesOf, partBytes, type SignedFields } from '../../core/interpreter/message.ts';
import { PlaceReader } from '../../core/interpreter/places.ts';
import { canonicalJson } from '../../core/json/canonical.ts';
import { fitsAlgorithm, mayHaveId } from '../../core/keys/key.ts';
import { readKeys } from '../../core/keys/read.ts';
import { isUnset } from '../../core/keys/secret.ts';
import type { HeaderList } from '../../core/request.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Body } from './body.ts';
import type { Cause } from './cause.ts';
import { quickMac } from './effort.ts';

/** One way in which a signature may have been made. */
export interface Attempt {
  scheme: Scheme;
  method?: string;
  url?: string;
  headers: HeaderList;
  body: Body;
  values: Values;
  /** Set for a token or a message signature. It says what is signed, in place of `layout`. */
  envelope?: Envelope;
  /** Which of the envelope's claims is meant. The first, if left out. */
  claimIndex?: number;
  /** Only the signature is in question, and not whether the request fits what its envelope claims. */
  skipsChecks?: boolean;
  /** The key that the request names. */
  keyId?: string;
  /** Whether the body goes in as it stands, or its canonical JSON is still to be taken. */
  bodyIsFinal: boolean;
  secret: string;
  /** Undefined where no given secret takes part. */
  secretIndex?: number;
  /** Undefined while the secret gives no key. */
  key?: Uint8Array;
  layout: readonly Part[];
  fields: Required<SignedFields>;
  algorithm: AlgorithmName;
  /** The key and the message have changed places. */
  isSwapped?: boolean;
  /** How this differs from following the scheme's rules on the paste. */
  changes: readonly Change[];
}

export interface Change {
  cause: Cause;
  /** Completes "The signature matches …". */
  how: string;
}

export type Source = Pick<
  Attempt,
  'scheme' | 'method' | 'url' | 'headers' | 'body' | 'values' | 'envelope' | 'keyId'
>;

export const signsCanonicalJson = ({ definition }: Scheme) => bodyFormOf(definition) === 'python-json';

const requestName = ({ scheme, method, url, values }: Source) =>
  `${scheme.id} ${method} ${url} ${Object.values(values)}`;

function readerOf(source: Source): PlaceReader {
  const { method, url, headers, body, values } = source;
  const read = () => new PlaceReader({ method, url, headers, body: body.bytes }, values);
  return body.derive(requestName(source), read);
}

/** The definition that holds for this request and this secret. */
export const rulesFor = (source: Source, secret: string) =>
  definitionFor(source.scheme.definition, secret, readerOf(source));

/** What the request's token or message signature says. Empty where it has none that can be read. */
export function claimsOf({ scheme, envelope, method, url, headers, body, values }: Source): Claim[] {
  const reader = new PlaceReader({ method, url, headers, body: body.bytes }, values);
  const claims = envelope?.read(compile(scheme.definition), reader);
  return claims?.ok ? claims.value : [];
}

type Keyed = Pick<Attempt, 'secret' | 'key' | 'algorithm'>;

/** Each key in the secret that may have signed, with each algorithm that it allows. There is at least one entry. */
export function keysIn(source: Source, secret: string, claim = claimsOf(source)[0]): [Keyed, ...Keyed[]] {
  const definition = rulesFor(source, secret);
  const keys = isUnset(secret) ? undefined : readKeys(definition, secret);
  const named = keys?.ok ? keys.value.filter((key) => mayHaveId(key, claim?.keyId ?? source.keyId)) : [];
  const [first = { secret, key: undefined, algorithm: definition.algorithm }, ...others] = named.flatMap(
    (key) =>
      (claim?.algorithms ?? algorithmsOf(definition))
        .filter((algorithm) => fitsAlgorithm(key, algorithm))
        .map(({ name }): Keyed => ({ secret, key: toBytes(key.bytes), algorithm: name })),
  );
  return [first, ...others];
}

/** The secret with its key, and with the algorithm that the scheme uses for such a secret. */
export const withSecret = (source: Source, secret: string) => keysIn(source, secret)[0];

/** The scheme's own rules, followed to the letter. */
export function plainAttempt(
  source: Source,
  fields: Attempt['fields'],
  secret: string,
  secretIndex?: number,
): Attempt {
  const { scheme, method, url, headers, body, values, envelope, keyId } = source;
  const rules = { bodyIsFinal: !signsCanonicalJson(scheme), layout: rulesFor(source, secret).message };
  return {
    scheme,
    method,
    url,
    headers,
    body,
    values,
    envelope,
    keyId,
    ...rules,
    ...withSecret(source, secret),
    secretIndex,
    fields,
    changes: [],
  };
}

/** Undefined where a canonical form is needed and the body has none. */
export function bodyToSign({ body, bodyIsFinal }: Attempt): Uint8Array | undefined {
  if (bodyIsFinal) return body.bytes;
  const canonical = body.derive(canonicalJson, () => canonicalJson(body.bytes));
  return canonical.ok ? canonical.value : undefined;
}

function bytesOfPart(attempt: Attempt, part: Part): Bytes | undefined {
  const { scheme, body, fields } = attempt;
  if (part === 'id' || part === 'timestamp') return fields[part];
  if (typeof part === 'object' && 'text' in part) return part.text;
  const form = typeof part === 'object' && 'body' in part ? part.body : undefined;
  if (part === 'body' || form === 'python-json') return bodyToSign(attempt);
  const reader = readerOf(attempt);
  // Where a hash stands in for the body, only a body that has that hash can have been signed.
  const read = () =>
    form && contradictsBody(scheme.definition, reader)
      ? undefined
      : partBytes(scheme.definition, part, reader, fields);
  const bytes = form ? body.derive(`${requestName(attempt)} ${form}`, read) : read();
  return bytes?.ok ? bytes.value : undefined;
}

/** The one of the envelope's signatures that this attempt tries. */
export const claimOf = (attempt: Attempt) => claimsOf(attempt)[attempt.claimIndex ?? 0];

function messageInEnvelope(attempt: Attempt): Bytes[] | undefined {
  const claim = claimOf(attempt);
  return claim && (attempt.skipsChecks || failedChecks(claim).length === 0)
    ? bytesOf(claim.message)
    : undefined;
}

/** The signed bytes, in parts. Undefined where the request lacks one, or does not fit its envelope's claims. */
export function messageOf(attempt: Attempt): Bytes[] | undefined {
  if (attempt.envelope) return messageInEnvelope(attempt);
  const parts = attempt.layout.map((part) => bytesOfPart(attempt, part));
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

export const usesKeyPair = ({ algorithm }: Attempt) => ALGORITHMS[algorithm].kind === 'public-key';

/** For a public-key algorithm, `key` must be the private one. */
export function signatureOf({ algorithm, isSwapped }: Attempt, key: Uint8Array, message: readonly Bytes[]) {
  const chosen = ALGORITHMS[algorithm];
  if (isSwapped) return chosen.sign(joinBytes(message), [key]);
  return chosen.kind === 'public-key' || chosen.kind === 'token'
    ? chosen.sign(key, message)
    : quickMac(chosen, key, message);
}
