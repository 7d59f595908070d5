// Storing a value in a variable, a field or a pattern.
import type { Node, NodeOf } from '../syntax/tree.ts';
import { readIndex } from './access.ts';
import { isInHelper } from './control.ts';
import { nameClosure, use } from './evaluate.ts';
import { textOf } from './literals.ts';
import type { Scope } from './memory.ts';
import { either, optionsOf } from './options.ts';
import { rewind } from './request.ts';
import type { Run } from './run.ts';
import { sketch, sketchOfGiven } from './truth.ts';
import { constant, isFrom, NOTHING, outside, UNKNOWN, type Value } from './values.ts';

const STATUS_FIELDS = ['status', 'statusCode', 'StatusCode', 'status_code'];

export function assign(run: Run, target: Node, value: Value, scope: Scope, declares = false): Value {
  if (run.leaving) return value;
  if (target.kind === 'name') assignName(run, target, value, scope, declares);
  else if (target.kind === 'list') assignItems(run, target, value, scope, declares);
  else if (target.kind === 'member')
    assignField(run, use(run, target.object, scope), target.name, value, target.line);
  else if (target.kind === 'index') {
    assignField(run, use(run, target.object, scope), textOf(use(run, target.key, scope)), value, target.line);
  } else if (target.kind === 'record') {
    for (const field of target.fields) {
      assign(
        run,
        field.value,
        readIndex(run, value, use(run, field.key, scope), field.key.line),
        scope,
        declares,
      );
    }
  } else run.record({ type: 'exit', id: `${target.line} = ${sketch(value)}`, line: target.line });
  return value;
}

function remember(run: Run, name: string, value: Value): void {
  if (value.kind === 'function' && !value.node.name) nameClosure(run, name, value);
  for (const option of optionsOf(value))
    if (isFrom(option, 'literal')) run.namedTexts.push({ name, value: option });
}

/** A parameter may be passed by reference, and in Go any variable may be a named result. */
function mayReachCaller(run: Run, name: string): boolean {
  if (!isInHelper(run)) return false;
  const parameters = run.frames.at(-1)?.closure.node.parameters ?? [];
  const isParameter = parameters.some(({ target }) => target.kind === 'name' && target.name === name);
  return isParameter || run.setting.dialect.returnsErrors === true;
}

function assignName(
  run: Run,
  { name, line }: NodeOf<'name'>,
  value: Value,
  scope: Scope,
  declares: boolean,
): void {
  if ((!declares || scope.cells.has(name)) && mayReachCaller(run, name))
    run.record({ type: 'exit', id: `${name} = ${sketchOfGiven(value)}`, line });
  const outer = declares ? undefined : scope.find(name);
  const cell = outer && outer.value.kind !== 'function' ? outer : run.cellIn(scope.cells, name);
  remember(run, name, value);
  // A value of which nothing is known goes by the name of its variable.
  run.memory.write(cell, value === UNKNOWN ? outside(name, line) : value);
}

/** In Go, `value, err := f()` gives the value to the first name, unless `f` is known to return several. */
function itemsOf(run: Run, value: Value, count: number, line: number): Value[] {
  const isSplit = value.kind === 'data' && value.steps.at(-1)?.does === 'split';
  const isSingle = run.setting.dialect.returnsErrors && value.kind !== 'list' && !isSplit;
  return Array.from({ length: count }, (_, index) => {
    if (!isSingle) return readIndex(run, value, constant(index), line, true);
    return index === 0 ? value : UNKNOWN;
  });
}

function assignItems(
  run: Run,
  { items, line }: NodeOf<'list'>,
  value: Value,
  scope: Scope,
  declares: boolean,
): void {
  const rows = optionsOf(value).map((option) => itemsOf(run, option, items.length, line));
  items.forEach((item, index) => {
    assign(run, item, either(rows.map((row) => row[index] ?? UNKNOWN)), scope, declares);
  });
}

function storeOnRequest(
  run: Run,
  { request, path }: Value & { kind: 'request' },
  name: string,
  value: Value,
) {
  run.memory.write(run.cellIn(request.properties, `${path}.${name}`), value);
  if (value.kind === 'stream') request.tee = value.tee;
  // Bytes that are put in the stream's place can be read afresh.
  else if (name === 'Body') run.memory.write(request.spent, NOTHING);
}

/** Code that is not followed may act on what is stored under a key that is not known. */
function assignAnyField(run: Run, object: Value, value: Value, line: number): void {
  if (object.kind === 'record') {
    object.rest ??= { value: NOTHING };
    run.memory.write(object.rest, value);
  }
  run.record({ type: 'exit', id: `${line} = ${sketch(value)}`, line });
}

function assignField(run: Run, object: Value, name: string | undefined, value: Value, line: number): void {
  if (name) remember(run, name, value);
  if (object.kind === 'stream' || (object.kind === 'sink' && !object.hasher)) rewind(run, object);
  else if (object.kind === 'sink' && object.hasher?.key && name === 'Key')
    run.memory.write(object.hasher.key, value);
  else if (!name) assignAnyField(run, object, value, line);
  else assignNamedField(run, object, name, value, line);
}

function assignNamedField(run: Run, object: Value, name: string, value: Value, line: number): void {
  if (object.kind === 'record') run.memory.write(run.cellIn(object.fields, name), value);
  if (object.kind === 'request') storeOnRequest(run, object, name, value);
  // Putting the body back says nothing of the check.
  if (object.kind === 'request' && name === 'Body') return;
  // Code that is not in the paste may act on what is stored here.
  run.record({
    type: STATUS_FIELDS.includes(name) ? 'answer' : 'exit',
    id: `${name} = ${sketch(value)}`,
    line,
  });
}
