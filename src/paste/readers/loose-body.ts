// A body that stands apart from the headers, among labels, log lines and prose.

import { type HeaderList, headerValue } from '../../core/request.ts';
import { fencesIn } from '../segment/fences.ts';
import { isCode, isNextEntry, STACK_FRAME, STATUS_HEADING } from '../segment/line-kinds.ts';
import { declaredLength } from '../syntax/http.ts';
import { type Literal, LiteralReader } from '../syntax/literal.ts';
import { BODY_NAME, expectsJson, HEADERS_KEY, nextSignature } from '../syntax/names.ts';
import { indentOf, replaceEach } from '../syntax/rewrite.ts';
import { BYTE_LIST } from '../syntax/scalars.ts';
import {
  findFrom,
  lineAt,
  lineEnd,
  lineStart,
  matchAt,
  matchEnd,
  type Range,
  skipSpace,
} from '../syntax/text.ts';
import { asLongShot, beside, type FoundBody, Source, textBody } from './candidate.ts';
import { type Finding, heldAgainst, likeliest } from './findings.ts';
import { framedBody } from './framed-body.ts';
import { decodedBody, encodingNamed, orBase64, printedBodies } from './printed-body.ts';

const PRINTED_BYTES = `(?:bytearray\\(|\\()?b["']|\\(?['\`][{[]|string\\(\\d+\\) "|${BYTE_LIST.source}`;
const PRINT = `${PRINTED_BYTES}|"(?:[{[]|[\\w%]{1,80}=)|'[\\w%]{1,80}=|\\{|\\[\\s{0,80}\\{|\\[Object|map\\[|Array\\s{1,9}\\(|array ?\\(`;
// A form of one field is told from a setting only where it is all that there is.
const FORM = '(?:[\\w%.+-]{1,80}=(?:%[\\dA-F]{2}|[^\\s&]{0,2000}&)|^[a-z_]{1,80}=\\d{1,12}\\s*$)';
/** How base64 starts when it holds JSON or gzip. */
const BASE64 = `["']?(?:ey[A-Za-z]|ew[o0]|W3s|Wwo|H4sI)[\\w+/]{8}`;
const QUALIFIER =
  ' ?[([][^)\\]\\n]{1,30}[)\\]]| (?:base64|b64|hex|raw|text|string|bytes|as|in|is|was|received)\\b';
const LABEL =
  `(?<![\\w/])((?:\\w{1,12} )?(?:${BODY_NAME.source}|(?<![^\\n])(?:data|content|raw|base64))(?:${QUALIFIER}){0,3})[*\`]{0,2}` +
  `(?: ?(?::|=>|=(?![\\w+.-]*[%&])|->)(?:\\*\\*|[ \\t]*[|>]-?(?=\\r?\\n))?|\\t| [|│]|[ =*#-]{0,80}(?![^\\r\\n])| (?=${PRINT}|${FORM}|${BASE64}|['"]))`;

/** How a text starts that is a label or a print, and so not the body itself. */
export const NOTATION = new RegExp(
  `^[-=#* \\t]{0,80}(?:${LABEL})|^(?:${PRINTED_BYTES}|\`\`\`|\\{\\s*\\w+(?:: |=))`,
  'i',
);

