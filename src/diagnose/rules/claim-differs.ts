import { hideInUrl } from '../../core/credentials.ts';
import { isUrlPart, sourcesOf } from '../../core/definition/traits.ts';
import { type FailedCheck, failedChecks } from '../../core/interpreter/checks.ts';
import { listOf } from '../../core/wording.ts';
import type { Case } from './case.ts';
import { ownChecksums } from './own-checksums.ts';
import { quote } from './phrases.ts';
import { defineRule, type Say } from './rule.ts';

type Saying = Parameters<Say<'body' | 'repaired' | 'value' | 'url' | 'fixed' | 'other'>>;

function aboutBody({ bodyRepair = [] }: Case): Saying {
  if (!bodyRepair[0]) return ['body'];
  const { title, fix, id } = bodyRepair[0].cause;
  const fault = title.charAt(0).toLowerCase() + title.slice(1);
  return ['repaired', { fault, how: listOf(bodyRepair.map(({ how }) => how)) }, { fix, page: id }];
}

/** Undefined where the check fails only because something was not given. */
function sayingFor(failure: FailedCheck, facts: Case): Saying | undefined {
  const { check, isOfBody, sent, expected = '', message } = failure;
  const name = check.equals.find((part) => typeof part === 'object' && 'value' in part)?.value;
  if (name && !facts.values[name]) return undefined;
  if (sent === undefined) return ['other', { problem: message.replace(/^The /, '') }];
  if (isOfBody) return facts.hasWholeBody || facts.method === 'GET' ? aboutBody(facts) : undefined;
  const values = { sent: quote(sent), expected: quote(expected) };
  if (name) return ['value', { ...values, name, where: facts.sender?.valueSources?.[name] }];
  if (!sourcesOf(check.equals).some(isUrlPart)) return ['fixed', values];
  const named = check.equals.some(isUrlPart) ? `It names ${quote(hideInUrl(sent))}.` : '';
  return facts.urls.some((url) => !url.startsWith('/')) ? ['url', { named }] : undefined;
}

/** The request does not fit what its token or its message signature claims. That needs no key to see. */
export const claimDiffers = defineRule({
  id: 'claim-differs',
  priority: 'certain',
  when: ['unmatched'],
  supersedes: [ownChecksums],
  messages: {
    body: {
      id: 'body-changed',
      field: 'body',
      text: '{{opening}} body changed: it does not have the hash in the {{place}}.',
      detail: 'No repair that we tried gives that hash, so a value may have been altered.',
      capture: 'request',
    },
    repaired: {
      id: 'body-changed',
      field: 'body',
      text: '{{opening}} body changed: {{fault}}.',
      detail:
        'The hash in the {{place}} fits {{how}}. That needs no key, so it does not prove the signature.',
    },
    value: {
      id: 'wrong-value',
      field: 'values',
      text: '{{opening}} {{place}} is {{sent}}, and your {{name}} is {{expected}}.',
      fix: 'Check your {{name}}. {{where}} If yours is right, this token was made for someone else: refuse it.',
    },
    url: {
      id: 'url-signed',
      field: 'url',
      page: 'url-altered',
      text: '{{opening}} {{place}} is for another URL than this one.',
      detail: '{{named}}',
      fix: '{{giveUrl}} If this is that URL, the token was made for another endpoint: refuse it.',
    },
    fixed: {
      field: 'signature',
      text: '{{opening}} {{place}} is {{sent}}, and for {{sender}} it must be {{expected}}.',
      fix: 'If you expect it from {{sender}}, refuse the request. If it is from another sender that signs in the same way, check this claim against its own value.',
    },
    other: {
      field: 'signature',
      text: '{{opening}} {{problem}}',
      fix: 'Refuse the request. Another sender may have made it.',
    },
  },
  check(facts, say) {
    const sealed = facts.suspect.claim.sealed;
    const failed = sealed ? failedChecks(sealed) : [];
    // A message signature may give two hashes of one body.
    const firstOfBody = failed.find(({ isOfBody }) => isOfBody);
    let opening = facts.keyFit === 'signed' ? 'The signature is good, but the' : 'The';
    for (const each of failed.filter((one) => !one.isOfBody || one === firstOfBody)) {
      const [key, values, more] = sayingFor(each, facts) ?? [];
      if (!key) continue;
      say(key, { ...values, opening, place: each.place }, more);
      opening = 'The';
    }
  },
});
