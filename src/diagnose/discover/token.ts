// Works out a definition from a JSON Web Token in any header. The token says most of it itself.

import { toText } from '../../core/bytes.ts';
import { ALGORITHMS, type Algorithm } from '../../core/crypto/algorithms.ts';
import { checkDefinition } from '../../core/definition/check.ts';
import {
  type Check,
  type Definition,
  ENCODINGS,
  HASHES,
  type HeaderPlace,
  type KeyRule,
  type Part,
} from '../../core/definition/definition.ts';
import { signsWholeBody } from '../../core/definition/traits.ts';
import { applyTransforms } from '../../core/interpreter/transforms.ts';
import { jsonValueOf } from '../../core/json/parse.ts';
import { WORKED_OUT } from '../../senders/index.ts';
import type { Evidence } from '../identify/evidence.ts';
import { LONGEST_HEADER } from '../identify/loose-claim.ts';
import type { Body } from '../search/body.ts';
import { findDigests, STANDARD_FORMATS } from '../search/digest-formats.ts';
import { lenientBase64 } from '../text/lenient-base64.ts';
import { CHOSEN_TOLERANCE } from './recipe.ts';

type Json = Record<string, unknown>;

// Bearer eyJhbGciOiJIUzI1NiJ9.eyJpc3MiOiJhY21lIn0.c2lnbmF0dXJl
const LABELLED_TOKEN = /^(\w{1,10}[ =])?(eyJ[\w-]+)\.(eyJ[\w-]+)\.[\w-]+$/;

const objectIn = (encoded: string) => (jsonValueOf(toText(lenientBase64(encoded))) ?? {}) as Json;

const NAMES_BODY_HASH = /body|payload|content|^(?:sha|hash|digest|checksum)/i;

/** Claims that the standards give another meaning, though they may look like a hash. */
const NO_BODY_HASH = /^(?:iss|sub|aud|jti|nonce|azp|sid)$/;

/** A claim that looks like a hash, and the check that takes it for the body's. */
interface HashClaim {
  check: Check;
  /** It is a hash of this body, or its name says that it should be. */
  isOfBody: boolean;
}

function hashClaim(claim: string, value: unknown, body: Body): HashClaim[] {
  const digest =
    typeof value === 'string' ? findDigests(value).find(({ text }) => text === value) : undefined;
  const hash = HASHES.find((each) => ALGORITHMS[`hmac-${each}`].lengths[0] === digest?.bytes.length);
  const encoding = ENCODINGS.find((each) => STANDARD_FORMATS[each] === digest?.format);
  if (!hash || !encoding) return [];
  const part: Part = { transform: [hash, encoding], of: ['body'] };
  const fits = toText(applyTransforms(part.transform, body.bytes)) === value;
  const isOfBody = fits || NAMES_BODY_HASH.test(claim);
  return isOfBody || !NO_BODY_HASH.test(claim) ? [{ check: { claim, equals: [part] }, isOfBody }] : [];
}

const hashClaims = (claims: Json, body: Body) =>
  Object.entries(claims).flatMap(([claim, value]) => hashClaim(claim, value, body));

/** Where no claim is known to be the body's hash, the first that could be, had the body changed. */
export function doubtfulHash(claims: Json, body: Body): Check | undefined {
  const found = hashClaims(claims, body);
  return found.some(({ isOfBody }) => isOfBody) ? undefined : found[0]?.check;
}

const KEY_RULES: KeyRule[] = [{ encoding: 'text' }, { encoding: 'base64url' }, { encoding: 'hex' }];

export const keyRulesOf = ({ keyKind }: Algorithm) =>
  KEY_RULES.slice(0, keyKind === 'secret' ? undefined : 1);

function definitionsFor(signature: HeaderPlace, header: Json, claims: Json, ofBody: Check[]): Definition[] {
  const algorithm = Object.values(ALGORITHMS).find(({ names }) =>
    names.jws?.some((name) => name === header.alg),
  );
  if (!algorithm) return [];
  const { iss, iat, exp } = claims;
  const checks: Check[] = [
    ...(typeof iss === 'string' && iss ? [{ claim: 'iss', equals: [{ text: iss }] }] : []),
    ...ofBody,
  ];
  // An expiry bounds the token's age by itself.
  const tolerance = exp === undefined ? CHOSEN_TOLERANCE : null;
  return keyRulesOf(algorithm).flatMap((key) => {
    const checked = checkDefinition({
      formatVersion: 2,
      ...WORKED_OUT,
      envelope: 'jws',
      algorithm: algorithm.name,
      key,
      encoding: 'base64url',
      signature,
      ...(Number.isInteger(iat) && { timestamp: { claim: 'iat', unit: 'seconds', tolerance } }),
      message: ['envelope'],
      ...(checks.length > 0 && { checks }),
    });
    return checked.ok ? [checked.value] : [];
  });
}

export interface FoundEnvelope {
  /** One for each way to make a key of the secret. */
  definitions: Definition[];
  /** The same, with a doubtful claim taken for the body's hash. Only a repair of the body can bear that out. */
  guesses?: Definition[];
  /** Its header's name or a hash of the body shows that it signs the request, and is no gateway's credential. */
  isSignature: boolean;
}

const MOST_TOKENS = 3;

export function tokensIn({ paste, body }: Evidence): FoundEnvelope[] {
  const found = paste.headers.flatMap(([name, value]) => {
    const [, prefix, first, second] = (value.length <= LONGEST_HEADER && LABELLED_TOKEN.exec(value)) || [];
    return first && second ? { name, prefix, first, second } : [];
  });
  return found.slice(0, MOST_TOKENS).flatMap(({ name, prefix, first, second }) => {
    const claims = objectIn(second);
    const checking = (ofBody: Check[]) =>
      definitionsFor({ header: name, ...(prefix && { prefix }) }, objectIn(first), claims, ofBody);
    const definitions = checking(
      hashClaims(claims, body).flatMap(({ check, isOfBody }) => (isOfBody ? check : [])),
    );
    const doubtful = doubtfulHash(claims, body);
    const [definition] = definitions;
    return definition
      ? {
          definitions,
          guesses: doubtful && checking([doubtful]),
          isSignature: /sig|verif|hook/.test(name) || signsWholeBody(definition),
        }
      : [];
  });
}
