// Which of an error's likely causes can apply, and in which order.

import { usesPublicKey } from '../../core/definition/traits.ts';
import { listOf } from '../../core/wording.ts';
import { EXTRA_TEXT, type LikelyCause, PLAIN_SECRET, wrongKey } from '../../senders/known-error.ts';
import { likelyCausesIn } from '../errors/any-error.ts';
import { isKeyOfPair } from '../text/key-text.ts';
import { surroundingsOf } from '../text/surroundings.ts';
import { isBodyAsChecked } from './capture.ts';
import type { Case } from './case.ts';
import { hasOnlyOtherKeys, peeled } from './doubtful-secret.ts';

/** Whether a cause comes of a parser that ran before the check. */
export const isOfBody = ({ page = '' }: { page?: string }) =>
  ['json-reserialized', 'body-not-read', 'form-reencoded'].includes(page);

export const isWrongKey = ({ page }: LikelyCause) => page === 'wrong-secret';

const ONLY_SOME_FAIL =
  /\b(?:intermittent|occasional|sporadic|seldom|randomly|(?:only|for) (?:some(?! reason)|a few|few|certain)\b|small (?:number|share|percentage) of|sometimes fails?|(?:with|contains?|containing|has|have) (?:an? )?(?:emoji|umlaut|accent|non-ascii|(?:special|unicode) char))/i;
/** The same code works elsewhere, or did before the secret changed. */
const CODE_HAS_WORKED =
  /\bwork\w* [^\n.]{0,30}?(?:local|laptop|\bcli\b|in (?:dev|test))|(?:locally|test mode|sandbox) (?:\w+ ){0,2}(?:fine|ok|works)\b|\b(?:(?:rotat|regenerat)(?:ed|ing)\b|chang(?:ed|ing) (?:\w+ ){0,2}secret)/i;

/** The usual causes refuse every delivery, so they mislead someone for whom most of them pass. */
const WHEN_SOME_FAIL: LikelyCause[] = [
  {
    text: 'A parser or a decoder runs before the check, and alters only some deliveries: those with non-ASCII text, escapes or long numbers.',
    page: 'charset',
  },
  wrongKey('A second webhook, or one server of several, has another secret.'),
];

/** Quotes or spaces round the given secret. With no signature to try it on, they cannot be proven to be the cause. */
function extraTextIn({ secrets: [only, other], outcome, sender }: Case): LikelyCause | undefined {
  const isPair = (sender && usesPublicKey(sender.definition)) || (only && isKeyOfPair(only.secret));
  if (!only || other || isPair || outcome !== 'no-signature') return undefined;
  // A secret that a person chose may be several words.
  const removed = /\w \w/.test(only.secret) ? [] : peeled(only.secret).removed;
  const text = `The secret has extra text, which your code may be using too: ${listOf(removed)}.`;
  return removed.length > 0 ? { ...EXTRA_TEXT, text } : undefined;
}

/** Whether the one secret is no base64, whatever is taken from around it. */
function isPlainText({ secrets: [only, other] }: Case): boolean {
  const bare = peeled(only?.secret ?? '').secret.replace(/^whsec_/, '');
  return !other && (bare.length % 4 !== 0 || /[^a-z\d+/=]/i.test(bare));
}

/** A cause that the code, the log or the secret shows comes first. One that the code or the words speak against comes last. */
function rank(cause: LikelyCause, facts: Case): number {
  const { handler, proof, outcome, bodyState, words } = facts;
  const isInCode = (id: string) => handler?.findings.some((finding) => finding.id === id);
  if (isInCode(cause.page ?? '') || (isWrongKey(cause) && !proof && hasOnlyOtherKeys(facts))) return -1;
  if (cause === PLAIN_SECRET && isPlainText(facts)) return -1;
  if (!isOfBody(cause)) return 0;
  if (isInCode('body-parsed') || (outcome === 'valid' && bodyState === 'parsed')) return -1;
  return handler?.isBodyRight || CODE_HAS_WORKED.test(words) ? 1 : 0;
}

/** Those that can apply to this case, the likeliest first. */
export function possibleCauses(causes: LikelyCause[], facts: Case): LikelyCause[] {
  const { sender, proof, words } = facts;
  const signsNoTime = sender && !sender.definition.timestamp;
  const isBodyRight = facts.outcome === 'valid' && isBodyAsChecked(facts);
  let left = causes
    .filter((cause) => !cause.sender || cause.sender === sender?.id)
    .filter(
      ({ page, isInRequest }) => !(isInRequest && proof) && !(signsNoTime && page?.includes('timestamp')),
    )
    .filter((cause) => !(isBodyRight && isOfBody(cause)))
    .sort((a, b) => rank(a, facts) - rank(b, facts));
  if (left.some(isOfBody) && left.some(isWrongKey) && ONLY_SOME_FAIL.test(words))
    left = [...WHEN_SOME_FAIL, ...left.filter((cause) => !isOfBody(cause) && !isWrongKey(cause))];
  const extra =
    left.some((cause) => isWrongKey(cause) || cause.page === EXTRA_TEXT.page) && extraTextIn(facts);
  return extra ? [extra, ...left.filter(({ page }) => page !== extra.page)] : left;
}

/** Whether someone wrote or logged something, so that the paste is more than a body. */
export const isTold = ({ paste, sender }: Case) =>
  paste.spans?.some(({ kind }) => kind === 'code' || kind === 'prose' || kind === 'error') ||
  Boolean(sender && surroundingsOf(paste));

/** What the person's own words point to. */
export const causesInWords = (facts: Case) =>
  possibleCauses(likelyCausesIn(facts.words, facts.sender, isTold(facts)), facts);

/** The values for `{{likeliest}}` and `{{others}}`. */
export function tellCauses([first, ...others]: LikelyCause[]) {
  const numbered = others.map(({ text }, index) => `(${index + 2}) ${text}`).join(' ');
  const second = others[0] && `The other likely cause: ${others[0].text}`;
  return {
    likeliest: first && `The likeliest cause: ${first.text}`,
    others: others.length > 1 ? `The other likely causes, in order: ${numbered}` : second,
  };
}
