// Whether the code joins the same parts as the sender, in the same order.

import { literalOf, textOf } from '../follow/literals.ts';
import { realOptions } from '../follow/options.ts';
import { holds, leavesOf } from '../follow/parts.ts';
import { stepOf, withStep } from '../follow/steps.ts';
import { plainHeaderName } from '../follow/truth.ts';
import { type Data, type DataFrom, isFrom, type Value } from '../follow/values.ts';
import type { RecipePart } from '../reading.ts';
import type { Recipe, Sender, SignedPart } from '../senders.ts';
import { type Case, fault, type Judgement, note } from './notes.ts';
import { MESSAGE_ID, replay, TIMESTAMP } from './replay.ts';

/** The pieces of a message. What was done to the whole, such as turning it into bytes, is passed down to each. */
export function piecesOf(value: Value): Value[] {
  if (literalOf(value) === '') return [];
  if (!isFrom(value, 'joined') || value.steps.some(({ does }) => does !== 'convert' && does !== 'charset'))
    return [value];
  const passDown = (piece: Value) =>
    piece.kind === 'data' ? value.steps.reduce((one, step) => withStep(one, step), piece) : piece;
  return value.origin.parts.map(passDown).flatMap(piecesOf);
}

const UNKNOWN_PART: SignedPart = { kind: 'unknown', text: 'not followed' };
const named = (kind: SignedPart['kind'], text: string = kind): SignedPart => ({ kind, text });

function headerPart(sender: Sender | undefined, value: DataFrom<'header'>): SignedPart {
  const name = plainHeaderName(value.origin.asked);
  if (!sender?.shapes.has(name) || stepOf(value, 'opaque')) return { ...UNKNOWN_PART, text: name };
  const texts = replay(sender, value);
  if (sender.headers.id.includes(name))
    return !texts || texts.includes(MESSAGE_ID) ? named('id') : UNKNOWN_PART;
  if (!sender.headers.timestamp.includes(name)) return UNKNOWN_PART;
  if (!texts || texts.includes(TIMESTAMP)) return named('timestamp');
  return texts.length === 1 ? named('text', texts[0]?.replace(TIMESTAMP, '<timestamp>')) : UNKNOWN_PART;
}

function partOfOption(sender: Sender | undefined, value: Value): SignedPart {
  if (isFrom(value, 'header')) return headerPart(sender, value);
  if (isFrom(value, 'body')) {
    const isWhole = !stepOf(value, 'opaque', 'cut') && (!stepOf(value, 'field') || stepOf(value, 'write'));
    return isWhole ? named('body') : UNKNOWN_PART;
  }
  if (isFrom(value, 'clock')) return named('timestamp');
  if (isFrom(value, 'method')) return named('method');
  const fixed = literalOf(value);
  return fixed === undefined ? UNKNOWN_PART : named('text', String(fixed));
}

function partOf(sender: Sender | undefined, piece: Value): SignedPart {
  const [first = UNKNOWN_PART, ...others] = realOptions(piece).map((option) => partOfOption(sender, option));
  return others.every(({ kind, text }) => kind === first.kind && text === first.text) ? first : UNKNOWN_PART;
}

/** One token for each character of fixed text, and one for each other part. */
const tokensOf = (parts: SignedPart[]) =>
  parts.flatMap(({ kind, text }) => (kind === 'text' ? [...text] : [kind]));

/** Whether the two could be the same, where an unknown part may stand for any run of tokens. */
function couldMatch(mine: string[], theirs: string[]): boolean {
  let reached = new Set([0]);
  for (const token of mine) {
    const earliest = Math.min(...reached);
    reached = new Set(
      token === 'unknown'
        ? Array.from({ length: Math.max(0, theirs.length + 1 - earliest) }, (_, offset) => earliest + offset)
        : [...reached].filter((index) => theirs[index] === token).map((index) => index + 1),
    );
  }
  return reached.has(theirs.length);
}

const layoutOf = (parts: SignedPart[]) =>
  parts
    .map(({ kind, text }) =>
      kind === 'text' ? JSON.stringify(text).slice(1, -1) : `{${kind === 'unknown' ? '…' : kind}}`,
    )
    .join('');

