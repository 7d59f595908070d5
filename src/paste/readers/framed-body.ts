// A body whose end the headers declare, by Content-Length or by chunks.

import { toText } from '../../core/bytes.ts';
import type { HeaderList } from '../../core/request.ts';
import { isNextEntry, opensWithWords } from '../segment/line-kinds.ts';
import { declaredLength, frameOf, isChunked, LF } from '../syntax/http.ts';
import { textAsBytes } from '../syntax/raw-bytes.ts';
import { countLines, lineStart, matchAt } from '../syntax/text.ts';
import { type FoundBody, leaveOut, type Source } from './candidate.ts';

/** The bytes from a position on, or at least the first `length`. They are the file's own, where there is one. */
export function bytesFrom({ text, bytes }: Source, start: number, length = text.length): Uint8Array {
  if (!bytes || start !== lineStart(text, start)) return textAsBytes(text.slice(start, start + length));
  let offset = 0;
  for (let lines = countLines(text, 0, start); lines > 0; lines--) offset = bytes.indexOf(LF, offset) + 1;
  return bytes.subarray(offset);
}

/** What follows the declared end: `other` text or none, `data` that may be the body's, or plainly `more` of the body. */
function whatFollows(text: string, end: number, endsLine: boolean, inChunks: boolean) {
  const [, space = '', next] = matchAt(/(\s*)(\S[^\n]{0,300})?/y, text, end) ?? [];
  const lineBreaks = space.split('\n', 3).length - 1 + Number(endsLine);
  const isComplete = inChunks || /[}\]]\s*$/.test(text.slice(Math.max(0, end - 3), end));
  // In the middle of a line, what looks like a log's time may be a time inside the body.
  if (!next || (isNextEntry(next) && (lineBreaks > 0 || isComplete || !/^\d/.test(next)))) return 'other';
  if (lineBreaks === 0) return undefined;
  if (!isComplete || /^[\]},]/.test(next) || (inChunks && /^[\da-f]+\s*$/i.test(next))) return 'more';
  return lineBreaks > 1 || opensWithWords(next) ? 'other' : 'data';
}

/** Undefined where the declared end lies past the text, or in the middle of a line. */
export function framedBody(source: Source, start: number, headers: HeaderList): FoundBody | undefined {
  const { text } = source;
  const inChunks = isChunked(headers);
  const from = bytesFrom(source, start, inChunks ? undefined : declaredLength(headers));
  const frame = start < text.length && frameOf(from, headers);
  if (!frame) return undefined;
  const end = start + toText(from.subarray(0, frame.size)).length;
  const body: FoundBody = {
    bytes: frame.body,
    state: frame.isCut ? 'cut' : 'exact',
    at: { start, end },
    notation: inChunks ? 'chunks' : undefined,
  };
  const follows = whatFollows(text, end, from[frame.size - 1] === LF, inChunks);
  if (!follows || (frame.size === 0 && follows !== 'other')) return undefined;
  const rest = { start: end, end: text.length };
  body.isLongShot = follows === 'more';
  return leaveOut(body, text, [rest], follows === 'other' ? undefined : 'stray');
}
