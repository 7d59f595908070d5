// A request in a program's print of data: an object, an event, a JSON log line or an entry of a HAR file.

import { toText } from '../../core/bytes.ts';
import type { HeaderList } from '../../core/request.ts';
import type { Guess } from '../reading.ts';
import { fromBase64 } from '../syntax/base64.ts';
import { decodePaste } from '../syntax/decode.ts';
import { declaredLength } from '../syntax/http.ts';
import { itemNamed, type Literal, LiteralReader, matchBodyKey } from '../syntax/literal.ts';
import { type Anchor, isKnownName, isSignatureName } from '../syntax/names.ts';
import { lineAt, lineEnd, lineStart, matchAt, matchEnd, type Range } from '../syntax/text.ts';
import { readTime } from '../syntax/time.ts';
import {
  beside,
  type Candidate,
  type Finding,
  type FoundBody,
  likeliest,
  type Reader,
  type Source,
} from './candidate.ts';
import { findBodyAround } from './loose-body.ts';
import { orBase64, printedBodies } from './printed-body.ts';
import { headersOf, valuesOf } from './printed-headers.ts';
import { printedRequestLine } from './request-line.ts';
import { showsSameBody } from './same-body.ts';

const TIME_KEY =
  /^(?:startedDateTime|(?:request)?timeEpoch|@?timestamp|time|ts|asctime|(?:received|created)_?at)$/i;
const RESPONSE_KEY = /^res(?:p|ponse)?(?:$|[_.A-Z])/;
/** The parts of a request, beside its headers and its body, in which a sender may write anything. */
const OTHER_PART_KEY = /query|cookie|ur[il]$/i;
export const QUOTED_STRING = 'a quoted string';
const MOST_BODY_KEYS = 8;

/** From a node out to the lists that hold it. */
type Path = Literal[];

/** The path to the first node that `accepts` takes. It enters no response, and a body only if it is told to. */
function pathTo(node: Literal, accepts: (node: Literal) => unknown, entersBodies = false): Path | undefined {
  if (accepts(node)) return [node];
  for (const item of node.items) {
    const isOpen =
      item.kind !== 'word' && !RESPONSE_KEY.test(item.key ?? '') && (entersBodies || !matchBodyKey(item.key));
    const path = isOpen && pathTo(item, accepts, entersBodies);
    if (path) return [...path, node];
  }
  return undefined;
}

const isHeadersField = ({ key, kind }: Literal) => kind === 'list' && key?.toLowerCase() === 'headers';

/** `headers`, `rawHeaders` or `req.headers`. The sender chooses every name in it, so none of them is a field of the record. */
const namesHeaders = ({ key = '' }: Literal) => /header/i.test(key);

/** The lists that may hold the fields of the record. */
const fieldListsOn = (path: Path) => (path[0] && namesHeaders(path[0]) ? path.slice(1) : path);

/** The headers of whatever has the fields of a request, though none of them is a signature. */
function declaredHeaders(record: Literal): Path | undefined {
  const isRequest = (node: Literal) => {
    const hasHeaders = node.items.some(isHeadersField);
    const hasBody = node.items.some(({ key }) => matchBodyKey(key));
    const hasMethod = !!printedRequestLine([node]).method;
    return hasHeaders
      ? hasMethod || hasBody || node === record || /^req/i.test(node.key ?? '')
      : hasMethod && hasBody;
  };
  const path = pathTo(record, isRequest);
  const [request] = path ?? [];
  return request && path && [request.items.find(isHeadersField) ?? { ...request, items: [] }, ...path];
}

