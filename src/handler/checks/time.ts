// Whether the sender's timestamp and the clock are in the same unit when they are compared.

import { numberOf } from '../follow/literals.ts';
import { realOptions } from '../follow/options.ts';
import { stepOf } from '../follow/steps.ts';
import { plainHeaderName } from '../follow/truth.ts';
import { type Data, isFrom, type Value } from '../follow/values.ts';
import type { Sender } from '../senders.ts';
import { type Case, fault, type Judgement, judgeAll, note } from './notes.ts';

const scaleOf = ({ steps }: Data) =>
  steps.reduce((scale, step) => (step.does === 'scale' ? scale * Number(step.with[0]) : scale), 1);

/** How many of a time's units make a second. */
function perSecondOf(sender: Sender, time: Value): number | undefined {
  if (time.kind !== 'data' || stepOf(time, 'opaque')) return undefined;
  // An unknown method may change the unit of a clock or a number, but not of text.
  const isNumberAt = isFrom(time, 'clock') ? 0 : time.steps.findIndex(({ does }) => does === 'number');
  if (isNumberAt >= 0 && time.steps.slice(isNumberAt).some(({ does }) => does === 'cut')) return undefined;
  if (isFrom(time, 'clock')) return scaleOf(time);
  const isTimestamp =
    isFrom(time, 'header') && sender.headers.timestamp.includes(plainHeaderName(time.origin.asked));
  return isTimestamp && sender.recipe?.perSecond ? sender.recipe.perSecond * scaleOf(time) : undefined;
}

function judgeUnits(sender: Sender, times: Value[], line: number): Judgement {
  const [a, b] = times.map((time) => perSecondOf(sender, time));
  if (!a || !b || !times.some((time) => isFrom(time, 'header'))) return 'unknown';
  if (Math.abs(Math.log10(a / b)) < 2) return 'right';
  const unit = sender.recipe?.perSecond === 1 ? 'seconds' : 'milliseconds';
  return fault(
    'timestamp-altered',
    line,
    `The timestamp and the clock are in different units here, so every delivery looks far too old or too new. ${sender.name}'s timestamp is in ${unit}.`,
    `Read the timestamp as ${unit}, and compare it with the clock in ${unit}.`,
    'time-unit',
  );
}

function judgeAge(sender: Sender, age: Value, limit: Value, line: number): Judgement {
  if (!isFrom(age, 'age')) return 'unknown';
  const units = judgeUnits(sender, age.origin.times, age.line);
  const perSecond = (perSecondOf(sender, age.origin.times[0]) ?? 1) * scaleOf(age);
  const window = (numberOf(limit) ?? 0) / perSecond;
  if (units !== 'right' || stepOf(age, 'cut') || window <= 0 || window >= 1) return units;
  return fault(
    'timestamp-altered',
    line,
    `The age is in milliseconds here, so this limit is ${window} seconds, and most deliveries are refused.`,
    'Give the limit in milliseconds too.',
    'time-unit',
  );
}

export function checkTimes(at: Case, sender: Sender): void {
  for (const {
    sides: [left, right],
    line,
  } of at.run.timeTests) {
    const [age, other] = realOptions(right).some((one) => isFrom(one, 'age')) ? [right, left] : [left, right];
    const judgement = judgeAll(age, (one) =>
      isFrom(one, 'age')
        ? judgeAge(sender, one, other, line)
        : judgeAll(other, (two) => judgeUnits(sender, [one, two], line)),
    );
    const doubt = sender.recipe?.perSecond
      ? `Whether the two times on line ${line} are in the same unit.`
      : undefined;
    note(at, judgement, 'The timestamp and the clock are compared in the same unit.', doubt);
  }
}
