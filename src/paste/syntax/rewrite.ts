import { matchAt, matchEnd, type Range } from './text.ts';

const BATCH = 8192;

/** `String.replace` with a function would hold every match of a large text at once. This holds one batch. */
export function replaceEach(
  text: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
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

/** A region of a text, with nothing replaced. */
export const cutOut = (outer: string, region: Range) => rewrite(outer, /(?!)/y, undefined, region);

/** Like `replaceEach`, on a region of the text. The result holds only that region. */
export function rewrite(
  outer: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string = () => '',
  region: Range = { start: 0, end: outer.length },
): Rewritten {
  // From each of `starts` on, a position in the result lies that many of `shifts` before its place in `outer`.
  const [starts, shifts] = [[0], [region.start]];
  const text = replaceEach(outer.slice(region.start, region.end), pattern, (match) => {
    const replacement = replace(match);
    const shift = (shifts.at(-1) ?? 0) + match[0].length - replacement.length;
    starts.push(region.start + matchEnd(match) - shift);
    shifts.push(shift);
    return replacement;
  });
  const before = (position: number) =>
    position + (shifts[starts.findLastIndex((start) => start <= position)] ?? 0);
  return {
    text,
    outer,
    placeBefore: ({ start, end }) => ({
      start: before(start),
      end: end > start ? before(end - 1) + 1 : before(start),
    }),
  };
}