/** The path from the headers, or from the string that holds them, out to the whole text. */
function locateHeaders(reader: LiteralReader, anchor: Anchor): Path | undefined {
  const isAnchor = ([name]: HeaderList[number]) => name.includes(anchor.name) || isSignatureName(name);
  const holdsAnchor = (node: Literal) => node.kind === 'list' && headersOf(node).some(isAnchor);
  const asHeaders = (item: Literal) => headersOf({ ...item, items: [item] });
  const isMessage = ({ kind, start, end, text }: Literal) =>
    kind === 'string' &&
    start < anchor.index &&
    anchor.index < end &&
    text.length < end - start &&
    reader.source[start - 1] !== '\\' &&
    /[\n{[]|: /.test(text);
  // What a record declares comes first: nothing inside the body of a request is a request.
  const pathIn = (record: Literal) =>
    pathTo(record, holdsAnchor) ??
    pathTo(record, isMessage) ??
    (isHeadersField(record) && !record.cut ? [record] : declaredHeaders(record)) ??
    pathTo(record, (node) => holdsAnchor(node) || isMessage(node), true);

  let path: Path | undefined;
  // The text after the headers may be a body in any notation, so the reading stops there.
  const root = reader.list('', 0, 0, (item) => {
    if (item.end > anchor.index && !asHeaders(item).some(isAnchor)) path ??= pathIn(item);
    return path?.[0]?.kind === 'list';
  });
  if (path) return [...path, root];

  // Headers with no brackets round them: logfmt, a loop that prints pairs, or lines copied from a print.
  const items = root.items
    .filter(
      (item) =>
        Math.abs(item.start - anchor.index) < 20_000 && (item.key !== undefined || item.kind === 'list'),
    )
    .filter((item) => asHeaders(item).some((header) => isAnchor(header) || isKnownName(header[0])));
  const loose = { ...root, items, start: items[0]?.start ?? 0, end: items.at(-1)?.end ?? 0, cut: false };
  return holdsAnchor(loose) ? [loose, root] : undefined;
}

/** What follows an item with no key of its own, or with no separator. It may be the rest of the value. */
function strayAfter(item: Literal, { items }: Literal, source: string): Range {
  const next = items[items.indexOf(item) + 1];
  const word = matchAt(/\w[^\s,;)\]}]{0,200}/y, source, item.end);
  return next && next.key === undefined ? next : { start: item.end, end: word ? matchEnd(word) : item.end };
}

/** A flag or a size beside the body may say that the log kept only a part. It is then used only if it matches. */
function orCut(body: FoundBody, [record, field]: Literal[]): FoundBody[] {
  const flag = itemNamed(record, /truncated$/i) ?? itemNamed(field, 'inputTruncated');
  const size = body.state === 'exact' ? Number(itemNamed(record, 'bodySize')?.text) : Number.NaN;
  const cut: FoundBody[] = [
    { ...body, state: 'cut' },
    { ...body, guess: 'cut' },
  ];
  if (size > body.bytes.length || /^true$/i.test(flag?.text ?? '')) return cut;
  // A size of -1 is unknown, and a tool may count characters.
  return [size >= 0 && size < toText(body.bytes).length ? { ...body, guess: 'size' } : body];
}

/** A logger may write one field twice, as pino-http does. */
const isSameText = (a: Literal, b: Literal) => a === b || (a.kind === 'string' && a.text === b.text);

function findingsIn(list: Literal, path: Path, source: string): Finding[] {
  // With "Raw body" on, n8n keeps the bytes apart, in base64.
  const binary = itemNamed(itemNamed(itemNamed(list, 'binary'), 'data'), 'data');
  if (binary?.kind === 'string')
    return [{ name: 'base64', bodies: printedBodies(binary, source, 'base64', false) }];
  const flag = itemNamed(list, /^is_?base64|^(?:body_?)?encoding$/i);
  const isBase64 = flag && valuesOf(flag).some((value) => /^(?:true|1|base64)$/i.test(value));
  const items = list.items.filter(
    (each) => matchBodyKey(each.key) && !path.includes(each) && !/^res|header/i.test(each.key ?? ''),
  );
  return items.slice(0, MOST_BODY_KEYS).map((item) => {
    const name = item.key ?? '';
    const strays = [
      strayAfter(item, list, source),
      ...items.slice(MOST_BODY_KEYS, MOST_BODY_KEYS + 1),
      ...items.filter((other) => other.key === name && !isSameText(other, item)),
    ];
    const bodies = printedBodies(item, source, isBase64 ? 'base64' : name, !!item.keyIsBare);
    return {
      name,
      bodies: bodies.flatMap((body) => orCut(beside(body, source, strays, 'stray'), [list, item])),
      weakness: matchBodyKey(name)?.[1] ? 'field' : undefined,
    };
  });
}

/** The likeliest body among the fields of the lists on a path. Any other that says something else is set aside. */
function bodiesOn(path: Path, source: string, headers: HeaderList): FoundBody[] {
  const findings = path.flatMap((list) => findingsIn(list, path, source));
  const [best] = likeliest(findings, headers);
  const [first] = best?.bodies ?? [];
  const others = findings
    .filter((each) => each !== best && (!each.weakness || best?.weakness))
    .flatMap(({ bodies: [rival] }) =>
      first?.state === 'exact' && rival && !showsSameBody(rival, first) ? rival.at : [],
    );
  // A vague key is the body only for want of a better one.
  const isVague = best?.weakness && findings.some(({ weakness }) => !weakness);
  return orBase64(best?.bodies ?? [], headers).map((body) =>
    beside({ ...body, guess: isVague ? 'stray' : body.guess }, source, others, 'two-bodies'),
  );
}

