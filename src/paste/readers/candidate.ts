// What a reader is given, and what it gives back.

import type { HeaderList } from '../../core/request.ts';
import type { Guess, NoteId, Paste, PastedBody, RequestLine } from '../reading.ts';
import { visibleToReaders } from '../segment/spans.ts';
import type { Anchor } from '../syntax/names.ts';
import { hasNoBytes, textAsBytes } from '../syntax/raw-bytes.ts';
import type { Rewritten } from '../syntax/rewrite.ts';
import { type Range, skipSpace } from '../syntax/text.ts';

/** The text that a reader is asked about. */
export class Source {
  readonly text: string;
  /** The wrappers that are already off. */
  readonly wrappers: readonly string[];
  /** The bytes of `text`, where they came from a file and nothing has been undone. */
  bytes?: Uint8Array;
  /** It is one of several records, so the line breaks at its end may only keep them apart. */
  isAmongOthers?: boolean;
  private blanked?: string;

  constructor(text: string, wrappers: readonly string[] = [], visible?: string) {
    [this.text, this.wrappers, this.blanked] = [text, wrappers, visible];
  }

  /** The same text with code, settings and responses blanked out. Search this, and take values from `text`. */
  get visible(): string {
    this.blanked ??= visibleToReaders(this.text);
    return this.blanked;
  }

  upTo(end: number): Source {
    return new Source(this.text.slice(0, end), this.wrappers, this.visible.slice(0, end));
  }
}

export interface FoundBody extends Pick<PastedBody, 'bytes' | 'state' | 'notation'> {
  at: Range;
  guess?: Guess;
  note?: NoteId;
  setAside?: Range[];
  /** It is unlikely to be the body, and counts only if the signature matches it. */
  isLongShot?: boolean;
}

/** One way to read a text as a request. */
export interface Candidate
  extends RequestLine,
    Pick<Paste, 'format' | 'bareSignature' | 'computed' | 'receivedAt' | 'identity'> {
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
export function leaveOut(body: FoundBody, text: string, ranges: Range[], guess = body.guess): FoundBody {
  const added = ranges.filter(({ start, end }) => text.slice(start, end).trim());
  if (added.length === 0) return body;
  const setAside = [...(body.setAside ?? [])];
  for (const range of added) {
    const start = skipSpace(text, range.start);
    const isNew = !setAside.some((each) => each.start <= start && start < each.end);
    if (isNew) setAside.push({ start, end: start + text.slice(start, range.end).trimEnd().length });
  }
  return { ...body, guess, setAside };
}

/** A body that was found in a rewritten text, with its places in the text as it was before. */
export function bodyBefore(body: FoundBody, { text, outer, placeBefore }: Rewritten): FoundBody {
  const at = placeBefore(body.at);
  const isChanged = outer.slice(at.start, at.end) !== text.slice(body.at.start, body.at.end);
  const guess = body.guess ?? (isChanged ? 'rewritten' : undefined);
  return { ...body, at, setAside: body.setAside?.map(placeBefore), guess };
}
