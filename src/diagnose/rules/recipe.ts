import { describeKey } from '../../core/definition/describe.ts';
import { signsUrl, signsWholeBody } from '../../core/definition/traits.ts';
import { shortName } from '../../core/interpreter/places.ts';
import { excerpt } from '../../core/wording.ts';
import { doubtfulHash } from '../discover/token.ts';
import { defineRule, PROVEN } from './rule.ts';

/** What the signature leaves open, and what one sample cannot show. */
export const workedOutRecipe = defineRule({
  id: 'recipe',
  priority: 'aside',
  when: PROVEN,
  link: '/guides/any-sender/',
  messages: {
    twins: {
      id: 'recipe-ambiguous',
      isInSummary: true,
      field: 'request',
      text: 'Another recipe fits this one sample too.',
      detail:
        'The {{chosen}} has the same value as the {{others}}, so either may be what is signed. We took the first.',
      fix: 'Add a second request in which they differ, such as a retry. That decides it. If they never differ, either will do.',
    },
    otherHash: {
      id: 'body-not-signed',
      isInSummary: true,
      field: 'body',
      text: "But the {{place}} looks like a hash, and this body has another. If it is the body's, the body was changed.",
    },
    notes: { text: 'The key is {{keyForm}}. {{window}} {{unsigned}} {{claims}}' },
  },
  check({ isWorkedOut, suspect, definition, discovery, body }, say) {
    if (!isWorkedOut) return;
    const [chosen, ...rivals] = discovery?.fitting ?? [];
    chosen?.sources.forEach((source, index) => {
      const others = new Set(rivals.flatMap(({ sources }) => sources[index] ?? []));
      others.delete(source);
      if (others.size > 0) say('twins', { chosen: source, others: [...others].join(' and the ') });
    });
    const doubtful = doubtfulHash(suspect.claim.sealed?.reader.claims ?? {}, body);
    if (doubtful && !signsWholeBody(definition))
      say('otherHash', { place: `${excerpt(shortName(doubtful))} claim` });
    const query = definition.message.includes('path') ? "The URL's query is not signed." : '';
    const seconds = definition.timestamp?.tolerance;
    const window = `The ${seconds} s window is our choice, since one sample cannot show the sender's: check it in their docs.`;
    say('notes', {
      keyForm: describeKey(definition),
      window: seconds ? window : '',
      unsigned: signsUrl(definition) ? query : 'The URL and the other headers are not signed.',
      claims: definition.envelope === 'jws' ? 'Check any other claim yourself, such as aud.' : '',
    });
  },
});