function timeOn(path: Path): Candidate['receivedAt'] {
  const fields = path.flatMap((list) => [...(itemNamed(list, 'requestContext')?.items ?? []), ...list.items]);
  const times = fields.filter(({ key = '' }) => TIME_KEY.test(key));
  return times.map(({ key, text }) => readTime(text.slice(0, 60), `the ${key} field`)).find(Boolean);
}

function formatOf(path: Path, source: string): string {
  const has = (name: RegExp) => path.some((list) => itemNamed(list, name));
  if (has(/^(?:entries|postData|startedDateTime)$/)) return 'HAR';
  if (has(/^(?:isBase64Encoded|requestContext)$/)) return 'API Gateway event';
  if (has(/^HTTP_/)) return 'server environment';
  return matchAt(/[[\s]*\{\s*"[^"]*"\s*:/y, source, path.at(-2)?.start ?? 0) ? 'JSON' : 'printed data';
}

/** The request's own text, where the print holds it as a string. Docker puts each line in a record of its own. */
function quotedRequest([found, record, log]: Path): (Range & { text: string }) | undefined {
  // ngrok's inspector keeps the whole request in base64, in which "POST " starts as "UE9TVC".
  const dump = itemNamed(record, 'raw');
  if (dump?.text.startsWith('UE9TVC')) return { ...dump, text: decodePaste(fromBase64(dump.text) ?? '') };
  if (found?.kind !== 'string') return undefined;
  const lines =
    (found.key && log?.items.flatMap(({ items }) => items.find(({ key }) => key === found.key) ?? [])) || [];
  if (lines.length < 2) return found;
  const text = lines.map((line) => (line.text.endsWith('\n') ? line.text : `${line.text}\n`)).join('');
  return { text, start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}

/** A body that was read from a string has that string's place, and is cut off if the string is. */
function inString(body: FoundBody, { start, end }: Range, isCut: boolean): FoundBody {
  const unread = body.unread?.map(({ place }) => ({ place, start, end }));
  return { ...body, at: { start, end }, unread, state: isCut ? 'cut' : body.state };
}

/** Whether a record has any of the parts of a request among its own fields. */
const hasRequestParts = (record: Literal) =>
  !!printedRequestLine([record]).method ||
  record.items.some((item) => namesHeaders(item) || matchBodyKey(item.key));

/** Whether the print marks what was found as the request's headers, so that no sender could have put it there instead. */
function areOwnHeaders(found: Literal, parent?: Literal): boolean {
  const namesIn = (items: readonly Literal[]) => headersOf({ ...found, items }).map(([name]) => name);
  // A flat record marks each header, as in `http.request.header.x-signature`.
  if (namesHeaders(found) || namesIn(found.items.filter(namesHeaders)).some(isSignatureName)) return true;
  if (found.kind === 'string' && /^req(?:uest)?$/i.test(found.key ?? '')) return true;
  const isLoose = found.kind === 'list' && !found.text;
  if (isLoose) return false;
  // A body among headers may be one more header. A server's environment puts HTTP_ before each of those.
  const bodies = found.items.filter(({ key }) => matchBodyKey(key));
  if (itemNamed(found, /^HTTP_/)) return !bodies.some(({ key }) => key?.startsWith('HTTP_'));
  if (bodies.length > 0 && namesIn(found.items).some(isKnownName)) return false;
  return !parent || !hasRequestParts({ ...parent, items: parent.items.filter((item) => item !== found) });
}

/** `inside` are the bodies that were read from the same string as the headers. */
function guessOn(found: Literal, path: Path, inside: FoundBody[]): Guess | undefined {
  const [, parent] = path;
  const lists = path.slice(0, -1);
  if (lists.some(({ cut }) => cut)) return 'unclosed';
  if (lists.some(({ key = '' }) => /^(?:raw_?)?(?:body|payload|postData)$/i.test(key))) return 'nested';
  if (found.kind === 'string' && namesHeaders(found) && inside.length > 0) return 'elsewhere';
  const isInOtherPart = lists.some(({ key = '' }) => OTHER_PART_KEY.test(key));
  if (isInOtherPart || !areOwnHeaders(found, lists[1])) return 'elsewhere';
  // `headers` may stand beside `rawHeaders`, and then names the same signature.
  const isTwin = (node: Literal) =>
    node.key !== found.key &&
    parent?.items.includes(node) &&
    headersOf(found).every(
      ([name]) => !isSignatureName(name) || headersOf(node).some(([own]) => own === name),
    );
  const isOwn = (node: Literal) => node === found || isTwin(node);
  const record = lists.at(-1);
  return record && pathTo(record, (node) => isHeadersField(node) && !isOwn(node)) ? 'shared' : undefined;
}

/** Reads a further print as the record that holds the body: a log line like the first, `{ body }`, or ASGI's. */
function recordReader(firstRecord: string, text: string, headers: HeaderList) {
  const [opening] = /^\{\s*"[^"]+"/.exec(firstRecord) ?? [];
  return (node: Literal) => {
    const isMessage = node.items.length === 1 || itemNamed(node, 'type')?.text === 'http.request';
    if (opening && text.startsWith(opening, node.start)) return bodiesOn([node], text, headers);
    if (!isMessage || !itemNamed(node, /body$/i)) return undefined;
    const bodies = bodiesOn([node], text, headers);
    if (!matchAt(/\{\s*"/y, text, node.start)) return bodies;
    // JSON may be the body itself, unless Content-Length fits what it holds.
    const fits = bodies[0]?.bytes.length === declaredLength(headers);
    return fits ? bodies.map((body) => ({ ...body, at: node })) : undefined;
  };
}

/** A record with no brackets round it, such as `headers={…} body="…"`, is the line that holds its fields. */
function fieldsAround(text: string, { start, end }: Range): Literal {
  return new LiteralReader(text.slice(0, lineEnd(text, end)), lineStart(text, start)).list('', start, 0);
}

/** The body in the record that holds the headers, or else before or after it. */
function bodiesNear(source: Source, found: Literal, lists: Path, headers: HeaderList): FoundBody[] {
  const { text } = source;
  const bodies = bodiesOn(fieldListsOn(lists), text, headers);
  if (bodies.length > 0) return bodies;
  const record = lists.findLast(({ cut }) => !cut) ?? found;
  const fields = record.key ? bodiesOn([fieldsAround(text, record)], text, headers) : [];
  if (fields[0]?.state === 'exact' && !fields[0].guess) return fields;
  const firstRecord = record === found ? '' : text.slice(record.start, record.start + 40);
  return findBodyAround(source, record, { headers, asRecord: recordReader(firstRecord, text, headers) });
}

/** The body among the fields of the indented print that has a field at a position, as a printed error has. */
export function bodiesBeside(text: string, position: number): FoundBody[] {
  const [indent] = /^ {0,40}/.exec(lineAt(text, position)) ?? [];
  const open = [...text.slice(0, position).matchAll(new RegExp(`\\{(?=\\r?\\n${indent}\\S)`, 'g'))].at(-1);
  const print = open && new LiteralReader(text, open.index).value(0);
  return print && !print.cut && print.end > position ? bodiesOn([print], text, []) : [];
}

export const readPrint: Reader = (source, anchor, readInner) => {
  const { text } = source;
  const reader = new LiteralReader(text);
  const path = locateHeaders(reader, anchor) ?? [];
  const [found, parent] = path;
  if (!found) return reader.limit && { format: 'printed data', headers: [], bodies: [], note: reader.limit };

  const quoted = quotedRequest(path);
  const inner = quoted && readInner(quoted.text, QUOTED_STRING);
  if (found.kind === 'string' && !inner) return undefined;
  // API Gateway gives two maps of headers, and only this one keeps a header that was sent twice.
  const everyValue = itemNamed(parent, /^multiValueHeaders$/i);
  const headers = inner?.headers ?? headersOf(everyValue?.items[0] ? everyValue : found);

  const lists = path.slice(0, -1);
  const inside = inner?.bodies.map((body) => inString(body, quoted ?? found, found.cut)) ?? [];
  const own = {
    ...printedRequestLine(fieldListsOn(path.slice(0, 3))),
    format: formatOf(path, text),
  };
  return {
    ...(inner ?? own),
    headers,
    headersAt: quoted ?? found,
    container: lists.at(-1),
    bodies: inside.length > 0 ? inside : bodiesNear(source, found, lists, headers),
    receivedAt: inner?.receivedAt ?? timeOn(lists.slice(1)),
    guess: inner?.guess ?? guessOn(found, path, inside),
    note: reader.limit ?? inner?.note,
  };
};
