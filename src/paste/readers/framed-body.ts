// A body whose end the headers declare, by Content-Length or by chunks.

import { toText } from '../../core/bytes.ts';
import type { HeaderList } from '../../core/request.ts';
import { isNextEntry } from '../segment/line-kinds.ts';
import { declaredLength, frameOf, isChunked, LF } from '../syntax/http.ts';
import { textAsBytes } from '../syntax/raw-bytes.ts';
import { matchAt } from '../syntax/text.ts';
import { beside, type FoundBody } from './candidate.ts';

/** What follows the declared end: `other` text or none, `data` that may be the body's, or plainly `more` of the body. */
function whatFollows(text: string, end: number, endsLine: boolean, inChunks: boolean) {
  const [, space = '', next] = matchAt(/(\s*)(\S[^\n]{0,300})?/y, text, end) ?? [];
  const lineBreaks = space.split('\n', 3).length - 1 + Number(endsLine);
  const isComplete = inChunks || '}]'.includes(text.charAt(end - 1));
  // Digits that follow at once may be a time inside the body.
  if (!next || (isNextEntry(next) && (lineBreaks > 0 || isComplete || !/^\d/.test(next)))) return 'other';
  if (lineBreaks === 0) return undefined;
  if (!isComplete || /^[\]},]/.test(next)) return 'more';
  return lineBreaks > 1 || !/[={["<]/.test(next) ? 'other' : 'data';
}

/** Undefined where the declared end lies past the text, or in the middle of a line. */
export function framedBody(
  text: string,
  start: number,
  headers: HeaderList,
  own?: Uint8Array,
): FoundBody | undefined {
  const inChunks = isChunked(headers);
  const from = own ?? textAsBytes(text.slice(start, inChunks ? undefined : start + declaredLength(headers)));
  const frame = frameOf(from, headers);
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
  const found = beside(
    body,
    text,
    [{ start: end, end: text.length }],
    follows === 'other' ? undefined : 'stray',
  );
  return { ...found, isLongShot: follows === 'more' };
}
