import { textIgnored } from '../../paste/index.ts';
import { ALWAYS, defineRule } from './rule.ts';

/** What the reader of the paste had to say, in its own words. */
export const readingNotes = defineRule({
  id: 'reading-notes',
  priority: 'aside',
  when: ALWAYS,
  messages: { note: { text: '{{message}}' } },
  check({ paste: { body, notes, headers }, outcome, proof }, say) {
    // With no request, the text is what the answer is about.
    const isRequest = outcome !== 'no-signature' || headers.length > 0;
    const isMismatched = !proof && outcome !== 'no-signature';
    const ignored = isRequest && body ? textIgnored(body) : undefined;
    for (const { id, message } of [ignored ?? [], notes].flat()) {
      // The rule for a missing body says these too, and gives the fix.
      if (isMismatched && (id === 'body-cut' || id === 'body-elsewhere')) continue;
      // A line of a capture file that is damaged, or leaves out a signed part, says nothing about the delivery.
      const isAnswer = isMismatched
        ? id === 'capture-withheld'
        : headers.length === 0 && id.startsWith('capture-');
      say('note', { message }, { id, priority: isAnswer ? 'decisive' : 'aside' });
    }
  },
});
