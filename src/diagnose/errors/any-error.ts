// Errors in a person's own words, or from a library that the table does not have.

import {
  hasEnvelope,
  sendsSecret,
  signsUrl,
  signsWholeBody,
  usesPublicKey,
} from '../../core/definition/traits.ts';
import {
  type LikelyCause,
  NO_HEADER,
  NOT_REACHED,
  OTHER_URL,
  PARSED_BODY,
  PARSER_FIRST,
  TOO_LATE,
  UNSET_SECRET,
  wrongKey,
} from '../../senders/known-error.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { KNOWN_ERRORS } from './known-errors.ts';

const CSRF_FIRST: LikelyCause = {
  text: "Your framework's CSRF check refuses the request before your handler runs.",
  fix: 'A sender has no CSRF token, so exempt this one route.',
};
const REDIRECTED: LikelyCause = {
  text: 'The URL answers with a redirect, so the request may never reach your handler.',
  fix: 'Give the sender the final URL: look at https, www, a final slash and any login.',
};
const TOO_SLOW: LikelyCause = {
  text: 'Your handler answers too late, or never. A wrong signature is refused at once, so this is another fault.',
  fix: 'Check the signature, store the event and answer with 200. Do the slow work afterwards.',
};
const TOO_LARGE: LikelyCause = {
  text: 'The body is larger than your server, its proxy or its body parser allows, so the signature is never checked.',
  fix: 'Raise the limit on the size of a body, for this one route.',
};
const CRASHED: LikelyCause = {
  text: 'Your handler throws an error, or is down. The status does not say whether the signature is the reason.',
  fix: "Find the error in your server's log, and give it here with its stack trace.",
};
const SENT_AGAIN: LikelyCause = {
  text: 'The sender got no 2xx in time, and sent the event again. That is no fault of the signature.',
  fix: "Store each event's id, skip one that you have, and answer with 200 before any slow work.",
};
const OTHER_FIELDS: LikelyCause = {
  text: 'The code signs other fields than the sender, or in another order or spelling.',
  page: 'signed-string',
};

/** A number counts as a status only beside a word that makes it one, as a person or an access log writes it, or with its `reason`. */
const status = (code: string, reason: string) =>
  new RegExp(
    `(?:status|code|error|http\\S{0,4}|post /\\S{0,200}|returns?|gets?|gives?|answers|fail\\w{0,3} with|hooks?)\\W{1,3}(?:an? )?${code}\\b|\\b${code}\\W{1,3}(?:post\\b|${reason})`,
    'i',
  );

type Symptom = [RegExp, LikelyCause[]];

/** Signs that the request never got as far as its signature check. */
const BEFORE_THE_CHECK: Symptom[] = [
  // As Laravel, Django, Rails and Spring word it.
  [
    /CSRF (?:token (?:mismatch|authenticity|missing)|verification failed|cookie not set)|Invalid ?(?:Authenticity|CSRF) ?Token|419\W{1,3}Page Expired/i,
    [CSRF_FIRST],
  ],
  [status('30[1278]', 'temporary|permanent|moved|found|redirect'), [REDIRECTED]],
  [status('40[45]', 'not found|method not'), [NOT_REACHED]],
  [/missing authorization header/i, [NOT_REACHED]],
  [status('413', 'payload|request|content'), [TOO_LARGE]],
  [/(?:payload|entity) ?too ?large/i, [TOO_LARGE]],
];

export const faultBeforeCheck = (text: string) =>
  BEFORE_THE_CHECK.find(([pattern]) => pattern.test(text))?.[1][0];

