// What a reader is given, and what it gives back.

import type { HeaderList } from '../../core/request.ts';
import type { Guess, NoteId, Paste, PastedBody, RequestLine, SetAside } from '../reading.ts';
import { declaredLength } from '../syntax/http.ts';
import { type Anchor, namesRawBody } from '../syntax/names.ts';
import { hasNoBytes, textAsBytes } from '../syntax/raw-bytes.ts';
import type { Rewritten } from '../syntax/rewrite.ts';
import type { Range } from '../syntax/text.ts';

export interface Source {
  text: string;
  /** The same text with code, settings and responses blanked out. Search this, and take values from `text`. */
  visible: string;
  /** The bytes of `text`, where they came from a file and nothing has been undone. */
  bytes?: Uint8Array;
  /** The wrappers that are already off. */
  wrappers: readonly string[];
  /** It is one of several records, so the line breaks at its end may only keep them apart. */
  isAmongOthers?: boolean;
}

export interface FoundBody extends Pick<PastedBody, 'bytes' | 'state' | 'notation'> {
  at: Range;
  guess?: Guess;
  note?: NoteId;
  /** Text in or beside it that the reader passed over. */
  unread?: (Range & Pick<SetAside, 'place'>)[];
  /** It is unlikely to be the body, and counts only if the signature matches it. */
  isLongShot?: boolean;
}

/** One way to read a text as a request. */
export interface Candidate
  extends RequestLine,
    Pick<Paste, 'format' | 'bareSignature' | 'computed' | 'receivedAt'> {
  headers: HeaderList;
  headersAt?: Range;
  /** What the body's text may stand for, likeliest first. */
  bodies: FoundBody[];
  /** The print or the command that holds the request, where there is one. */
  container?: Range;
  wrappers?: string[];
  /** It was found from a name such as `sig`, which may be a variable's and not a header's. */
  isVariable?: boolean;
  guess?: Guess;
  note?: NoteId;
}

/**
 * Reads the request around the anchor, or gives undefined if the text is in another notation.
 * `readInner` reads a text that stands inside this one, such as a log's message.
 */
export type Reader = (
  source: Source,
  anchor: Anchor,
  readInner: (text: string, wrapper: string) => Candidate | undefined,
) => Candidate | undefined;

export const textBody = (text: string, at: Range, guess?: Guess): FoundBody => ({
  bytes: textAsBytes(text),
  state: 'exact',
  at,
  guess: hasNoBytes(text) ? 'unreadable' : guess,
});

export const asLongShot = (body: FoundBody): FoundBody => ({ ...body, isLongShot: true });

/** The likeliest body that is no long shot. */
export const mainBody = (bodies: FoundBody[]) => bodies.find(({ isLongShot }) => !isLongShot);

/** The body, with the text in these places set aside. White space does not count. */
export function beside(body: FoundBody, text: string, ranges: Range[], guess = body.guess): FoundBody {
  const unread = ranges.flatMap(({ start, end }) => {
    const written = text.slice(start, end);
    const skipped = written.search(/\S/);
    return skipped < 0
      ? []
      : { place: 'beside' as const, start: start + skipped, end: start + written.trimEnd().length };
  });
  return unread.length > 0 ? { ...body, guess, unread: [...(body.unread ?? []), ...unread] } : body;
}

/** A body that was found in a rewritten text, with its places in the text as it was before. */
export function bodyBefore(body: FoundBody, { text, outer, placeBefore }: Rewritten): FoundBody {
  const at = placeBefore(body.at);
  const isChanged = outer.slice(at.start, at.end) !== text.slice(body.at.start, body.at.end);
  const unread = body.unread?.map((each) => ({ ...each, ...placeBefore(each) }));
  return { ...body, at, unread, guess: body.guess ?? (isChanged ? 'rewritten' : undefined) };
}

/** The readings of one text that may be the body. */
export interface Finding {
  bodies: FoundBody[];
  /** Its key or its label. */
  name: string;
  /** `text` may be any message, `record` a line of the log, and `field` is under a vague key such as `data`. */
  weakness?: 'text' | 'record' | 'field';
}

/** Each test narrows the field, unless nothing passes it. */
const PREFERENCES: ((body: FoundBody, finding: Finding, headers: HeaderList) => boolean)[] = [
  ({ state, bytes }, _, headers) => state === 'exact' && bytes.length === declaredLength(headers),
  (_, { weakness }) => weakness !== 'text',
  (_, { weakness }) => weakness !== 'record',
  ({ state }) => state === 'exact',
  ({ state }) => state === 'parsed',
  (_, { weakness }) => weakness !== 'field',
  (_, { name }) => namesRawBody(name),
];

/** The findings that are likeliest to be the body, in their order. */
export function likeliest<Each extends Finding>(findings: Each[], headers: HeaderList): Each[] {
  return PREFERENCES.reduce(
    (left, test) => {
      const passing = left.filter((each) => each.bodies[0] && test(each.bodies[0], each, headers));
      return passing.length > 0 ? passing : left;
    },
    findings.filter(({ bodies }) => bodies.length > 0),
  );
}
