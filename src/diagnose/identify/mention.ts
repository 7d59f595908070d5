// Which sender a paste speaks of, apart from any request in it: by an error, by a header's name, or by name.

import { isHeaderPlace } from '../../core/definition/traits.ts';
import { headerNames } from '../../core/interpreter/places.ts';
import { asPattern } from '../../core/wording.ts';
import type { Paste } from '../../paste/index.ts';
import { findScheme, schemes } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { canPrint, recogniseErrors } from '../errors/recognise.ts';
import { surroundingsOf, wordsOf } from '../text/surroundings.ts';

const TOPIC = '(?:(?:web-?)?hooks?|signatures?|hmac|signing|deliver(?:y|ies))';

const ALL_NAMES = schemes.flatMap((scheme) =>
  [scheme.name.replace(/ \(.*/, ''), ...(scheme.otherNames ?? [])].map((name) => ({ scheme, name })),
);

/** Two schemes of one sender share a name, and the first is the usual one. */
const NAMES = ALL_NAMES.filter((each) => ALL_NAMES.find(({ name }) => name === each.name) === each);

/** Each test below makes a pattern of the name, which is too slow to do for every sender. */
function namesPossibleIn(text: string): typeof NAMES {
  const lowerCase = text.toLowerCase();
  return NAMES.filter(({ name }) => lowerCase.includes(name.toLowerCase().replace(/ .*/, '')));
}

const COMMON_NAMES = new Set(schemes.flatMap(({ commonNames = [] }) => commonNames));

/** "Shopify webhook", `STRIPE_WEBHOOK_SECRET`, `/webhooks/square` or "a signature from Box". */
function namesWithTopic(text: string, name: string): boolean {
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
}

const holdsName = (text: string, name: string) =>
  new RegExp(`(?<![\\w.])${asPattern(name)}\\b`, name.length > 4 ? 'i' : '').test(text);

const namesAlone = (text: string, name: string) => !COMMON_NAMES.has(name) && holdsName(text, name);

/** "Square notifications" or "pushes from GitLab". Hosts and monitors have those too, so this is the weakest evidence. */
function namesAsSource(text: string, name: string): boolean {
  const sent = '(?:[Ee]vents|[Nn]otifications|[Cc]allbacks|[Pp]ings|[Pp]ushes)';
  return new RegExp(
    `\\b(?:${asPattern(name)} ${sent}|(?:${sent}|[Rr]equests) from ${asPattern(name)})\\b`,
  ).test(text);
}

/** Whether the error's class or its first frame is the sender's. Later frames may be those of any host or monitor. */
function threwError(text: string, name: string): boolean {
  const word = asPattern(name).replaceAll(' ', '-?');
  const [frame = ''] = /^[ \t]*at .*/m.exec(text) ?? [];
  const isInClass = new RegExp(`\\b${word}\\w{0,40}(?:Error|Exception): `).test(text);
  return isInClass || new RegExp(`node_modules/@?${word}\\b`, 'i').test(frame);
}

/** "Shopify app proxy" is not also a mention of Shopify. */
const withoutShorter = (found: typeof NAMES) =>
  found.filter(({ name }) => !found.some((other) => other.name.startsWith(`${name} `)));

function namesHeader(text: string, { definition: { signature } }: Scheme): boolean {
  // `webhook-signature` is also the end of other headers' names.
  const isNamed = (name: string) =>
    text.includes(name) && new RegExp(`(?:['"\`\\s:]|^|http-)${asPattern(name)}(?![\\w(-]| =)`).test(text);
  // Every kind of request has an Authorization header.
  return (
    isHeaderPlace(signature) && signature.header !== 'Authorization' && headerNames(signature).some(isNamed)
  );
}

/** The senders whose header the text names. Where several use that header, a sender's name says more. */
function sendersByHeader(text: string, withTopic: Scheme[]): Scheme[] {
  const asHeaders = text.toLowerCase().replace(/\bhttp_\w+/g, (name) => name.replaceAll('_', '-'));
  const users = schemes.filter((scheme) => namesHeader(asHeaders, scheme));
  const isSpokenOf = (user: Scheme) =>
    withTopic.includes(user) ||
    ALL_NAMES.some(({ scheme, name }) => scheme === user && holdsName(text, name));
  if (users.some(isSpokenOf)) return users.filter(isSpokenOf);
  return users.length > 1 && withTopic.length > 0 ? [] : users.filter(({ needsClue }) => !needsClue);
}

/** Weaker evidence only chooses among the senders that the stronger leaves. */
function narrow(left: Scheme[], next: Scheme[]): Scheme[] {
  const both = next.filter((each) => left.some((one) => one === each || one.id === each.mayFollow));
  return left.length === 0 ? next : both.length > 0 ? both : left;
}

/** Undefined where the paste speaks of none, or names several equally. */
export function mentionedSender(paste: Paste, errors = recogniseErrors(paste)): Scheme | undefined {
  const text = surroundingsOf(paste) || wordsOf(paste);
  if (!text) return undefined;
  const byWording = errors.flatMap(({ senders }) => senders.flatMap((id) => findScheme(id) ?? []));
  const byName = (test: typeof namesAlone, within = text) =>
    withoutShorter(namesPossibleIn(within).filter(({ name }) => test(within, name))).map(
      ({ scheme }) => scheme,
    );
  // Libraries copy each other's messages, so who threw an error says more than its wording.
  const [thrower] = byName(threwError, wordsOf(paste));
  const byError = thrower && !byWording.some(({ id }) => canPrint(thrower, id)) ? [thrower] : byWording;
  const [withTopic, alone] = [byName(namesWithTopic), byName(namesAlone)];
  const byHeader = sendersByHeader(text, withTopic);
  // A name that is also an everyday word is enough to choose among the libraries that share a message.
  const printers = byName(holdsName).filter((each) => byError.includes(each));
  const [sender, rival] = new Set(
    [thrower ? [thrower] : [], byHeader, withTopic, printers, alone, byName(namesAsSource)].reduce(
      narrow,
      byError,
    ),
  );
  return rival && byError.length + byHeader.length === 0 ? undefined : sender;
}

/** What the person calls the sender, such as Clerk for Standard Webhooks. */
export function nameAsMentioned(paste: Paste, { name, otherNames = [] }: Scheme): string {
  const text = surroundingsOf(paste);
  const find = (test: typeof namesAlone) => [name, ...otherNames].find((each) => test(text, each));
  return find(namesWithTopic) ?? find(namesAlone) ?? name;
}
