// Reads a value that the code itself fixes.
import type { Literal } from '../syntax/tree.ts';
import type { Step } from './steps.ts';
import { isFrom, type Value } from './values.ts';

function fold(value: Literal | undefined, { does, with: [a, b] }: Step): Literal | undefined {
  if (does === 'convert' || does === 'charset' || does === 'number') return value;
  if (typeof value !== 'string') return undefined;
  if (does === 'lower') return value.toLowerCase();
  if (does === 'upper') return value.toUpperCase();
  if (does === 'trim') return value.trim();
  return does === 'replace' ? value.replaceAll(String(a), String(b)) : undefined;
}

/** The value itself, if the code fixes it. */
export const literalOf = (value: Value | undefined): Literal | undefined =>
  isFrom(value, 'literal') ? value.steps.reduce(fold, value.origin.value) : undefined;

export function textOf(value: Value | undefined): string | undefined {
  const fixed = literalOf(value);
  return typeof fixed === 'string' ? fixed : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  const fixed = literalOf(value);
  return typeof fixed === 'number' ? fixed : undefined;
}

/** The dotted name of something from outside that nothing was done to. */
export const pathOf = (value: Value | undefined) =>
  isFrom(value, 'outside') && value.steps.length === 0 ? value.origin.path : undefined;
