// Finds what a call refers to: a function in the paste, the request, an SDK, a row of the library, or nothing known.
import { isAnswer, isErrorWrapper, isLevel, isLog, isVerifier } from '../apis/library/effects.ts';
import type { Place } from '../apis/rows.ts';
import type { NodeOf } from '../syntax/tree.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { findName, isParsed, orSenderHeader, readMember } from './access.ts';
import { assign } from './assign.ts';
import { fork } from './control.ts';
import { use } from './evaluate.ts';
import { invoke, isRunning, opaqueResult } from './invoke.ts';
import { pathOf } from './literals.ts';
import type { Scope } from './memory.ts';
import { applyParser, mount } from './mounts.ts';
import { append } from './operations/buffers.ts';
import { operate } from './operations/index.ts';
import { mapOptions, realOptions } from './options.ts';
import { holds } from './parts.ts';
import { callRequest } from './request.ts';
import type { Run } from './run.ts';
import { callSdk } from './sdk-call.ts';
import { ALONE, type Step, step, withStep } from './steps.ts';
import { blur, loseTrack, sketchOfGiven } from './truth.ts';
import { type Closure, data, isFrom, NOTHING, UNKNOWN, type Value } from './values.ts';

export interface Call {
  run: Run;
  line: number;
  /** The method's or function's own name. */
  name: string;
  /** Its whole dotted name, if it comes from outside. */
  path?: string;
  receiver?: Value;
  args: Value[];
  named: Map<string, Value>;
  /** Stores a value in the variable that stands at this place of the call. */
  store(place: Place, value: Value): void;
}

/** A type for raw JSON takes the text unparsed, though perhaps without the white space around it. */
function asStoredIn({ setting }: Run, held: Value | undefined, value: Value): Value {
  const { rawJsonType } = setting.dialect;
  if (!rawJsonType || pathOf(held) !== rawJsonType) return value;
  const unparsed = (one: Step) => (one.does === 'parse' ? step('cut', one.line) : one);
  return mapOptions(value, (one) => (one.kind === 'data' ? { ...one, steps: one.steps.map(unparsed) } : one));
}

export function evaluateCall(run: Run, node: NodeOf<'call'>, scope: Scope): Value {
  const { callee, line } = node;
  const receiverNode = callee.kind === 'member' ? callee.object : undefined;
  const target =
    callee.kind === 'name' ? findName(run, callee, scope) : use(run, receiverNode ?? callee, scope);
  const { effects, checks } = run.trace;
  const before = { effects: effects.length, checks: checks.length };
  const argNodes = node.args.filter(({ name }) => !name).map(({ value }) => value);
  const args = argNodes.map((value) => use(run, value, scope));
  const named = new Map(
    node.args.flatMap(({ name, value }) => (name ? [[name, use(run, value, scope)] as const] : [])),
  );
  if (run.leaving) return UNKNOWN;

  const store = (place: Place, value: Value) => {
    const variable = typeof place === 'number' ? argNodes.at(place) : receiverNode;
    const held = typeof place === 'number' ? args.at(place) : target;
    if (variable) assign(run, variable, asStoredIn(run, held, value), scope);
  };
  const name = callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
  // How a log's message is put together says nothing of what the handler does.
  const isMessage =
    target.kind === 'data' && isLog(`${pathOf(target)}.${name}`) && checks.length === before.checks;
  if (isMessage) effects.splice(before.effects);
  const call: Call = { run, line, name, args, named, store };
  const paths = realOptions(target).map(
    (option) => () =>
      receiverNode ? callMethod({ ...call, receiver: option }, option) : callValue(call, option),
  );
  const result = paths.length === 1 && paths[0] ? paths[0]() : fork(run, paths, line);
  return isLog(name) ? result : orSenderHeader(run, result, args, line);
}

const CONSTRUCTORS = ['constructor', '__init__', '__construct', 'initialize'];

export const isConstructor = ({ node }: Closure) => CONSTRUCTORS.includes(node.name ?? '');

/** Of functions that share a name, the one that takes this many arguments. */
function overloadOf({ run, args, named }: Call, closure: Closure): Closure {
  const fits = (one: Closure) =>
    one.node.parameters.length === args.length + named.size && !isRunning(run, one);
  if (fits(closure) || !run.setting.dialect.hasImplicitThis) return closure;
  return run.closuresByName.get(closure.node.name ?? '')?.find(fits) ?? closure;
}

export function callValue(call: Call, callee: Value): Value {
  const { run, args, named, line } = call;
  if (callee.kind === 'function') return invoke(run, overloadOf(call, callee), args, line, named);
  // Laravel's `request()`.
  if (callee.kind === 'request' && args.length === 0) return callee;
  if (callee.kind === 'parser') return applyParser(run, callee);
  // A promise's `resolve`.
  if (callee.kind === 'sink') return append(run, callee, args[0] ?? NOTHING, line);
  if (callee.kind === 'record' && callee.isClass) {
    const builder = CONSTRUCTORS.map((name) => callee.fields.get(name)?.value).find(Boolean);
    if (builder) callValue(call, builder);
    return callee;
  }
  const path = pathOf(callee) ?? call.name;
  return callOutside({ ...call, path, name: path.split('.').at(-1) ?? '', receiver: undefined }, callee);
}

