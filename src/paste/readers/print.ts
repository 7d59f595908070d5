// A request in a program's print of data: an object, an event, a JSON log line or an entry of a HAR file.

import { kindOfLine } from '../segment/line-kinds.ts';
import { LOG_PREFIXES } from '../segment/log-prefixes.ts';
import { fromBase64 } from '../syntax/base64.ts';
import { decodePaste } from '../syntax/decode.ts';
import { itemNamed, type Literal, LiteralReader } from '../syntax/literal.ts';
import { isSignatureName, JSON_LINE } from '../syntax/names.ts';
import { lineEnd, matchAt, type Range } from '../syntax/text.ts';
import { logTime, readTime } from '../syntax/time.ts';
import type { Candidate, FoundBody, Reader, Source } from './candidate.ts';
import { undoDisplay } from './dashboards.ts';
import { bodiesNear, fieldsAround } from './print-fields.ts';
import { declaredHeaders, fieldListsOn, guessOn, locateHeaders, type Path } from './print-path.ts';
import { headersOf } from './printed-headers.ts';
import { printedRequestLine } from './request-line.ts';

const TIME_KEY =
  /^(?:startedDateTime|(?:request)?timeEpoch|@?timestamp|time|ts|asctime|(?:received|created)_?at)$/i;

export const QUOTED_STRING = 'a quoted string';

function timeOn(path: Path): Candidate['receivedAt'] {
  for (const list of path) {
    for (const { key = '', text } of [...(itemNamed(list, 'requestContext')?.items ?? []), ...list.items]) {
      const time = TIME_KEY.test(key) && readTime(text.slice(0, 60), `the ${key} field`);
      if (time) return time;
    }
  }
  return undefined;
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
  const lineIn = ({ items }: Literal) => items.find(({ key }) => key === found.key);
  const records = (found.key && log?.items.filter(lineIn)) || [];
  if (records.length < 2) return found;
  const lines = records.flatMap((each) => lineIn(each) ?? []);
  const text = lines.map((line) => (line.text.endsWith('\n') ? line.text : `${line.text}\n`)).join('');
  return { text, start: records[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}

/** pino-http gives each request an id. */
const identityOf = (request: Literal | undefined, text: string) =>
  request?.key === 'req' && itemNamed(request, 'id') ? text.slice(request.start, request.end) : undefined;

/** The lists that hold the record's own fields, nearest first. */
function fieldsOf(text: string, found: Literal, path: Path): Literal[] {
  const [lists, root] = [fieldListsOn(path.slice(0, -1).slice(0, 3)), path.at(-1)];
  if (!root || path.length > 3) return lists;
  const line = path.length === 2 && found.key ? [fieldsAround(text, found)] : [];
  // Fields with no brackets round them may be of several entries of a log. A status ends an earlier one.
  const end = root.items.findLastIndex(({ key = '' }) => /^status/i.test(key));
  return [...lists, ...line, { ...root, items: root.items.slice(end + 1).reverse() }];
}

/** The request whose headers start a path. `inner` is what was read from a string there, and `quoted` is its place. */
function requestOn(source: Source, path: Path, inner?: Candidate, quoted?: Range): Candidate | undefined {
  const { text } = source;
  const [found, parent] = path;
  if (!found || (found.kind === 'string' && !inner)) return undefined;
  // API Gateway gives two maps of headers, and only this one keeps a header that was sent twice.
  const everyValue = itemNamed(parent, /^multiValueHeaders$/i);
  const headers = inner?.headers ?? headersOf(everyValue?.items[0] ? everyValue : found);
  const [lists, at] = [path.slice(0, -1), quoted ?? found];
  // A body that was read from a string has that string's place, and is cut off if the string is.
  const inside = (inner?.bodies ?? []).map((body): FoundBody => {
    return { ...body, at, setAside: body.setAside?.map(() => at), state: found.cut ? 'cut' : body.state };
  });
  const { method, url } = inner?.url ? inner : printedRequestLine(fieldsOf(text, found, path));
  return {
    format: inner?.format ?? formatOf(path, text),
    method,
    url,
    identity: inner?.identity ?? identityOf(parent, text),
    headers,
    headersAt: at,
    container: lists.at(-1),
    bodies: inside.length > 0 ? inside : bodiesNear(source, found, lists, headers),
    receivedAt: inner?.receivedAt ?? timeOn(lists.slice(1)),
    guess: inner?.guess ?? guessOn(found, path, inside),
  };
}

export const readPrint: Reader = (source, anchor, readInner) => {
  const reader = new LiteralReader(source.text);
  const path = locateHeaders(reader, anchor);
  if (!path) return reader.limit && { format: 'printed data', headers: [], bodies: [], note: reader.limit };
  const quoted = quotedRequest(path);
  const inner = quoted && readInner(quoted.text, QUOTED_STRING);
  const request = requestOn(source, path, inner, quoted);
  return request && { ...inner, ...request, note: reader.limit ?? inner?.note };
};

/** A line of JSON that opens the text, and has a signature among its own `headers`. Nothing has to be searched for. */
export function readJsonLine(source: Source): Candidate | undefined {
  const { text } = source;
  const [prefix] = (text.includes('"headers"') && JSON_LINE.exec(text)) || [];
  if (prefix === undefined || (prefix && kindOfLine(prefix) !== 'log')) return undefined;
  const root = new LiteralReader(text).list('', 0, 0, ({ end }) => end > prefix.length);
  const record = root.items.find((item) => item.start + item.text.length === prefix.length + 1 && !item.cut);
  const path = record && record.end <= lineEnd(text, 0) ? declaredHeaders(record) : undefined;
  const request = path && !quotedRequest(path) ? requestOn(source, [...path, root]) : undefined;
  if (!request?.headers.some(([name]) => isSignatureName(name))) return undefined;
  // A body on another line may stand behind a prefix, which has to come off first.
  if ((request.bodies[0]?.at.end ?? text.trimEnd().length) > root.end) return undefined;
  request.receivedAt ??= logTime(text, prefix.length);
  request.wrappers = prefix ? [LOG_PREFIXES] : [];
  return undoDisplay(request, '');
}
