import type { Scheme } from '../../senders/scheme.ts';
import { noRequest } from './no-request.ts';
import { defineRule } from './rule.ts';

/** What can still be wrong when the code is not, likeliest first. */
function remainingCauses(sender: Scheme | undefined): string[] {
  const causes = [
    `The secret where the code runs is another key, or has a space or a quote around it. It must be ${sender?.signingKey?.name ?? "this webhook's signing secret"}.`,
    'A proxy, a tunnel or middleware changes the body before this code gets it.',
  ];
  if (!sender || sender.definition.timestamp)
    causes.push("The request is checked too late, or the server's clock is wrong.");
  return causes.map((cause, index) => `(${index + 1}) ${cause}`);
}

/** Code with no mistake is an answer too: it says where to look next. */
export const codeLooksRight = defineRule({
  id: 'code-looks-right',
  priority: 'lead',
  when: ['no-signature'],
  field: 'request',
  capture: 'checked',
  supersedes: [noRequest],
  messages: {
    right: { text: 'The code looks right, so look at the secret next.', page: 'wrong-secret' },
    soFar: { text: 'The code looks right, as far as we could follow it.' },
    partly: { text: 'We found no mistake in the code, but could not see all that it depends on.' },
  },
  check({ handler, sender, errors }, say) {
    if (handler?.checkLine === undefined || handler.findings.length > 0) return;
    const lists = [
      { title: 'Checked', items: handler.checked },
      { title: 'Not seen', items: handler.unseen },
      // A library's error comes with its own causes.
      {
        title: 'If it still fails, the likely causes are',
        items: errors.length > 0 ? [] : remainingCauses(sender),
      },
    ].filter(({ items }) => items.length > 0);
    const detail = lists.map(({ title, items }) => `${title}: ${items.join(' ')}`).join(' ');
    // The error leads if it names its own cause, or if we could not follow the body through the code.
    const doesErrorLead = errors.some(({ isMismatch }) => !isMismatch || !handler.isBodyRight);
    const withGaps = handler.isBodyRight ? 'soFar' : 'partly';
    const story = handler.unseen.length > 0 || doesErrorLead ? withGaps : 'right';
    say(story, { detail }, { lists, detail: '{{detail}}', priority: doesErrorLead ? 'aside' : 'lead' });
  },
});
