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
import { defineRule, type Say } from './rule.ts';

// The start of PEM, of a JWK, or of a bare key in base64.
const LOOKS_LIKE_KEY = /BEGIN |END |"kty"|^\W{0,3}M[IF][\w+/]{30}/;

/** Those that the envelope allows, and whose signatures have this length. */
const possibleAlgorithms = ({ claim: { sealed, digests } }: Suspect) =>
  (sealed?.algorithms ?? []).filter(({ lengths: [shortest, longest] }) =>
    digests.some(({ bytes }) => shortest <= bytes.length && bytes.length <= longest),
  );

export const isHmac = (suspect: Suspect) => possibleAlgorithms(suspect).some(({ kind }) => kind === 'hmac');

/** The key's reader refused it. For these cases we know more than its message says. */
function whyUnread(suspect: Suspect, secret: string, problem: KeyProblem) {
  const { definition } = suspect.scheme;
  // A key in hex has no mark by which to tell a damaged one from other text.
  if (problem !== 'unreadable' || definition.key.encoding === 'hex') return 'refused';
  if (/^https?:\/\//.test(secret)) return 'address';
  if (LOOKS_LIKE_KEY.test(secret)) return 'damaged';
  if (definition.key.encoding === 'text' && isHmac(suspect)) return 'notShared';
  return usesPublicKey(definition) ? 'shared' : 'refused';
}

function sayIfUnfit(
  suspect: Suspect,
  keys: Key[],
  secret: string,
  say: Say<'otherId' | 'otherKind' | 'notShared' | 'bareKey'>,
) {
  const algorithms = possibleAlgorithms(suspect);
  const fits = (key: Key) => algorithms.some((algorithm) => fitsAlgorithm(key, algorithm));
  const needed = [...new Set(algorithms.map(({ keyKind }) => describeKind({ kind: keyKind })))].join(' or ');
  const message = otherKeyId(suspect.keyId, keys);
  if (!keys[0] || !needed || keys.some(fits)) message && say('otherId', { message });
  else if (isHmac(suspect)) say(isKeyOfPair(secret) ? 'notShared' : 'bareKey');
  else say('otherKind', { needed, given: describeKind(keys[0]) });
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
    const [first] = results;
    if (keys.length > 0 || first?.ok !== false) sayIfUnfit(suspect, keys, given[0], say);
    else say(whyUnread(suspect, given[0], first.problem), { message: first.message });
  },
});
