import { matchAt, matchEnd, type Range } from './text.ts';

const BATCH = 8192;

type Replacer = (match: RegExpExecArray) => string;

/** `String.replace` with a function would hold every match of a large text at once. This holds one batch. */
export function replaceEach(text: string, pattern: RegExp, replace: Replacer): string {
  let [result, position] = ['', 0];
  const pieces: string[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = matchAt(pattern, text, position)) {
    pieces.push(text.slice(position, match.index) + replace(match));
    if (pieces.length === BATCH) result += pieces.splice(0).join('');
    position = matchEnd(match);
  }
  return result + pieces.join('') + text.slice(position);
}

/** A pattern for this much indentation, or less, on each line. */
export const indentOf = (indent: string) => new RegExp(`(?<![^\\n])[ \\t]{1,${indent.length}}`, 'g');

/** A text that was made from another, and still knows where each of its places came from. */
export interface Rewritten {
  text: string;
  outer: string;
  placeBefore(place: Range): Range;
}

export interface Unwrapped extends Rewritten {
  /** What was taken off, for people: "log prefixes". */
  wrapper: string;
  /** Set where it covers only a part of the text. The rest may hold the body. */
  region?: Range;
  /** It may have taken off a part of the request too. */
  isDoubtful?: boolean;
}

/** Takes a wrapper off the text around the anchor. `removed` names those that are already off. */
export type Unwrapper = (text: string, anchor: number, removed: readonly string[]) => Unwrapped | undefined;

/** Like `replaceEach`, and with no `replace` it removes each match. The result holds only the region. */
export function rewrite(outer: string, pattern: RegExp, replace?: Replacer, region?: Range): Rewritten {
  const { start: from = 0, end: to = outer.length } = region ?? {};
  // From each of `starts` on, a position in the result lies that many of `shifts` before its place in `outer`.
  const [starts, shifts] = [[0], [from]];
  const text = replaceEach(outer.slice(from, to), pattern, (match) => {
    const replacement = replace?.(match) ?? '';
    const shift = (shifts.at(-1) ?? 0) + match[0].length - replacement.length;
    starts.push(from + matchEnd(match) - shift);
    shifts.push(shift);
    return replacement;
  });
  const before = (position: number) =>
    position + (shifts[starts.findLastIndex((start) => start <= position)] ?? 0);
  function placeBefore({ start, end }: Range): Range {
    return { start: before(start), end: end > start ? before(end - 1) + 1 : before(start) };
  }
  return { text, outer, placeBefore };
}

/** A region of a text, with nothing replaced. */
export const cutOut = (outer: string, region: Range) => rewrite(outer, /(?!)/y, undefined, region);
