import { hideInUrl } from '../../core/credentials.ts';
import { isUrlPart, sourcesOf } from '../../core/definition/traits.ts';
import { type FailedCheck, failedChecks } from '../../core/interpreter/checks.ts';
import { listOf } from '../../core/wording.ts';
import type { Case } from './case.ts';
import { ownChecksums } from './own-checksums.ts';
import { quote } from './phrases.ts';
import { defineRule, type Say } from './rule.ts';

const valueIn = ({ check }: FailedCheck) =>
  check.equals.flatMap((part) => (typeof part === 'object' && 'value' in part ? part.value : []))[0];

type Saying = Parameters<Say<'body' | 'repaired' | 'value' | 'url' | 'fixed' | 'other'>>;

function aboutBody(place: string, { bodyRepair = [], method, hasWholeBody }: Case): Saying | undefined {
  if (!hasWholeBody && method !== 'GET') return undefined;
  if (!bodyRepair[0]) return ['body', { place }];
  const { title, fix, id } = bodyRepair[0].cause;
  const fault = title.charAt(0).toLowerCase() + title.slice(1);
  return ['repaired', { place, fault, how: listOf(bodyRepair.map(({ how }) => how)) }, { fix, page: id }];
}

/** Undefined where the check fails only because something was not given. */
function sayingFor(failure: FailedCheck, facts: Case): Saying | undefined {
  const { check, place, isOfBody, sent, expected = '', message } = failure;
  const name = valueIn(failure);
  if (name && !facts.values[name]) return undefined;
  if (sent === undefined) return ['other', { problem: message.replace(/^The /, '') }];
  if (isOfBody) return aboutBody(place, facts);
  const values = { place, sent: quote(sent), expected: quote(expected) };
  if (name) return ['value', { ...values, name, where: facts.sender?.valueSources?.[name] }];
  if (!sourcesOf(check.equals).some(isUrlPart)) return ['fixed', values];
  const named = check.equals.some(isUrlPart) ? `It names ${quote(hideInUrl(sent))}.` : '';
  return facts.urls.some((url) => !url.startsWith('/')) ? ['url', { place, named }] : undefined;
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
    const distinct = failed.filter(
      (each) => !each.isOfBody || each === failed.find(({ isOfBody }) => isOfBody),
    );
    const sayings = distinct.map((each) => sayingFor(each, facts)).filter((each) => !!each);
    for (const [index, [key, values, more]] of sayings.entries()) {
      const opening = index === 0 && facts.keyFit === 'signed' ? 'The signature is good, but the' : 'The';
      say(key, { ...values, opening }, more);
    }
  },
});