/** The message as parts for a diagram, with those marked that the sender does not have in that place. */
export function messageParts(sender: Sender | undefined, pieces: Value[], isWrong: boolean): RecipePart[] {
  const parts = pieces.map((piece) => partOf(sender, piece));
  const wanted = sender?.recipe?.message ?? [];
  return parts.map((part, index) => ({
    ...part,
    differs:
      isWrong &&
      part.kind !== 'unknown' &&
      (part.kind !== wanted[index]?.kind || part.text !== wanted[index]?.text),
  }));
}

const SIGN_THE_HEADER = "Sign the timestamp exactly as the sender's header gives it.";

function alteredTimestamp(sender: Sender, piece: Data): Judgement {
  if (isFrom(piece, 'clock'))
    return fault(
      'timestamp-altered',
      piece.line,
      `The code signs its own clock's time. ${sender.name} signs the time in its header.`,
      SIGN_THE_HEADER,
      'message',
    );
  const [scale, scaleBack] = piece.steps.filter(({ does }) => does === 'scale');
  if (!scale || scaleBack || !isFrom(piece, 'header')) return 'right';
  return fault(
    'timestamp-altered',
    scale.line,
    "The timestamp is changed to another unit here, and that number is signed in place of the header's.",
    SIGN_THE_HEADER,
    'time-unit',
  );
}

/** A field of the body where the header's timestamp belongs, in a message that is otherwise the sender's. */
function timestampOfBody(sender: Sender, wanted: SignedPart[], parts: SignedPart[], pieces: Value[]) {
  const index = wanted.findIndex(({ kind }) => kind === 'timestamp');
  const piece = pieces[index];
  const field = isFrom(piece, 'body') && !stepOf(piece, 'write') ? stepOf(piece, 'field') : undefined;
  const isOtherwiseRight = wanted.every(({ kind }, at) => at === index || parts[at]?.kind === kind);
  if (!field || !isOtherwiseRight || sender.headers.timestamp.length === 0) return undefined;
  const message = `The time that is signed here is a field of the body. ${sender.name} signs the time in its header.`;
  return fault('timestamp-altered', field.line, message, SIGN_THE_HEADER, 'message');
}

export function checkMessage(
  at: Case,
  sender: Sender,
  { message }: Recipe,
  pieces: Value[],
  line: number,
): void {
  const parts = pieces.map((piece) => partOf(sender, piece));
  const isModelled = message.every(({ kind }) => kind !== 'unknown');
  // A URL is made of many pieces, which are judged apart.
  if (!isModelled || (message.some(({ kind }) => kind === 'url') && pieces.some(mayBeUrl))) return;
  // What is put between the body's lines is judged with the body.
  if (pieces.some((piece) => isFrom(piece, 'body') && stepOf(piece, 'lines'))) return;
  const wanted = layoutOf(message);
  if (!couldMatch(tokensOf(parts), tokensOf(message))) {
    const built = pieces.length === 0 ? 'nothing' : layoutOf(parts);
    at.notes.faults.push(
      fault(
        'signed-string',
        line,
        `The code signs ${built}. ${sender.name} signs ${wanted}.`,
        `Build the message as ${wanted}, with nothing else in it.`,
        'message',
      ),
    );
    return;
  }
  const altered =
    timestampOfBody(sender, message, parts, pieces) ??
    pieces
      .map((piece) => (piece.kind === 'data' ? alteredTimestamp(sender, piece) : 'right'))
      .find((one) => one !== 'right');
  const isFollowed = parts.every(({ kind }) => kind !== 'unknown');
  if (altered || message.length > 1)
    note(
      at,
      altered ?? (isFollowed ? 'right' : 'unknown'),
      `The signed message is ${wanted}, as ${sender.name} builds it.`,
      `Whether the message on line ${line} is ${wanted}.`,
    );
}

export const mayBeUrl = (piece: Value) =>
  holds(piece, 'url') || leavesOf(piece).some((leaf) => textOf(leaf)?.startsWith('http'));
