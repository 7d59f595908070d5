// How HTTP marks the parts of a request: the head, and a body with a length or in chunks.

import { concatBytes, toText } from '../../core/bytes.ts';
import { type HeaderList, headerValue } from '../../core/request.ts';
import { matchAt, matchEnd } from './text.ts';

export const LF = 0x0a;

export const REQUEST_LINE = /\b(POST|PUT|PATCH|GET|DELETE) (\S{1,8000}) HTTP\/[\d.]{1,3}[ \t]*(?![^\r\n])/;
export const STATUS_LINE = /^(?:< )?HTTP\/[\d.]{1,3} \d{3}/;

/** At the very start of a request, any method will do. */
const OPENING = /([A-Z]{3,7}) (\S{1,8000}) HTTP\/[\d.]{1,3}[ \t]*\r?\n/y;
const FIELD = /([\w!#$%&'*+.^`|~-]+):([^\n]*)\n/y;

/** A well-formed head that starts at a position. `end` is where its blank line starts. */
export function readHead(text: string, position: number) {
  const opening = matchAt(OPENING, text, position);
  if (!opening) return undefined;
  const headers: [string, string][] = [];
  let end = matchEnd(opening);
  for (let field = matchAt(FIELD, text, end); field; field = FIELD.exec(text)) {
    headers.push([(field[1] ?? '').toLowerCase(), (field[2] ?? '').trim()]);
    end = matchEnd(field);
  }
  const blank = matchAt(/\r?\n(?!\r?\n?[\w-]+-[\w-]+: .*\n\r?\n)|$/y, text, end);
  if (!blank || headers.length === 0) return undefined;
  return { method: opening[1], url: opening[2], headers, end, bodyStart: matchEnd(blank) };
}

/** NaN where none is declared. */
export const declaredLength = (headers: HeaderList) =>
  Number.parseInt(headerValue(headers, 'content-length'), 10);

export const isChunked = (headers: HeaderList) => /chunked/i.test(headerValue(headers, 'transfer-encoding'));

interface Frame {
  body: Uint8Array;
  /** How many bytes it takes, with any marks between its chunks. */
  size: number;
  isCut?: boolean;
}

/** Undefined unless the bytes are in chunks: many tools print the header above a body that is already joined. */
function chunksOf(bytes: Uint8Array): Frame | undefined {
  const pieces: Uint8Array[] = [];
  for (let size = 0; size < bytes.length; ) {
    const mark = pieces.length > 0 ? /^[ \r]*\n([\da-f]{1,8})/i : /^([\da-f]{1,8})/i;
    const ahead = toText(bytes.subarray(size, size + 200));
    const [opening = '', digits] = mark.exec(ahead) ?? [];
    const rest = digits && matchAt(/(?:;[ -~]*)?[ \r]*(?:\n|$)/y, ahead, opening.length);
    if (!rest && ahead.trim()) return undefined;
    if (!rest) break;
    const length = Number.parseInt(digits, 16);
    size += matchEnd(rest);
    if (length === 0) {
      const trailers = /^(?:[\w-]+: [ -~]*\r?\n)*(?:\r?\n)?/.exec(toText(bytes.subarray(size, size + 4000)));
      return { body: concatBytes(pieces), size: size + (trailers?.[0].length ?? 0) };
    }
    pieces.push(bytes.subarray(size, size + length));
    size += length;
  }
  return pieces.length > 0 ? { body: concatBytes(pieces), size: bytes.length, isCut: true } : undefined;
}

/** The body that starts the bytes, where the headers say how far it goes. */
export function frameOf(bytes: Uint8Array, headers: HeaderList): Frame | undefined {
  if (isChunked(headers)) return chunksOf(bytes);
  const size = declaredLength(headers);
  return size >= 0 && size <= bytes.length ? { body: bytes.subarray(0, size), size } : undefined;
}

/** A line such as `POST /hooks 200 4 ms` or `"GET /health HTTP/1.1" 200`. The headers below it are the next request's. */
export const FINISHED_REQUEST = /\b[A-Z]{3,7} "?(?:https?:\/)?\/[^\s"']*.{0,30}?(?<=[\sm])[1-5]\d\d\b/;
