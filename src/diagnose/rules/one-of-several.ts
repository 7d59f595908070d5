import { sameBytes } from '../../core/bytes.ts';
import { listOf } from '../../core/wording.ts';
import { defineRule } from './rule.ts';

export const oneOfSeveral = defineRule({
  id: 'one-of-several',
  priority: 'aside',
  when: ['valid'],
  messages: {
    secrets: {
      id: 'one-of-several-secrets',
      field: 'secret',
      page: 'wrong-secret',
      text: '{{which}}. A receiver that holds only another may refuse this request.',
    },
    signatures: {
      id: 'one-of-several-signatures',
      field: 'signature',
      page: 'header-syntax',
      text: 'Signature {{number}} of {{count}} is the one that matches. A receiver that checks only the first refuses this request.',
    },
  },
  check({ suspect, secrets, matches }, say) {
    const numbers = listOf(matches.map(({ attempt }) => String((attempt.secretIndex ?? 0) + 1)));
    const which =
      matches.length > 1
        ? `Secrets ${numbers} are the ones that match`
        : `Secret ${numbers} is the one that matches`;
    if (matches.length < secrets.length) say('secrets', { which });
    const { digests } = suspect.claim;
    const position = digests.findIndex(({ bytes }) =>
      matches.some(({ digest }) => sameBytes(bytes, digest.bytes)),
    );
    if (position > 0) say('signatures', { number: position + 1, count: digests.length });
  },
});
