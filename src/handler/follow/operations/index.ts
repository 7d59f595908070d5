// What the rows of the library can do. An operation gives undefined where it does not fit its arguments.
import type { Row } from '../../apis/rows.ts';
import { argumentAt, type Call } from '../calls.ts';
import { UNKNOWN, type Value } from '../values.ts';
import { BUFFER_OPERATIONS } from './buffers.ts';
import { CONVERSIONS } from './conversions.ts';
import { FLOW_OPERATIONS } from './flow.ts';
import { HASH_OPERATIONS } from './hashes.ts';
import { LOOKUPS } from './lookups.ts';
import { TEXT_OPERATIONS } from './text.ts';

export interface Use extends Call {
  row: Row;
  /** The value that is worked on: by default a method's object, or a function's first argument. */
  subject: Value;
  /** The argument that the row gives this role. */
  arg(role: 'with' | 'and' | 'key' | 'hash' | 'message'): Value | undefined;
}

export type Operation = (use: Use) => Value | undefined;

export type OperationName =
  | keyof typeof TEXT_OPERATIONS
  | keyof typeof CONVERSIONS
  | keyof typeof LOOKUPS
  | keyof typeof BUFFER_OPERATIONS
  | keyof typeof HASH_OPERATIONS
  | keyof typeof FLOW_OPERATIONS;

let operations: Record<OperationName, Operation> | undefined;

const rowsFor = ({ run, path, receiver, name, args, named }: Call) =>
  run.setting.apis
    .rowsFor(path, receiver && name)
    .filter(({ row }) => row.takesAtMost === undefined || args.length + named.size <= row.takesAtMost);

export function operate(call: Call): Value | undefined {
  // These modules import each other, so the table is put together on first use.
  operations ??= {
    ...TEXT_OPERATIONS,
    ...CONVERSIONS,
    ...LOOKUPS,
    ...BUFFER_OPERATIONS,
    ...HASH_OPERATIONS,
    ...FLOW_OPERATIONS,
  };
  for (const { row, isMethod } of rowsFor(call)) {
    const subject = argumentAt(call, row.of ?? (isMethod ? 'self' : 0)) ?? UNKNOWN;
    const result = operations[row.does]({
      ...call,
      row,
      subject,
      arg: (role) => argumentAt(call, row[role]),
    });
    if (!result) continue;
    if (row.into === undefined) return row.isAsync ? { kind: 'promise', value: result } : result;
    call.store(row.into, result);
    return row.does === 'lookUp' ? result : UNKNOWN;
  }
  return undefined;
}
