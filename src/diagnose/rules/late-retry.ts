import { defaultTolerance } from '../../core/definition/traits.ts';
import { defineRule } from './rule.ts';

export const lateRetry = defineRule({
  id: 'late-retry',
  priority: 'aside',
  when: ['valid'],
  field: 'timestamp',
  page: 'stale-timestamp',
  messages: {
    kept: {
      text: 'A retry keeps this timestamp, so one that arrives over {{seconds}} s later fails the default tolerance.',
    },
  },
  check({ sender, definition }, say) {
    if (sender.retriesKeepTimestamp) say('kept', { seconds: String(defaultTolerance(definition)) });
  },
});
