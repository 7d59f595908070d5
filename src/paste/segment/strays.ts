// The check that nothing is dropped: text that no reader took must hold no part of a request.

import type { Paste } from '../reading.ts';
import { openLevels, scanBrackets } from '../syntax/brackets.ts';
import { BODY_LABEL, HEADERS_KEY, nextSignature } from '../syntax/names.ts';
import {
  anyOf,
  gapsAround,
  lineAt,
  lineEnd,
  lineStart,
  matchAt,
  type Range,
  skipSpace,
} from '../syntax/text.ts';
import { kindOfLine } from './line-kinds.ts';

const PARTS_OF_REQUEST = anyOf(
  HEADERS_KEY,
  /content[-_](?:type\W{1,9}\w+\/|length['"]?: ?\W{0,2}\d)/,
  // A JSON record with no headers, and the second half of one.
  /(?:"(?:http_?)?method"\s?:[^\n]{0,2000}?"(?:raw_?)?(?:body|payload)|(?<![^\n])[^{\n]{0,2000}"(?:raw_?)?body)"\s?:/,
  // A request line: the first half of one, a whole one, or one in a quoted string.
  /(?<![^\n])(?:(?:POST|PUT|PATCH) \S+(?: HTTP\/[\d.]*\s| H\S*$|$)|[A-Z]{3,7} \S+ HTTP\/[\d.]+\s*\n)| HTTP\/[\d.]+\\r/,
  // A command, also one that we do not read, and a request that Node has printed as too deep to show.
  /(?<=(?:^|\n|&&|;)[ $]{0,2})(?:curl|wget|https? (?:POST|PUT|PATCH)) /,
  /\breq(?:uest)?: \[[A-Z]\w+\]/,
);
const PART_OF_REQUEST = new RegExp(PARTS_OF_REQUEST, 'i');

const LINES_AT_TOP = 200;
const OBJECT_ON_LINE = /(?<![^\n])(?:\{|[^\n{]{1,200}\{["'])/g;

/** Where a line opens an object that never closes. */
function unclosedAt(text: string): number | undefined {
  for (let open = matchAt(OBJECT_ON_LINE, text, 0); open; ) {
    const { end, isClosed } = scanBrackets(text, text.indexOf('{', open.index));
    if (!isClosed) return open.index;
    open = matchAt(OBJECT_ON_LINE, text, end);
  }
  return undefined;
}

/** Whether a line is what is left of a body like the one at a place: it opens alike, alone or after the same label. */
function isRestOfBody(line: string, text: string, { start, end }: Range): boolean {
  const opening = text.slice(start, start + 2).trim();
  const at = /^[\w{[<"']/.test(opening) && end > start ? line.indexOf(opening) : -1;
  const label = line.slice(Math.max(0, at - 6), at);
  return at >= 0 && text.endsWith(label, start) && (label ? kindOfLine(line) !== 'log' : !kindOfLine(line));
}

const END_OF_REQUEST = anyOf(
  // The rest of a command, or of a line of fields.
  /^[^\n]*(?:' -H |' --data|\bbody=b?["'])/,
  // The rest of a signature, the last headers, and then a body.
  /^[\w+/=]+\r\n(?:[\w-]+: .*\r\n){0,50}\r\n\S/,
  // The rest of a text in base64. Unlike a word, it has padding, or both digits and mixed case.
  /^(?=[\w+/]*=|(?=[\w+/]*\d)[\w+/]*[a-z][A-Z])[A-Za-z\d+/]*={0,2}\r?\n/,
);

/** Whether the text above the first request is the end of another, as in a log whose top was cut off. */
export function startsInsideRequest(top: string, text: string, body?: Range): boolean {
  let depth = 0;
  const isEnd = (line: string) => {
    depth += openLevels(line);
    return depth < 0 || (body && isRestOfBody(line.slice(0, 300), text, body));
  };
  return END_OF_REQUEST.test(top) || top.split('\n', LINES_AT_TOP).some(isEnd);
}

const shapeOf = (line: string) => line.slice(0, 300).replace(/\d+/g, '0');

/** Whether the text stops in the middle of a line like one that leads up to its request, as a log does whose end was cut off. */
function stopsInsideRequest(text: string, request: Range): boolean {
  const last = shapeOf(lineAt(text, text.length));
  const lead = text.slice(0, lineEnd(text, request.start)).split('\n').slice(-LINES_AT_TOP);
  const isWholeOfLast = (line: string) => line.startsWith(last) && line.trimEnd() !== last;
  return /\w.*\S$|\w$/.test(last) && lead.map(shapeOf).some(isWholeOfLast);
}

const UP_TO_METHOD = /^.{0,300}?\b(?:POST|PUT|PATCH)\b/gm;

/** Where the words that announce a request's method stand again below it, and nothing says how that request ended. */
export function announcedAgainAt(text: string, { start, end }: Range): number | undefined {
  const [own] = [...text.slice(0, lineEnd(text, start)).matchAll(UP_TO_METHOD)].at(-1) ?? [];
  const tail = own ? text.slice(end) : '';
  const again = [...tail.matchAll(UP_TO_METHOD)].findLast(([words]) => shapeOf(words) === shapeOf(own ?? ''));
  return again && !/status| [1-5]\d\d(?!\S)/i.test(tail.slice(again.index)) ? end + again.index : undefined;
}

const HEADERS_LABEL = /(?<![^\n])[^\n]{0,200}?\bheaders ?[:=](?= ?\S|$)/gi;

/** Where the label that opens a request's headers stands once more, with no request of its own after it. */
function repeatedLabelAt(text: string, { start, end }: Range): number | undefined {
  const labels = [...text.slice(0, start).trimEnd().matchAll(HEADERS_LABEL)];
  const [own] = labels.pop() ?? [];
  if (!own) return undefined;
  const isAlike = ([label]: RegExpExecArray) => shapeOf(label) === shapeOf(own);
  const below = [...text.slice(end).matchAll(HEADERS_LABEL)].find(isAlike);
  return labels.find(isAlike)?.index ?? (below && end + below.index);
}

const LONE_FIELD = new RegExp(`(?:${BODY_LABEL.source}|["']sig(?:nature)?["']:)(?= ?\\S{2})`, 'gi');
// A line of JSON with a body of its own, and no response's status.
const LONE_BODY = /^(?!.*"status\w*":)[^{\r\n]*\{[^{\r\n]*?("\w{0,20}(?:body|payload)\w{0,20}"):/gim;

/** A body under the same key as the request's. Where a request is only a signature and a body, either of them alone. */
function loneField(gap: string, text: string, { bareSignature, headersPlace: head, body }: Paste) {
  const at = body?.place;
  if (!at || !head) return undefined;
  if (bareSignature || (head.start < at.start && at.end < head.end)) return matchAt(LONE_FIELD, gap, 0);
  const key = text.slice(Math.max(0, at.start - 50), at.start).trimEnd();
  return gap.includes('{') ? [...gap.matchAll(LONE_BODY)].find(([, own]) => key.endsWith(`${own}:`)) : null;
}

/** Where the text outside the `used` places holds a part of a request. A gate must not pass over it in silence. */
export function strayRequestAt(source: { text: string; visible: string }, used: Range[], paste?: Paste) {
  const { text } = source;
  const partIn = (gap: string) =>
    (PART_OF_REQUEST.exec(gap) ?? nextSignature(gap, 0) ?? (paste && loneField(gap, text, paste)))?.index ??
    unclosedAt(gap);
  for (const { start, end } of gapsAround(used, text.length)) {
    // Most gaps hold nothing, and then there is no need to ask which of their lines are code or a response.
    const isSuspect = partIn(text.slice(start, end)) !== undefined;
    const found = isSuspect ? partIn(source.visible.slice(start, end)) : undefined;
    if (found !== undefined) return start + found;
  }
  const [first] = used.toSorted((a, b) => a.start - b.start);
  const start = Math.max(...used.map(({ end }) => end));
  if (!first || (first.start === 0 && skipSpace(text, start) === text.length)) return undefined;
  const last = lineStart(text, text.length);
  if (last > start && last < text.length && stopsInsideRequest(source.visible, first)) return last;
  return repeatedLabelAt(text, { start: first.start, end: start });
}
