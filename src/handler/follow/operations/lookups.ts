// Operations that take a value out of a list, a record, the headers or the settings.

import { wordsOf } from '../../syntax/vocabulary.ts';
import { readIndex, required } from '../access.ts';
import { literalOf, pathOf, textOf } from '../literals.ts';
import { either } from '../options.ts';
import { constant, isFrom, outside, UNKNOWN } from '../values.ts';
import { add } from './change.ts';
import type { Operation } from './index.ts';

const lookUp: Operation = (use) => {
  const { run, subject, row, line } = use;
  const key = use.arg('with');
  if (!key || textOf(key) === undefined)
    return isFrom(subject, 'outside') ? undefined : readIndex(run, subject, key ?? UNKNOWN, line, true);
  // `headers.get()` on a Fetch request takes a name in any case.
  const isMethodsOnly =
    subject.kind === 'headers' && (subject.style === 'methods-only' || row.as === 'any-case');
  const found = readIndex(
    run,
    isMethodsOnly ? { kind: 'headers', style: 'any-case' } : subject,
    key,
    line,
    true,
  );
  const fallback = use.arg('and');
  if (row.as === 'required' && !fallback && use.args.length === 1) return required(found);
  return fallback && literalOf(fallback) ? either([found, fallback]) : found;
};

export const LOOKUPS = {
  item: ({ run, subject, row, line }) => readIndex(run, subject, constant(row.as ?? 0), line, true),
  /** Gives an item, and leaves the list shorter. */
  take: (use) => {
    use.store('self', add(use, 'cut'));
    return readIndex(use.run, use.subject, constant(use.row.as ?? 0), use.line, true);
  },
  lookUp,
  /** A setting, read by a function such as `getenv`. */
  setting: ({ subject, path, line }) => outside(`${path}.${textOf(subject) ?? ''}`, line),
  /** `with` is an argument that may ask for another case than `as`. */
  headers: ({ subject, row, arg }) => {
    if (row.as !== 'unknown' && subject.kind !== 'headers') return undefined;
    const asked = arg('with');
    const isLower = row.as === 'lower-case' && (!asked || wordsOf(pathOf(asked) ?? '').includes('lower'));
    return { kind: 'headers', style: isLower ? 'lower-case' : 'unknown' };
  },
  /** A Headers object lists its names in lower case. */
  listHeaders: ({ subject }) =>
    subject.kind === 'headers' && subject.style === 'methods-only'
      ? { kind: 'headers', style: 'lower-case' }
      : undefined,
} satisfies Record<string, Operation>;
