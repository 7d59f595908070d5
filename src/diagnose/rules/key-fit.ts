import { describeSigned } from '../../core/definition/describe.ts';
import { hasEnvelope, sendsSecret, valueNames } from '../../core/definition/traits.ts';
import { listOf } from '../../core/wording.ts';
import type { CaseOf } from './case.ts';
import { ownChecksums } from './own-checksums.ts';
import { USE_THE_KEY } from './phrases.ts';
import { defineRule, type Say } from './rule.ts';

const WRONG_KEY = { id: 'wrong-secret', field: 'secret', page: 'wrong-secret', fix: USE_THE_KEY } as const;

function sayWhatChanged(
  { sender, definition, values, hasWholeBody, fitsLength }: CaseOf<'unmatched'>,
  say: Say<'claims' | 'headers' | 'right' | 'value' | 'changed'>,
): void {
  const names = valueNames(definition);
  const signed = describeSigned(definition);
  const where = names.map((name) => sender.valueSources?.[name] ?? '').join(' ');
  if (hasEnvelope(definition)) say(definition.envelope === 'jws' ? 'claims' : 'headers');
  else if (!hasWholeBody || names.some((name) => !values[name])) say('right');
  else if (names.length === 0 || fitsLength === false) say('changed', { signed });
  else say('value', { names: listOf(names), signed, where });
}

/** Says which is at fault, the key or what was signed, where the cryptography can tell. */
export const keyFit = defineRule({
  id: 'key-fit',
  priority: 'certain',
  when: ['unmatched'],
  supersedes: [ownChecksums],
  messages: {
    wrong: {
      ...WRONG_KEY,
      text: 'The key is wrong: it did not make this signature.',
      detail: 'A changed body cannot cause that. Only a damaged or forged {{carrier}} looks the same.',
    },
    wrongOrAltered: {
      ...WRONG_KEY,
      text: 'The key is wrong, unless the token was altered after it was signed.',
      detail: 'A changed body cannot cause that.',
    },
    token: {
      ...WRONG_KEY,
      text: 'The token in the {{signaturePlace}} is not the same as your secret.',
      detail: 'Nothing is signed, so the body plays no part.',
    },
    changed: {
      id: 'body-changed',
      field: 'body',
      text: 'The key is right, and something that it signed has changed.',
      detail: 'This key made the signature, over other bytes. It covers {{signed}}.',
      capture: 'request',
    },
    value: {
      id: 'wrong-value',
      field: 'values',
      text: 'The key is right, so either your {{names}} is not the one that was signed, or the request has changed.',
      detail: 'This key made the signature, over other bytes. It covers {{signed}}.',
      fix: 'Check your {{names}}. {{where}}',
    },
    headers: {
      id: 'headers-changed',
      field: 'request',
      text: 'The key is right, and the method, the URL or a signed header has changed.',
      detail:
        'This key made the signature, over other bytes. A proxy often changes the Host header or the path.',
      fix: '{{giveUrl}} Pass on each signed header unchanged.',
    },
    claims: {
      id: 'token-changed',
      field: 'signature',
      text: "The key is right, and the token's header or claims were changed after it was signed.",
      fix: 'Copy the token again, as it arrived. If it did arrive like this, refuse the request.',
    },
    salt: {
      id: 'salt-length',
      field: 'signature',
      text: 'The key is right, but the signer used the wrong length of salt for RSA-PSS.',
      detail:
        'The signature matches with the longest salt, which Node and OpenSSL use by default. The scheme wants one as long as the hash: 64 bytes for SHA-512.',
      fix: 'Set the length at the signer. In Node, that is saltLength: crypto.constants.RSA_PSS_SALTLEN_DIGEST.',
    },
    right: { priority: 'aside', field: 'secret', text: 'The key is right: it made this signature.' },
  },
  check(facts, say) {
    const { definition, secrets, isNearMiss, failedSearch, addedField, keyFit: fit } = facts;
    if (secrets.length === 0 || isNearMiss) return;
    const isToken = definition.envelope === 'jws';
    // Only an RSA signature shows its key whatever was signed.
    const mayBeAltered = isToken && !definition.algorithm.startsWith('rsa-sha');
    if (sendsSecret(definition) && failedSearch) say('token');
    if (fit === 'wrong')
      say(mayBeAltered ? 'wrongOrAltered' : 'wrong', { carrier: isToken ? 'token' : 'signature' });
    if (fit === 'other-salt') say('salt');
    if (fit === 'right' && !addedField) sayWhatChanged(facts, say);
  },
});
