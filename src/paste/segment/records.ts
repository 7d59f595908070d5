// Cuts a log into records, each with at most one request. It finds only where they start, and leaves the reading to
// the readers. It works on bytes, one character each, so that lengths can be counted and no body is decoded.

import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { scanBrackets } from '../syntax/brackets.ts';
import { declaredLength, isChunked, REQUEST_LINE, readHead } from '../syntax/http.ts';
import { anchorsIn } from '../syntax/names.ts';
import { findFrom, matchAt, matchEnd } from '../syntax/text.ts';
import { type Cut, RecordScan } from './record-scan.ts';

export interface LogRecord extends Pick<Cut, 'kind' | 'request'> {
  bytes: Uint8Array;
  line: number;
  /** It is the whole input. */
  isAlone: boolean;
  /** Nothing follows it. */
  isLast?: boolean;
}

const NEXT_REQUEST = new RegExp(`(?:[\\r\\n]*\\n)?(?=${REQUEST_LINE.source})`, 'y');

/** Most of a long log is requests that state their length, one after another. These need no scan and no reader. */
function plainRequest(text: string, bytes: Uint8Array, start: number): Cut | undefined {
  const head = readHead(text, start);
  if (!head || isChunked(head.headers) || /[^\0-~]/.test(text.slice(start, head.end))) return undefined;
  const { method, url, headers, bodyStart } = head;
  const end = bodyStart + declaredLength(headers);
  const gap = end > bodyStart && matchAt(NEXT_REQUEST, text, end);
  if (!gap) return undefined;
  const request = { method, url, headers, body: bytes.subarray(bodyStart, end) };
  return { end: matchEnd(gap), kind: 'request', request };
}

export class RecordCutter {
  /** The line on which the next record starts. */
  line = 1;
  private isFirst = true;
  private list?: Cut['list'];

  /** Gives the records that are sure to be whole, and then the bytes that are left for the next call. */
  *cut(bytes: Uint8Array, isEnd: boolean): Generator<LogRecord, Uint8Array> {
    const text = isomorphicDecode(bytes);
    let start = 0;
    while (start < text.length || (isEnd && (this.list || this.isFirst))) {
      if (this.list) start = this.advance(text, start, findFrom(/[^\s,]/g, text, start));
      const { end, next = end, kind, request, list, awaitsUpTo = 0 } = this.next(text, bytes, start);
      if (!isEnd && Math.max(next, awaitsUpTo) >= text.length) break;
      const isLast = end === text.length;
      const isAlone = this.isFirst && isLast;
      yield { bytes: bytes.subarray(start, end), line: this.line, kind, isAlone, isLast, request };
      [start, this.list, this.isFirst] = [this.advance(text, start, next), list, false];
    }
    return bytes.subarray(start);
  }

  private next(text: string, bytes: Uint8Array, start: number): Cut {
    if (this.list) return this.item(text, start);
    // The first record goes to the readers in any case, since they also say where its parts stand.
    return (!this.isFirst && plainRequest(text, bytes, start)) || new RecordScan(text, bytes, start).cut();
  }

  private item(text: string, start: number): Cut {
    const close = matchAt(/\][\s\]}]*/y, text, start);
    if (close) return { end: start, next: matchEnd(close), kind: 'other' };
    const { end, isClosed } = scanBrackets(text, start);
    if (!isClosed || text[start] !== '{') return { end: text.length, kind: 'cut' };
    const { list = 'item' } = this;
    if (list !== 'log') return { end, kind: list, list };
    return { end, kind: anchorsIn(text.slice(start, end)).likeliest ? 'request' : 'other', list };
  }

  private advance(text: string, start: number, end: number): number {
    this.line += text.slice(start, end).match(/\r\n?|\n/g)?.length ?? 0;
    return end;
  }
}
