// Finds the errors in `known-errors.ts` inside a log or a stack trace.

import type { Paste } from '../../paste/index.ts';
import type { KnownError, Wording } from '../../senders/known-error.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { surroundingsOf, wordsOf } from '../text/surroundings.ts';
import { KNOWN_ERRORS } from './known-errors.ts';

export interface RecognisedError extends KnownError {
  /** The ids of the senders whose libraries print these words. Some copy them from the first. */
  senders: string[];
}

const MOST_ERRORS = 3;

/** A log may escape a message's quotes, or wrap it over several lines. */
const plain = (text: string) =>
  text
    .replace(/\\[nr]|\s+/g, ' ')
    .replace(/\\+(["'])?/g, (backslashes, quote?: string) => quote ?? backslashes)
    .replace(/ {2,}/g, ' ')
    .replaceAll('’', "'")
    .toLowerCase();

/** Whether the message's pieces stand in the text, in their order. */
function says(within: string, { text }: Wording): boolean {
  let at = 0;
  return text.split('…').every((piece) => {
    at = within.indexOf(piece.trim().toLowerCase(), at);
    return at >= 0;
  });
}

/** Whether the library of the sender with this id is also used for that scheme, as Shopify's is for `shopify-oauth`. */
export const canPrint = ({ id, mayFollow, group }: Scheme, printer: string) =>
  group === 'custom' || printer === mayFollow || printer.startsWith(id) || id.startsWith(printer);

/** Another sender's error for a mismatch would name that sender's keys, so it is left out. */
export const errorsOf = (scheme: Scheme | undefined, errors: RecognisedError[]) =>
  errors.filter(
    ({ isMismatch, senders: [printer] }) => !isMismatch || !printer || !scheme || canPrint(scheme, printer),
  );

export function recogniseErrors(paste: Paste): RecognisedError[] {
  const words = plain(wordsOf(paste));
  if (!words) return [];
  const context = words + plain(surroundingsOf(paste));
  const isPrinted = (wording: Wording) =>
    says(words, wording) && wording.beside?.test(context) !== false && !wording.unless?.test(words);
  return KNOWN_ERRORS.flatMap((error) => {
    const printed = error.messages.filter(isPrinted);
    return printed.length > 0 ? { ...error, senders: printed.flatMap(({ sender }) => sender ?? []) } : [];
  }).slice(0, MOST_ERRORS);
}
