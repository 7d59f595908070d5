import { signsWholeBody } from '../../core/definition/traits.ts';
import { AGE_NOT_CHECKED, ageNotChecked } from '../../core/freshness.ts';
import { whatIsLeftOpen } from '../../senders/leaves-open.ts';
import { claimOf } from '../search/attempt.ts';
import { defineRule, PROVEN } from './rule.ts';

/** What a matching signature does not prove, such as the age or an unsigned body. */
export const limitsOfProof = defineRule({
  id: 'limits-of-proof',
  priority: 'aside',
  when: PROVEN,
  messages: {
    forgeable: {
      id: 'not-authentic',
      text: 'This match needs no secret, so anyone could have forged it. It does not show that the request is authentic.',
    },
    repaired: {
      id: 'not-authentic',
      text: 'Explained is not the same as authentic. A receiver must check what arrives, and never repair it first.',
    },
    unsignedBody: { id: 'body-not-signed', field: 'body', text: '{{message}}' },
    notCovered: {
      id: 'body-not-signed',
      field: 'body',
      isInSummary: true,
      text: 'But the signature lists no digest of the body, so the body could have been changed.',
      fix: 'Have the sender sign a digest of the body. Until then, verify refuses the request as not-covered.',
    },
    open: { id: 'left-open', text: '{{message}}' },
    lossy: {
      id: 'lossy-match',
      field: 'body',
      text: 'This repair loses some characters, so the signature does not vouch for them.',
    },
    noBody: {
      id: 'empty-body',
      field: 'body',
      text: 'The {{input}} has no body, and the signature matches an empty one.',
    },
    anyAge: {
      id: 'age-not-checked',
      priority: 'next',
      isInSummary: true,
      text: AGE_NOT_CHECKED,
      detail: '{{reason}}',
    },
  },
  check({ sender, definition, proof: { attempt, isLossy }, outcome, bodyState, clock }, say) {
    const message = whatIsLeftOpen(sender);
    const claim = claimOf(attempt);
    const signsBody = signsWholeBody(definition);
    if (outcome === 'explained') say(attempt.secretIndex === undefined ? 'forgeable' : 'repaired');
    if (claim?.leavesBodyOut) say('notCovered');
    if (message) say(signsBody ? 'open' : 'unsignedBody', { message });
    if (isLossy) say('lossy');
    if (outcome !== 'valid') return;
    if (bodyState === 'absent' && signsBody && attempt.method !== 'GET') say('noBody');
    const note = claim?.expires === undefined && ageNotChecked(definition, clock.tolerance);
    if (note) say('anyAge', { reason: note.message.slice(AGE_NOT_CHECKED.length) });
  },
});
