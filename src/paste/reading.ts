// What reading gives to the later stages, and how it tells what it did.

import { MAX_JSON_DEPTH, MAX_REQUEST_SIZE } from '../core/limits.ts';
import type { HeaderList } from '../core/request.ts';
import type { Place, Span } from './segment/spans.ts';

export interface SetAside extends Place {
  /** Text `inside` or `beside` the body may be a part of it. */
  place: 'inside' | 'beside';
}

export interface PastedBody {
  bytes: Uint8Array;
  /**
   * `exact`: the paste holds the bytes, once its own notation is undone.
   * `parsed`: it holds only a parsed value, written here as compact JSON or as a form, in the pasted order.
   * `cut`: part of the body is missing, as in `<Buffer 7b … 312 more bytes>`. Never check these bytes.
   * `unreadable`: a print that cannot be read whole, such as `{ a: 1, admin }`. The bytes are the print itself.
   * `packed`: compressed in a way that we cannot undo. The bytes are the packed ones.
   */
  state: 'exact' | 'parsed' | 'cut' | 'unreadable' | 'packed';
  place?: Place;
  setAside?: SetAside[];
  /** The notation that was undone, other than quotes. */
  notation?: 'base64' | 'hex' | 'chunks' | 'a list of bytes';
  /** Why these may not be the bytes that were sent, a sentence each. */
  guesses?: string[];
}

export interface Note {
  id: string;
  message: string;
}

export interface RequestLine {
  method?: string;
  /** A whole URL, or only the path and query where the paste does not say whether they came over https. */
  url?: string;
}

/** What a paste holds, with its notation undone and nothing repaired. */
export interface Paste extends RequestLine {
  /** The format: "raw HTTP", "curl command". People read these names, and code tests for them. */
  format: string;
  /** What was peeled off first, for people: "log prefixes", "a Markdown fence". */
  wrappers: string[];
  headers: HeaderList;
  /** A signature header's value that was pasted without its name. */
  bareSignature?: string;
  /** Where the headers, or the bare signature, stand. A later record of a log may have no places. */
  headersPlace?: Place;
  body?: PastedBody;
  /** Other bytes that the same text may stand for, likeliest first. Use one only if the signature matches it. */
  otherBodies?: PastedBody[];
  /** The signature that the person's own code computed. */
  computed?: string;
  /** A time of receipt that a log line or a record states, and where it stood. */
  receivedAt?: { seconds: number; source: string };
  /** The logger's print of the request, where that has an id. Records that share it show the same request. */
  identity?: string;
  /** What the person should know about the reading. Diagnosis shows these as hints. */
  notes: Note[];
  /** Why the reading is not exact, whichever body is used. */
  guesses?: string[];
  /** Why it is not exact if no body is used: the headers or the text say that there is one. */
  withoutBody?: string[];
  /** The whole paste, in spans of one kind each. Left out for a request in its parts, and for a record of a log. */
  spans?: Span[];
  /** The paste without its body and without code: the text in which errors and senders are named. */
  words?: string;
  /** Up to five more requests from the same paste. */
  laterRequests?: Paste[];
}

/** One record of a log. One that could not be read has no headers, and a note that says why. */
export interface LoggedPaste extends Paste {
  /** The line on which the request starts. */
  line: number;
  /** The record's own part of the log. */
  text: Uint8Array;
}

/** The format of a record that could not be read. */
export const NOT_READ = 'not read';

export const nothingRead = (format: string): Paste => ({ format, wrappers: [], headers: [], notes: [] });

const NOTES = {
  'body-cut': 'The paste shows only part of the body. Log the whole body as base64, and paste that.',
  'body-elsewhere':
    'The command takes its body from a file, a variable or another command. Give the body apart.',
  'body-not-decoded': 'The body is marked as base64 or hex but does not decode, so it was read as it stands.',
  'list-cut': 'The HAR file or list is cut off, and what followed is lost. Its whole entries were read.',
  'record-unreadable':
    'This line holds a part of a request that could not be checked. It may be cut off, or repeat a part of the request above it.',
  'several-requests': 'The paste holds more than one request. The first was read.',
  'too-many-values':
    'The paste prints more than a million values, and was read only that far. Paste the one request, or give its body apart.',
  'too-deep': `The paste is nested deeper than the limit of ${MAX_JSON_DEPTH} levels, and was read only that far.`,
  'too-large': `The request is larger than the limit of ${MAX_REQUEST_SIZE}.`,
};

