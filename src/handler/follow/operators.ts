import type { NodeOf } from '../syntax/tree.ts';
import { readIndex } from './access.ts';
import { compare, recordTimeTest } from './compare.ts';
import { DOES_SOMETHING, fork } from './control.ts';
import { evaluate, use } from './evaluate.ts';
import { literalOf, numberOf, textOf } from './literals.ts';
import type { Scope } from './memory.ts';
import { either, mapOptions, optionsOf } from './options.ts';
import { holds, join } from './parts.ts';
import type { Comparison, Run } from './run.ts';
import { step, stepOf, withStep } from './steps.ts';
import { blur, fromTruth, negate, truthOf } from './truth.ts';
import { constant, type Data, data, isFrom, UNKNOWN, type Value } from './values.ts';

export function followOperator(run: Run, node: NodeOf<'operator'>, scope: Scope): Value {
  const { operator, operands, line } = node;
  if (operator === '&&' || operator === '||') return shortCircuit(run, node, scope);
  if (operator === 'await' && operands[0]) return settle(run, evaluate(run, operands[0], scope));
  const values = operands.map((operand) => use(run, operand, scope));
  const [left = UNKNOWN, right] = values;
  if (!right) return unaryResult(run, operator, left, line);
  return (values.length === 2 && binaryResult(run, operator, left, right, line)) || blur(run, values, line);
}

function shortCircuit(
  run: Run,
  { operator, operands: [first, second], line }: NodeOf<'operator'>,
  scope: Scope,
): Value {
  if (!first || !second) return UNKNOWN;
  const stopsOn = operator === '||';
  const left = use(run, first, scope);
  // Ruby's `head :unauthorized and return` always returns.
  const hasAnswered = second.kind === 'exit' && run.trace.effects.at(-1)?.type === 'answer';
  const truth = truthOf(run, left) ?? (hasAnswered || undefined);
  if (DOES_SOMETHING.includes(second.kind)) run.turn(line, truth);
  if (truth !== undefined) return truth === stopsOn ? left : evaluate(run, second, scope);
  // If the left side ends the test, its truth is known, though its value may not be.
  const stopped = mapOptions(left, (option) => (stopsOn && option !== UNKNOWN ? option : constant(stopsOn)));
  return fork(run, [() => stopped, () => evaluate(run, second, scope)], line);
}

/** Waits for a promise. One that was rejected throws. */
export function settle(run: Run, value: Value): Value {
  if (optionsOf(value).every((option) => option.kind === 'promise' && option.isRejected))
    run.leaving ??= 'throw';
  return mapOptions(value, (option) => {
    if (option.kind !== 'promise') return option;
    if (option.isRejected) run.trace.unawaitedAt = undefined;
    return option.value;
  });
}

function unaryResult(run: Run, operator: string, value: Value, line: number): Value {
  if (operator === '!') return negate(run, value);
  if (operator === '...') return value;
  const number = numberOf(value);
  if (operator === '-' && number !== undefined) return constant(-number, line);
  return operator === '+' ? addStep(value, 'number', line) : blur(run, [value], line);
}

const addStep = (value: Value, ...added: Parameters<typeof step>) =>
  mapOptions(value, (option) => (option.kind === 'data' ? withStep(option, step(...added)) : UNKNOWN));

function equalityOf({ setting }: Run, sides: Value[]): Comparison {
  const isObject = (side: Value) =>
    side.kind === 'data' && side.form && setting.dialect.comparedByIdentity?.includes(side.form);
  return sides.every(isObject) ? 'identity' : 'plain';
}

function binaryResult(
  run: Run,
  operator: string,
  left: Value,
  right: Value,
  line: number,
): Value | undefined {
  switch (operator) {
    case '==':
      return compare(run, left, right, equalityOf(run, [left, right]), line);
    case '!=':
      return negate(run, compare(run, left, right, equalityOf(run, [left, right]), line));
    case 'in':
      return holds(left, 'digest')
        ? compare(run, left, right, 'contains', line)
        : presenceIn(run, right, left, line);
    case '<':
    case '<=':
    case '>':
    case '>=':
      return order(run, operator, left, right, line);
    case '%':
      return format(run, left, right.kind === 'list' ? right.items : [right], line);
    case '+':
    case '-':
    case '*':
    case '/':
      return (
        arithmetic(operator, left, right, line) ??
        (operator === '+' ? concatenate(run, left, right, line) : undefined)
      );
    default:
      return undefined;
  }
}

