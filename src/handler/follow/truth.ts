// Whether a value is true, and what becomes of values that cannot be followed.

import { literalOf, pathOf } from './literals.ts';
import { optionsOf } from './options.ts';
import { leavesOf } from './parts.ts';
import type { Run } from './run.ts';
import type { StepName } from './steps.ts';
import { constant, type Data, isFrom, UNKNOWN, type Value } from './values.ts';

/** `HTTP_X_NAME`, `x_name` and `X-Name` are all `x-name`. */
export const plainHeaderName = (asked: string) =>
  asked
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/^http-/, '');

/** A name for the header or the setting that a value comes from, if it could be absent. */
export function subjectOf({ origin }: Data): string | undefined {
  if (origin.from === 'header') return `header ${plainHeaderName(origin.asked)}`;
  return origin.from === 'outside' && origin.path ? origin.path : undefined;
}

const presenceOf = (run: Run, value: Data) => run.assumed.presence?.get(subjectOf(value) ?? '');

export const isAbsent = (run: Run, value: Value) =>
  leavesOf(value).some((leaf) => presenceOf(run, leaf) === false);

const KEEPS_EMPTINESS: StepName[] = ['convert', 'trim', 'lower', 'upper', 'length'];

function truthOfData(run: Run, value: Data): boolean | undefined {
  const fixed = literalOf(value);
  if (fixed !== undefined) return Boolean(fixed);
  const isPresent = presenceOf(run, value);
  if (isPresent === undefined) return undefined;
  if (!value.steps.every(({ does }) => KEEPS_EMPTINESS.includes(does))) {
    run.trace.isUncertain ||= !isPresent;
    return undefined;
  }
  if (!isPresent) run.decisions++;
  return isPresent;
}

/** Undefined if it cannot be told. */
export function truthOf(run: Run, value: Value): boolean | undefined {
  const truths = optionsOf(value).map((option) => {
    if (option.kind === 'data') return truthOfData(run, option);
    if (option.kind === 'promise' && literalOf(option.value) === false) run.trace.unawaitedAt = option.line;
    return option.kind === 'promise' || option.kind === 'function' ? true : undefined;
  });
  const truth = truths.every((one) => one === truths[0]) ? truths[0] : undefined;
  // A check's result may be hidden in a value whose truth cannot be told.
  if (truth === undefined && run.trace.checks.length > 0 && value.kind !== 'either' && sketch(value))
    run.record({ type: 'doubt', id: `test ${sketch(value)}`, line: 0 });
  return truth;
}

export const fromTruth = (truth: boolean | undefined): Value =>
  truth === undefined ? UNKNOWN : constant(truth);

export function negate(run: Run, value: Value): Value {
  const truth = truthOf(run, value);
  return fromTruth(truth === undefined ? undefined : !truth);
}

/** Enough of a value to tell a refusal from an acceptance: its fixed parts, and the names that it uses. */
export function sketch(value: Value, depth = 2): string {
  if (depth < 0) return '';
  const inner = (values: Value[]) => values.map((one) => sketch(one, depth - 1)).join();
  if (value.kind === 'list') return inner(value.items);
  if (value.kind === 'either') return inner(value.options);
  if (value.kind === 'promise') return sketch(value.value, depth);
  if (value.kind === 'record')
    return value.isClass ? '' : inner([...value.fields.values()].map((cell) => cell.value));
  if (isFrom(value, 'joined')) return inner(value.origin.parts);
  if (isFrom(value, 'literal')) return String(literalOf(value) ?? value.origin.value ?? '');
  const isResult = isFrom(value, 'outside') && value.origin.args;
  return isResult ? '' : (pathOf(value) ?? '');
}

/** The same for a value that is handed on, where null may stand for an event that a failed check did not give. */
export const sketchOfGiven = (value: Value) => (literalOf(value) === null ? 'null' : sketch(value));

/** Notes that values went where they cannot be followed. */
export function loseTrack(run: Run, values: Value[]): void {
  // Whatever is given a promise may wait for it.
  const isPromise = (value: Value) =>
    value.kind === 'list' ? value.items.some(({ kind }) => kind === 'promise') : value.kind === 'promise';
  const mayBeResult = run.trace.checks.length > 0 && values.some(isPromise);
  run.trace.isUncertain ||= mayBeResult || values.some((value) => isAbsent(run, value));
}

/** The unknown result of an operation that is not modelled. A check's result may be hidden in it. */
export function blur(run: Run, values: Value[], line: number): Value {
  loseTrack(run, values);
  const fixed = values.flatMap(optionsOf).map(literalOf);
  if (fixed.some((one) => one !== undefined && one !== null)) {
    run.record({ type: 'exit', id: `${line} ${fixed.join()}`, line });
  }
  // It may also be held as a name, such as `Status.REFUSED`, or as an event that is still null.
  const names = values.map(sketchOfGiven).join('');
  if (names && (run.trace.checks.length > 0 || fixed.includes(null)))
    run.record({ type: 'doubt', id: `${line} ${names}`, line });
  return UNKNOWN;
}

/** What a check returns when it fails, in a language that returns its errors. */
export const FAILURE = 'the check failed';
