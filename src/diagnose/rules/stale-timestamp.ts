import { defineRule } from './rule.ts';
import { stillRefused } from './still-refused.ts';

/** A valid signature says nothing about when the request came. */
export const staleTimestamp = defineRule({
  id: 'stale-timestamp',
  priority: 'decisive',
  when: ['valid'],
  supersedes: [stillRefused],
  field: 'timestamp',
  page: 'stale-timestamp',
  fix: "Check the receiver's clock, and check freshness when the request arrives, not after it has waited in a queue.",
  messages: {
    late: { text: 'But its timestamp was outside the window, so a receiver refuses it.' },
    early: { text: 'But its timestamp was too far in the future, so a receiver may refuse it.' },
    expired: { text: 'But it had expired, or was not yet valid, so a receiver refuses it.' },
    ourWindow: {
      text: "But its timestamp was outside the window, which is our choice and may not be the sender's.",
    },
    timeless: {
      id: 'missing-timestamp',
      text: 'But it lacks a time that this sender always gives, so a receiver refuses it.',
      detail: '{{reason}}',
      fix: 'Refuse it: a copy would pass at any later time.',
    },
  },
  check({ suspect, freshness, lackOfTime, isWorkedOut, clock }, say) {
    if (lackOfTime) say('timeless', { reason: lackOfTime.message });
    if (freshness !== 'stale' && freshness !== 'future') return;
    if (suspect.claim.sealed?.expires !== undefined) say('expired');
    else if (isWorkedOut && clock.tolerance === undefined) say('ourWindow');
    else say(freshness === 'future' ? 'early' : 'late');
  },
});
