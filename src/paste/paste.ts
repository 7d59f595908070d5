// One paste, as the diagnosis reads it: its first request, and what all of its other text is.

import type { Bytes } from '../core/bytes.ts';
import { looksSigned } from './deliveries.ts';
import { readPastes } from './log.ts';
import { GUESSES, type LoggedPaste, NOT_READ, type Paste, type PastedBody, writeNote } from './reading.ts';
import { readRecord } from './record.ts';
import { type Place, segment } from './segment/spans.ts';
import { asUtf8, decodePaste } from './syntax/decode.ts';
import { namesOwnDigest, OWN_DIGEST } from './syntax/names.ts';

// `computed: 5f1d…`, which the logging lines print, or `expectedSignature=5f1d…`, after any log prefix.
const OWN_LABEL = `computed(?: signature)?|(?:${OWN_DIGEST.source})[ _]?(?:sig\\w*|hmac|digest)(?=\\W{1,3}[\\w=,+/-]{20})`;
const OWN_VALUE = '(\\S[^\\r\\n]{11,2000}?)(?=,? [a-z_]{3,30}[:=]|[\\r\\n]|$)';
const COMPUTED_LINE = new RegExp(`(?<![^\\n])[^\\n{"]{0,120}?\\b(?:${OWN_LABEL}) ?[:=] ?${OWN_VALUE}`, 'i');

const isNested = ({ guesses }: Paste) => guesses?.includes(GUESSES.nested);

/** A request's headers that have no signature, and promise a body. What is printed next may be that body. */
function awaitsBody(paste: Paste): boolean {
  const has = (pattern: RegExp) => paste.headers.some(([name]) => pattern.test(name));
  return has(/^(?:host|user-agent)$/) && has(/^content-/) && !looksSigned(paste);
}

/** Other headers with no body and no method may only be quoted in a remark about a request that comes later. */
const isWhole = (paste: Paste) => (paste.body || paste.method || awaitsBody(paste)) && !isNested(paste);

const isSurelyRequest = (paste: Paste) => paste.method || looksSigned(paste);

const MOST_REQUESTS = 6;

/** The first request, with the notes that the rest of the input adds to it. */
function firstRequest(bytes: Uint8Array): LoggedPaste {
  const [whole, lost, rest]: [LoggedPaste[], LoggedPaste[], LoggedPaste[]] = [[], [], []];
  for (const paste of readPastes(bytes)) {
    const list = paste.format === NOT_READ ? lost : isWhole(paste) ? whole : rest;
    if (list.length < MOST_REQUESTS) list.push(paste);
    // Only the end of a HAR file shows whether it is cut off.
    else if (paste.format !== 'HAR') break;
  }
  const [first, ...later] = whole;
  const laterRequests = later.filter(isSurelyRequest);
  // With no whole entry, what is left of one is better than nothing.
  const { text, line } = lost[0] ?? { text: bytes, line: 1 };
  const shown = first ?? rest.find((each) => !isNested(each)) ?? rest[0];
  const paste = shown ?? readRecord({ bytes: text, line, kind: 'cut', isAlone: true }).paste;
  const cuts = lost.flatMap(({ notes }) => notes).filter(({ id }) => id === 'list-cut');
  const notes = [...paste.notes, ...cuts, ...(laterRequests[0] ? [writeNote('several-requests')] : [])];
  const losses = [
    ...lost.map((each) => `Something on line ${each.line} was not read. ${each.notes[0]?.message}`),
    ...later
      .filter((each) => !isSurelyRequest(each))
      .map((each) => `The headers on line ${each.line} were not read, as they may be a response's.`),
  ];
  return { ...paste, laterRequests, notes, guesses: [...(paste.guesses ?? []), ...losses] };
}

/** Reads the first request in whatever a person pasted. Nothing is evaluated, and no input makes it throw. */
export function readPaste(input: Bytes): Paste {
  const bytes = asUtf8(input);
  const text = decodePaste(bytes);
  const { line: _line, text: record, ...paste } = firstRequest(bytes);
  const offset = decodePaste(bytes.subarray(0, Math.max(0, record.byteOffset - bytes.byteOffset))).length;
  const inPaste = <Each extends Place | undefined>(place: Each): Each =>
    place && { ...place, start: offset + place.start, end: offset + place.end };
  const isMoreThanComputed = ({ start, end }: Place) =>
    text.slice(start, end).replace(COMPUTED_LINE, '').trim();
  function placed(body: PastedBody): PastedBody {
    const setAside = body.setAside?.map(inPaste).filter(isMoreThanComputed);
    return { ...body, place: inPaste(body.place), setAside: setAside?.length ? setAside : undefined };
  }

  const body = paste.body && placed(paste.body);
  const headersPlace = inPaste(paste.headersPlace);
  const parts = [headersPlace, body?.place].filter((place) => !!place);
  const spans = segment(text, parts);
  // A request that is quoted in a log's message shares its place with the words around it.
  const hidden = body?.place && body.place.start !== headersPlace?.start ? body.place : { start: 0, end: 0 };
  const outsideBody = ({ start, end }: Place) =>
    text.slice(start, Math.min(end, hidden.start)) + text.slice(Math.max(start, hidden.end), end);
  const words = spans.flatMap((span) => (span.kind === 'code' ? [] : outsideBody(span))).join('\n');
  const computed = namesOwnDigest(words) ? COMPUTED_LINE.exec(words)?.[1]?.trim() : undefined;
  return {
    ...paste,
    headersPlace,
    body,
    otherBodies: paste.otherBodies?.map(placed),
    computed: paste.computed ?? computed,
    spans,
    words,
  };
}