export type NoteId = keyof typeof NOTES;

export const writeNote = (id: NoteId): Note => ({ id, message: NOTES[id] });

export function unreadable(id: NoteId, line: number, text: Uint8Array): LoggedPaste {
  return { ...nothingRead(NOT_READ), notes: [writeNote(id)], guesses: [NOTES[id]], line, text };
}

/** Each way in which a reader may go beyond what the input declares. A gate accepts none of them. */
export const GUESSES = {
  'no-end': 'No length or quotes mark where the body ends, so that was guessed.',
  'by-look':
    'The body looks like a quoted text, a list of bytes or base64, and was decoded. Nothing says that it is one.',
  stray: 'Text that may be a part of the body was left out.',
  rewritten: "Marks around the request, such as a log's prefixes, were also taken out of the body.",
  nested: 'The request stands inside what may be the body of another.',
  elsewhere: 'The signature was found in a place that is not marked as the headers of the request.',
  folded: 'A header is indented below another, where HTTP would take it for a part of that one.',
  'two-bodies': 'The record shows two bodies that differ, and only one was read.',
  size: 'The size that the record states contradicts its body.',
  framing: 'The headers give both a length and chunks, which HTTP forbids.',
  gap: 'A header stands below a blank line, where HTTP would take it for a part of the body.',
  joined: 'Two headers seem to share one line, and were read apart.',
  shared: 'The record holds more than one request, and only one was read.',
  unclosed: 'A bracket or a quote is never closed, so the record may be cut off.',
  shell: 'The shell or curl may change this body before it is sent.',
  parsed: 'The body is shown parsed or laid out again, so its bytes were rebuilt.',
  cut: 'The body is cut off.',
  unreadable: 'The print of the body could not be read whole.',
};

export type Guess = keyof typeof GUESSES;

const MOST_PLACES_NAMED = 5;

/** The `text-ignored` hint, if text in or beside the body was set aside. It quotes none of that text. */
export function textIgnored({ setAside = [] }: PastedBody): Note | undefined {
  if (setAside.length === 0) return undefined;
  const lines = setAside.map(({ firstLine: first, lastLine: last }) =>
    first === last ? `line ${first}` : `lines ${first} to ${last}`,
  );
  const places = [...new Set(lines)];
  const named = places.slice(0, MOST_PLACES_NAMED).join(', ');
  const more = places.length > MOST_PLACES_NAMED ? ' and more' : '';
  const where = setAside.some(({ place }) => place === 'inside') ? 'inside' : 'next to';
  const message = `Some text ${where} the body was not read as part of it (${named}${more}). The result says nothing about that text.`;
  return { id: 'text-ignored', message };
}

/** Why the request may not be the one that was sent. Empty for an exact reading. */
export const guessesIn = ({ guesses = [], withoutBody, body }: Paste) => [
  ...((body ? body.guesses : withoutBody) ?? []),
  ...guesses,
];

/** Whether nothing was guessed, and each thing that was undone, guessed or set aside. It depends on which body is used. */
export function howRead(paste: Paste): { exact: boolean; undone: string[] } {
  const { wrappers, body } = paste;
  const guesses = guessesIn(paste);
  const notation = body?.notation;
  const isByLook = guesses.includes(GUESSES['by-look']);
  const undone = [
    ...wrappers.map((wrapper) => `Undid ${wrapper}.`),
    notation && `Read the body from ${notation}${isByLook ? ', going only by its look' : ''}.`,
    ...guesses.filter((guess) => !notation || guess !== GUESSES['by-look']),
    body && textIgnored(body)?.message,
  ];
  return { exact: guesses.length === 0, undone: undone.filter((each) => each !== undefined) };
}
