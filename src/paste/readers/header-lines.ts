// A header a line, or a name and its value on alternate lines: raw HTTP, lists and tables.

import { isCredentialName } from '../../core/credentials.ts';
import { headerValue } from '../../core/request.ts';
import type { RequestLine } from '../reading.ts';
import { STACK_FRAME } from '../segment/line-kinds.ts';
import { REQUEST_LINE, readHead } from '../syntax/http.ts';
import { matchBodyKey } from '../syntax/literal.ts';
import { HEADER_LIST, headerName, isKnownName } from '../syntax/names.ts';
import { countLines, lineAt, lineEnd, lineStart, matchAt, type Range, skipSpace } from '../syntax/text.ts';
import type { Candidate, Reader, Source } from './candidate.ts';
import { type Head, withBodies } from './message-body.ts';

// `- **Name**: value`, `| Name | value |`, `Name => value` or `Name<tab>value`
const ROW = /^(?:[-*•|│┃║]\s*)?[`*]{0,2}(:?[a-z][\w.-]*)[`*]{0,2}(\s*(?:=>|[:=|│┃║])(?:\*\*(?= ))?|\s+|$)/i;
const TABLE_RULE = /^[-+=:|\s\u2500-\u257f]+$/;
const TITLE = /^(?:(?:request.?)?headers?|name|key|value|field)$/i;
const HEADING = /^[ \t]*(?::method: ?(\w+)|[Rr]equest [Hh]eaders|REQUEST HEADERS)/;
const OPENING = new RegExp(`${REQUEST_LINE.source}|${HEADING.source}`, 'gm');
const LINES_ABOVE = 200;
const MOST_LINES = 10_000;

/** How the anchor's line is written. The other lines must be written in the same way. */
interface Style {
  /** Where that line starts. */
  anchor: number;
  /** A request line stands above, so names and values are taken as written. */
  isHttp?: boolean;
  separator: string;
  indent: string;
  /** A name and its value stand on alternate lines. */
  alternates: boolean;
  /** A loop over Go's or Node's headers prints each value as a list. */
  inLists: boolean;
}

/** A line that is not blank. It ends where the next starts, and takes in any further lines of a header's value. */
interface Line extends Range {
  /** How many blank lines stand above it. */
  gap: number;
  header?: [name: string, value: string];
  /** It is no header, and yet does not end the headers: a table's rule, or a header that is not well formed. */
  isFiller?: boolean;
}

