// The one guard on meaning. A repair may change how a body is written, and never what it says: that would
// explain tampering away. It runs after a match, and trusts no cause.

import { toBytes } from '../../core/bytes.ts';
import { Body } from '../search/body.ts';
import { unwrap } from '../search/unwrap.ts';
import { latin1Text, latin1ToWindows1252, windows1252ToLatin1 } from '../text/single-byte.ts';
import { utf16Of } from '../text/utf16.ts';
import { type Interpretation, sameScalar, type Value, valuesOf } from './values.ts';

/** `lossy`: they agree but for characters or details that the repair loses. */
export type Agreement = 'same' | 'lossy' | 'changed';

const BEST_FIRST: Agreement[] = ['same', 'lossy', 'changed'];
const best = (all: Agreement[]) => BEST_FIRST.find((each) => all.includes(each)) ?? 'changed';
const worst = (all: Agreement[]) => BEST_FIRST.findLast((each) => all.includes(each)) ?? 'same';

/** Whether `plain` is `text` with something else in place of each run of non-ASCII characters. */
function hasSameAscii(text: string, plain: string): boolean {
  const [first = '', ...pieces] = text.split(/[\u0080-\uffff]+/);
  const last = pieces.pop();
  if (last === undefined || !plain.startsWith(first) || !plain.endsWith(last)) return false;
  let position = first.length;
  for (const piece of pieces) {
    const found = plain.indexOf(piece, position + 1);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return position < plain.length - last.length;
}

/** Whether reading the UTF-8 of `text` one byte to a character, up to three times, gives `misread`. */
function isMisreading(text: string, misread: string): boolean {
  const wanted = windows1252ToLatin1(misread);
  return [latin1Text, (bytes: Uint8Array) => latin1ToWindows1252(latin1Text(bytes))].some((read) => {
    let current = text;
    for (let times = 0; times <= 3; times++, current = read(toBytes(current))) {
      if (windows1252ToLatin1(current) === wanted) return true;
    }
    return false;
  });
}

function compareText(a: string, b: string): Agreement {
  if (a === b) return 'same';
  if (!hasSameAscii(a, b) && !hasSameAscii(b, a)) return 'changed';
  // A misreading is never the shorter of the two.
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return isMisreading(shorter, longer) ? 'same' : 'lossy';
}

function compareValues(a: Value, b: Value): Agreement {
  if (a.kind === 'scalar' || b.kind === 'scalar') {
    return a.kind === 'scalar' && b.kind === 'scalar' && sameScalar(a.written, b.written)
      ? 'same'
      : 'changed';
  }
  if (a.kind === 'text' || b.kind === 'text') {
    return a.kind === 'text' && b.kind === 'text' ? compareText(a.text, b.text) : 'changed';
  }
  if (a.members.length !== b.members.length) return 'changed';
  // PHP cannot tell an empty object from an empty list.
  if (a.kind !== b.kind) return a.members.length === 0 ? 'lossy' : 'changed';
  return worst(
    a.members.flatMap(([key, value], index) => {
      const [otherKey, other] = b.members[index] ?? [key, value];
      return [compareText(key, otherKey), compareValues(value, other)];
    }),
  );
}

function textOf({ bytes, text }: Body): string {
  const utf16 = utf16Of(bytes);
  return (utf16 ? new TextDecoder(utf16).decode(bytes) : (text ?? latin1Text(bytes))).trim();
}

const MOST_LAYERS = 6;

/** The body's text, and that of whatever is wrapped inside it. */
async function layersOf(outermost: Body): Promise<string[]> {
  const layers: string[] = [];
  for (let body: Body | undefined = outermost; body && layers.length < MOST_LAYERS; ) {
    const text = textOf(body);
    layers.push(text);
    body = ((await unwrap(body)) ?? (await unwrap(new Body(text))))?.body;
  }
  return layers;
}

/** How a line ends says nothing, but a line break that is gone may have kept two words apart. */
function compareLines(a: string, b: string): Agreement {
  const withBreaksAs = (mark: string) => {
    const [one = '', other = ''] = [a, b].map((text) => text.replace(/[ \t]{0,200}[\r\n]+/g, mark));
    return compareText(one, other);
  };
  return best([withBreaksAs('\n'), worst([withBreaksAs(''), 'lossy'])]);
}

const compareInterpretations = (a: Interpretation, b: Interpretation) =>
  worst([compareValues(a.value, b.value), a.isLoose || b.isLoose ? 'lossy' : 'same']);

function compareLayers(a: string, b: string): Agreement {
  const [first, second] = [valuesOf(a), valuesOf(b)];
  if (first.length === 0 || second.length === 0) return compareLines(a, b);
  return best(first.flatMap((one) => second.map((other) => compareInterpretations(one, other))));
}

/** Whether two bodies say the same, whatever their layout, escapes, character set and wrappers. */
export async function compareMeaning(pasted: Body, signed: Body): Promise<Agreement> {
  if (pasted === signed || textOf(pasted) === textOf(signed)) return 'same';
  const [first, second] = [await layersOf(pasted), await layersOf(signed)];
  let agreement: Agreement = 'changed';
  for (const [a, b] of first
    .toReversed()
    .flatMap((one) => second.toReversed().map((other) => [one, other] as const))) {
    agreement = best([agreement, compareLayers(a, b)]);
    if (agreement === 'same') break;
  }
  return agreement;
}

const holdsFields = ({ text = '' }: Body) =>
  valuesOf(text.trimEnd()).some(({ value }) => value.kind === 'object');

/** Where only fields are signed, a wrapper or a mark in front renames the first one, and so hides it from the check. */
export const hidesField = (pasted: Body, signed: Body) => holdsFields(pasted) && !holdsFields(signed);
