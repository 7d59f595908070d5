import { secretEncoding } from '../causes/secret-encoding.ts';
import { ownMismatch } from '../errors/any-error.ts';
import type { Case } from './case.ts';
import { causesInWords, isWrongKey, possibleCauses } from './likely-causes.ts';
import { defineRule } from './rule.ts';

/** The likely causes that other rules list where there is no request. */
function listedCauses(facts: Case) {
  const { outcome, errors, handler } = facts;
  if (outcome !== 'no-signature') return [];
  if (errors.length > 0) return errors.flatMap(({ likelyCauses }) => possibleCauses(likelyCauses, facts));
  return handler?.checkLine === undefined ? causesInWords(facts) : [];
}

/** Which of the sender's keys signs webhooks, and which of them the given secret looks like. */
export const whichSecret = defineRule({
  id: 'which-secret',
  priority: 'guess',
  when: ['explained', 'unmatched', 'no-signature'],
  field: 'secret',
  messages: { key: { text: 'For {{sender}}, use {{key}}.', detail: '{{usualMistake}} {{shape}}' } },
  check(facts, say) {
    const { sender, proof, secrets, outcome, handler } = facts;
    const key = sender?.signingKey;
    const hasOtherKeyRule = sender?.mayFollow && proof?.changes.some(({ cause }) => cause === secretEncoding);
    if (!key || (proof && !hasOtherKeyRule)) return;
    const listed = listedCauses(facts);
    const inCode = outcome === 'no-signature' ? (handler?.findings ?? []) : [];
    const suspected = [...listed.map(({ page }) => page), ...inCode.map(({ id }) => id)];
    // An error or a line of code that points elsewhere makes this a distraction.
    if (suspected.length > 0 && !suspected.some((id) => id?.includes('secret'))) return;
    const isMistakeSaid = ownMismatch(sender)?.likelyCauses.some(
      (cause) => listed.includes(cause) && isWrongKey(cause),
    );
    const [only] = secrets.length === 1 ? secrets : [];
    const shape = only && key.shapes?.find(({ pattern }) => pattern.test(only.secret.trim()));
    const values = {
      shape: shape && `Yours has the shape of ${shape.name}.`,
      ...(isMistakeSaid && { usualMistake: '' }),
    };
    say('key', values, { link: `/schemes/${sender.id}/`, fix: key.where });
  },
});
