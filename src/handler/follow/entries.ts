// Follows a whole program: its top level, its routes, and then each function that nothing has called.
import type { Gives } from '../apis/rows.ts';
import { type Mark, type Node, type Parameter, walk } from '../syntax/tree.ts';
import { required } from './access.ts';
import { functionNamed, isConstructor } from './calls.ts';
import { fork, inRegion } from './control.ts';
import { evaluate, use } from './evaluate.ts';
import { invoke } from './invoke.ts';
import { pathOf, textOf } from './literals.ts';
import { Scope } from './memory.ts';
import { applyParser, applyUnknown, chainFor, type Link, middlewareForAll } from './mounts.ts';
import { settle } from './operators.ts';
import { bodyWith, give, readRequest, requestValue, spend } from './request.ts';
import { type Assumptions, newRequest, Run, type Setting } from './run.ts';
import { applyGuard } from './sdk-call.ts';
import { step } from './steps.ts';
import { sketch, truthOf } from './truth.ts';
import { type Closure, constant, type Form, NOTHING, outside, UNKNOWN, type Value } from './values.ts';

/** How many times over, on average, each node may be followed. */
const STEPS_PER_NODE = 40;

export function follow(setting: Setting, assumed: Assumptions = {}): Run {
  const mentions = new Map<string, number>();
  let size = 0;
  walk(setting.root, (node) => {
    size++;
    if (node.kind === 'name' || node.kind === 'member')
      mentions.set(node.name, (mentions.get(node.name) ?? 0) + 1);
  });
  const run = new Run(setting, assumed, size * STEPS_PER_NODE);
  const globals = new Scope();
  // A fragment may return or throw at its top level, and the next pasted file must still be read.
  for (const file of setting.root.kind === 'block' ? setting.root.body : []) {
    run.begin(file);
    run.request = newRequest();
    finish(
      run,
      inRegion(run, 'return', () => evaluate(run, file, globals)),
      file,
    );
  }

  // A definition is one mention. Helpers come last, so that they are first followed with their callers' values.
  const isHelper = ({ node }: Closure) => (mentions.get(node.name ?? '') ?? 0) > 1;
  const waiting = [
    ...run.closures.filter(isConstructor),
    ...run.closures.filter((closure) => !isHelper(closure) && closure.node.name),
  ];
  let routesDone = 0;
  const enterNew = (closure: Closure) => {
    for (; routesDone < run.mounts.length; routesDone++) followRoute(run, routesDone);
    if (run.entered.has(closure.node)) return;
    receive(run, false);
    followChain(run, middlewareForAll(run));
    if (run.entered.has(closure.node)) return;
    const made = run.closures.length;
    enter(run, closure, false);
    // A decorator or a factory returns the real handler.
    for (const inner of run.closures.slice(made)) enterNew(inner);
  };
  for (const closure of [...waiting, ...run.closures.filter((one) => !isHelper(one)), ...run.closures])
    enterNew(closure);
  for (; routesDone < run.mounts.length; routesDone++) followRoute(run, routesDone);
  return run;
}

/** Starts on a request, as the framework hands it over. */
function receive(run: Run, isWhollySeen: boolean): void {
  const { apis, vocabulary } = run.setting;
  const { readsFirst } = apis.framework;
  run.request = { ...newRequest(), isWhollySeen };
  if (readsFirst === 'always' || (readsFirst && vocabulary.hasImports && !vocabulary.hasGaps))
    spend(run, run.request, 0, 'framework');
}

function followRoute(run: Run, index: number): void {
  const route = run.mounts[index];
  // `app.use('/path', handler)` is a route too.
  const last = route?.handlers.at(-1)?.kind;
  if (!route || !(route.isRoute || last === 'guard' || (route.path && last === 'function'))) return;
  const { links, isWhole } = chainFor(run, route);
  receive(run, isWhole);
  if (route.handlers.some((one) => one.kind === 'parser' && one.isForForms)) run.noticed.add('reads-form');
  followChain(run, links);
}

function followChain(run: Run, links: Link[]): void {
  for (const { handler, line, isSure } of links) {
    const named = pathOf(handler)?.split('.').at(-1);
    const closure = handler.kind === 'function' ? handler : functionNamed(run, named ?? '');
    run.leaving = undefined;
    run.stepsLeft--;
    if (closure) enterLink(run, closure);
    else if (handler.kind === 'guard') applyGuard(run, handler);
    else if (handler.kind !== 'parser') applyUnknown(run, handler);
    else if (isSure) applyParser(run, { ...handler, line: Math.max(line, handler.line) });
    else {
      run.request.isWhollySeen = false;
      fork(run, [() => applyParser(run, handler), () => NOTHING], line);
    }
  }
}

function enterLink(run: Run, closure: Closure): void {
  enter(run, closure, !run.setting.apis.framework.mounts?.isTyped);
  // What middleware reads after it has handed the request on comes after the handler.
  if (run.trace.spentAtNext) run.memory.write(run.request.spent, run.trace.spentAtNext);
}

function enter(run: Run, closure: Closure, isHandler: boolean): void {
  const { node } = closure;
  run.begin(node);
  const { handlers = [] } = run.setting.apis.framework;
  const takesRequestFirst =
    isHandler || handlers.some((name) => run.closuresByName.get(name)?.includes(closure));
  const args = node.parameters.map((parameter, index) =>
    index === 0 && takesRequestFirst ? requestValue(run) : argumentFor(run, closure, parameter),
  );
  const isSkipped = isFilterSkipped(run, node.name ?? node);
  const result = isSkipped ? NOTHING : settle(run, invoke(run, closure, args, node.line));
  run.entered.add(node);
  if (run.filters.has(node.name ?? node)) leaveFilter(run, node);
  else finish(run, result, node);
}

