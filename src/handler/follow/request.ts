// What the request gives, by the framework's rows.
import type { Gives } from '../apis/rows.ts';
import type { Call } from './calls.ts';
import { textOf } from './literals.ts';
import { append } from './operations/buffers.ts';
import { mapOptions } from './options.ts';
import { newRequest, type Run } from './run.ts';
import { type Step, step, withStep } from './steps.ts';
import {
  constant,
  type Data,
  data,
  type Form,
  type HeaderStyle,
  isFrom,
  NOTHING,
  outside,
  type Request,
  type Stream,
  UNKNOWN,
  type Value,
} from './values.ts';

type RequestPart = Value & { kind: 'request' };

export const requestValue = ({ request }: Run): RequestPart => ({ kind: 'request', request, path: '' });

export const bodyWith = (line: number, form: Form | undefined, ...steps: Step[]): Data => ({
  ...data({ from: 'body' }, line, form),
  steps,
});

/** The framework has kept the bytes, so reading them again does no harm. */
const KEPT = constant('kept');

/** The bytes, or what is left of them if the stream was read before. */
function unread(request: Request, fresh: Data): Value {
  return mapOptions(request.spent.value, (spent) =>
    isFrom(spent, 'body') ? { ...spent, line: fresh.line } : fresh,
  );
}

/** Marks the stream as read, unless it was already. */
export function spend(run: Run, request: Request, line: number, by = ''): void {
  const usedUp = bodyWith(line, undefined, step('used-up', line, by));
  run.memory.write(
    request.spent,
    mapOptions(request.spent.value, (spent) => (spent === NOTHING ? usedUp : spent)),
  );
}

export function readStream(
  run: Run,
  { request, steps, tee }: Stream,
  line: number,
  form: Form = 'bytes',
): Value {
  const content = unread(request, bodyWith(line, form, ...steps));
  // A loop that reads line by line reads the stream many times.
  if (!steps.some(({ does }) => does === 'lines' || does === 'line-kept')) spend(run, request, line);
  if (tee) append(run, tee, content, line);
  return content;
}

export function rewind(run: Run, stream: Value): void {
  if (stream.kind === 'sink' && stream.spent) run.memory.write(stream.spent, NOTHING);
  if (stream.kind === 'stream' && !stream.request.cannotRewind)
    run.memory.write(stream.request.spent, NOTHING);
}

export function headerIn(run: Run, style: HeaderStyle, asked: string, line: number): Value {
  const variable = style === 'cgi' ? run.setting.apis.framework.members[asked] : undefined;
  if (variable) return give(run, run.request, variable, line);
  return data({ from: 'header', asked, style }, line, 'text');
}

const rowFor = ({ setting }: Run, path: string): Gives | undefined => {
  const { members } = setting.apis.framework;
  return Object.hasOwn(members, path) ? members[path] : undefined;
};

/** `request.name`, where the request may itself be a part such as `context.req`. */
export function readRequest(
  run: Run,
  { request, path: parent }: RequestPart,
  name: string,
  line: number,
): Value {
  const stored = request.properties.get(`${parent}.${name}`);
  if (stored) return stored.value;
  const path = `${parent}.${name}`;
  const row = rowFor(run, path.slice(1));
  if (row) return give(run, request, row, line);
  const isOnTheWay = Object.keys(run.setting.apis.framework.members).some((key) =>
    key.startsWith(`${path.slice(1)}.`),
  );
  return isOnTheWay ? { kind: 'request', request, path } : unsetProperty(request, path, line);
}

/** A property such as `rawBody`, which the framework does not set. */
function unsetProperty(request: Request, path: string, line: number): Value {
  const mayHoldBody = path.toLowerCase().includes('raw');
  if (mayHoldBody && request.parsedFirst) return request.parsedFirst;
  return mayHoldBody && request.isWhollySeen
    ? bodyWith(line, undefined, step('missing', line))
    : outside(`request${path}`, line);
}

/** `request.name(…)`. Undefined if the framework has no row for it. */
export function callRequest(
  { run, name, args, named, line, store }: Call,
  part: RequestPart,
): Value | undefined {
  const row = rowFor(run, `${part.path}.${name}()`.slice(1));
  if (!row) {
    const isMember = run.setting.dialect.callsWithoutParentheses && args.length === 0;
    return isMember ? readRequest(run, part, name, line) : undefined;
  }
  const given = give(run, part.request, row, line, [...args, ...named.values()]);
  if (row.gives !== 'body' || row.into === undefined) return given;
  store(row.into, given);
  return UNKNOWN;
}

/** Buffering that starts after the stream was read has nothing to go back to. */
function startBuffering(run: Run, request: Request): Value {
  if (request.spent.value !== NOTHING && !run.noticed.has('buffers-body')) request.cannotRewind = true;
  run.noticed.add('buffers-body');
  return NOTHING;
}

/** What a row gives. `args` are those of the call, or of the parameter's mark. */
export function give(run: Run, request: Request, row: Gives, line: number, args: Value[] = []): Value {
  switch (row.gives) {
    case 'request':
      return { kind: 'request', request, path: row.path ?? '' };
    case 'copy':
      return { kind: 'request', request: { ...request, spent: { ...request.spent } }, path: row.path ?? '' };
    case 'stream':
      return {
        kind: 'stream',
        request: row.isFresh ? newRequest() : request,
        steps: (row.steps ?? []).map((does) => step(does, line)),
      };
    case 'header': {
      const asked = textOf(args[0]);
      if (asked !== undefined) return headerIn(run, row.style, asked, line);
      return args.length === 0 ? { kind: 'headers', style: row.allStyle ?? row.style } : UNKNOWN;
    }
    case 'url':
      if (row.part === 'query') run.noticed.add('reads-query');
      return data({ from: 'url', part: row.part }, line, 'text');
    case 'method':
      return data({ from: 'method' }, line, 'text');
    case 'buffering':
      return startBuffering(run, request);
    case 'body': {
      const value = giveBody(run, request, row, line, args);
      return row.isAsync ? { kind: 'promise', value } : value;
    }
  }
}

function giveBody(
  run: Run,
  request: Request,
  row: Gives & { gives: 'body' },
  line: number,
  args: Value[],
): Value {
  const isForm = run.setting.posts === 'form';
  const steps = (row.steps ?? []).map((does) => step(does, line, row.isForm ? 'form' : 'json'));
  const fresh = bodyWith(line, row.mayBeText && args.length > 0 ? undefined : row.form, ...steps);
  if (row.isForm) run.noticed.add('reads-form');
  if (row.isEmptyForForms && isForm) return bodyWith(line, undefined, step('used-up', line, 'form'));
  if (!row.stream || (row.isForm && !isForm)) return namedField(fresh, args, line);

  const value = unread(request, fresh);
  if (request.tee) append(run, request.tee, unread(request, bodyWith(line, 'bytes')), line);
  if (row.stream === 'once' && value.kind === 'data' && value !== fresh) run.secondReads.push(value);
  if (row.stream !== 'keeps') spend(run, request, line, row.reader);
  else if (request.spent.value === NOTHING) run.memory.write(request.spent, KEPT);
  // A framework keeps what it has parsed.
  return steps.some(({ does }) => does === 'parse') ? namedField(fresh, args, line) : value;
}

/** `request.input('name')` gives one field, and `request.input()` all of them. */
function namedField(body: Data, args: Value[], line: number): Data {
  const name = textOf(args[0]);
  const isParsed = body.steps.some(({ does }) => does === 'parse');
  return isParsed && name ? withStep(body, step('field', line, name)) : body;
}
