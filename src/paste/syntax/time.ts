import type { Paste } from '../reading.ts';
import { FINISHED_REQUEST } from './http.ts';
import { lineStart } from './text.ts';

type Receipt = Paste['receivedAt'];

// ISO 8601 and its variants, or the Common Log Format. A stamp without a year, such as syslog's, is of no use.
const STAMP =
  /(?:(\d{4})[-/](\d\d)[-/](\d\d)[T ]|(\d\d)\/([A-Z][a-z]{2})\/(\d{4})[: ])(\d\d:\d\d:\d\d)(?:[.,]\d+)?(?: ?(Z\b|UTC|GMT)| ?([+-]\d\d):?(\d\d))?/;
/** A quote, a brace or a header's name shows that the time after it is a value. */
const DATA_BEFORE = /["'{]|=>|[a-z]-[a-z-]+(?::|\t| {2})\s*$/i;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const LINES_SEARCHED = 200;

export function readTime(text: string, place: string): Receipt {
  // Unix time in seconds, or in any finer unit.
  if (/^1\d{9}(?:(?:\d{3}){0,3}|\.\d+)$/.test(text))
    return { seconds: Number(text.slice(0, 10)), source: place };
  const match = STAMP.exec(text);
  if (!match) return undefined;
  const [, year, month, day, logDay, monthName = '', logYear, clock, utc, hours, minutes] = match;
  const logMonth = String(MONTHS.indexOf(monthName) / 3 + 1).padStart(2, '0');
  const date = year ? `${year}-${month}-${day}` : `${logYear}-${logMonth}-${logDay}`;
  const seconds = Date.parse(`${date}T${clock}${hours ? `${hours}:${minutes}` : 'Z'}`) / 1000;
  if (!(seconds >= 0)) return undefined;
  return { seconds, source: utc || hours ? place : `${place} (UTC assumed)` };
}

/** The time on the nearest log line at or above a position. Times in headers, in data and of an earlier request do not count. */
export function logTime(text: string, position: number): Receipt {
  let end = position;
  for (let count = 0; count < LINES_SEARCHED && end > 0; count++) {
    const start = lineStart(text, end);
    const line = text.slice(start, Math.min(end, start + 120));
    if (count > 0 && FINISHED_REQUEST.test(line)) return undefined;
    const stamp = STAMP.exec(line);
    const isPrefix = stamp && !DATA_BEFORE.test(line.slice(0, stamp.index).replace('time="', ''));
    if (isPrefix && (count === 0 || !line.trimEnd().endsWith(stamp[0])))
      return readTime(line, 'the log line');
    end = start - 1;
  }
  return undefined;
}
