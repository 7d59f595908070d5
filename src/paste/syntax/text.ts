export interface Range {
  start: number;
  end: number;
}

/** What the ranges leave of a text of this length. */
export function gapsAround(ranges: Range[], length: number): Range[] {
  const gaps: Range[] = [];
  let start = 0;
  for (const next of [...ranges.toSorted((a, b) => a.start - b.start), { start: length, end: length }]) {
    if (start < next.start) gaps.push({ start, end: next.start });
    start = Math.max(start, next.end);
  }
  return gaps;
}

/** Runs a sticky or global pattern from a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

export const matchEnd = (match: RegExpExecArray) => match.index + match[0].length;

/** Where a global pattern next matches, or the end of the text. */
export const findFrom = (pattern: RegExp, text: string, position: number) =>
  matchAt(pattern, text, position)?.index ?? text.length;

export const skipSpace = (text: string, position = 0) => findFrom(/\S/g, text, position);

export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** A place in a text that a reader moves forward. */
export class Cursor {
  readonly source: string;
  position: number;

  constructor(source: string, position = 0) {
    [this.source, this.position] = [source, position];
  }

  protected peek(pattern: RegExp): RegExpExecArray | null {
    return matchAt(pattern, this.source, this.position);
  }

  protected take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.position = matchEnd(match);
    return match;
  }
}

export const lineStart = (text: string, position: number) =>
  position > 0 ? text.lastIndexOf('\n', position - 1) + 1 : 0;

/** The position of the line's LF, or the end of the text. */
export function lineEnd(text: string, position: number): number {
  const end = text.indexOf('\n', position);
  return end < 0 ? text.length : end;
}

export const lineAt = (text: string, position: number) =>
  text.slice(lineStart(text, position), lineEnd(text, position));

/** How many line feeds lie between two positions. */
export function countLines(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
