import { secretEncoding } from '../causes/secret-encoding.ts';
import { ownMismatch } from '../errors/any-error.ts';
import type { Case } from './case.ts';
import { possibleCauses } from './likely-causes.ts';
import { defineRule } from './rule.ts';

/** The ids of the causes that the errors and the code suggest. */
const suspicions = (facts: Case) => [
  ...facts.errors.flatMap(({ likelyCauses }) => possibleCauses(likelyCauses, facts)).map(({ page }) => page),
  ...(facts.handler?.findings ?? []).map(({ id }) => id),
];

/** Which of the sender's keys signs webhooks, and which of them the given secret looks like. */
export const whichSecret = defineRule({
  id: 'which-secret',
  priority: 'guess',
  when: ['explained', 'unmatched', 'no-signature'],
  field: 'secret',
  messages: { key: { text: 'For {{sender}}, use {{key}}.', detail: '{{usualMistake}} {{shape}}' } },
  check(facts, say) {
    const { sender, proof, secrets, outcome, errors, handler } = facts;
    const key = sender?.signingKey;
    const hasOtherKeyRule = sender?.mayFollow && proof?.changes.some(({ cause }) => cause === secretEncoding);
    if (!key || (proof && !hasOtherKeyRule)) return;
    const suspected = outcome === 'no-signature' ? suspicions(facts) : [];
    // An error or a line of code that points elsewhere makes this a distraction.
    if (suspected.length > 0 && !suspected.some((id) => id?.includes('secret'))) return;
    // The causes of the sender's own error have named the usual mistake. For mere words, the headline may have.
    const own = outcome === 'no-signature' ? ownMismatch(sender) : undefined;
    const isMistakeSaid =
      errors.length > 0
        ? own && errors.some(({ isMismatch }) => isMismatch)
        : !handler && own?.likelyCauses[0]?.page === 'wrong-secret';
    const [only] = secrets.length === 1 ? secrets : [];
    const shape = only && key.shapes?.find(({ pattern }) => pattern.test(only.secret.trim()));
    const values = {
      shape: shape && `Yours has the shape of ${shape.name}.`,
      ...(isMistakeSaid && { usualMistake: '' }),
    };
    say('key', values, { link: `/schemes/${sender.id}/`, fix: key.where });
  },
});
