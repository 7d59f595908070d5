// Operations that cut, edit and join text. Most add one step to a value.

import { numberOf, pathOf, textOf } from '../literals.ts';
import { format } from '../operators.ts';
import { join } from '../parts.ts';
import { type StepName, step, stepOf, withStep } from '../steps.ts';
import { constant, isFrom, UNKNOWN, type Value } from '../values.ts';
import { add, addIfFixed, change } from './change.ts';
import type { Operation } from './index.ts';

/** A pattern is never run. One that is plain text stands for that text, and one of only white space for a line break. */
function soughtBy(value: Value): Value {
  if (value.kind === 'list' && value.items.some((item) => textOf(item) === '\n')) return constant('\n');
  const source = isFrom(value, 'outside') && value.origin.path === 'RegExp' && textOf(value.origin.args?.[0]);
  if (!source) return value;
  if (/^\^?[\w=,-]+$/.test(source)) return constant(source.replace('^', ''));
  return /^(?:\\[nrst]|[[\]()|+*?])+$/.test(source) && /\\[ns]/.test(source) ? constant('\n') : value;
}

const joinList: Operation = (use) => {
  const { subject, line } = use;
  const separator = use.arg('with') ?? constant(use.row.as ?? '');
  if (subject.kind === 'list') {
    const pieces = subject.items.flatMap((item, index) => (index === 0 ? [item] : [separator, item]));
    return pieces.length > 0 ? join(pieces, line) : UNKNOWN;
  }
  return change(use, (value) => {
    if (stepOf(value, 'lines')) return withStep(value, step('join', line, textOf(separator) ?? '\n'));
    return textOf(separator) === '' ? value : withStep(value, step('cut', line));
  });
};

export const TEXT_OPERATIONS = {
  /** The same value, for our purposes. */
  keep: ({ subject, row }) =>
    row.form && subject.kind === 'data' ? { ...subject, form: row.form } : subject,
  /** Adds the step that `as` names. */
  step: (use) =>
    pathOf(use.subject) !== undefined && use.row.as === 'cut' ? undefined : add(use, use.row.as as StepName),
  trim: (use) => {
    const characters = use.arg('with');
    return characters && textOf(characters)?.trim() !== ''
      ? addIfFixed(use, 'strip-characters', [characters, constant(use.row.as ?? '')])
      : add(use, 'trim');
  },
  split: (use) => {
    // In some languages the separator is a pattern.
    if (/[\\[]/.test(textOf(use.arg('with')) ?? '')) return add(use, 'cut');
    const limit = numberOf(use.arg('and'));
    // `as` says what to add to the limit to get the number of pieces. JavaScript's limit only drops pieces.
    const pieces = limit === undefined || use.row.as === undefined ? null : limit + Number(use.row.as);
    return addIfFixed(use, 'split', [use.arg('with') ?? constant(' '), constant(pieces)]);
  },
  cutOnce: (use) => addIfFixed(use, use.row.as as StepName, [use.arg('with'), constant(2)]),
  replace: (use) => {
    const [old, fresh = constant('')] = [soughtBy(use.arg('with') ?? UNKNOWN), use.arg('and')];
    // Line breaks are often replaced by the system's own, which is not a fixed text.
    return addIfFixed(
      use,
      'replace',
      textOf(old) === '\n' && !textOf(fresh) ? [old, constant('')] : [old, fresh],
    );
  },
  stripPrefix: (use) => addIfFixed(use, 'strip-prefix', [use.arg('with') ?? UNKNOWN]),
  /** Where `as` is `length`, the second argument is a length and not an end. */
  slice: (use) => {
    const hasLength = use.row.as === 'length' && use.arg('and');
    return hasLength
      ? add(use, 'cut')
      : addIfFixed(use, 'slice', [use.arg('with') ?? constant(0), use.arg('and')]);
  },
  length: (use) => {
    const text = textOf(use.subject);
    return text === undefined
      ? use.subject.kind === 'data'
        ? add(use, 'length')
        : UNKNOWN
      : constant(text.length, use.line);
  },
  joinList,
  concatenate: ({ args, receiver, row, line }) => {
    const pieces = [...(row.of === 'self' && receiver ? [receiver] : []), ...args];
    return join(
      pieces.filter((piece) => piece.kind !== 'list' || piece.items.length > 0),
      line,
    );
  },
  format: ({ run, subject, args, line }) =>
    format(
      run,
      subject,
      args.filter((arg) => arg !== subject),
      line,
    ),
} satisfies Record<string, Operation>;
