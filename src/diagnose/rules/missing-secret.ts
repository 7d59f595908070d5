import { usesPublicKey } from '../../core/definition/traits.ts';
import { isUnset } from '../../core/keys/secret.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import { countOf } from '../../core/wording.ts';
import { doubtfulSecret } from './doubtful-secret.ts';
import { defineRule, MISMATCHED } from './rule.ts';
import { isHmac, unusableKey } from './unusable-key.ts';

export const missingSecret = defineRule({
  id: 'missing-secret',
  priority: 'missing',
  when: MISMATCHED,
  supersedes: [doubtfulSecret, unusableKey],
  field: 'secret',
  fix: 'Give {{key}}. {{whereKeyIs}}',
  messages: {
    secret: { text: 'The secret is still needed.' },
    publicKey: { text: "The sender's public key is still needed." },
    tooLong: {
      id: 'too-large',
      text: `The secret is longer than the limit of ${countOf(LONGEST_SECRET, 'character')}.`,
    },
    unset: {
      id: 'secret-unset',
      page: 'secret-unset',
      text: 'The secret is the word that a program writes for a variable that is not set.',
      fix: 'Set the variable where the code runs, and give {{key}}. {{whereKeyIs}}',
    },
    redacted: { id: 'redacted', text: 'The secret is redacted or cut off.' },
  },
  check({ secrets, suspect }, say) {
    const given = secrets.map(({ secret }) => secret);
    const isPublic = suspect && usesPublicKey(suspect.scheme.definition) && !isHmac(suspect);
    if (given.every((secret) => secret.length <= LONGEST_SECRET && !secret.trim()))
      say(isPublic ? 'publicKey' : 'secret');
    else if (given.every(isUnset)) say('unset');
    else if (given.every(({ length }) => length > LONGEST_SECRET)) say('tooLong');
    else if (given.every((secret) => /redacted|\*{3}|•{3}|…|\.{3}/i.test(secret))) say('redacted');
  },
});