/** Words that say more than that a check failed, and what they point to. The first that fits is taken. */
const SYMPTOMS: Symptom[] = [
  [
    /(?:secret|signing key)[^\n]{0,30}?(?:not (?:set|configured|defined)|(?<!not )(?:missing|undefined|empty))|missing (?:\w+ ){0,2}secret|KeyError: '\w*secret/i,
    [UNSET_SECRET],
  ],
  [
    /(?:missing|(?:not|n't) (?:contain|have|include|find)) (?:[\w:,-]{1,30} ){0,5}[\w`-]{0,30}signature|\bno (?!matching|valid)(?:[\w-]{1,30} )?[\w`-]{0,30}signatures?(?: header| (?:was )?(?:provided|present|in)\b| found(?! match)|[.,!]|$)|signature[^\n]{0,40}?(?:missing|not (?:provided|found|present)|required|is (?:null|undefined|empty))/i,
    NO_HEADER,
  ],
  [/\b(?:body|payload) must be [^\n]{0,30}\braw\b|raw ?body is (?:undefined|empty|missing)/i, [PARSER_FIRST]],
  [
    /timestamp[^\n]{0,30}?(?:expired|too old|tolerance|invalid)|invalid (?:\w+ )?timestamp|signature[^\n]{0,20}?expired|\breplay(?:ed|ing)\b/i,
    TOO_LATE,
  ],
  ...BEFORE_THE_CHECK,
];

/** These may follow from a refused signature, so they count only where nothing speaks of one. */
const OTHER_TROUBLE: Symptom[] = [
  // "Timed out", but not a setting or a stack frame that is named timeout.
  [
    /\btim(?:e|es|ed|ing)[ -]out\b|(?<![a-z.-])timeouts?(?![\w"=:(-]|\.\w)|deadline exceeded/i,
    [TOO_SLOW, NOT_REACHED],
  ],
  [status('50[0-4]', 'internal|bad gateway|service'), [CRASHED]],
  [/conn(?:ection )?refused|(?:never|not|n't) (?:arriv|connect)/i, [NOT_REACHED]],
  [
    /\bduplicates?\b(?! (?:key|header))|\b(?:fir|arriv|deliver|sen[dt]|call|receiv|process|trigger)\w{0,3} twice/i,
    [SENT_AGAIN],
  ],
  // A check refuses with 400, 401 or 403. Of any other status we cannot tell.
  [status('4(?!0[013])[0-2]\\d', 'too many|unsupported'), []],
];

// The words may be a JSON body, so a field that is named "signature" does not count.
const ABOUT_SIGNING = /(?:signature|hmac)(?![\w-]{0,60}":)|\b40[13]\b|unauthori[sz]ed/i;

/** A sender's most general error for a mismatch stands last in the table. */
export const ownMismatch = ({ id }: Scheme) =>
  KNOWN_ERRORS.findLast(
    ({ isMismatch, messages }) => isMismatch && messages.some(({ sender }) => sender === id),
  );

/** The causes behind the sender's own error for a mismatch, or else those that its definition allows. */
function whyRefused(sender: Scheme | undefined): LikelyCause[] {
  const own = sender && ownMismatch(sender);
  if (own) return own.likelyCauses;
  const key = wrongKey(
    sender && usesPublicKey(sender.definition)
      ? 'The public key is not the one that belongs to this request.'
      : "The secret is another endpoint's or environment's, or is an API key.",
  );
  if (!sender) return [PARSED_BODY, key];
  const { definition } = sender;
  if (signsWholeBody(definition))
    return signsUrl(definition) ? [OTHER_URL, PARSED_BODY, key] : [PARSED_BODY, key];
  return sendsSecret(definition) || hasEnvelope(definition) ? [key] : [key, OTHER_FIELDS];
}

/** People say that a check fails in too many ways to list, so any other words about webhooks get the usual causes. */
export function likelyCausesIn(words: string, sender: Scheme | undefined, isTold: boolean): LikelyCause[] {
  const isAboutSigning = ABOUT_SIGNING.test(words);
  const mayBeRefusal = isAboutSigning || /\b400\b/.test(words);
  const symptoms = mayBeRefusal || !isTold ? SYMPTOMS : [...SYMPTOMS, ...OTHER_TROUBLE];
  const [, causes] = symptoms.find(([pattern]) => pattern.test(words)) ?? [];
  const isAboutWebhooks = isAboutSigning || (isTold && (sender || /hook/i.test(words)));
  return causes ?? (isAboutWebhooks ? whyRefused(sender) : []);
}
