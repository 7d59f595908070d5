// Which sender a paste speaks of, apart from any request in it: by an error, by a header's name, or by name.

import { isHeaderPlace } from '../../core/definition/traits.ts';
import { headerNames } from '../../core/interpreter/places.ts';
import { asPattern } from '../../core/wording.ts';
import type { Paste } from '../../paste/index.ts';
import { findScheme, schemes } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { canPrint, type RecognisedError, recogniseErrors } from '../errors/recognise.ts';
import { surroundingsOf, wordsOf } from '../text/surroundings.ts';
import {
  hasNameOf,
  sendersNamed,
  standsAlone,
  standsAsSource,
  standsWithTopic,
  threwError,
  withoutPassingNames,
} from './names.ts';

const SUCCESS =
  /\b(?:works?|worked|pass(?:es|ed)|succeed(?:s|ed)|successful(?:ly)?|fine|(?:is|are) ok|no (?:problem|issue)s?)\b/i;
/** "Never works" and "works only on my laptop" tell of a failure. */
const NO_SUCCESS = /\b(?:not|never|only|longer|until|local\w*|laptop|cli|in (?:dev|test))\b|n['’]t\b/i;

/** People often say what works, and then ask about something else. */
export const withoutSuccesses = (words: string) =>
  words
    .split(/[.!?;,]\s|\n| but /)
    .filter((clause) => !SUCCESS.test(clause) || NO_SUCCESS.test(clause))
    .join('\n');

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
function sendersByHeader(text: string, trouble: string, withTopic: Scheme[]): Scheme[] {
  const asHeaders = text.toLowerCase().replace(/\bhttp_\w+/g, (name) => name.replaceAll('_', '-'));
  const users = schemes.filter((scheme) => namesHeader(asHeaders, scheme));
  const spokenOf = users.filter((user) => withTopic.includes(user) || hasNameOf(trouble, user));
  if (spokenOf.length > 0) return spokenOf;
  return users.length > 1 && withTopic.length > 0 ? [] : users.filter(({ needsClue }) => !needsClue);
}

/** Senders that share a header may label its value differently, as `sha1=` and `sha256=`. */
const showsLabel = (text: string, { definition: { signature } }: Scheme) =>
  isHeaderPlace(signature) && !!signature.prefix && text.includes(signature.prefix);

/** Libraries copy each other's messages, so who threw an error says more than its wording. */
function sendersByError(paste: Paste, errors: RecognisedError[]): Scheme[][] {
  const printers = errors.flatMap(({ senders }) => senders.flatMap((id) => findScheme(id) ?? []));
  const [thrower] = sendersNamed(wordsOf(paste), threwError);
  if (!thrower) return [printers];
  return printers.some(({ id }) => canPrint(thrower, id)) ? [printers, [thrower]] : [[thrower]];
}

/** Weaker evidence only chooses among the senders that the stronger leaves. */
function narrow(left: Scheme[], next: Scheme[]): Scheme[] {
  const both = next.filter((each) => left.some((one) => one === each || one.id === each.mayFollow));
  return left.length === 0 ? next : both.length > 0 ? both : left;
}

export interface Mention {
  sender: Scheme;
  /** What the person calls it, such as Clerk for Standard Webhooks. */
  name: string;
  /** Set where nothing ties the name to the webhook that fails. Whatever rests on it is said as a condition. */
  isWeak: boolean;
}

/** Undefined where the paste speaks of no sender, or names several equally. */
export function mentionIn(paste: Paste, errors = recogniseErrors(paste)): Mention | undefined {
  const whole = surroundingsOf(paste) || wordsOf(paste);
  if (!whole) return undefined;
  const text = withoutPassingNames(whole);
  const trouble = withoutSuccesses(text);
  const byError = sendersByError(paste, errors);
  const withTopic = sendersNamed(trouble, standsWithTopic);
  const byHeader = sendersByHeader(whole, trouble, withTopic);
  const firm = [...byError, byHeader, withTopic, byHeader.filter((each) => showsLabel(whole, each))];
  const weak = [
    byError.flat().filter((printer) => hasNameOf(trouble, printer)),
    sendersNamed(trouble, standsAlone),
    sendersNamed(trouble, standsAsSource),
    // Last of all, what is said to work: "Our Stripe webhook worked. Now it fails."
    sendersNamed(text, standsWithTopic),
    sendersNamed(text, standsAlone),
  ];
  const [sender, rival] = new Set([...firm, ...weak].reduce(narrow));
  // Senders that share a message or a header stand in the order of how usual they are. Mere names do not.
  if (!sender || (rival && [...byError.flat(), ...byHeader].length === 0)) return undefined;
  const names = [sender.name, ...(sender.otherNames ?? [])];
  const [name = sender.name] = [standsWithTopic, standsAlone].flatMap((test) =>
    names.filter((each) => test(text, each)),
  );
  const sharesHeader = rival !== undefined && byError.flat().length === 0;
  return { sender, name, isWeak: sharesHeader || firm.flat().length === 0 };
}
