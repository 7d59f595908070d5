// What was done to a value on its way, one step at a time.
import type { Literal } from '../syntax/tree.ts';
import { type Data, UNKNOWN } from './values.ts';

export type StepName =
  // What can happen to a body.
  | 'parse'
  /** `parse`, by middleware that the code mounts. */
  | 'mounted-parser'
  | 'mix-query'
  | 'write'
  | 'field'
  | 'used-up'
  | 'missing'
  /** A parser for raw bytes was not told the content type, so it read nothing. */
  | 'wrong-type'
  | 'not-awaited'
  /** What the framework put there depends on code that is not in the paste. */
  | 'unseen'
  | 'maybe-base64'
  | 'described'
  | 'lines'
  /** One line, with its line break. */
  | 'line-kept'
  | 'join'
  | 'recoded'
  | 'unescaped'
  | 'unseen-charset'
  | 'one-read'
  | 'charset'
  // Steps that can be played again on a sample.
  | 'convert'
  | 'encode'
  | 'decode'
  | 'trim'
  | 'lower'
  | 'upper'
  | 'split'
  | 'partition'
  | 'pick'
  | 'each'
  | 'replace'
  | 'strip-prefix'
  | 'strip-characters'
  | 'slice'
  | 'number'
  | 'scale'
  | 'shift'
  | 'length'
  /** Some part of the text, by a method that is not modelled. */
  | 'cut'
  /** Passed through a function that is not in the paste. */
  | 'opaque';

/** Marks an `opaque` step whose result is made from this value and nothing else. */
export const ALONE = 'alone';

export interface Step {
  does: StepName;
  line: number;
  with: Literal[];
}

export const step = (does: StepName, line: number, ...args: Literal[]): Step => ({ does, line, with: args });

/** A value with more steps than this is not worth following. */
const MOST_STEPS = 40;

export const withStep = (value: Data, added: Step, form = value.form): Data =>
  value.steps.length < MOST_STEPS ? { ...value, steps: [...value.steps, added], form } : UNKNOWN;

export const stepOf = ({ steps }: Data, ...names: StepName[]) =>
  steps.find(({ does }) => names.includes(does));
