// Follows a call into a function that the paste defines.
import type { Parameter } from '../syntax/tree.ts';
import { assign } from './assign.ts';
import { inRegion } from './control.ts';
import { evaluate, use } from './evaluate.ts';
import { literalOf } from './literals.ts';
import { Scope } from './memory.ts';
import { settle } from './operators.ts';
import { leavesOf } from './parts.ts';
import type { Run } from './run.ts';
import { ALONE, step, withStep } from './steps.ts';
import { FAILURE } from './truth.ts';
import { type Closure, isFrom, UNKNOWN, type Value } from './values.ts';

const DEEPEST_CALL = 10;

export const isRunning = (run: Run, { node }: Closure) =>
  run.frames.some(({ closure }) => closure.node === node);

/** What a function that cannot be followed gives: something made from the body, a header or a digest, or nothing known. */
export function opaqueResult(args: Value[], line: number): Value | undefined {
  const source = args
    .flatMap(leavesOf)
    .find((leaf) => isFrom(leaf, 'digest') || isFrom(leaf, 'body') || isFrom(leaf, 'header'));
  const isAlone = args.length === 1 && args[0] === source;
  return source && withStep({ ...source, form: undefined }, step('opaque', line, isAlone ? ALONE : null));
}

export function invoke(
  run: Run,
  closure: Closure,
  args: Value[],
  line: number,
  named: ReadonlyMap<string, Value> = new Map(),
): Value {
  if (run.leaving) return UNKNOWN;
  if (isRunning(run, closure) || run.frames.length >= DEEPEST_CALL)
    return opaqueResult(args, line) ?? UNKNOWN;
  const { node } = closure;
  const scope = new Scope(closure.scope);
  const argumentFor = ({ target, fallback }: Parameter, index: number) =>
    (target.kind === 'name' ? named.get(target.name.replace('$', '')) : undefined) ??
    args[index] ??
    (fallback ? use(run, fallback, scope) : UNKNOWN);

  const wasUsed = run.isUsed;
  const checksBefore = run.trace.checks.length;
  run.entered.add(node);
  run.frames.push({ closure, line, args });
  const result = inRegion(run, 'return', () => {
    node.parameters.forEach((parameter, index) => {
      assign(run, parameter.target, argumentFor(parameter, index), scope, true);
    });
    run.isUsed = false;
    return evaluate(run, node.body, scope);
  });
  run.frames.pop();
  run.isUsed = wasUsed;
  const hasChecked = run.trace.checks.length > checksBefore && node !== run.trace.entry;
  if ((!wasUsed || hasChecked) && (literalOf(result) === false || literalOf(result) === FAILURE))
    run.trace.droppedAt = line;
  return node.isAsync ? promised(run, () => settle(run, result), line) : result;
}

/** Work whose result, or exception, is held until something waits for it. */
export function promised(run: Run, work: () => Value, line: number): Value {
  const value = work();
  const isRejected = run.leaving === 'throw';
  if (isRejected) run.leaving = undefined;
  if (isRejected) run.trace.unawaitedAt = line;
  return { kind: 'promise', value, isRejected, line };
}
