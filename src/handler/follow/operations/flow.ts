// Operations on time, callbacks, promises and middleware.
import { isLog } from '../../apis/library/effects.ts';
import { elementOf } from '../access.ts';
import { callValue } from '../calls.ts';
import { recordTimeTest } from '../compare.ts';
import { invoke, promised } from '../invoke.ts';
import { literalOf, pathOf, textOf } from '../literals.ts';
import { difference, presenceIn, settle } from '../operators.ts';
import { optionsOf } from '../options.ts';
import { step, withStep } from '../steps.ts';
import { FAILURE, negate, truthOf } from '../truth.ts';
import { type BodyParser, constant, data, NOTHING, outside, UNKNOWN, type Value } from '../values.ts';
import { newSink } from './buffers.ts';
import type { Operation, Use } from './index.ts';

const callBack = (use: Use, callback: Value | undefined, value: Value) =>
  callback?.kind === 'function' ? invoke(use.run, callback, [value], use.line) : undefined;

const CONTENT_TYPES = { json: 'json', form: 'urlencoded' };

/** Whether a parser's `type` option takes in what the sender posts. */
function readsType(use: Use, type: Value): boolean | undefined {
  const wanted = CONTENT_TYPES[use.run.setting.posts];
  const texts = (type.kind === 'list' ? type.items : [type]).map(textOf);
  if (type.kind === 'function') return literalOf(callBack(use, type, UNKNOWN)) === true || undefined;
  if (texts.some((text) => text?.includes(wanted) || text?.endsWith('/*'))) return true;
  return texts.includes(undefined) ? undefined : false;
}

/** `as` is the kind of content that the parser reads unless it is told otherwise. */
const parser: Operation = (use) => {
  const { run, row, name, path, line } = use;
  const type = use.arg('with');
  const hasUnknownOptions = use.args.some(({ kind }) => kind !== 'record');
  const applies = type ? readsType(use, type) : row.as === run.setting.posts;
  const made: BodyParser = {
    kind: 'parser',
    line,
    name: `${path?.split('.').slice(-2).join('.') ?? name}()`,
    gives: row.form === 'bytes' || row.form === 'text' ? row.form : 'parsed',
    applies: hasUnknownOptions ? undefined : applies,
    verify: hasUnknownOptions ? UNKNOWN : use.arg('and'),
    isForForms: row.as === 'form' && !type,
    lacksType: !type && !hasUnknownOptions && !row.as,
  };
  return made;
};

/** `then` with one or two callbacks, and `catch`. */
const then: Operation = (use) => {
  const { run, subject, line } = use;
  const isRejected = subject.kind === 'promise' && subject.isRejected;
  const [onValue, onError] = [use.arg('with'), use.arg('and')];
  for (const callback of [onValue, onError])
    if (callback?.kind === 'function') run.entered.add(callback.node);
  if (isRejected && onError) {
    run.trace.unawaitedAt = undefined;
    // A handler that is not in the paste may refuse the request, or throw again.
    run.trace.isUncertain ||= onError.kind !== 'function' && !isLog(pathOf(onError) ?? '');
  }
  return promised(
    run,
    () => {
      if (isRejected && onError) return settle(run, callValue({ ...use, args: [UNKNOWN] }, onError));
      const value = settle(run, subject);
      return settle(run, callBack(use, onValue, value) ?? value);
    },
    line,
  );
};

export const FLOW_OPERATIONS = {
  /** `as` is how many of its units make a second. With an argument, it is a date made from that. */
  clock: ({ args: [time], row, line }) =>
    time ?? withStep(data({ from: 'clock' }, line), step('scale', line, row.as ?? 1)),
  since: (use) => difference(use.subject, use.arg('with') ?? data({ from: 'clock' }, use.line), use.line),
  order: (use) => {
    recordTimeTest(use.run, use.subject, use.arg('with') ?? UNKNOWN, use.line);
    return UNKNOWN;
  },
  isEmpty: ({ run, subject }) => negate(run, subject),
  isPresent: ({ run, subject }) => negate(run, negate(run, subject)),
  has: (use) => presenceIn(use.run, use.subject, use.arg('with') ?? UNKNOWN, use.line),
  /** Calls back with any one item. A `map` or a `some` gives what the callback gives. */
  each: (use) => {
    const { run, subject, row, line } = use;
    const item = elementOf(run, subject, line);
    const result = callBack(use, use.arg('with'), item);
    if (!result) return undefined;
    if (row.as === 'item') return item;
    return row.as === 'same' ? subject : result;
  },
  promise: (use) => {
    const resolve = newSink();
    const reject = outside('reject', use.line);
    if (use.subject.kind !== 'function') return undefined;
    invoke(use.run, use.subject, [resolve, reject], use.line);
    return { kind: 'promise', value: textOf(resolve.content.value) === '' ? UNKNOWN : resolve.content.value };
  },
  chain: then,
  parser,
  /** A call that never returns. With `as`, only if its first argument has that truth. */
  exit: ({ run, subject, row, line }) => {
    const truth = row.as === undefined ? undefined : truthOf(run, subject);
    if (row.as === undefined || String(truth) === row.as) run.leaving = 'throw';
    else if (truth === undefined)
      run.record({ type: 'exit', id: `${line} ${optionsOf(subject).map(literalOf)}`, line });
    return NOTHING;
  },
  /** Makes an error, which is never nil. */
  failure: () => constant(FAILURE),
  /** A method that only calls the function that it is called on. */
  call: (use) => (use.subject.kind === 'function' ? callValue(use, use.subject) : undefined),
  pattern: ({ args, line }) => data({ from: 'outside', path: 'RegExp', args }, line),
  /** Names methods that run before the handler, and whose results the framework drops. */
  filter: ({ run, args, named, line }) => {
    const test = named.get('if') ?? named.get('unless');
    const condition = test && { test, runsIf: named.has('if'), line };
    const filters = args
      .map((arg) => (arg.kind === 'function' ? arg.node : textOf(arg)))
      .filter((one) => one !== undefined);
    for (const filter of filters) run.filters.set(filter, condition);
    return filters.length === args.length ? NOTHING : undefined;
  },
  module: ({ subject, line }) => outside(textOf(subject) ?? '', line),
  /** PHP's `define`. */
  define: ({ run, subject, args: [, value] }) => {
    const name = textOf(subject);
    if (name === undefined || !value) return undefined;
    run.freeNames.set(name, value);
    if (value.kind === 'data') run.namedTexts.push({ name, value });
    return NOTHING;
  },
} satisfies Record<string, Operation>;
