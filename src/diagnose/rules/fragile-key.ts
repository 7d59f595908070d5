import { defineRule, PROVEN } from './rule.ts';

/** We read a PEM key in these forms, and many libraries do not. */
export const fragileKey = defineRule({
  id: 'fragile-key',
  priority: 'aside',
  when: PROVEN,
  field: 'secret',
  page: 'secret-extra-text',
  messages: {
    escaped: {
      text: 'The key has a written \\n in place of each line break. We read it all the same, and many libraries refuse it.',
      fix: 'Turn each \\n into a line break before your code loads the key, or load it from a file.',
    },
    oneLine: {
      text: 'The key has lost its line breaks. We read it all the same, and many libraries refuse it.',
      fix: 'Put the BEGIN and END lines on lines of their own before your code loads the key.',
    },
  },
  check({ proof }, say) {
    const [, after] = /^\s*-----BEGIN [A-Z ]+-----(.{2})/.exec(proof.attempt.secret) ?? [];
    if (after?.trim()) say(after.startsWith('\\') ? 'escaped' : 'oneLine');
  },
});
