import { countOf } from '../../core/wording.ts';
import { defineRule, MISMATCHED } from './rule.ts';

/** What a search that found nothing did not try. */
export const searchLimits = defineRule({
  id: 'search-limits',
  priority: 'guess',
  when: MISMATCHED,
  messages: {
    budget: {
      id: 'budget',
      text: 'The search budget ran out after {{tried}} tries, so rarer causes were not tried.',
      fix: 'Diagnose a smaller delivery, or give fewer secrets at once.',
    },
    recipes: {
      id: 'no-recipe',
      link: '/guides/any-sender/',
      text: "We tried {{recipes}}: HMACs, plain hashes and any public key given, with the secret as text, base64, hex or a hash, over the body and up to three of the request's other values, or over its fields.",
      detail: 'We do not try nested fields, or more than three fields in an order of their own.',
      fix: 'The sender may sign a header that was left out, or the URL. {{giveUrl}} {{smaller}}',
    },
    hurried: { id: 'no-recipe', text: 'No recipe was tried for this request, to keep up with the others.' },
    waiting: {
      id: 'unknown-sender',
      priority: 'aside',
      text: 'The {{place}} looks like a signature from a sender that we do not know. With the body and the secret, we can work out its recipe.',
    },
  },
  check({ suspect, failedSearch, discovery, secrets, hasWholeBody }, say) {
    if (failedSearch?.cutShort) say('budget', { tried: failedSearch.tried.toLocaleString('en-GB') });
    if (suspect || !discovery) return;
    const smaller = discovery.cutShort ? 'A smaller delivery gets a wider search.' : '';
    if (discovery.tried > 0) say('recipes', { recipes: countOf(discovery.tried, 'recipe'), smaller });
    else if (hasWholeBody && secrets.length > 0) say('hurried');
    else say('waiting', { place: discovery.signatureName });
  },
});
