// How a text uses a sender's name: as the source of its webhooks, with no such sign, or only in passing.

import { asPattern } from '../../core/wording.ts';
import { schemes } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';

type NameTest = (text: string, name: string) => boolean;

const NAMES = schemes.flatMap((scheme) =>
  [scheme.name.replace(/ \(.*/, ''), ...(scheme.otherNames ?? [])].map((name) => ({ scheme, name })),
);
const COMMON_NAMES = new Set(schemes.flatMap(({ commonNames = [] }) => commonNames));
const TOPIC = '(?:(?:web-?)?hooks?|signatures?|hmac|signing|deliver(?:y|ies))';

/** Each test makes a pattern of the name, which is too slow to do for every sender. */
function namesPossibleIn(text: string): typeof NAMES {
  const lowerCase = text.toLowerCase();
  return NAMES.filter(({ name }) => lowerCase.includes(name.toLowerCase().replace(/ .*/, '')));
}

/** The senders with a name that passes the test. */
export function sendersNamed(text: string, test: NameTest): Scheme[] {
  const found = namesPossibleIn(text).filter(({ name }) => test(text, name));
  // "Shopify app proxy" is not also Shopify. Of two schemes with one name, the first is the usual one.
  return found
    .filter(({ name }) => !found.some((other) => other.name.startsWith(`${name} `)))
    .filter((each) => found.find(({ name }) => name === each.name) === each)
    .map(({ scheme }) => scheme);
}

/** A short name that may be a word, such as Box or Zoom, counts only as it is spelt. */
const SHORT_WORDS = NAMES.flatMap(({ scheme, name }) =>
  name.length <= 4 && (COMMON_NAMES.has(name) || scheme.isMeetingPlace) ? name : [],
);

const holdsName: NameTest = (text, name) =>
  new RegExp(`(?<![\\w.])${asPattern(name)}\\b`, SHORT_WORDS.includes(name) ? '' : 'i').test(text);

/** Whether the text has any of the sender's names, even as an everyday word. */
export const hasNameOf = (text: string, sender: Scheme) =>
  NAMES.some(({ scheme, name }) => scheme === sender && holdsName(text, name));

export const standsAlone: NameTest = (text, name) => !COMMON_NAMES.has(name) && holdsName(text, name);

/** "Shopify webhook", `STRIPE_WEBHOOK_SECRET`, `/webhooks/square` or "a signature from Box". */
export const standsWithTopic: NameTest = (text, name) => {
  const word = asPattern(name).replaceAll(' ', '[ _-]?');
  const joined = new RegExp(`(?<![a-z])(?:${word}[_./-]?${TOPIC}|${TOPIC}[_/-]${word}(?![a-z]))`, 'i');
  const apart = new RegExp(
    `\\b(?:${word}(?:'s)? (?:app |integration )?${TOPIC}|${TOPIC} (?:from|by) ${word}|fail\\w* for ${word})\\b`,
    'gi',
  );
  const asSubject = new RegExp(`(?:^|\\b(?:my|our) )${word} webhook`, 'i');
  // Elsewhere an everyday word is a name only with its capital. A name such as GitHub is no word in any letter case.
  const isWord = COMMON_NAMES.has(name) && !/[a-z][A-Z]/.test(name);
  const isName = (phrase: string) => !isWord || phrase.includes(name);
  return joined.test(text) || asSubject.test(text) || (text.match(apart) ?? []).some(isName);
};

/** "Square notifications", "pushes from GitLab" or "GitHub gets a 401". Hosts and monitors are spoken of like that too. */
export const standsAsSource: NameTest = (text, name) => {
  const sent = '(?:[Ee]vents|[Nn]otifications|[Cc]allbacks|[Pp]ings|[Pp]ushes)';
  const acts = '(?:keeps |is )?(?:gets|getting|sends|sending|retries|retrying)';
  const [after, before] = [`(?:${sent}|${acts})`, `(?:${sent}|[Rr]equests) from`];
  return new RegExp(`\\b(?:${asPattern(name)} ${after}|${before} ${asPattern(name)})\\b`).test(text);
};

/** Whether the error's class or its first frame is the sender's. Later frames may be those of any host or monitor. */
export const threwError: NameTest = (text, name) => {
  const word = asPattern(name).replaceAll(' ', '-?');
  const [frame = ''] = /^[ \t]*at .*/m.exec(text) ?? [];
  const isInClass = new RegExp(`\\b${word}\\w{0,40}(?:Error|Exception): `).test(text);
  return isInClass || new RegExp(`node_modules/@?${word}\\b`, 'i').test(frame);
};

const OWNED = '(?:an? |the |our |my )?';

/** Uses in which a name is not the sender's. Each is a pattern, in which NAME stands for the name. */
const AS_ANOTHER_SENDER = [
  // "Not Stripe", "we don't use Stripe" or "instead of Stripe". "Not the Stripe CLI" is still about Stripe.
  "\\b(?:not(?: using)?|\\w*n[o']t use|(?:it|this) isn't|instead of) (?:an? )?NAME",
  // "Like Stripe does" or "Stripe-style", but not "it looks like Stripe".
  `\\b(?:unlike|(?<!(?:looks?|seems?|would|'d) )like|similar to) (?:with |an? |our |my )?NAME|NAME-(?:like|style)`,
  // "We moved to Paddle from Stripe".
  '\\bfrom(?<=(?:mov|migrat|switch)\\w{1,3} (?:\\w{1,20} ){0,2}from) NAME',
];
const AS_MEETING_PLACE = [
  // "An alert in Slack", but not "401 on Slack" or "in my Slack app".
  `\\b(?:in|on|to|into|via|in with)(?<!(?:sign(?:ature|ing)|verif|\\b40\\d)[\\w ]{0,25}) ${OWNED}NAME(?!(?:'s)?[ -](?:${TOPIC}|app|bot|event|request|slash|command|interaction))`,
  // A webhook that the person calls, and does not receive.
  `\\b(?:post|sen[dt]|forward|relay)\\w* (?:\\w+ ){0,3}to ${OWNED}NAME|NAME[_ ]?webhook_?url`,
  'NAME (?:alert|channel|thread|call\\b|ticket|community)|\\ba NAME (?:message|notification)',
];

/** A name that the text uses only in passing is no evidence at all, so it is taken out. */
export const withoutPassingNames = (text: string) =>
  namesPossibleIn(text).reduce((left, { scheme, name }) => {
    const uses = [...AS_ANOTHER_SENDER, ...(scheme.isMeetingPlace ? AS_MEETING_PLACE : [])];
    return left.replace(new RegExp(uses.join('|').replaceAll('NAME', asPattern(name)), 'gi'), '…');
  }, text);
