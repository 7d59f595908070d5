import { sendsSecret, usesPublicKey } from '../../core/definition/traits.ts';
import { faultBeforeCheck } from '../errors/any-error.ts';
import { reactionsIn } from '../text/surroundings.ts';
import { defineRule, type Message } from './rule.ts';

const KIT = 'To prove the mistake from outside, run "npx hooksleuth verify-receiver" against your endpoint.';

/** The next step after `valid`, for someone whose receiver refuses the request all the same. */
export const stillRefused = defineRule({
  id: 'still-refused',
  priority: 'next',
  when: ['valid'],
  field: 'computed',
  link: '/guides/debug-a-receiver/',
  messages: {
    open: {
      text: 'If your receiver still refuses this request, {{late}} the mistake is in its code or its settings.',
      detail: 'The signature and this secret are right.',
    },
    several: {
      text: 'Only the first request was checked, so a later one may be the one that is refused.',
      field: 'request',
      fix: 'Still refused? Give the request that is refused by itself.',
    },
    earlier: {
      text: 'If your receiver still refuses this request, this is the likeliest cause: {{cause}}',
      field: 'request',
    },
  },
  check({ suspect, definition, computed, computedProof, clock, door, refusal, paste }, say) {
    if (refusal || computedProof?.changes.length) return;
    if (paste.laterRequests?.length) return say('several');
    const fault = faultBeforeCheck(reactionsIn(paste));
    if (fault) return say('earlier', { cause: fault.text }, { fix: fault.fix });
    const isAgeUnknown = clock.receivedAt === undefined && definition.timestamp !== undefined;
    // A receiver computes no signature for these, so what it was given is the thing to see.
    const capture = usesPublicKey(definition) || suspect.envelope ? 'checked' : 'computed';
    const step: Partial<Message> =
      computed || door === 'inbox' || sendsSecret(definition)
        ? { fix: `Still refused? ${KIT}` }
        : { fix: 'Still refused?', capture };
    say('open', { late: isAgeUnknown ? 'it arrived too late, or' : '' }, step);
  },
});
