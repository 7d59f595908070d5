// Operations on streams, and on buffers that are written to.
import { callValue } from '../calls.ts';
import { literalOf, textOf } from '../literals.ts';
import { format, textPiece } from '../operators.ts';
import { mapOptions } from '../options.ts';
import { holds, join } from '../parts.ts';
import { bodyWith, readStream, rewind } from '../request.ts';
import type { Run } from '../run.ts';
import { type StepName, step, stepOf, withStep } from '../steps.ts';
import { sketch } from '../truth.ts';
import { constant, isFrom, NOTHING, type Sink, type Stream, UNKNOWN, type Value } from '../values.ts';
import { convert, notationOf } from './conversions.ts';
import type { Operation, Use } from './index.ts';

/** In Node, the request is its own stream. */
function streamOf(value: Value | undefined): Stream | undefined {
  if (value?.kind === 'request' && value.path === '')
    return { kind: 'stream', request: value.request, steps: [], tee: value.request.tee };
  return value?.kind === 'stream' ? value : undefined;
}

/** What is read from a buffer, from where it stands. */
const readOn = ({ content, spent }: Sink) =>
  mapOptions(spent?.value ?? NOTHING, (left) => (left === NOTHING ? content.value : left));

/** The data that a value holds or gives. */
export function contentOf(run: Run, value: Value, line: number): Value {
  return mapOptions(value, (option) => {
    const stream = streamOf(option);
    if (stream) return readStream(run, stream, line);
    if (option.kind === 'sink') return option.hasher ? UNKNOWN : readOn(option);
    return option.kind === 'promise' ? textPiece(run, option, line) : option;
  });
}

export function append(run: Run, sink: Value, piece: Value, line: number): Value {
  if (sink.kind !== 'sink') return UNKNOWN;
  // Code that is not followed may have gone back to the start.
  if (piece === UNKNOWN) rewind(run, sink);
  run.memory.write(sink.content, join([sink.content.value, contentOf(run, piece, line)], line));
  return sink;
}

export const newSink = (content: Value = constant('')): Sink => ({
  kind: 'sink',
  content: { value: content },
});

const read: Operation = ({ run, subject, row, line }) => {
  const stream = streamOf(subject);
  if (stream)
    return readStream(
      run,
      { ...stream, steps: [...stream.steps, ...(row.as ? [step(row.as as StepName, line)] : [])] },
      line,
      row.form,
    );
  if (subject.kind === 'sink' && !subject.hasher)
    return row.form === 'text' ? readOn(subject) : subject.content.value;
  return isFrom(subject, 'body') && !row.as ? { ...subject, form: row.form ?? subject.form } : undefined;
};

/** A reader over a stream, which may have a charset, or go line by line. */
const wrap: Operation = (use) => {
  const { subject, row, line } = use;
  if (subject.kind !== 'stream') return subject;
  const [does, charset] = notationOf(use.arg('with')) ?? [];
  const added = row.as
    ? [step(row.as as StepName, line)]
    : does === 'charset'
      ? [step(does, line, charset ?? '')]
      : [];
  return { ...subject, steps: [...subject.steps, ...added] };
};

/** A list or a string grows by being stored again under its name. */
function grow({ subject, store, line }: Use, piece: Value): Value | undefined {
  if (
    subject.kind !== 'list' &&
    textOf(subject) === undefined &&
    !isFrom(subject, 'joined') &&
    !isFrom(subject, 'body')
  )
    return undefined;
  const grown: Value =
    subject.kind === 'list'
      ? { kind: 'list', items: [...subject.items.slice(-64), piece] }
      : join([subject, piece], line);
  store('self', grown);
  return grown;
}

const write: Operation = (use) => {
  const { run, subject, row, args, line } = use;
  const given = use.arg('message') ?? UNKNOWN;
  const formatted =
    row.as === 'format' ? format(run, given, args.slice(args.indexOf(given) + 1), line) : given;
  // What is noted here, such as an entry in a list of errors, may refuse the request later.
  run.record({ type: 'exit', id: `${line} ${sketch(given)}`, line });
  const name = use.arg('with');
  const piece = mapOptions(formatted ?? UNKNOWN, (one) =>
    name && one.kind === 'data' ? convert(use, one, 'bytes', name) : one,
  );
  return subject.kind === 'sink' ? append(run, subject, piece, line) : grow(use, piece);
};

export const BUFFER_OPERATIONS = {
  buffer: ({ run, args: [first], line }) =>
    newSink(first && typeof literalOf(first) !== 'number' ? contentOf(run, first, line) : undefined),
  read,
  /** One read of a stream, into the buffer that it is given. */
  readOnce: ({ run, subject, store, line }) => {
    if (subject.kind !== 'stream') return undefined;
    store(
      0,
      mapOptions(readStream(run, subject, line), (one) =>
        one.kind === 'data' && !stepOf(one, 'used-up') ? withStep(one, step('one-read', line)) : one,
      ),
    );
    return UNKNOWN;
  },
  wrap,
  append: write,
  /** Fills a stream in memory, which then stands at its end. */
  copy: (use) => {
    const { run, subject, line } = use;
    const copied = write(use);
    if (subject.kind === 'sink' && holds(subject.content.value, 'body')) {
      subject.spent ??= { value: NOTHING };
      run.memory.write(subject.spent, bodyWith(line, undefined, step('used-up', line, 'copy')));
    }
    return copied;
  },
  appendLine: ({ run, subject, args: [piece = NOTHING], line }) =>
    subject.kind === 'sink' ? append(run, subject, join([piece, constant('\n')], line), line) : undefined,
  tee: (use) => (use.subject.kind === 'stream' ? { ...use.subject, tee: use.arg('with') } : undefined),
  rewind: ({ run, subject }) => {
    rewind(run, subject);
    return NOTHING;
  },
  /** PHP reads the body as a file. */
  open: ({ subject, line }) => (textOf(subject) === 'php://input' ? bodyWith(line, 'text') : undefined),
  /** Node's stream events. */
  listen: (use) => {
    const {
      run,
      subject,
      args: [event, listener],
      line,
    } = use;
    const stream = streamOf(subject);
    if (!stream || !listener) return undefined;
    if (textOf(event) === 'data') {
      const earlier = run.trace.checks.length;
      callValue({ ...use, args: [readStream(run, stream, line)] }, listener);
      for (const check of run.trace.checks.slice(earlier)) check.chunkLine = line;
    }
    if (textOf(event) === 'end') callValue({ ...use, args: [] }, listener);
    if (listener.kind === 'function') run.entered.add(listener.node);
    return subject;
  },
} satisfies Record<string, Operation>;
