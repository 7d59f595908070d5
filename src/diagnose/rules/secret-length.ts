import { countOf } from '../../core/wording.ts';
import { allTextOf } from '../text/surroundings.ts';
import { SECRET_LENGTH } from './capture.ts';
import { noRequest } from './no-request.ts';
import { defineRule } from './rule.ts';
import { sdkError } from './sdk-error.ts';
import { stillRefused } from './still-refused.ts';

/** Reads what our own line printed for the length of the app's secret. */
export const secretLength = defineRule({
  id: 'secret-length',
  priority: 'decisive',
  when: ['valid', 'no-signature'],
  supersedes: [sdkError, noRequest, stillRefused],
  field: 'secret',
  fix: 'Set the secret again where the app runs, with no quotes, spaces or line break round it, and restart the app.',
  messages: {
    unset: { page: 'secret-unset', text: 'By its log, your app has no secret.' },
    differs: {
      page: 'secret-extra-text',
      text: "By its log, your app's secret is {{difference}} than this one.",
    },
    same: {
      page: 'wrong-secret',
      text: "Your app's secret is as long as this one, but may still be another: a sender's secrets often have one length.",
    },
  },
  check({ paste, proof, secrets, errors }, say) {
    const [, logged] = new RegExp(`${SECRET_LENGTH}(\\d{1,5}|undefined)\\b`).exec(allTextOf(paste)) ?? [];
    const given = proof?.attempt.secret ?? (secrets.length === 1 ? secrets[0]?.secret : undefined);
    if (!logged) return;
    if (!Number(logged)) return say('unset');
    const extra = Number(logged) - (given?.length ?? Number.NaN);
    if (extra)
      say('differs', {
        difference: `${countOf(Math.abs(extra), 'character')} ${extra > 0 ? 'longer' : 'shorter'}`,
      });
    // An error that names a fault of its own says more than an equal length.
    else if (given && errors.every(({ isMismatch }) => isMismatch)) say('same');
  },
});
