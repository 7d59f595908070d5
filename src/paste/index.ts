// Reading: bytes ▶ records (segment/) ▶ candidates (readers/, on syntax/) ▶ one reading (choose.ts, record.ts).
import type { Bytes } from '../core/bytes.ts';
import { groupHeaders } from '../core/request.ts';
import { readPastes } from './log.ts';
import { wholeUrls } from './readers/request-line.ts';

export type { PassedOver } from './deliveries.ts';
export { readPastes, streamPastes } from './log.ts';
export { readPaste } from './paste.ts';
export { DELIVERY_PAGE, formFieldsOf } from './readers/dashboards.ts';
export { readPrintedValue } from './readers/printed-body.ts';
export { loneUrl, wholeUrls } from './readers/request-line.ts';
export type { LoggedPaste, Note, Paste, PastedBody, SetAside } from './reading.ts';
export { GUESSES, guessesIn, howRead, NOT_READ, textIgnored } from './reading.ts';
export { otherLanguageOfCode, type SpanKind } from './segment/line-kinds.ts';
export { type Place, type Span, segment } from './segment/spans.ts';
export { declaredLength } from './syntax/http.ts';
export { isSignatureName, namesOwnDigest } from './syntax/names.ts';
export { bodyFromBytes, unpack } from './syntax/packing.ts';

export interface PastedRequest {
  method?: string;
  url?: string;
  /** With lower-case names. A repeated header has a list of values. */
  headers: Record<string, string | string[]>;
  /** Left out where the text has no body, or only a part of one. A GET's is empty. */
  body?: Uint8Array;
}

/** Every request in a paste or a log. */
export function* readRequests(text: Bytes): Iterable<PastedRequest> {
  for (const { method, url, headers, body } of readPastes(text)) {
    if (headers.length === 0 && !body) continue;
    const [wholeUrl] = wholeUrls(url, headers);
    const isWhole = body && body.state !== 'cut' && body.state !== 'unreadable';
    yield {
      ...(method && { method }),
      ...(wholeUrl && { url: wholeUrl }),
      headers: groupHeaders(headers),
      ...(isWhole && { body: body.bytes }),
      ...(!body && method === 'GET' && { body: new Uint8Array() }),
    };
  }
}
