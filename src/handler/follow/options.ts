// A value that may be any of several, because the code branches.
import { literalOf } from './literals.ts';
import { isFrom, UNKNOWN, type Value } from './values.ts';

export const optionsOf = (value: Value): Value[] => (value.kind === 'either' ? value.options : [value]);

const MOST_OPTIONS = 8;

const isSame = (a: Value, b: Value) =>
  a === b || (literalOf(a) !== undefined && literalOf(a) === literalOf(b));

/** One of several values, as after a branch. */
export function either(values: Value[]): Value {
  const options = values
    .flatMap(optionsOf)
    .filter((value, index, all) => all.findIndex((earlier) => isSame(earlier, value)) === index);
  if (options.length > MOST_OPTIONS) return UNKNOWN;
  return options.length > 1 ? { kind: 'either', options } : (options[0] ?? UNKNOWN);
}

export const mapOptions = (value: Value, change: (option: Value) => Value) =>
  value.kind === 'either' ? either(value.options.map(change)) : change(value);

const isFiller = (value: Value) =>
  isFrom(value, 'literal') && (!value.origin.value || value.origin.value === '0');

/** The options, without the empty defaults that stand in for an absent value. */
export function realOptions(value: Value): Value[] {
  const real = optionsOf(value).filter((option) => !isFiller(option));
  return real.length > 0 ? real : optionsOf(value).slice(0, 1);
}
