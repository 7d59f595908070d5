import { hasEnvelope, usesPublicKey } from '../../core/definition/traits.ts';
import { fitsAlgorithm, type Key, type KeyProblem, otherKeyId } from '../../core/keys/key.ts';
import { describeKind, readKeys } from '../../core/keys/read.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import type { Suspect } from '../identify/suspects.ts';
import { rulesFor } from '../search/attempt.ts';
import { isKeyOfPair } from '../text/key-text.ts';
import { doubtfulSecret } from './doubtful-secret.ts';
import { keyFit } from './key-fit.ts';
import { USE_THE_KEY } from './phrases.ts';
import { defineRule } from './rule.ts';

// The start of PEM, of a JWK, or of a bare key in base64.
const LOOKS_LIKE_KEY = /BEGIN |END |"kty"|^\W{0,3}M[IF][\w+/]{30}/;

/** Those that the envelope allows, and whose signatures have this length. */
const possibleAlgorithms = ({ claim: { sealed, digests } }: Suspect) =>
  (sealed?.algorithms ?? []).filter(({ lengths: [shortest, longest] }) =>
    digests.some(({ bytes }) => shortest <= bytes.length && bytes.length <= longest),
  );

export const isHmac = (suspect: Suspect) => possibleAlgorithms(suspect).some(({ kind }) => kind === 'hmac');

type Reason = [
  key?: 'refused' | 'shared' | 'address' | 'damaged' | 'otherKind' | 'bareKey' | 'notShared' | 'otherId',
  values?: Record<string, string>,
];

function whyUnread(
  suspect: Suspect,
  secret: string,
  { problem, message }: { problem: KeyProblem; message: string },
): Reason {
  const { definition } = suspect.scheme;
  // A key in hex has no mark of its own, so the reader's message says more than we could.
  const isNoKey = problem === 'unreadable' && definition.key.encoding !== 'hex';
  if (isNoKey && /^https?:\/\//.test(secret)) return ['address'];
  if (isNoKey && LOOKS_LIKE_KEY.test(secret)) return ['damaged'];
  if (isNoKey && definition.key.encoding === 'text' && isHmac(suspect)) return ['notShared'];
  return [isNoKey && usesPublicKey(definition) ? 'shared' : 'refused', { message }];
}

function whyUnfit(suspect: Suspect, keys: Key[], secret: string): Reason {
  const algorithms = possibleAlgorithms(suspect);
  const fits = (key: Key) => algorithms.some((algorithm) => fitsAlgorithm(key, algorithm));
  if (keys[0] && algorithms.length > 0 && !keys.some(fits)) {
    if (isHmac(suspect)) return [isKeyOfPair(secret) ? 'notShared' : 'bareKey'];
    const kinds = new Set(algorithms.map(({ keyKind }) => describeKind({ kind: keyKind })));
    return ['otherKind', { needed: [...kinds].join(' or '), given: describeKind(keys[0]) }];
  }
  const message = otherKeyId(suspect.keyId, keys);
  return message ? ['otherId', { message }] : [];
}

/** What was given cannot be the key, which can be seen with no cryptography. */
export const unusableKey = defineRule({
  id: 'bad-secret',
  priority: 'missing',
  when: ['unmatched'],
  supersedes: [doubtfulSecret, keyFit],
  field: 'secret',
  page: 'wrong-secret',
  fix: USE_THE_KEY,
  messages: {
    refused: { text: '{{message}}' },
    shared: {
      text: 'This signature is checked with a public key, and what you gave is not one. The signature may well be valid.',
    },
    address: {
      text: 'What you gave is a URL, and not the key that is there.',
      fix: "We fetch nothing. Check that the URL is the sender's own, download the key yourself, and give its text.",
    },
    damaged: {
      text: 'The key is damaged or cut off, so it cannot be read.',
      fix: 'Copy all of it again, with any BEGIN and END lines. An .env file keeps only the first line of a value that has no quotes. {{whereKeyIs}}',
    },
    otherKind: { text: 'This signature needs {{needed}}, and you gave {{given}}.' },
    notShared: {
      text: 'This signature is an HMAC, which needs a shared secret, and you gave half of a key pair. If the sender signs with that pair, this request is a forgery.',
    },
    bareKey: {
      text: 'This signature is an HMAC, and what you gave has the form of a bare public key. An HMAC under a public key is a forgery, so it was not tried.',
      fix: 'If it is a shared secret, give it as a JWK: {"kty":"oct","k":"…"}, with the bytes of the key in base64url.',
    },
    otherId: {
      id: 'other-key',
      priority: 'certain',
      text: 'Going by its id, this is another key than the one that signed. {{message}}',
    },
  },
  check({ suspect, definition, secrets, keyFit: fit }, say) {
    if (!usesPublicKey(definition) && !hasEnvelope(definition)) return;
    const given = secrets.map(({ secret }) => secret).filter(({ length }) => length <= LONGEST_SECRET);
    if (given[0] === undefined || (fit && fit !== 'wrong')) return;

    const results = given.map((secret) => readKeys(rulesFor(suspect, secret), secret));
    const keys = results.flatMap((result) => (result.ok ? result.value : []));
    const [result] = results;
    const [key, values] =
      keys.length === 0 && result?.ok === false
        ? whyUnread(suspect, given[0], result)
        : whyUnfit(suspect, keys, given[0]);
    if (key) say(key, values);
  },
});
