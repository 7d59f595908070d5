// From the bytes of one record to a `Paste`: chooses a reading, and judges how exact it is.

import { toText } from '../core/bytes.ts';
import { isCredentialName } from '../core/credentials.ts';
import { type HeaderList, headerValues } from '../core/request.ts';
import { CAPTURE_OPENING, readCaptureLine } from '../formats/capture-file.ts';
import { choose, placesOf } from './choose.ts';
import { type Candidate, type FoundBody, mainBody, Source } from './readers/candidate.ts';
import { unreadBodyAt } from './readers/unread-body.ts';
import type { LoggedPaste, Paste, PastedBody, SetAside } from './reading.ts';
import { GUESSES, guessesIn, NOT_READ, nothingRead, writeNote } from './reading.ts';
import type { LogRecord } from './segment/records.ts';
import type { Place } from './segment/spans.ts';
import { announcedAgainAt, startsInsideRequest, strayRequestAt } from './segment/strays.ts';
import { scanBrackets } from './syntax/brackets.ts';
import { decodePaste } from './syntax/decode.ts';
import { declaredLength, isChunked } from './syntax/http.ts';
import { bodyFromBytes } from './syntax/packing.ts';
import { textAsBytes } from './syntax/raw-bytes.ts';
import { countLines, gapsAround, lineEnd, matchEnd, type Range, skipSpace } from './syntax/text.ts';

const MOST_PLACES = 20;

/** In `5f1d… Authorization: Bearer …`, a copy has joined two lines. The credential must not pass for a signature. */
function splitJoinedLines(written: HeaderList): { headers: HeaderList; wasJoined: boolean } {
  const headers: [string, string][] = [];
  let wasJoined = false;
  for (const [name, text] of written) {
    const value = text.isWellFormed() ? text : toText(textAsBytes(text));
    const match = /[\s,;]{1,20}([a-z][\w-]{1,60}):/i.exec(value);
    const joined = match && isCredentialName(match[1] ?? '') ? match : undefined;
    wasJoined ||= !!joined && !isCredentialName(name);
    if (name) headers.push([name, value.slice(0, joined?.index).trim()]);
    if (joined?.[1]) headers.push([joined[1].toLowerCase(), value.slice(matchEnd(joined)).trim()]);
  }
  return { headers, wasJoined };
}

/** A request has one type. A second shows that a record was cut off, and ran into the next. */
const isRunTogether = (headers: HeaderList) => headerValues(headers, 'content-type').length > 1;

/** Says so if any Content-Length contradicts a body of this length, or the lack of one. */
function lengthGuess(headers: HeaderList, length?: number): string[] {
  const lengths = headerValues(headers, 'content-length');
  const wrong = lengths.find((value) => !/^\d+$/.test(value) || Number(value) !== (length ?? 0));
  if (wrong === undefined) return [];
  const declared = /^\d{1,20}$/.test(wrong) ? `says ${wrong} bytes` : 'is not a number';
  return [
    `Content-Length ${declared}, and ${length === undefined ? 'no body was found' : `the body has ${length}`}.`,
  ];
}

function guessesAbout({ bytes, state, guess }: FoundBody, headers: HeaderList): string[] {
  if (state !== 'exact' && state !== 'packed') return [GUESSES[state]];
  // A length that agrees settles where the body ends, and that nothing was taken out of it.
  const isSettled = (guess === 'no-end' || guess === 'rewritten') && bytes.length === declaredLength(headers);
  return [...(guess && !isSettled ? [GUESSES[guess]] : []), ...lengthGuess(headers, bytes.length)];
}

/** JSON is cut if it ends in "…" or "(truncated)", or is still open short of its length, unless the signature matches it. */
function markShortened(bodies: FoundBody[], headers: HeaderList): FoundBody[] {
  const [body] = bodies;
  if (body?.state !== 'exact' || body.bytes[0] !== 0x7b || body.bytes.length === declaredLength(headers))
    return bodies;
  const ending = toText(body.bytes.subarray(-60)).trimEnd();
  const isShortened = /(?:\.\.\.|…)\s*\}?$|(?:truncated|more (?:bytes|char\w*))[^"}]*$/i.test(ending);
  const isOpen = body.bytes.length < declaredLength(headers) && !scanBrackets(toText(body.bytes), 0).isClosed;
  return isShortened || isOpen ? [{ ...body, state: 'cut' }, ...bodies] : bodies;
}

function readCapture(line: string): Paste {
  const capture = readCaptureLine(line);
  const read = { format: 'capture file', wrappers: [] };
  if (!capture.ok) return { ...read, headers: [], notes: [{ id: capture.code, message: capture.message }] };
  const { method, url, headers, body, receivedAt, isBodyWhole, note } = capture.value;
  return {
    ...read,
    method,
    url,
    headers,
    body: isBodyWhole
      ? { ...bodyFromBytes(body, headers), guesses: lengthGuess(headers, body.length) }
      : { bytes: body, state: 'cut', guesses: [GUESSES.cut] },
    receivedAt: { seconds: receivedAt, source: 'the capture file' },
    notes: note ? [{ id: 'capture-withheld', message: note }] : [],
  };
}

