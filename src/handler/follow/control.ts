// Branches, loops, exits and exceptions.
import type { Catch, NodeOf } from '../syntax/tree.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { elementOf } from './access.ts';
import { assign } from './assign.ts';
import { evaluate, use } from './evaluate.ts';
import { literalOf } from './literals.ts';
import type { Scope } from './memory.ts';
import { either, optionsOf } from './options.ts';
import type { Region, Run } from './run.ts';
import { sketch, truthOf } from './truth.ts';
import { NOTHING, UNKNOWN, type Value } from './values.ts';

type Path = () => Value;

/** Follows each path from the same state, and goes on with what any of those that continue may have left. */
export function fork(run: Run, paths: Path[], line: number): Value {
  if (run.leaving) return UNKNOWN;
  const { mark } = run.memory;
  const { checks, effects } = run.trace;
  const isBeforeCheck = checks.length === 0;
  const all = paths.map((path) => {
    const [checksBefore, effectsBefore] = [checks.length, effects.length];
    run.sides.push(path);
    const value = path();
    run.sides.pop();
    const end = {
      value,
      leaving: run.leaving,
      writes: run.memory.undo(mark),
      hasChecked: checks.length > checksBefore,
      effects: effects.splice(effectsBefore),
    };
    run.leaving = undefined;
    return end;
  });
  // A pass that assumes the check's result asks what follows from it, so a path around the check is not its own.
  const isAboutCheck =
    run.assumed.isGenuine !== undefined && isBeforeCheck && all.some(({ hasChecked }) => hasChecked);
  const ends = all.filter(({ hasChecked }) => hasChecked || !isAboutCheck);
  for (const end of ends) effects.push(...end.effects);
  // If every path leaves, the one that leaves least far carries on.
  const carriesOn = ([undefined, 'skip', 'return', 'throw'] as const).find((how) =>
    ends.some(({ leaving }) => leaving === how),
  );
  for (const { leaving, writes } of ends.filter((end) => end.leaving !== carriesOn)) {
    if (leaving === 'throw') run.record({ type: 'exit', id: `throw ${line}`, line });
    else run.regions.findLast((region) => region.ends === leaving)?.exits.push({ mark, writes });
  }
  const continuing = ends.filter(({ leaving }) => leaving === carriesOn);
  run.memory.merge(continuing.map(({ writes }) => writes));
  run.leaving = carriesOn;
  return either(continuing.map(({ value }) => value));
}

/** Follows a function's or a loop's body. Paths that left it early join again at its end. */
export function inRegion(run: Run, ends: Region['ends'], body: Path): Value {
  const region: Region = { ends, exits: [], results: [] };
  const start = run.memory.mark;
  run.regions.push(region);
  body();
  run.regions.pop();
  if (!run.leaving) region.results.push(NOTHING);
  const [first] = region.exits;
  if (first) {
    const hasEnded = run.leaving === 'throw';
    const later = run.memory.undo(Math.max(start, Math.min(first.mark, run.memory.mark)));
    run.memory.merge([...(hasEnded ? [] : [later]), ...region.exits.slice(-8).map(({ writes }) => writes)]);
    if (hasEnded) run.leaving = undefined;
  }
  if (run.leaving === ends) run.leaving = undefined;
  return either(region.results);
}

export const DOES_SOMETHING = ['block', 'exit', 'call', 'assign', 'branch', 'operator'];

export function followBranch(run: Run, { test, yes, no, line }: NodeOf<'branch'>, scope: Scope): Value {
  const { decisions, trace } = run;
  const decidedBefore = trace.decidedAt.length;
  const tested = use(run, test, scope);
  const truth = truthOf(run, tested);
  // A branch inside a helper that the test calls is the better one to point at.
  const isNew = run.decisions > decisions && trace.decidedAt.length === decidedBefore;
  // One that only picks a default value is not where a check is skipped.
  const doesSomething = [yes, no].some(({ kind }) => DOES_SOMETHING.includes(kind));
  if (isNew && doesSomething) trace.decidedAt.push(line);
  if (doesSomething) run.turn(line, truth);
  if (truth !== undefined) return evaluate(run, truth ? yes : no, scope);
  // A check's result may be one part of the test, as in `isStale || !isSigned`. That tells two passes apart.
  const known = optionsOf(tested)
    .map(literalOf)
    .filter((part) => typeof part === 'boolean');
  run.record({
    type: 'doubt',
    id: `branch ${line} ${known} ${known.length > 0 ? '' : sketch(tested)}`,
    line,
  });
  return fork(run, [() => evaluate(run, yes, scope), () => evaluate(run, no, scope)], line);
}

/** A loop's body is followed once, with any one of the items. */
export function followLoop(run: Run, { target, over, body, line }: NodeOf<'loop'>, scope: Scope): Value {
  const items = use(run, over, scope);
  if (target) assign(run, target, elementOf(run, items, line), scope, true);
  inRegion(run, 'skip', () => evaluate(run, body, scope));
  return UNKNOWN;
}

/** A script's top level has no frame, so there the first named function is already a helper. */
export function isInHelper({ frames: [first, second], trace }: Run): boolean {
  return !!second || (!!first?.closure.node.name && first.closure.node !== trace.entry);
}

export function followExit(run: Run, { how, value, line }: NodeOf<'exit'>, scope: Scope): Value {
  const result = evaluate(run, value, scope);
  if (run.leaving) return UNKNOWN;
  const last = run.trace.effects.at(-1);
  if (value.kind === 'call' && last?.line === value.line) last.isReturned = true;
  if (how === 'return') {
    run.regions.findLast(({ ends }) => ends === 'return')?.results.push(result);
    if (!isInHelper(run)) run.record({ type: 'exit', id: `return ${sketch(result)}`, line });
  }
  // Where a loop is left can decide what comes after it, as with Python's `for … else`.
  if (how === 'skip') run.record({ type: 'exit', id: `skip ${line}`, line, isUsed: true });
  run.leaving = how;
  return UNKNOWN;
}

const SIGNATURE_WORDS = ['signature', 'verification', 'webhook', 'stripe'];
const CATCHES_ALL = [
  '',
  'Exception',
  '\\Exception',
  'Throwable',
  '\\Throwable',
  'StandardError',
  'BaseException',
];

/** The clause that catches a failed check. */
function clauseFor(catches: Catch[]): Catch | undefined {
  return catches.find(
    ({ types }) =>
      CATCHES_ALL.includes(types) || wordsOf(types).some((word) => SIGNATURE_WORDS.includes(word)),
  );
}

export function followTry(run: Run, { body, catches, after, line }: NodeOf<'try'>, scope: Scope): Value {
  const attempt = () => {
    const value = evaluate(run, body, scope);
    const clause = run.leaving === 'throw' ? clauseFor(catches) : undefined;
    if (!clause) return value;
    run.leaving = undefined;
    run.trace.caughtAt.push(clause.line);
    return evaluate(run, clause.body, scope);
  };
  // With nothing assumed, any clause may run.
  const clauses = run.assumed.isGenuine === undefined ? catches : [];
  const value = fork(
    run,
    [attempt, ...clauses.map((clause) => () => evaluate(run, clause.body, scope))],
    line,
  );
  evaluate(run, after, scope);
  return value;
}
