import { hasEnvelope, inputsOf } from '../../core/definition/traits.ts';
import type { KnownError } from '../../senders/known-error.ts';
import type { Case } from './case.ts';
import { fragileBody } from './fragile-body.ts';
import { possibleCauses, tellCauses } from './likely-causes.ts';
import { noRequest } from './no-request.ts';
import { ALWAYS, defineRule, type Message } from './rule.ts';
import { stillRefused } from './still-refused.ts';
import { whichSecret } from './which-secret.ts';

const COMPARE = 'Compare the headers that your code passes to the library with those of this request.';

/** An error that names a fault says more than a mismatch, and a sender's most exact mismatch stands first. */
function mostTelling({ errors }: Case) {
  const naming = errors.filter(({ isMismatch }) => !isMismatch);
  return naming.length > 0 ? naming : errors.slice(0, 1);
}

type Story = [key: 'likelyCauses' | 'otherReason' | 'otherInput' | 'searched', Partial<Message>];

const signsUrl = ({ definition }: Case) => definition && inputsOf(definition).includes('url');

/** The signature is valid, so the fault lies between the request and the library. */
function despiteValid({ capture, fix, isMismatch }: KnownError, facts: Case): Story {
  // A mistake that was read in the code says more.
  const isInSummary = !facts.handler?.findings.length;
  // A library does not show the signature that it computes, so what it was given is the thing to see.
  if (isMismatch) return ['otherInput', { isInSummary, capture: signsUrl(facts) ? 'url' : 'checked' }];
  // The request is here already, so logging it again would show nothing new.
  return ['otherReason', { isInSummary, ...(capture === 'request' ? { fix: COMPARE } : { fix, capture }) }];
}

function unlessValid({ capture, fix, isMismatch }: KnownError, facts: Case): Story {
  const { outcome, failedSearch, secrets, hasWholeBody } = facts;
  if (outcome === 'explained' || (isMismatch && failedSearch && secrets.length > 0))
    return ['searched', { page: undefined }];
  const leads = outcome === 'no-signature' || (!isMismatch && (secrets.length === 0 || !hasWholeBody));
  return ['likelyCauses', { fix, capture, priority: leads ? 'lead' : 'aside' }];
}

const mayBeOfAge = ({ capture, likelyCauses }: KnownError) =>
  capture === 'clock' || likelyCauses.some(({ page }) => page === 'stale-timestamp');

const isOfOtherCheck = ({ slug }: KnownError, { sender, mention }: Case) =>
  slug.startsWith('token-') &&
  sender &&
  !mention?.isWeak &&
  sender.group !== 'custom' &&
  !hasEnvelope(sender.definition);

export const sdkError = defineRule({
  id: 'sdk-error',
  priority: 'aside',
  when: ALWAYS,
  supersedes: [noRequest],
  messages: {
    likelyCauses: { text: '{{title}}: {{meaning}} {{likeliest}}', detail: '{{others}}' },
    otherReason: {
      text: 'Your library refused it for another reason. {{title}}: {{meaning}} {{likeliest}}',
      detail: '{{others}}',
      supersedes: [stillRefused, fragileBody],
    },
    otherInput: {
      text: 'Your library refused it, so it saw another {{inputs}}.',
      detail: '{{likeliest}} {{others}}',
      supersedes: [stillRefused],
    },
    otherCheck: {
      priority: 'lead',
      text: "That error is about a JSON Web Token, and {{sender}} signs its webhooks without one. So it comes from another check, such as your app's login.",
      fix: "If that check runs on the webhook's route, leave the route out of it, and check the signature there in its place.",
      supersedes: [noRequest, whichSecret],
    },
    // Once the request has been searched, a list of what is likely could only contradict the search.
    searched: { text: "The library's error says: {{title}}." },
  },
  check(facts, say) {
    const rest = facts.definition?.timestamp ? 'secret, body or time' : 'secret or body';
    const inputs = signsUrl(facts) ? `URL, ${rest}` : rest;
    for (const error of mostTelling(facts)) {
      // The headline says the same.
      if (facts.ageCode && mayBeOfAge(error)) continue;
      if (isOfOtherCheck(error, facts)) return say('otherCheck');
      const causes = possibleCauses(error.likelyCauses, facts);
      const values = { title: error.title, meaning: error.meaning, inputs, ...tellCauses(causes) };
      const told = causes[0]?.fix ? { ...error, fix: causes[0].fix, capture: undefined } : error;
      const [key, more] = facts.outcome === 'valid' ? despiteValid(told, facts) : unlessValid(told, facts);
      say(key, values, { link: `/errors/#${error.slug}`, page: causes[0]?.page, ...more });
    }
  },
});