/** Whether a collection has a key. A header or a setting is there if it is true. */
export function presenceIn(run: Run, collection: Value, key: Value, line: number): Value | undefined {
  const isText = isFrom(collection, 'header') || textOf(key) === undefined;
  return isText ? undefined : fromTruth(truthOf(run, readIndex(run, collection, key, line, true)));
}

function order(run: Run, operator: string, left: Value, right: Value, line: number): Value | undefined {
  recordTimeTest(run, left, right, line);
  const isLength = left.kind === 'data' && stepOf(left, 'length');
  return isLength && operator === '>' && literalOf(right) === 0 ? fromTruth(truthOf(run, left)) : undefined;
}

const isNumeric = (value: Value) =>
  optionsOf(value).some(
    (option) =>
      isFrom(option, 'clock') ||
      isFrom(option, 'age') ||
      (option.kind === 'data' && ['number', 'scale', 'shift'].includes(option.steps.at(-1)?.does ?? '')),
  );

const isTime = (value: Value): value is Data => isFrom(value, 'clock') || isFrom(value, 'header');

export function difference(left: Value, right: Value, line: number): Value {
  const ages = optionsOf(left).flatMap((a) =>
    optionsOf(right).map((b) =>
      isTime(a) && isTime(b) ? data({ from: 'age', times: [a, b] }, line) : UNKNOWN,
    ),
  );
  return either(ages);
}

const CALCULATE: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

const scaled = (value: Value, factor: number | undefined, line: number) =>
  factor ? addStep(value, 'scale', line, factor) : undefined;

/** Keeps track of the unit that a time is in. */
function arithmetic(operator: string, left: Value, right: Value, line: number): Value | undefined {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) return constant(CALCULATE[operator]?.(a, b) ?? 0, line);
  if (operator === '*') return a === undefined ? scaled(left, b, line) : scaled(right, a, line);
  if (operator === '/') return scaled(left, b && 1 / b, line);
  if (operator === '-' && optionsOf(right).some(isTime)) return difference(left, right, line);
  const isShift = operator === '-' || (isNumeric(left) && textOf(right) === undefined);
  return isShift ? addStep(left, 'shift', line) : undefined;
}

/** A value as it comes out when it is put into text. */
export function textPiece(run: Run, value: Value, line: number): Value {
  return mapOptions(value, (option) => {
    if (option.kind === 'promise') return addStep(option.value, 'not-awaited', line);
    if (option.kind === 'sink' && !option.hasher) return option.content.value;
    if (option.kind !== 'data') return UNKNOWN;
    const isDescribed =
      option.form === 'array' || (option.form === 'bytes' && run.setting.dialect.describesBytes);
    if (isDescribed) return withStep(option, step('described', line), 'text');
    return option.form === 'bytes' ? { ...option, form: 'text' } : option;
  });
}

function concatenate(run: Run, left: Value, right: Value, line: number): Value {
  const isText = [left, right].some(
    (side) =>
      side.kind === 'data' &&
      side.form === 'text' &&
      (literalOf(side) !== '' || !run.setting.dialect.describesBytes),
  );
  return join(
    [left, right].map((side) => (isText ? textPiece(run, side, line) : side)),
    line,
  );
}

const PLACEHOLDER = /(%\d*[a-zA-Z]|\{\w*(?::\w+)?\})/;

function formatted(run: Run, placeholder: string, value: Value, isBytes: boolean, line: number): Value {
  const letter = placeholder.replace('}', '').replace(/\d+$/, '').at(-1);
  if (letter === 'x' || letter === 'X')
    return mapOptions(addStep(value, 'encode', line, letter === 'x' ? 'hex' : 'hex-upper'), (option) =>
      option.kind === 'data' && !isBytes ? { ...option, form: 'text' } : option,
    );
  return isBytes ? value : textPiece(run, value, line);
}

/** Fills in a template such as `%s.%s` or `{0}.{1}`. */
export function format(run: Run, template: Value, values: Value[], line: number): Value | undefined {
  const text = textOf(template);
  if (text === undefined) return undefined;
  const isBytes = template.kind === 'data' && template.form === 'bytes';
  const pieces = text.split(PLACEHOLDER).map((piece, index) => {
    if (index % 2 === 0) return { ...constant(piece, line), form: isBytes ? 'bytes' : 'text' } as const;
    const named = piece.startsWith('{') ? piece.slice(1, -1).split(':')[0] : '';
    return formatted(run, piece, values[named ? Number(named) : (index - 1) / 2] ?? UNKNOWN, isBytes, line);
  });
  return join(pieces, line);
}