function setAside(lines: Place, { at }: FoundBody): SetAside {
  return { place: at.start <= lines.start && lines.end < at.end ? 'inside' : 'beside', ...lines };
}

/** `placeOf` says where a range of the record's text stands. */
function pasteOf(candidate: Candidate, placeOf?: (range: Range) => Place): Paste {
  const { headers, wasJoined } = splitJoinedLines(candidate.headers);
  const finish = (found: FoundBody): PastedBody => ({
    bytes: found.bytes,
    state: found.state === 'exact' ? bodyFromBytes(found.bytes, headers).state : found.state,
    place: placeOf?.(found.at),
    setAside: placeOf && found.setAside?.slice(0, MOST_PLACES).map((each) => setAside(placeOf(each), found)),
    notation: found.notation,
    guesses: guessesAbout(found, headers),
  });
  const bodies = markShortened(candidate.bodies, headers);
  const body = mainBody(bodies);
  const others = bodies.filter((each) => each !== body).map(finish);
  const { format, wrappers = [], method, url, bareSignature, headersAt, computed, receivedAt } = candidate;
  const guesses = [
    candidate.guess ?? (isRunTogether(headers) && 'shared'),
    wasJoined && 'joined',
    format === 'raw HTTP' && isChunked(headers) && declaredLength(headers) >= 0 && 'framing',
  ] as const;
  const notes = [body?.note ?? (body?.state === 'cut' && 'body-cut'), candidate.note] as const;
  return {
    format,
    wrappers,
    method,
    url,
    headers,
    bareSignature,
    headersPlace: headersAt && placeOf?.(headersAt),
    body: body && finish(body),
    otherBodies: others.length > 0 ? others : undefined,
    computed,
    receivedAt,
    identity: candidate.identity,
    notes: notes.filter((id) => !!id).map(writeNote),
    guesses: guesses.filter((id) => !!id).map((id) => GUESSES[id]),
    withoutBody: bodies.length > 0 ? [GUESSES.stray] : lengthGuess(headers),
  };
}

/** Where the text outside the `used` places holds a part of another request. The two ends of a log may be cut off. */
function strayIn({ line, isAlone, isLast }: LogRecord, source: Source, used: Range[], paste: Paste) {
  const { text } = source;
  const part = strayRequestAt(source, used, paste);
  if (part !== undefined) return part;
  const start = Math.min(...used.map((each) => each.start), isAlone && used.length === 0 ? 0 : text.length);
  if (line === 1 && startsInsideRequest(text.slice(0, start), text, paste.body?.place)) return 0;
  // A reading that is a guess has already said what it set aside.
  if (!paste.body || guessesIn(paste).length > 0) return undefined;
  const end = Math.max(...used.map((each) => each.end));
  const announced = isLast ? announcedAgainAt(text, { start, end }) : undefined;
  return announced ?? unreadBodyAt(source, gapsAround(used, text.length), paste.body);
}

/**
 * Lines count from the start of the whole input, and characters from the start of the record.
 * `strayLine` is the line of something else in the record that looks like a part of a request.
 */
export function readRecord(record: LogRecord): { paste: LoggedPaste; strayLine?: number } {
  const { bytes, line, kind, isAlone, request } = record;
  const logged = (paste: Paste, line: number) => Object.assign(paste, { line, text: bytes });
  if (request) {
    const { method, url, headers, body } = request;
    const bodies: FoundBody[] = [{ bytes: body, state: 'exact', at: { start: 0, end: 0 } }];
    return { paste: logged(pasteOf({ format: 'raw HTTP', method, url, headers, bodies }), line) };
  }
  const text = decodePaste(bytes);
  const source = Object.assign(new Source(text), { bytes, isAmongOthers: !isAlone });
  const lineOf = (position: number) => line + countLines(text, 0, position);
  function withStray(paste: Paste, used: Range[]) {
    const start = used.length > 0 ? Math.min(...used.map((each) => each.start)) : 0;
    const stray = strayIn(record, source, used, paste);
    return { paste: logged(paste, lineOf(start)), strayLine: stray === undefined ? stray : lineOf(stray) };
  }
  if (kind === 'other' && !isAlone) return withStray(nothingRead(NOT_READ), []);
  const start = skipSpace(text);
  if (text.startsWith(CAPTURE_OPENING, start)) {
    const end = lineEnd(text, start);
    return withStray(readCapture(text.slice(start, end)), [{ start, end }]);
  }
  const candidate = choose(source);
  if (kind === 'HAR') candidate.format = kind;
  function placeOf({ start, end }: Range): Place {
    return { start, end, firstLine: lineOf(start), lastLine: lineOf(Math.max(start, end - 1)) };
  }
  return withStray(pasteOf(candidate, placeOf), placesOf(candidate));
}
