import { isHeaderHmac } from '../../handler/senders.ts';
import { ALWAYS, defineRule } from './rule.ts';

const NO_CHECK = { id: 'no-check-in-code', priority: 'lead', link: '/reference/reading-code/' } as const;
const FIXES = {
  'too-large': 'Give only the handler, its helpers and the lines that mount it.',
  'no-grammar': 'Check your connection, and try again.',
};

/** What is worth knowing of the code, and is no finding. */
export const codeNotes = defineRule({
  id: 'code-note',
  priority: 'aside',
  when: ALWAYS,
  field: 'request',
  messages: {
    unread: { id: 'code-not-read', text: '{{reason}}', link: NO_CHECK.link },
    otherLanguage: {
      id: 'code-not-read',
      text: 'The code is {{otherLanguage}}, which we do not follow, so we cannot say whether it is right. We can check a request from any language.',
      link: NO_CHECK.link,
    },
    noCheck: {
      ...NO_CHECK,
      text: 'We found no signature check in the code that we could follow.',
      fix: 'Add the lines that compute or verify the signature, and the helpers that they call. Already there?',
      capture: 'request',
    },
    notFollowed: {
      ...NO_CHECK,
      text: "{{sender}}'s check is not one that we follow in code, so we cannot say whether this code is right.",
      fix: 'Give a request that it refused, with its headers and its body. We can check that.',
    },
    advice: { text: 'Line {{line}}: {{message}}' },
    dropped: {
      id: 'fragile-code',
      text: 'Line {{line}} does no harm to this request, and will to some others. {{message}}',
    },
  },
  check({ handler, unreadCode, otherLanguage, outcome, errors, sender }, say) {
    const isAllThereIs = outcome === 'no-signature' && errors.length === 0;
    const priority = isAllThereIs ? 'lead' : 'aside';
    if (unreadCode && unreadCode.code !== 'not-code')
      say('unread', { reason: unreadCode.message }, { fix: FIXES[unreadCode.code], priority });
    if (otherLanguage) say('otherLanguage', { otherLanguage });
    const isUnjudged = isAllThereIs && handler && handler.checkLine === undefined;
    if (isUnjudged && sender && !isHeaderHmac(sender.definition)) say('notFollowed');
    else if (isUnjudged || (isAllThereIs && unreadCode?.code === 'not-code')) say('noCheck');
    for (const { id, line, message } of handler?.advice ?? []) say('advice', { line, message }, { id });
    for (const { line, message, fix } of handler?.dropped ?? [])
      say('dropped', { line, message }, { line, fix });
  },
});
