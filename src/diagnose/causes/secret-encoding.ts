import { base64, hex } from '@scure/base';
import { toBytes, toText } from '../../core/bytes.ts';
import { HASH_LABELS } from '../../core/crypto/hashing.ts';
import { describeKey } from '../../core/definition/describe.ts';
import { deriveKey } from '../../core/interpreter/keys.ts';
import { readKeyDocument } from '../../core/keys/documents.ts';
import { isUnset } from '../../core/keys/secret.ts';
import { escapeHtml } from '../../core/secret-text.ts';
import { type Attempt, usesKeyPair, withSecret } from '../search/attempt.ts';
import type { Cause, Step } from '../search/cause.ts';
import { isKeyOfPair, KEY_PREFIX } from '../text/key-text.ts';
import { isHex, lenientBase64 } from '../text/lenient-base64.ts';
import { latin1Text, lowBytes, utf16Bytes } from '../text/single-byte.ts';

const keyed = (what: string, key: Uint8Array): Step => ({ how: `when the key is ${what}`, key });

/** A public key that is written in another encoding than the scheme's. */
function* publicKeys(attempt: Attempt): Iterable<Step> {
  const { scheme, algorithm, secret } = attempt;
  if (readKeyDocument(secret)) return;
  for (const [name, encoding] of [
    ['hex', 'hex'],
    ['base64', 'base64url'],
  ] as const) {
    const read = (text: string) => deriveKey({ ...scheme.definition, algorithm, key: { encoding } }, text);
    const whole = read(secret);
    const key = whole.ok ? whole : read(secret.replace(KEY_PREFIX, ''));
    if (key.ok) yield { ...keyed(`the public key decoded as ${name}`, key.value), uncovers: true };
  }
  // A settings store may hold the whole of a PEM file or a JWK in base64.
  const { key } = withSecret(attempt, toText(lenientBase64(secret)));
  if (key) yield { ...keyed('decoded from base64 first', key), uncovers: true };
}

/** An HMAC under a public key is the best-known forgery of a token, and no mistake to mend. */
const isPublic = ({ envelope, secret }: Attempt) => !!envelope && isKeyOfPair(secret);

/** Where the key is a hash of the secret, code often takes that hash as text. */
function* withHashMisused({ scheme, key }: Attempt): Iterable<Step> {
  const isHashed = scheme.definition.key.transform?.some((name) => name in HASH_LABELS);
  if (key && isHashed) yield keyed("the secret's hash as hex text, not as bytes", toBytes(hex.encode(key)));
}

export const secretEncoding: Cause = {
  id: 'secret-encoding',
  layer: 'secret',
  field: 'secret',
  title: 'The secret was turned into a key in the wrong way',
  rule: (definition) => `For ${definition.name}, the key is ${describeKey(definition)}.`,
  fix: 'Make the key in that way on both sides. A prefix such as whsec_ does not tell you the rule: some schemes decode what follows it, and others use the whole text.',
  tried: 'the secret as text, base64 or hex, with and without its prefix',
  follows: ['secret-extra-text'],

  *common(attempt) {
    const { secret } = attempt;
    if (isUnset(secret)) return;
    if (usesKeyPair(attempt)) return yield* publicKeys(attempt);
    if (isPublic(attempt)) return;
    yield* withHashMisused(attempt);
    const rest = secret.replace(KEY_PREFIX, '');
    const part = rest === secret ? 'the secret' : 'the secret without its prefix';
    yield keyed("the secret's whole text, not decoded", toBytes(secret));
    yield keyed(`the text of ${part}, not decoded`, toBytes(rest));
    if (isHex(rest)) yield keyed(`${part}, decoded as hex`, hex.decode(rest));
    if (/^[\w+/-]+=*$/.test(rest)) yield keyed(`${part}, decoded as base64`, lenientBase64(rest));
    if (rest === secret)
      yield keyed('the secret as text, with whsec_ put in front', toBytes(`whsec_${secret}`));
    else yield keyed('the secret decoded as base64 with its prefix still on', lenientBase64(secret));
  },

  *rare(attempt) {
    const { secret } = attempt;
    if (isUnset(secret) || usesKeyPair(attempt) || isPublic(attempt)) return;
    const rest = secret.replace(KEY_PREFIX, '');
    const decoded = lenientBase64(rest);
    const standardOnly = secret.replace(/[_-]/g, '');
    yield keyed(
      'the secret decoded as base64 with its prefix on and the _ skipped',
      lenientBase64(standardOnly),
    );
    yield keyed('the secret encoded as base64 text', toBytes(base64.encode(toBytes(secret))));
    yield keyed('the secret encoded as hex text', toBytes(hex.encode(toBytes(secret))));
    yield keyed('the decoded secret written as hex text', toBytes(hex.encode(decoded)));
    yield keyed('the decoded secret read as UTF-8 text', toBytes(toText(decoded)));
    yield keyed('the decoded secret read as Latin-1 text, as atob gives it', toBytes(latin1Text(decoded)));
    yield keyed('the secret decoded as base64 twice', lenientBase64(toText(decoded)));
    if (attempt.scheme.definition.key.transform?.includes('html-unescape'))
      yield keyed(
        'the secret with its HTML entities, such as &amp;, left in',
        toBytes(escapeHtml(secret, '&#039;')),
      );
    yield keyed('the secret as Latin-1', lowBytes(secret));
    yield keyed('the secret as UTF-16', utf16Bytes(secret));
    if (!isHex(rest)) return;
    yield keyed('the secret in upper case', toBytes(secret.toUpperCase()));
    yield keyed('the secret in lower case', toBytes(secret.toLowerCase()));
  },
};
