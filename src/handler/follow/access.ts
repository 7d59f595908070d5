// Reading a name, a member, an index or an item.
import type { NodeOf } from '../syntax/tree.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { invoke } from './invoke.ts';
import { literalOf, pathOf, textOf } from './literals.ts';
import type { Scope } from './memory.ts';
import { either, mapOptions, realOptions } from './options.ts';
import { headerIn, readRequest, readStream, requestValue } from './request.ts';
import type { Run } from './run.ts';
import { ALONE, step, stepOf, withStep } from './steps.ts';
import { blur } from './truth.ts';
import { type Data, data, isFrom, outside, UNKNOWN, type Value } from './values.ts';

export function findName(run: Run, { name, line }: NodeOf<'name'>, scope: Scope): Value {
  const known = scope.find(name)?.value ?? run.closuresByName.get(name)?.at(-1);
  if (known) return known;
  const { framework } = run.setting.apis;
  if (framework.names.includes(name)) return requestValue(run);
  if (framework.globals?.includes(name)) return readRequest(run, requestValue(run), name, line);
  const free =
    run.freeNames.get(name) ??
    (name === 'this' ? { kind: 'record', fields: new Map(), isClass: true } : outside(name, line));
  run.freeNames.set(name, free);
  return free;
}

export function readName(run: Run, node: NodeOf<'name'>, scope: Scope): Value {
  const value = findName(run, node, scope);
  // A name that stands alone, such as PHP's `die`, may end the handler.
  if (!run.isUsed && pathOf(value) === node.name)
    run.record({ type: 'exit', id: node.name, line: node.line });
  const isCall = value.kind === 'function' && value.node.name && run.setting.dialect.callsWithoutParentheses;
  return isCall ? invoke(run, value, [], node.line) : value;
}

/** Whether the value is, or may be, the parsed body or a part of it. */
export function isParsed(value: Data): boolean {
  const last = value.steps.findLast(({ does }) =>
    ['parse', 'mounted-parser', 'unseen', 'write'].includes(does),
  );
  return isFrom(value, 'body') && last !== undefined && last.does !== 'write';
}

function memberOfData(run: Run, value: Data, name: string, line: number): Value {
  const path = pathOf(value);
  if (name === 'length' || name === 'Length') return withStep(value, step('length', line));
  if (name === 'Result' || name === 'buffer') return value;
  if (isFrom(value, 'outside') && path !== undefined) {
    return data({ ...value.origin, path: path ? `${path}.${name}` : name }, line);
  }
  if (isFrom(value, 'url') && name === 'path') return data({ from: 'url', part: 'path' }, line, 'text');
  if (isParsed(value)) {
    // A custom parser may keep the raw bytes in a field.
    const mayBeRaw = wordsOf(name).some((word) => word === 'raw' || word === 'body');
    return withStep({ ...value, form: undefined }, step(mayBeRaw ? 'opaque' : 'field', line, name));
  }
  if (isFrom(value, 'literal')) return blur(run, [value], line);
  return withStep({ ...value, form: undefined }, step('cut', line));
}

export function readMember(run: Run, object: Value, name: string, line: number): Value {
  // Code does not read a member of the null that a variable started as.
  return mapOptions(either(realOptions(object)), (option) => {
    switch (option.kind) {
      case 'data':
        return memberOfData(run, option, name, line);
      case 'request':
        return readRequest(run, option, name, line);
      case 'headers':
        return headerIn(run, option.style, name, line);
      case 'record':
        return fieldOf(run, option, name, line);
      default:
        return blur(run, [option], line);
    }
  });
}

function fieldOf(run: Run, record: Value & { kind: 'record' }, name: string, line: number): Value {
  const known = (record.fields.get(name) ?? record.rest)?.value;
  if (known || !record.isClass) return known ?? UNKNOWN;
  const isRequest = run.setting.apis.framework.names.some(
    (one) => one.replace('$', '') === name.replace('@', ''),
  );
  return isRequest ? requestValue(run) : run.cellIn(record.fields, name, outside(name, line)).value;
}

/** A lookup under a sender's header name gives that header, whatever it is made in. */
export function orSenderHeader(run: Run, found: Value, keys: Value[], line: number): Value {
  const name = keys.map(textOf).find((text) => text && run.setting.isSenderHeader(text));
  if (!name) return found;
  return mapOptions(found, (option) =>
    isFrom(option, 'outside') ? headerIn(run, 'unknown', name, line) : option,
  );
}

function itemAt(value: Value, index: number, line: number): Value {
  if (value.kind === 'list') return value.items.at(index) ?? UNKNOWN;
  if (value.kind !== 'data') return UNKNOWN;
  if (isParsed(value)) return withStep(value, step('field', line, index));
  // Some frameworks give each header as a list of its values.
  if (isFrom(value, 'header') && value.steps.length === 0) return value;
  return withStep(value, step('pick', line, index));
}

/** `isForgiving` is for a lookup that gives nothing, rather than throws, if the key is absent. */
export function readIndex(run: Run, object: Value, key: Value, line: number, isForgiving = false): Value {
  const fixed = literalOf(key);
  const found = mapOptions(object, (option) => {
    if (typeof fixed === 'number') return itemAt(option, fixed, line);
    if (typeof fixed === 'string') return readMember(run, option, fixed, line);
    if (typeof fixed === 'boolean') return blur(run, [key], line);
    return isFrom(option, 'outside') ? UNKNOWN : elementOf(run, option, line);
  });
  const value = orSenderHeader(run, found, [key], line);
  return run.setting.dialect.throwsOnMissingKey && !isForgiving ? required(value) : value;
}

/** The same value, from a lookup that fails where it is absent. */
export const required = (value: Value) =>
  mapOptions(value, (option) =>
    isFrom(option, 'header') || isFrom(option, 'outside')
      ? { ...option, origin: { ...option.origin, isRequired: true } }
      : option,
  );

/** Any one item of a collection, or any one chunk of a stream. */
export function elementOf(run: Run, collection: Value, line: number): Value {
  return mapOptions(collection, (option) => {
    if (option.kind === 'list') return either(option.items.slice(0, 9));
    if (option.kind === 'stream') return readStream(run, option, line);
    if (option.kind === 'request' && option.path === '') {
      return readStream(run, { kind: 'stream', request: option.request, steps: [] }, line);
    }
    if (option.kind !== 'data') return blur(run, [option], line);
    if (isFrom(option, 'body'))
      return stepOf(option, 'lines') ? option : withStep(option, step('opaque', line, ALONE));
    return withStep(option, step('each', line));
  });
}
