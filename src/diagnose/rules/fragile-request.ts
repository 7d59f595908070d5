import { sameBytes } from '../../core/bytes.ts';
import { defaultTolerance } from '../../core/definition/traits.ts';
import { listOf } from '../../core/wording.ts';
import { defineRule, PROVEN } from './rule.ts';

const PEM = { id: 'fragile-key', field: 'secret', page: 'secret-extra-text' } as const;

/** What in the key or the headers we accept, and many a receiver does not. */
export const fragileRequest = defineRule({
  id: 'fragile-request',
  priority: 'aside',
  when: PROVEN,
  messages: {
    escapedKey: {
      ...PEM,
      text: 'The key has a written \\n in place of each line break. We read it all the same, and many libraries refuse it.',
      fix: 'Turn each \\n into a line break before your code loads the key, or load it from a file.',
    },
    keyOnOneLine: {
      ...PEM,
      text: 'The key has lost its line breaks. We read it all the same, and many libraries refuse it.',
      fix: 'Put the BEGIN and END lines on lines of their own before your code loads the key.',
    },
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
    retry: {
      id: 'late-retry',
      priority: 'next',
      field: 'timestamp',
      page: 'stale-timestamp',
      text: 'A retry keeps this timestamp, so one that arrives over {{seconds}} s later fails the default tolerance.',
    },
  },
  check({ outcome, proof, suspect, sender, definition, secrets, matches }, say) {
    const [, afterBegin] = /^\s*-----BEGIN [A-Z ]+-----(.{2})/.exec(proof.attempt.secret) ?? [];
    if (afterBegin?.trim()) say(afterBegin.startsWith('\\') ? 'escapedKey' : 'keyOnOneLine');
    if (outcome !== 'valid') return;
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
    if (sender.retriesKeepTimestamp) say('retry', { seconds: String(defaultTolerance(definition)) });
  },
});