function callMethod(call: Call, receiver: Value): Value {
  const { run, name, args, line } = call;
  const given = receiver.kind === 'request' ? callRequest(call, receiver) : undefined;
  if (given) return given;
  if (receiver.kind === 'record' && (receiver.isClass || receiver.fields.has(name))) {
    const own = receiver.fields.get(name)?.value ?? run.closuresByName.get(name)?.at(-1);
    if (own?.kind !== 'function' && own && args.length === 0) return own;
    return callValue(call, own ?? readMember(run, receiver, name, line));
  }
  const base = receiver.kind === 'request' ? 'request' : pathOf(receiver);
  return callOutside({ ...call, path: base === undefined ? undefined : `${base}.${name}` }, receiver);
}

/** A method of an object that is made elsewhere, such as an injected service, may be in the paste. */
export function functionNamed(run: Run, name: string): Closure | undefined {
  const [only, second] = run.closuresByName.get(name) ?? [];
  return only && !second && !isRunning(run, only) ? only : undefined;
}

function callOutside(call: Call, callee: Value): Value {
  const { run, name, path, args, named, line } = call;
  const known = callSdk(call) ?? mount(call) ?? operate(call);
  if (known) return known;
  const own = path === undefined ? undefined : functionNamed(run, name);
  const fits = own?.node.parameters.length === args.length + named.size && args.length > 0;
  if (own && fits && !isLog(path ?? '') && !isAnswer(name)) return invoke(run, own, args, line, named);
  return callUnknown(call, callee);
}

/** What a call that is given this value may write to. */
function writtenThrough(value: Value = NOTHING): Value {
  if (value.kind === 'request') return value.request.tee ?? NOTHING;
  return value.kind === 'stream' ? (value.tee ?? NOTHING) : value;
}

const withoutOptionsObject = (arg: Value) =>
  arg.kind === 'record' && !arg.isClass ? [...arg.fields.values()].map(({ value }) => value) : [arg];

function noteHandedOver({ run, name, path = name, line }: Call, args: Value[]): void {
  if (wordsOf(path).includes('next')) run.trace.spentAtNext ??= run.request.spent.value;
  if (isVerifier(name)) run.unseenVerifiers.push({ name, line, args: args.flatMap(withoutOptionsObject) });
  // It may store anything on the request.
  for (const arg of args) if (arg.kind === 'request') arg.request.isWhollySeen = false;
  loseTrack(run, args);
}

/** A logger gives nothing when it writes, and otherwise a logger, as in `log.WithError(err).Warn()`. */
const logResult = ({ name, args, line }: Call, path: string) =>
  isLevel(name) && args.length > 0 ? NOTHING : data({ from: 'outside', path, args: [] }, line);

function callUnknown(call: Call, callee: Value): Value {
  const { run, name, path = name, receiver, line } = call;
  const args = [...call.args, ...call.named.values()];
  if (isLog(path)) return logResult(call, path);
  const [wrapped, other] = args;
  if (wrapped?.kind === 'function' && !other && !receiver && isErrorWrapper(path)) return wrapped;
  noteHandedOver(call, args);
  if (receiver?.kind === 'data' && !isFrom(receiver, 'outside')) return unknownMethod(call, receiver);

  const held = receiver?.kind === 'list' || receiver?.kind === 'record' ? [receiver] : [];
  run.record({
    type: isAnswer(name) ? 'answer' : 'work',
    id: `${path}(${[...held, ...args].map(sketchOfGiven).join(';')})`,
    line,
    isUsed: run.isUsed,
    takesBody: args.some((arg) => holds(arg, 'body')),
  });
  if (!isAnswer(name)) run.trace.handedOut.push(...args);
  for (const arg of [receiver, ...args]) append(run, writtenThrough(arg), UNKNOWN, line);
  // An unknown method may also empty it.
  if (receiver?.kind === 'sink') run.memory.write(receiver.content, UNKNOWN);
  const earlier = isFrom(callee, 'outside') ? callee.origin.args : undefined;
  return (
    opaqueResult(args, line) ??
    data({ from: 'outside', path, args: args.length > 0 ? args : (earlier ?? []) }, line)
  );
}

function unknownMethod({ run, name, args, line }: Call, receiver: Value & { kind: 'data' }): Value {
  // Go's `err.Error()` is only the error's message.
  if (isFrom(receiver, 'literal')) return name === 'Error' ? UNKNOWN : blur(run, [receiver, ...args], line);
  if (isParsed(receiver) && name.startsWith('get') && args.length === 0)
    return readMember(run, receiver, name, line);
  const isConversion = wordsOf(name)[0] === 'to' && args.length === 0;
  const added = isFrom(receiver, 'body')
    ? step('opaque', line, isConversion ? ALONE : null)
    : step('cut', line);
  return withStep({ ...receiver, form: undefined }, added);
}

/** The argument at a place. A name may be a keyword, or a field of an options object. */
export function argumentAt(call: Call, place: Place | Place[] | undefined): Value | undefined {
  if (place === undefined) return undefined;
  if (Array.isArray(place)) return place.map((one) => argumentAt(call, one)).find(Boolean);
  if (typeof place === 'number') return call.args.at(place);
  if (place === 'self') return call.receiver;
  if (place === 'built-with')
    return isFrom(call.receiver, 'outside') ? call.receiver.origin.args?.[0] : undefined;
  const options = call.args.find((arg) => arg.kind === 'record' && arg.fields.has(place));
  return call.named.get(place) ?? (options?.kind === 'record' ? options.fields.get(place)?.value : undefined);
}
