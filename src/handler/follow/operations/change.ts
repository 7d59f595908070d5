// Applies a step to the data that an operation works on.
import { literalOf } from '../literals.ts';
import { mapOptions } from '../options.ts';
import { type StepName, step, withStep } from '../steps.ts';
import { type Data, UNKNOWN, type Value } from '../values.ts';
import { contentOf } from './buffers.ts';
import type { Use } from './index.ts';

/** Changes the data in the subject. A stream is read for it. */
export const change = (use: Use, how: (value: Data) => Value) =>
  mapOptions(contentOf(use.run, use.subject, use.line), (option) =>
    option.kind === 'data' ? how(option) : UNKNOWN,
  );

export const add = (use: Use, does: StepName, ...args: (string | number | boolean | null)[]) =>
  change(use, (value) => withStep(value, step(does, use.line, ...args), use.row.form ?? value.form));

/** Adds a step if its arguments are fixed. Otherwise it can only be said that the text was cut. */
export function addIfFixed(use: Use, does: StepName, args: (Value | undefined)[]): Value {
  const fixed = args.filter((arg) => !!arg).map(literalOf);
  return fixed.every((one) => one !== undefined) ? add(use, does, ...fixed) : add(use, 'cut');
}
