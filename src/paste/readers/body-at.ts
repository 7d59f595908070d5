// The body that starts at a position, and where it ends.

import type { HeaderList } from '../../core/request.ts';
import { isCode, STACK_FRAME } from '../segment/line-kinds.ts';
import { NEXT_LABEL, PRINT_HERE } from '../syntax/body-openings.ts';
import { declaredLength } from '../syntax/http.ts';
import { itemNamed, type Literal, LiteralReader } from '../syntax/literal.ts';
import { indentOf, replaceEach } from '../syntax/rewrite.ts';
import { findFrom, lineAt, lineStart, matchAt, matchEnd, type Range } from '../syntax/text.ts';
import { asLongShot, type FoundBody, type Source, textBody } from './candidate.ts';
import type { Finding } from './findings.ts';
import { framedBody } from './framed-body.ts';
import { decodedBody, encodingNamed, orBase64, printedBodies } from './printed-body.ts';

// Base64 ends in `=` too, with no value after it.
const FORM_HERE = /[\w%.+-]+=[^\s=]\S*(?![^\r\n ])/y;
// Tools wrap both encodings into lines.
const BASE64_END = /[^\w+/=\r\n-]|\r?\n(?![\w+/=-]+(?![^\r\n]))|$/g;
const HEX_END = /[^\da-f\s]|[ \r\n](?![\da-f]{2,}\b)(?!\n)|$/gi;
const TEXT_END = /\r?\n(?:\[?\d{4}[-/]\d\d[-/]\d\d|[-=#* ]{0,20}(?:request )?headers\b)|$/gi;
const NOTHING = /(?:undefined|null|None|nil|\(?empty\)?|\(no .*\)|)(?![^\r\n])/y;
// A body may have a level or a message. With both, it is a logger's line.
const LOG_ENTRY =
  /(?=\{.{0,2000}"(?:level|severity)":)(?=.{0,2000}"(?:msg|message)":)\{\s*"(?:level|severity|time|ts|msg|message)"/y;

export interface Search {
  headers: HeaderList;
  /** Reads a value as a further record of the log, which may hold the body. Undefined if it is not one. */
  asRecord?(node: Literal): FoundBody[] | undefined;
  /** The text follows a blank line after headers in this format, so even a label may be a part of the body. */
  bodyPlace?: string;
  /** The headers are lines, with no blank line and no bracket to end them. */
  followsHeaderLines?: boolean;
  /** A fence inside this one is not searched, since fences may nest without end. */
  inFence?: boolean;
}

export type Found = Omit<Finding, 'name'> & { end: number };

/** Text with no notation of its own. White space after it is the print's, unless Content-Length claims it. */
export function unquoted(source: Source, at: Range, headers: HeaderList): FoundBody {
  const { text } = source;
  const framed = framedBody(source, at.start, headers);
  const guess = framed && !matchAt(NEXT_LABEL, text, framed.at.end) ? framed.guess : undefined;
  if (framed && !framed.isLongShot) return { ...framed, setAside: undefined, guess };
  const indent = text.slice(lineStart(text, at.start), at.start);
  const written = text.slice(at.start, at.end).trimEnd();
  const flat = /^[ \t]+$/.test(indent) ? replaceEach(written, indentOf(indent), () => '') : written;
  return textBody(flat, { start: at.start, end: at.start + written.length }, 'no-end');
}

function printAt(source: Source, start: number, label: string, search: Search): Found {
  const { text } = source;
  const { headers, asRecord, bodyPlace } = search;
  // A logger may put quotes round JSON and escape nothing.
  const reader = new LiteralReader(text, matchAt(/"\{\s*"/y, text, start) ? start + 1 : start);
  const node = reader.body(0);
  const record = asRecord?.(node);
  const bodies = (record ?? printedBodies(node, text, label, true)).map((body): FoundBody => {
    if (!record && node.kind === 'list' && body.state === 'exact' && '{['.includes(node.text))
      return unquoted(source, node, headers);
    // Quotes after a label are the print's own, if Content-Length bears that out.
    const isQuoted = label && !bodyPlace && !body.notation && body.bytes.length === declaredLength(headers);
    const isDeclared = record || isQuoted || body.notation === 'base64' || body.notation === 'hex';
    const guess = body.guess ?? (isDeclared ? 'no-end' : 'by-look');
    return { ...body, note: body.note ?? reader.limit, guess };
  });
  const isResponse = itemNamed(node, 'statusCode') && itemNamed(node, 'body');
  if (label || record || !(isResponse || matchAt(LOG_ENTRY, text, start))) return { bodies, end: node.end };
  return { bodies: bodies.map(asLongShot), end: node.end, weakness: 'record' };
}

/** Reads the value that starts at a position, whatever its notation. */
export function readAt(source: Source, start: number, label: string, search: Search): Found {
  const { text } = source;
  if (matchAt(PRINT_HERE, text, start)) return printAt(source, start, label, search);
  const line = lineAt(text.slice(start, start + 300), 0);
  // An error's message may end in "payload", and the stack below it is no body.
  if (matchAt(NOTHING, text, start) || isCode(line) || STACK_FRAME.test(line))
    return { bodies: [], end: start };
  const encoding = encodingNamed(label);
  const encoded = { start, end: findFrom(encoding === 'hex' ? HEX_END : BASE64_END, text, start) };
  if (encoding) {
    const isCut = !!matchAt(/\.\.\.|…/y, text, encoded.end);
    return { bodies: [decodedBody(text.slice(start, encoded.end), label, encoded, isCut)], end: encoded.end };
  }
  const form = matchAt(FORM_HERE, text, start);
  const base64 = form ? [] : orBase64([unquoted(source, encoded, [])], search.headers);
  if (base64.length > 1) return { bodies: base64, end: encoded.end };
  const end = form ? matchEnd(form) : findFrom(TEXT_END, text, start);
  const weakness = form || text[start] === '<' ? undefined : 'text';
  return { bodies: [unquoted(source, { start, end }, search.headers)], end, weakness };
}
