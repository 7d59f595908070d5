// Which senders a check, or the code as a whole, points to.

import { leavesOf } from './follow/parts.ts';
import type { Check } from './follow/run.ts';
import { plainHeaderName } from './follow/truth.ts';
import { isFrom, type Value } from './follow/values.ts';
import type { Surroundings } from './reading.ts';
import { SENDERS, type Sender } from './senders.ts';
import { type Vocabulary, wordsOf } from './syntax/vocabulary.ts';

export interface Clues {
  vocabulary: Vocabulary;
  /** The header names that the code may use, in lower case. */
  headerNames: ReadonlySet<string>;
  /** The words in the code and in the text around it. */
  words: ReadonlySet<string>;
  /** The sender that the rest of the paste suggests, which may be only by a header that others share. */
  suggested?: string;
}

/** These say nothing of who sent them. */
const COMMON_HEADERS = ['authorization', 'signature'];

/** Without a hyphen, a name that is met anywhere in the code may be a variable's or a field's. */
const isTelling = (name: string) => name.includes('-');

const SENDER_HEADERS = new Set(
  SENDERS.flatMap(({ headers }) => [...headers.signature, ...headers.timestamp, ...headers.id]).filter(
    isTelling,
  ),
);

export const isSenderHeader = (name: string) => SENDER_HEADERS.has(plainHeaderName(name));

export const cluesOf = (vocabulary: Vocabulary, { sender, text = '' }: Surroundings): Clues => ({
  vocabulary,
  headerNames: new Set([...vocabulary.terms].map(plainHeaderName)),
  words: new Set([...vocabulary.words, ...text.toLowerCase().split(/[^a-z]+/)]),
  suggested: sender,
});

function isNamed({ names, headers }: Sender, { words, headerNames }: Clues): boolean {
  return names.some((name) => words.has(name)) || headers.clue.some((clue) => headerNames.has(clue));
}

/** Of senders that share a header, those that the paste names; or else the suggested one, and all that need no naming. */
function narrowed(senders: Sender[], clues: Clues): Sender[] {
  const named = senders.filter((sender) => isNamed(sender, clues));
  const isSuggested = ({ id }: Sender) => id === clues.suggested;
  const possible = named.length > 0 ? named : senders.filter((one) => !one.needsNaming || isSuggested(one));
  return possible.toSorted((a, b) => Number(isSuggested(b)) - Number(isSuggested(a)));
}

const withHeader = (has: (name: string) => boolean) =>
  SENDERS.filter(({ headers }) => headers.signature.some(has));

export const headersIn = (value: Value | undefined) =>
  (value ? leavesOf(value) : []).filter((leaf) => isFrom(leaf, 'header'));

export const looksLikeSignature = (header: string) =>
  wordsOf(header).some((word) => word.startsWith('sig') || word === 'hmac');

/** The sender whose header this name is a slip for: it has the sender's name, or all the words of its header. */
function meantBy(asked: string): Sender[] {
  const letters = (name: string) =>
    wordsOf(name)
      .filter((word) => word !== 'x')
      .join('')
      .replace('sha256', '256');
  const words = wordsOf(asked);
  if (!looksLikeSignature(asked) || SENDERS.some(({ headers }) => headers.other.includes(asked))) return [];
  return SENDERS.filter(({ id, names, header, recipe }) => {
    const isNear = header && wordsOf(header).length > 2 && letters(header) === letters(asked);
    return recipe && (isNear || (words.includes(id) && names.includes(id)));
  });
}

/** The senders that the code points to by the headers that it names. */
export const sendersInCode = (clues: Clues) =>
  narrowed(
    withHeader((name) => isTelling(name) && clues.headerNames.has(name)),
    clues,
  );

export function sendersOf(check: Check, clues: Clues): Sender[] {
  if (check.by === 'sdk') return SENDERS.filter(({ id }) => id === check.sdk.sender);
  const asked = headersIn(check.offered).map(({ origin }) => plainHeaderName(origin.asked));
  if (asked.length === 0) return sendersInCode(clues);
  const exact = withHeader((name) => asked.includes(name) && !COMMON_HEADERS.includes(name));
  return narrowed(exact.length > 0 ? exact : asked.flatMap(meantBy), clues);
}