const unquoted = (value: string) => value.replace(/^b?(["'`])([^"'`]*)\1,?$/, '$2');

/** `separator` is empty where only white space stands between the name and the value. */
function readRow(written: string) {
  const line = written.replace(/^`([^`]*)`$/, '$1');
  const [lead, name, gap = ''] = ROW.exec(line) ?? [];
  // One space after a plain word is prose.
  if (!lead || !name || (gap === ' ' && !/[-_]/.test(name))) return undefined;
  const separator = gap.trim().replace('**', '');
  const value = line.slice(lead.length).trim();
  return { name, separator, value: /[|│┃║]/.test(separator) ? value.replace(/[|│┃║]$/, '').trim() : value };
}

function styleAt(text: string, anchor: number): Style | undefined {
  const start = lineStart(text, anchor);
  const line = lineAt(text, start);
  const row = readRow(line.trim());
  if (!row || start + line.indexOf(row.name) + row.name.length <= anchor) return undefined;
  // Several headers on one line are a program's print.
  if (/^["']/.test(unquoted(row.value)) || / [a-z]+-[\w-]{2,80}[:=]| body=/i.test(row.value))
    return undefined;
  const below = lineAt(text, skipSpace(text, start + line.length)).trim();
  return {
    anchor: start,
    separator: row.separator,
    indent: /^[ \t]*/.exec(line)?.[0] ?? '',
    alternates: !row.value && !/^$|^[{[]|^[\w-]+:(?: |$)/.test(below) && !matchBodyKey(below),
    // `[REDACTED]` is not a list.
    inLists: /^[[{].*[\]}]$/.test(row.value) && /\d/.test(row.value),
  };
}

const isPlain = ({ separator, alternates }: Style) => separator === ':' && !alternates;

/** The request line or the heading above the anchor. Whatever came before it is not this request's. */
function openingAbove(text: string, style: Style): Range & RequestLine {
  let from = style.anchor;
  for (let count = 0; count < LINES_ABOVE && from > 0; count++) from = lineStart(text, from - 1);
  const openings = [...text.slice(from, style.anchor).matchAll(OPENING)];
  const last = openings.findLast(([, method, , pseudo]) => isPlain(style) || !(method ?? pseudo));
  if (!last) return { start: from, end: from };
  const at = from + last.index;
  // A body with no final newline runs straight into the next request line.
  const start = Math.max(lineStart(text, at), text.lastIndexOf('}', at) + 1);
  return { start, end: lineEnd(text, at) + 1, method: last[1] ?? last[3], url: last[2] };
}

/** The value on the line below a name. Undefined where that line starts something else. */
function valueBelow(text: string, position: number) {
  const start = skipSpace(text, position);
  const value = lineAt(text, start).trim();
  const isValue = !isKnownName(headerName(value)) && !/^\{|:$/.test(value);
  return isValue ? { value, end: lineEnd(text, start) + 1 } : undefined;
}

/** An indented line continues the value above it, unless it plainly is a header of its own or a stack frame. */
function wholeValue(text: string, { start, end }: Range, value: string, style: Style) {
  if (style.alternates && !value) return valueBelow(text, end);
  const { indent } = style;
  const found = { value, end };
  if (!isPlain(style) || /\s/.test(text.charAt(start + indent.length))) return found;
  for (let count = 0; count < MOST_LINES && found.end < text.length; count++) {
    const line = lineAt(text, found.end);
    const name = /^\s*([\w-]{1,80}):/.exec(line)?.[1]?.toLowerCase() ?? '';
    const isOwn = isKnownName(name) || isCredentialName(name) || STACK_FRAME.test(line.trim());
    if (isOwn || !matchAt(/[ \t]+[^\s{[]/y, line, indent.length)) break;
    found.value += ` ${line.trim()}`;
    found.end += line.length + 1;
  }
  return found;
}

function lineAfter(text: string, position: number, style: Style): Line {
  const { anchor, separator, alternates, inLists, isHttp } = style;
  const start = lineStart(text, skipSpace(text, position));
  const written = lineAt(text, start);
  const line = { start, end: start + written.length + 1, gap: countLines(text, position, start) };
  const row = readRow(written.trim());
  const name = isHttp ? (row?.name.toLowerCase() ?? '') : headerName(row?.name ?? '');
  if (matchBodyKey(name)) return line;
  const isOddHeader = isHttp && /^\s*[^\s{["]+: /.test(written);
  if (row?.separator !== separator || !(alternates || separator || row.value))
    return { ...line, isFiller: isOddHeader || (!isPlain(style) && TABLE_RULE.test(written)) };
  if (start <= anchor && TITLE.test(name)) return { ...line, isFiller: true };
  const found = wholeValue(text, line, row.value, style);
  if (!found) return { ...line, isFiller: name.includes('-') };
  const listed = inLists ? found.value.replace(/^[[{] ?(.*?) ?[\]}]$/, '$1') : found.value;
  return { ...line, end: found.end, header: [name, isHttp ? found.value : unquoted(listed)] };
}

/** Whether a line below the anchor is still one of the headers. A gap that is longer than theirs stands before the body. */
function continues(lines: Line[], { header, isFiller, gap }: Line, isHttp?: boolean): boolean {
  const spacing = (lines.length > 1 && lines.at(-1)?.gap) || 0;
  if (gap > spacing && (isHttp || spacing > 0)) return false;
  if (!header || gap === 0) return !!(header || isFiller);
  const isAwaited = isKnownName(header[0]) && !lines.some((each) => each.header?.[0] === header[0]);
  return isAwaited || (spacing > 0 && header[0].includes('-'));
}

/** The lines of headers from a position, down past the anchor, and where they end. */
function linesAround(text: string, from: number, style: Style) {
  const { anchor, isHttp } = style;
  let [lines, end]: [Line[], number] = [[], from];
  for (let count = 0; count < MOST_LINES && skipSpace(text, end) < text.length; count++) {
    const line = lineAfter(text, end, style);
    if (line.start > anchor && !continues(lines, line, isHttp)) break;
    end = line.end;
    if (line.header) lines.push(line);
    // What came before other text was probably no header, unless its name says so.
    else if (!line.isFiller && !isHttp)
      lines = lines.filter(({ header }) => header && isKnownName(header[0]));
  }
  return { lines, end: Math.min(end, text.length) };
}

/** Whether a header stands right below another, and further in. */
function hasFold(text: string, lines: Line[]): boolean {
  const indentOf = ({ start }: Line) => skipSpace(text, start) - start;
  return lines.some((line, index) => {
    const above = lines[index - 1];
    return above?.end === line.start && indentOf(line) > indentOf(above);
  });
}

/** A well-formed request that opens the text. It declares all of its parts, so nothing has to be searched for. */
export function readHttp(source: Source): Candidate | undefined {
  const start = skipSpace(source.text);
  const head = readHead(source.text, start);
  if (!head) return undefined;
  const { method, url, headers, end } = head;
  return withBodies(source, { format: 'raw HTTP', method, url, headers, headersAt: { start, end } });
}

export const readHeaderLines: Reader = (source, { index, name }) => {
  const style = name === HEADER_LIST ? undefined : styleAt(source.text, index);
  if (!style) return undefined;
  const { method, url, ...opening } = openingAbove(source.visible, style);
  const { lines, end } = linesAround(source.visible, opening.end, { ...style, isHttp: !!method });
  const all = lines.flatMap(({ header }) => (header ? [header] : []));
  const named = all.map(([each, value]) => [each === ':authority' ? 'host' : each, value] as const);
  const headers = named.filter(([each]) => !each.startsWith(':'));
  if (!lines[0] || headers.length === 0) return undefined;
  const hasGap = method && /\n\s*\n/.test(source.visible.slice(opening.start, end));
  const head: Head = {
    format: method ? 'raw HTTP' : isPlain(style) ? 'header lines' : 'header table',
    method,
    url: headerValue(all, ':path') || url,
    headers,
    headersAt: { start: method ? opening.start : lines[0].start, end },
    guess: hasGap ? 'gap' : hasFold(source.visible, lines) ? 'folded' : undefined,
  };
  return withBodies(source, head, style.indent);
};