const OPENING = new RegExp(
  `${LABEL}|(?<![^\\s:\\]])(?:${PRINT}|${FORM}|\`\`\`|<\\?xml|${BASE64}(?![\\w+/-]{0,2000}\\.\\w))|(?<![^\\n])(?=[\\w+/]{16,2000}={0,2}\\s*$)\\w`,
  'gi',
);
const NEXT_LABEL = new RegExp(`[ \\t\\r]*\\n\\s*(?:${LABEL})`, 'iy');
const PRINT_HERE = new RegExp(`${PRINT}|["'\`]|\\[\\s*["\\d\\]]`, 'y');
// Base64 ends in `=` too, with no value after it.
const FORM_HERE = /[\w%.+-]+=[^\s=]\S*(?![^\r\n ])/y;
// Tools wrap both encodings into lines.
const BASE64_END = /[^\w+/=\r\n-]|\r?\n(?![\w+/=-]+(?![^\r\n]))|$/g;
const HEX_END = /[^\da-f\s]|[ \r\n](?![\da-f]{2,}\b)(?!\n)|$/gi;
const TEXT_END = /\r?\n(?:\[?\d{4}[-/]\d\d[-/]\d\d|[-=#* ]{0,20}(?:request )?headers\b)|$/gi;
const ANOTHER_BODY = /^(?:response|res\b|signed|hashed|typeof|expected|computed)/i;
const NOTHING = /(?:undefined|null|None|nil|\(?empty\)?|\(no .*\)|)(?![^\r\n])/y;
// What a print puts round a body, and the headings of a log: `}`, `);`, "```", `---`, `Headers:`.
const PUNCTUATION_ALONE = /^[-=#*`~'"\s,;:|(){}[\]]{0,400}(?:(?:request )?headers\b[-=#*:\s]{0,80})?$/i;
const LOG_RECORD = /\{\s*"(?:level|severity|time|ts|msg|message)"/y;
// A body may start with `time` or `message`. With both a level and a message, it is a logger's line.
const LOG_ENTRY = /(?=[^\n]{0,2000}"(?:level|severity)":)(?=[^\n]{0,2000}"(?:msg|message)":)/y;
const MOST_FINDINGS = 40;
const LINES_BELOW = 200;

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

/** The range takes in the label. */
type Placed = Finding & Range;
type Found = Omit<Placed, 'name' | 'start'>;

/** Text with no notation of its own. White space after it is the print's, unless Content-Length claims it. */
function unquoted(source: Source, at: Range, headers: HeaderList): FoundBody {
  const { text } = source;
  const framed = framedBody(source, at.start, headers);
  const guess = matchAt(NEXT_LABEL, text, at.end) ? undefined : framed?.guess;
  if (framed && !framed.isLongShot) return { ...framed, unread: undefined, guess };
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
  if (label || record || !matchAt(LOG_RECORD, text, start)) return { bodies, end: node.end };
  return {
    bodies: matchAt(LOG_ENTRY, text, start) ? bodies.map(asLongShot) : bodies,
    end: node.end,
    weakness: 'record',
  };
}

function readFenced(source: Source, start: number, label: string, search: Search): Found | undefined {
  const fence = fencesIn(source.text.slice(start)).next().value;
  if (fence?.start !== 0) return undefined;
  const inside = { start: start + fence.inside.start, end: start + fence.inside.end };
  const inner = source.upTo(inside.end);
  const found = readAt(inner, skipSpace(inner.visible, inside.start), label, search);
  const labelled =
    found.weakness === 'text' && !search.inFence
      ? findBody(source, inside, { ...search, inFence: true })
      : [];
  const rest = [{ start: found.end, end: inside.end }];
  const bodies =
    labelled.length > 0 ? labelled : found.bodies.map((body) => beside(body, inner.text, rest, 'stray'));
  return { bodies, end: start + fence.end, weakness: labelled.length > 0 ? undefined : found.weakness };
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

function findingAt(source: Source, match: RegExpExecArray, search: Search): Placed & { next: number } {
  const name = match[1] ?? '';
  const start = name ? skipSpace(source.visible, matchEnd(match)) : match.index;
  if (ANOTHER_BODY.test(name))
    return { name, bodies: [], start, end: start, next: lineEnd(source.text, start) };
  const isFenced = matchAt(/```|~~~/y, source.text, start);
  const found = (isFenced && readFenced(source, start, name, search)) || readAt(source, start, name, search);
  const { headers } = search;
  const isUnlikely =
    found.weakness === 'text' && (expectsJson(headers) || !(name || isFenced)) && found.bodies[0]?.guess;
  return {
    ...found,
    name,
    bodies: isUnlikely ? [] : orBase64(found.bodies, headers),
    start: search.bodyPlace === 'raw HTTP' ? start : match.index,
    // Free text may hold a better body, so the search goes on inside it.
    next: found.weakness === 'text' && !isFenced ? start : found.end,
  };
}

/** Each text in a region that may be a body, up to the next signed request. */
function findingsIn(whole: Source, region: Range, search: Search): Placed[] {
  const source = whole.upTo(region.end);
  const { visible } = source;
  const findings: Placed[] = [];
  for (let count = 0, position = region.start; count < MOST_FINDINGS; count++) {
    const match = matchAt(OPENING, visible, position);
    if (!match) break;
    const passed = visible.slice(position, lineEnd(visible, match.index));
    if (findings.length > 0 && nextSignature(passed, 0)) break;
    const finding = findingAt(source, match, search);
    if (finding.bodies.length > 0) findings.push(withSurroundings(source.text, finding, region, search));
    position = Math.max(finding.next, match.index + 1);
  }
  return findings;
}

/** What the text after a finding is to its body: `apart` from it, a `remark` that is set aside, or perhaps `more` of it. */
function whatFollows(text: string, { name, end }: Placed, body: FoundBody, search: Search) {
  const fits = body.bytes.length === declaredLength(search.headers) && search.bodyPlace !== 'raw HTTP';
  // Among header lines, `Body: …` may be one more header, with the true body below the blank line.
  const mayBeHeader =
    search.followsHeaderLines && /^\S+$/.test(name) && matchAt(/\n\r?\n\s{0,80}\S/g, text, end);
  if (mayBeHeader || matchAt(/[\w{[&]/y, text, end)) return 'more';
  if (fits && matchAt(NEXT_LABEL, text, end)) return 'apart';
  const line = matchAt(/\s*\n\s*([^\n]{0,300})/y, text, end)?.[1] ?? '';
  return body.guess || isNextEntry(line) || (fits && /^[^={["<]+$/.test(line)) ? 'remark' : 'more';
}

/** The finding, with the text around it set aside. A label shows where it starts. */
function withSurroundings(text: string, finding: Placed, region: Range, search: Search): Placed {
  const { bodyPlace } = search;
  const textIn = (start: number, end: number) =>
    bodyPlace === 'raw HTTP' || !PUNCTUATION_ALONE.test(text.slice(start, end)) ? [{ start, end }] : [];
  const before = finding.name && !bodyPlace ? [] : textIn(region.start, finding.start);
  const bodies = finding.bodies.map((found) => {
    const body = beside(found, text, before, bodyPlace ? 'stray' : found.guess);
    const follows = whatFollows(text, finding, body, search);
    return follows === 'apart'
      ? body
      : beside(body, text, textIn(finding.end, region.end), follows === 'more' ? 'stray' : body.guess);
  });
  return { ...finding, bodies };
}

const labelledBesides = (chosen: Placed, all: Placed[]) => all.filter((each) => each !== chosen && each.name);

/** The likeliest body in a region. */
export function findBody(source: Source, region: Range, search: Search): FoundBody[] {
  const findings = findingsIn(source, region, search);
  const chosen = likeliest(findings, search.headers);
  return chosen ? heldAgainst(chosen.bodies, labelledBesides(chosen, findings), source.text) : [];
}

/** The body after the headers, unless that is only free text and a better one stands before them. */
function chooseAround(source: Source, headersAt: Range, below: Placed[], search: Search): FoundBody[] {
  const { text, visible } = source;
  const lead = { start: 0, end: headersAt.start };
  // A print with no label, which is still open where the headers start, is the one that they stand in.
  const above = findingsIn(source, lead, { ...search, bodyPlace: undefined }).filter(
    ({ name, end, bodies }) => name || end < lead.end || bodies[0]?.state !== 'cut',
  );
  const [earlier, later] = [likeliest(above, search.headers), likeliest(below, search.headers)];
  const isLaterWeak = later?.weakness === 'text' && search.bodyPlace !== 'raw HTTP';
  const chosen = earlier && (!later || (isLaterWeak && earlier.weakness !== 'text')) ? earlier : later;
  if (!chosen) return [];
  // A body that follows other headers is another request's, which is counted apart.
  const rivals = labelledBesides(chosen, [...above, ...below]).filter(
    ({ start }) => !HEADERS_KEY.test(visible.slice(start < lead.end ? 0 : headersAt.end, start)),
  );
  const passedOver = later && later !== chosen ? [later] : [];
  return heldAgainst(chosen.bodies, rivals, text).map((body) => beside(body, text, passedOver, 'stray'));
}

/** The body of the request whose headers stand at a place. */
export function findBodyAround(source: Source, headersAt: Range, search: Search): FoundBody[] {
  const { text, visible } = source;
  const { headers } = search;
  const gap = matchAt(/[ \t]*(?:\r?\n){1,2}(?=\s*\S)/y, visible, headersAt.end);
  const rest = { start: gap ? matchEnd(gap) : text.length, end: text.length };
  const framed = gap ? framedBody(source, rest.start, headers) : undefined;
  if (framed && !framed.isLongShot) return [framed];

  const below = { start: headersAt.end, end: text.length };
  const statusLine = text
    .slice(skipSpace(text, below.start))
    .split('\n', LINES_BELOW)
    .findIndex((line) => STATUS_HEADING.test(line.trim()));
  const findings = findingsIn(source, below, search).filter(({ name }) => name || statusLine !== 0);
  const bodies = chooseAround(source, headersAt, findings, search);
  if (bodies.length > 0) return bodies;
  // Text under a status is the response. Yet a log may give the status first, and then the request's body.
  if (statusLine >= 0)
    return findBody(new Source(text, source.wrappers, text), below, { headers }).map(asLongShot);

  // With neither a label nor a notation, only the headers can vouch for a text. A form's first name holds no space.
  const type = headerValue(headers, 'content-type');
  const isVouchedFor = /urlencoded/.test(type)
    ? !matchAt(/[^=]* /y, text, rest.start)
    : /^text|xml|form/.test(type);
  return gap && isVouchedFor ? [unquoted(source, rest, headers)] : [];
}
