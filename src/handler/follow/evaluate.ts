// Follows the tree, with what is known of each value in place of the value.
import type { Node, NodeOf } from '../syntax/tree.ts';
import { readIndex, readMember, readName } from './access.ts';
import { assign } from './assign.ts';
import { evaluateCall } from './calls.ts';
import { followBranch, followExit, followLoop, followTry } from './control.ts';
import { literalOf } from './literals.ts';
import { Scope } from './memory.ts';
import { followOperator, textPiece } from './operators.ts';
import { join } from './parts.ts';
import { type Run, TooTangled } from './run.ts';
import { blur } from './truth.ts';
import { type Closure, constant, NOTHING, outside, UNKNOWN, type Value } from './values.ts';

const DEEPEST = 300;

export function evaluate(run: Run, node: Node, scope: Scope): Value {
  if (run.leaving) return UNKNOWN;
  if (--run.stepsLeft < 0 || ++run.depth > DEEPEST) throw new TooTangled();
  const value = valueOfNode(run, node, scope);
  run.depth--;
  return value;
}

/** Evaluates a node whose value is then used. */
export function use(run: Run, node: Node, scope: Scope): Value {
  const wasUsed = run.isUsed;
  run.isUsed = true;
  const value = evaluate(run, node, scope);
  run.isUsed = wasUsed;
  return value;
}

function valueOfNode(run: Run, node: Node, scope: Scope): Value {
  const useAll = (nodes: Node[]) => nodes.map((child) => use(run, child, scope));
  switch (node.kind) {
    case 'name':
      return readName(run, node, scope);
    case 'literal':
      return node.isBytes
        ? { ...constant(node.value, node.line), form: 'bytes' }
        : constant(node.value, node.line);
    case 'template':
      return join(
        useAll(node.parts).map((part) => textPiece(run, part, node.line)),
        node.line,
      );
    case 'list':
      return listOf(node, useAll(node.items));
    case 'record':
      return recordOf(run, node, scope);
    case 'member':
      return readMember(run, use(run, node.object, scope), node.name, node.line);
    case 'index':
      return readIndex(run, use(run, node.object, scope), use(run, node.key, scope), node.line);
    case 'call':
      return evaluateCall(run, node, scope);
    case 'operator':
      return followOperator(run, node, scope);
    case 'function':
      return closureOf(run, node, scope);
    case 'class':
      return classOf(run, node, scope);
    case 'assign':
      return assign(run, node.target, use(run, node.value, scope), scope, node.declares);
    case 'import':
      // Flask's `request` is imported, and is still the request.
      if (!run.setting.apis.framework.names.includes(node.name)) {
        scope.cells.set(node.name, { value: outside(node.path, node.line) });
      }
      return NOTHING;
    case 'block':
      return followBlock(run, node.body, scope);
    case 'branch':
      return followBranch(run, node, scope);
    case 'loop':
      return followLoop(run, node, scope);
    case 'try':
      return followTry(run, node, scope);
    case 'exit':
      return followExit(run, node, scope);
    case 'gap':
      run.record({ type: 'gap', id: `gap ${node.line}`, line: node.line });
      return blur(
        run,
        node.children.map((child) => evaluate(run, child, scope)),
        node.line,
      );
    case 'other':
      return blur(
        run,
        node.children.map((child) => evaluate(run, child, scope)),
        node.line,
      );
  }
}

/** `[...items]` is those items, and not a list that holds them as one. */
function listOf({ items: [first] }: NodeOf<'list'>, items: Value[]): Value {
  const [only, second] = items;
  const isCopy = first?.kind === 'operator' && first.operator === '...';
  return isCopy && only && !second ? only : { kind: 'list', items };
}

const isDefinition = (node: Node) =>
  node.kind === 'assign' && node.value.kind === 'function' && node.value.name !== undefined;

/** Named functions are defined first, since code may call one that stands below it. */
function followBlock(run: Run, body: Node[], scope: Scope): Value {
  let value: Value = NOTHING;
  const wasUsed = run.isUsed;
  const ordered = [...body.filter(isDefinition), ...body.filter((node) => !isDefinition(node))];
  for (const node of ordered) {
    if (run.leaving) break;
    // A statement that is not modelled, such as `goto`, may end the handler.
    if (node.kind === 'other') run.record({ type: 'exit', id: `statement ${node.line}`, line: node.line });
    run.isUsed = wasUsed && node === ordered.at(-1);
    value = evaluate(run, node, scope);
  }
  run.isUsed = wasUsed;
  return value;
}

function recordOf(run: Run, node: NodeOf<'record'>, scope: Scope): Value {
  const entries = node.fields.map(
    ({ key, value }) => [String(literalOf(use(run, key, scope))), { value: use(run, value, scope) }] as const,
  );
  return { kind: 'record', fields: new Map(entries) };
}

function closureOf(run: Run, node: NodeOf<'function'>, scope: Scope): Closure {
  const closure: Closure = { kind: 'function', node, scope };
  run.closures.push(closure);
  if (node.name) nameClosure(run, node.name, closure);
  for (const { name } of node.marks ?? []) nameClosure(run, `@${name}`, closure);
  return closure;
}

/** No name needs more overloads than this, and a longer list would make each call slow. */
const MOST_NAMESAKES = 8;

export function nameClosure(run: Run, name: string, closure: Closure): void {
  const others = (run.closuresByName.get(name) ?? []).filter(({ node }) => node !== closure.node);
  run.closuresByName.set(name, [...others.slice(-MOST_NAMESAKES), closure]);
}

/** A class and all its instances are one record. */
function classOf(run: Run, node: NodeOf<'class'>, outer: Scope): Value {
  const members = new Scope(outer);
  const instance: Value = { kind: 'record', fields: members.cells, isClass: true };
  const methodScope = new Scope(run.setting.dialect.hasImplicitThis ? members : outer);
  methodScope.cells.set('this', { value: instance });
  followBlock(run, node.body, members);
  for (const { value } of members.cells.values()) {
    if (value.kind === 'function' && value.scope === members) value.scope = methodScope;
  }
  return instance;
}
