// A request in a program's print of data: an object, an event, a JSON log line or an entry of a HAR file.

import { fromBase64 } from '../syntax/base64.ts';
import { decodePaste } from '../syntax/decode.ts';
import { itemNamed, LiteralReader } from '../syntax/literal.ts';
import { matchAt, type Range } from '../syntax/text.ts';
import { readTime } from '../syntax/time.ts';
import type { Candidate, FoundBody, Reader } from './candidate.ts';
import { bodiesNear } from './print-fields.ts';
import { fieldListsOn, guessOn, locateHeaders, type Path } from './print-path.ts';
import { headersOf } from './printed-headers.ts';
import { printedRequestLine } from './request-line.ts';

const TIME_KEY =
  /^(?:startedDateTime|(?:request)?timeEpoch|@?timestamp|time|ts|asctime|(?:received|created)_?at)$/i;

export const QUOTED_STRING = 'a quoted string';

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
