// What may stand around a request. Each wrapper is recognised by how it touches the headers, so a body that only
// looks like one is left alone.

import { unescapeHtml } from '../../core/secret-text.ts';
import { ESCAPE, undoEscapes } from '../syntax/escapes.ts';
import { COLOUR } from '../syntax/names.ts';
import { cutOut, indentOf, rewrite, type Unwrapped, type Unwrapper } from '../syntax/rewrite.ts';
import { findFrom, lineEnd, lineStart, matchAt } from '../syntax/text.ts';
import { fencesIn } from './fences.ts';
import { logPrefixes } from './log-prefixes.ts';

export const CURL_TRACE = 'curl -v output';

// Log viewers show ESC in other ways, or lose it.
const SHOWN_COLOUR = /(?:\^\[|[␛\uFFFD])?\[\d[\d;]{0,40}m/g;

const colours: Unwrapper = (text, anchor) => {
  const first = matchAt(COLOUR, text.slice(0, Math.min(lineEnd(text, anchor), anchor + 60)), 0)?.index;
  // A code inside quotes, above the headers, is the body's.
  const isColoured =
    first !== undefined &&
    (first >= lineStart(text, anchor) || !/["']/.test(text.slice(lineStart(text, first), first)));
  const isShown = /^[^"'\\]{0,200}\[\d\d?m/.test(text.slice(lineStart(text, anchor), anchor));
  const pattern = isColoured ? COLOUR : isShown && SHOWN_COLOUR;
  return pattern ? { wrapper: 'terminal colours', ...rewrite(text, pattern) } : undefined;
};

const fence: Unwrapper = (text, anchor) => {
  if (!/```|~~~/.test(text.slice(0, anchor))) return undefined;
  for (const region of fencesIn(text)) {
    if (region.start > anchor) break;
    if (anchor < region.end) return { wrapper: 'a Markdown fence', region, ...cutOut(text, region.inside) };
  }
  return undefined;
};

/** A Markdown quote, or the request in `curl -v`, which marks its lines in the same way. */
const quote: Unwrapper = (text, anchor) => {
  let start = lineStart(text, anchor);
  if (!/^ {0,3}>/.test(text.slice(start, anchor))) return undefined;
  while (start > 0 && matchAt(/ {0,3}>/y, text, lineStart(text, start - 1)))
    start = lineStart(text, start - 1);
  const end = findFrom(/\r?\n(?! {0,3}>)/g, text, anchor);
  const inner = rewrite(text, /(?<![^\n]) {0,3}> ?/g, undefined, { start, end });
  const isTrace = /^\* /m.test(text.slice(0, start)) || matchAt(/\n(?:[*<] |[{}] \[\d+ bytes)/g, text, end);
  return { wrapper: isTrace ? CURL_TRACE : 'a Markdown quote', region: { start, end }, ...inner };
};

const loneCr: Unwrapper = (text, anchor) => {
  const endsHeaders = /\r[ \t]*[\w-]+:/.test(text.slice(Math.max(0, anchor - 10), anchor + 200));
  if (!endsHeaders || text.includes('\n')) return undefined;
  return { wrapper: 'CR line endings', ...rewrite(text, /\r/g, () => '\n') };
};

/** A Markdown code block, or a pasted part of a script: every line is indented alike. */
const indentation: Unwrapper = (text, _anchor, removed) => {
  if (removed.length > 0) return undefined;
  const indent = /^(?:\r?\n){0,20}([ \t]{1,40})/.exec(text)?.[1];
  if (!indent || new RegExp(`\\n(?!${indent}|[ \\t]{0,40}\\r?(?:\\n|$))`).test(text)) return undefined;
  return { wrapper: 'indentation', ...rewrite(text, indentOf(indent)) };
};

// Jira's {code:json} and {noformat}, a forum's [code], and HTML's <pre><code>.
const MARK =
  /\{(?:code(?::[^}\n]{0,80})?|noformat|quote)\}|\[\/?code\]|(?:<\/?(?:pre|code)(?: [^>\n]{0,80})?>){1,2}/;
const MARK_AT_START = `(?:\\r?\\n|^)(?:${MARK.source})(?:\\r?\\n)?`;
const MARK_AT_LINE_EDGE = new RegExp(`${MARK_AT_START}|(?:${MARK.source})[ \\t]*(?:\\r?\\n|$)`, 'gi');

/** A ticket's marks for a block of code become Markdown's. */
const ticket: Unwrapper = (text, anchor) => {
  const first = matchAt(MARK_AT_LINE_EDGE, text.slice(0, anchor), 0);
  if (!first) return undefined;
  const isHtml = first[0].includes('<') && /&quot;|&#(?:34|x22);/.test(text);
  const marks = isHtml ? new RegExp(`${MARK_AT_LINE_EDGE.source}|(&#?\\w{1,9};)`, 'gi') : MARK_AT_LINE_EDGE;
  const asMarkdown = rewrite(text, marks, ([, entity]) => (entity ? unescapeHtml(entity) : '\n```\n'));
  return { wrapper: 'ticket markup', ...asMarkdown };
};

// ‘…’ or “…” as one word of a command: the closing quote is the one that an option, a URL or the end follows.
const SMART_WORD = /(?<=[\s=])[‘’“”](.{0,1000000}?)[‘’“”](?=\s+(?:\\|[-–—]{1,2}\w|[‘“]?https?:)|\s*$)/;
const LONG_DASH = /(?<=\s)[–—](?=(\w+)[-\w]*[ =](?:['‘’“”]|[A-Z]+ ))/;
const CURLED = new RegExp(`${SMART_WORD.source}|${LONG_DASH.source}`, 'gs');

function straighten([, word = '', option]: RegExpExecArray): string {
  if (option) return option.length > 1 ? '--' : '-';
  const inner = /^[{[\s]+\\?[“”]/.test(word)
    ? word.replace(/\\?[“”]/g, '"')
    : word.replace(/^[{[\s]+\\".*/s, (json) => json.replace(/\\(["\\])/g, '$1'));
  return `'${inner.replaceAll("'", "'\\''")}'`;
}

/** A word processor or a chat tool has curled a command's quotes, and perhaps lengthened its dashes. */
const curledQuotes: Unwrapper = (text, anchor) => {
  const lead = text.slice(Math.max(0, anchor - 4000), anchor);
  if (!/curl|wget/.test(lead) || !/(?:H|header)[ =][‘’“”]$/.test(lead)) return undefined;
  return { wrapper: 'curled quotes', ...rewrite(text, CURLED, straighten) };
};

/** The inside of a string, copied without its quotes. It is tried after the readers, since a print holds strings too. */
export const unwrapEscapes: Unwrapper = (text, anchor) => {
  if (!/\\["n]/.test(text.slice(Math.max(0, anchor - 10), anchor))) return undefined;
  const unescaped = rewrite(text, new RegExp(ESCAPE), ([written]) => undoEscapes(written));
  return { wrapper: "a string's escapes", ...unescaped };
};

/** Outermost first. */
const UNWRAPPERS = [loneCr, colours, ticket, fence, quote, indentation, curledQuotes, logPrefixes];

/** Takes off the outermost wrapper. */
export function unwrap(text: string, anchor: number, removed: readonly string[]): Unwrapped | undefined {
  for (const unwrapper of UNWRAPPERS) {
    const unwrapped = unwrapper(text, anchor, removed);
    if (unwrapped) return unwrapped;
  }
  return undefined;
}
