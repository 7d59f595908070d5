import { inputsOf } from '../../core/definition/traits.ts';
import type { KnownError } from '../../senders/known-error.ts';
import type { Case } from './case.ts';
import { fragileBody } from './fragile-body.ts';
import { possibleCauses, tellCauses } from './likely-causes.ts';
import { noRequest } from './no-request.ts';
import { ALWAYS, defineRule, type Say } from './rule.ts';
import { stillRefused } from './still-refused.ts';

const COMPARE = 'Compare the headers that your code passes to the library with those of this request.';

/** An error that names a fault says more than a mismatch, and a sender's most exact mismatch stands first. */
function mostTelling({ errors }: Case) {
  const naming = errors.filter(({ isMismatch }) => !isMismatch);
  return naming.length > 0 ? naming : errors.slice(0, 1);
}

type SayOfError = Say<'likelyCauses' | 'otherReason' | 'otherInput' | 'searched'>;

/** The signature is valid, so the fault lies between the request and the library. */
function sayDespiteValid({ capture, fix, isMismatch }: KnownError, facts: Case, say: SayOfError) {
  // A mistake that was read in the code says more.
  const isInSummary = !facts.handler?.findings.length;
  const signsUrl = facts.definition && inputsOf(facts.definition).includes('url');
  // A library does not show the signature that it computes, so what it was given is the thing to see.
  if (isMismatch)
    say(
      'otherInput',
      { url: signsUrl ? 'URL,' : '' },
      { isInSummary, capture: signsUrl ? 'url' : 'checked' },
    );
  // The request is here already, so logging it again would show nothing new.
  else
    say('otherReason', {}, { isInSummary, ...(capture === 'request' ? { fix: COMPARE } : { fix, capture }) });
}

function sayUnlessValid({ capture, fix, isMismatch }: KnownError, facts: Case, say: SayOfError) {
  const { outcome, failedSearch, secrets, hasWholeBody } = facts;
  const isSearched = outcome === 'explained' || (isMismatch && failedSearch && secrets.length > 0);
  const leads = outcome === 'no-signature' || (!isMismatch && (secrets.length === 0 || !hasWholeBody));
  if (isSearched) say('searched', {}, { page: undefined });
  else say('likelyCauses', {}, { fix, capture, priority: leads ? 'lead' : 'aside' });
}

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
      text: 'Your library refused it, so it saw another {{url}} secret, body or time.',
      detail: '{{likeliest}} {{others}}',
      supersedes: [stillRefused],
    },
    // Once the request has been searched, a list of what is likely could only contradict the search.
    searched: { text: "The library's error says: {{title}}." },
  },
  check(facts, say) {
    const isProvenLate = facts.outcome === 'valid' && ['stale', 'future'].includes(facts.freshness);
    for (const error of mostTelling(facts)) {
      // The headline says the same.
      if (isProvenLate && error.capture === 'clock') continue;
      const causes = possibleCauses(error.likelyCauses, facts);
      const values = { title: error.title, meaning: error.meaning, ...tellCauses(causes) };
      const told = causes[0]?.fix ? { ...error, fix: causes[0].fix, capture: undefined } : error;
      const where = { link: `/errors/#${error.slug}`, page: causes[0]?.page };
      const sayOfError: SayOfError = (key, own, more) =>
        say(key, { ...values, ...own }, { ...where, ...more });
      if (facts.outcome === 'valid') sayDespiteValid(told, facts, sayOfError);
      else sayUnlessValid(told, facts, sayOfError);
    }
  },
});
