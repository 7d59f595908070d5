// A value that is put together from others.
import { literalOf } from './literals.ts';
import { constant, type Data, data, isFrom, type Mac, type Origin, UNKNOWN, type Value } from './values.ts';

/** The values that a value is made of. A digest's message is not among them. */
function partsOf(value: Value): Value[] {
  if (value.kind === 'either') return value.options;
  if (value.kind === 'list') return value.items;
  if (value.kind === 'promise') return [value.value];
  return isFrom(value, 'joined') ? value.origin.parts : [];
}

/** A larger value is unknown, so that doubling one again and again cannot take exponential time. */
const MOST_LEAVES = 64;

/** The data at the bottom of a value. */
export function leavesOf(value: Value): Data[] {
  const leaves: Data[] = [];
  const waiting = [value];
  for (let visits = 0; visits < MOST_LEAVES * 4; visits++) {
    const next = waiting.pop();
    if (!next) return leaves;
    if (next.kind === 'data' && next.origin.from !== 'joined') leaves.push(next);
    waiting.push(...partsOf(next).toReversed());
  }
  return [...leaves, ...Array<Data>(MOST_LEAVES).fill(UNKNOWN)];
}

export const holds = (value: Value, from: Origin['from']) =>
  leavesOf(value).some((leaf) => isFrom(leaf, from));

export const lacksKey = ({ key }: Mac) => !key || holds(key, 'body');

/** Pieces of text or bytes, one after another. */
export function join(pieces: Value[], line: number): Value {
  // A message that is only handed on keeps the line on which it was built.
  const [only, second] = pieces.filter((piece) => literalOf(piece) !== '');
  if (isFrom(only, 'joined') && !second) return only;
  const parts = pieces
    .flatMap((piece) => (isFrom(piece, 'joined') && piece.steps.length === 0 ? piece.origin.parts : [piece]))
    .filter((part) => literalOf(part) !== '' && literalOf(part) !== null);
  const texts = parts.map(literalOf);
  const forms = pieces.map((piece) => (piece.kind === 'data' ? piece.form : undefined));
  const form = forms.includes('text') ? 'text' : forms.find(Boolean);
  if (parts.length === 1 && parts[0]) return parts[0];
  if (!texts.includes(undefined)) {
    const text = texts.join('');
    return text.length > 4096 ? UNKNOWN : { ...constant(text, line), form };
  }
  const joined = data({ from: 'joined', parts }, line, form);
  return leavesOf(joined).length > MOST_LEAVES ? UNKNOWN : joined;
}
