// How a rule tells the likely causes of an error: the first in the headline, and the others below it.

import { type LikelyCause, wrongKey } from '../../senders/known-error.ts';
import { wordsOf } from '../text/surroundings.ts';
import type { Case } from './case.ts';
import { hasOnlyOtherKeys } from './doubtful-secret.ts';

/** Whether a cause comes of a parser that ran before the check. */
export const isOfBody = ({ page = '' }: { page?: string }) =>
  ['json-reserialized', 'body-not-read', 'form-reencoded'].includes(page);

const NOT_ALL =
  /\b(?:intermittent|occasional|sporadic|seldom|randomly|only (?:some|a few|few|certain)\b|small (?:number|share|percentage) of|sometimes fails?|(?:with|contains?|containing|has|have) (?:an? )?(?:emoji|umlaut|accent|non-ascii|(?:special|unicode) char))/i;

/** The usual causes refuse every delivery, so they mislead someone for whom most of them pass. */
const WHEN_SOME_FAIL: LikelyCause[] = [
  {
    text: 'A parser or a decoder runs before the check, and alters only some deliveries: those with non-ASCII text, escapes or long numbers.',
    page: 'charset',
  },
  wrongKey('A second webhook, or one server of several, has another secret.'),
];

/** A cause that the code, the log or the secret shows comes first. One that the code speaks against comes last. */
function rank(cause: LikelyCause, facts: Case): number {
  const { page } = cause;
  const { handler } = facts;
  if (page === 'wrong-secret' && !facts.proof && hasOnlyOtherKeys(facts)) return -1;
  if (isOfBody(cause) && facts.outcome === 'valid' && facts.bodyState === 'parsed') return -1;
  if (handler?.findings.some(({ id }) => id === page || (id === 'body-parsed' && isOfBody(cause)))) return -1;
  return isOfBody(cause) && handler?.isBodyRight ? 1 : 0;
}

/** Those that can apply to this sender, the likeliest first. */
export function possibleCauses(causes: LikelyCause[], facts: Case): LikelyCause[] {
  const scheme = facts.sender;
  const fitsSender = ({ page, sender }: LikelyCause) =>
    !scheme ||
    ((sender ?? scheme.id) === scheme.id && (scheme.definition.timestamp || !page?.includes('timestamp')));
  const isPossible = (cause: LikelyCause) => fitsSender(cause) && !(cause.isInRequest && facts.proof);
  const possible = causes.filter(isPossible).sort((a, b) => rank(a, facts) - rank(b, facts));
  const isOfKey = ({ page }: LikelyCause) => page === 'wrong-secret';
  if (!possible.some(isOfBody) || !possible.some(isOfKey) || !NOT_ALL.test(wordsOf(facts.paste)))
    return possible;
  return [...WHEN_SOME_FAIL, ...possible.filter((cause) => !isOfBody(cause) && !isOfKey(cause))];
}

/** The values for `{{likeliest}}` and `{{others}}`. */
export function tellCauses([first, ...others]: LikelyCause[]) {
  const numbered = others.map(({ text }, index) => `(${index + 2}) ${text}`).join(' ');
  const second = others[0] ? `The other likely cause: ${others[0].text}` : '';
  return {
    likeliest: first ? `The likeliest cause: ${first.text}` : '',
    others: others.length > 1 ? `The other likely causes, in order: ${numbered}` : second,
  };
}