/** Follows a filter's condition. Where that cannot be told, the filter is taken to run. */
function isFilterSkipped(run: Run, filter: string | Node): boolean {
  const condition = run.filters.get(filter);
  if (!condition) return false;
  const { test, runsIf, line } = condition;
  const closure = test.kind === 'function' ? test : functionNamed(run, textOf(test) ?? '');
  // Another filter with a condition may take the requests that this one leaves.
  const isAlone = [...run.filters.values()].every((other) => !other || other === condition);
  const truth = closure && isAlone ? truthOf(run, invoke(run, closure, [], line)) : undefined;
  if (truth === undefined) run.trace.conditionAt = line;
  run.turn(line, truth);
  return truth === !runsIf && run.assumed.presence !== undefined;
}

/** Whatever a filter returns, the handler runs unless the filter has answered or thrown. */
function leaveFilter(run: Run, { line }: Node): void {
  const { trace } = run;
  trace.hasThrown = run.leaving === 'throw' || trace.effects.some(({ type }) => type === 'answer');
  trace.droppedAt = undefined;
  trace.effects = trace.effects.filter(({ id }) => !id.startsWith('return '));
  // The last call of a filter is its result, and may be the one that refuses.
  const mayHaveAnswered = trace.effects.some(({ type, isAfterCheck }) => isAfterCheck && type !== 'doubt');
  if (!trace.hasThrown && !mayHaveAnswered) run.record({ type: 'work', id: 'next()', line });
}

function finish(run: Run, result: Value, { line }: Node): void {
  run.trace.hasThrown = run.leaving === 'throw';
  if (!run.trace.hasThrown && sketch(result) === '') run.record({ type: 'exit', id: 'return ', line });
}

/** What the framework passes for a parameter, going by its marks, its type and its name. */
function argumentFor(run: Run, closure: Closure, parameter: Parameter): Value {
  const { framework } = run.setting.apis;
  const { target, type = '', marks = [] } = parameter;
  const name = target.kind === 'name' ? target.name : '';
  for (const mark of marks) {
    const row = framework.marks?.[mark.name];
    if (row) return markedArgument(run, closure, parameter, mark, row);
  }
  const typed = Object.entries(framework.types ?? {}).find(([suffix]) =>
    type.split('<')[0]?.endsWith(suffix),
  );
  // A mark that has no row says that the value comes from somewhere other than the body.
  if (typed && (marks.length === 0 || typed[1].gives !== 'body'))
    return give(run, run.request, typed[1], target.line);
  if (framework.names.includes(name) && ['', 'any', 'dict'].includes(type)) return requestValue(run);
  if (framework.globals?.includes(name)) return readRequest(run, requestValue(run), name, target.line);
  const isRoute = closure.node.marks?.some((mark) => framework.bindsBodyOn?.includes(mark.name));
  if (isRoute && marks.length === 0 && isModel(type))
    return bodyWith(target.line, undefined, step('parse', target.line, 'json'));
  return name ? outside(name, target.line) : UNKNOWN;
}

/** A map, or a class. Only its use as the body is ever judged, so an injected service does no harm. */
const isModel = (type: string) =>
  type.startsWith('dict') || (type !== '' && type[0] !== type[0]?.toLowerCase() && !type.includes('['));

const RAW_TYPES = ['String', 'string', 'str', 'byte[]', 'bytes', 'Buffer'];

const RAW_FORMS: Record<string, Form> = { String: 'text', 'byte[]': 'bytes' };

function markedArgument(run: Run, closure: Closure, parameter: Parameter, mark: Mark, row: Gives): Value {
  const { target, type = '' } = parameter;
  if (row.gives === 'header') return markedHeader(run, closure, parameter, mark, row);
  if (row.gives !== 'body') return give(run, run.request, row, target.line);
  // A parameter of a raw or a loose type may hold the bytes as they came.
  const mayBeRaw = RAW_TYPES.includes(type) || row.looseTypes?.includes(type);
  const steps = mayBeRaw && row.steps ? (row.rawSteps ?? ['unseen' as const]) : row.steps;
  return give(run, run.request, { ...row, steps, form: RAW_FORMS[type] }, target.line);
}

function markedHeader(
  run: Run,
  { scope }: Closure,
  { target, type = '' }: Parameter,
  { args }: Mark,
  row: Gives & { gives: 'header' },
): Value {
  if (type.includes('Headers')) return { kind: 'headers', style: row.allStyle ?? 'any-case' };
  // Tomcat, Spring's usual server, gives the names in lower case.
  if (type.includes('Map')) return { kind: 'headers', style: 'lower-case' };
  const given = args.find(({ name = '' }) => row.namedBy?.includes(name));
  const own = row.ownName && target.kind === 'name' ? [constant(target.name.replaceAll('_', '-'))] : [];
  const header = give(run, run.request, row, target.line, given ? [use(run, given.value, scope)] : own);
  const isOptional = args.some(({ name }) => name === 'required' || name === 'defaultValue');
  return row.isRequired && !isOptional ? required(header) : header;
}
