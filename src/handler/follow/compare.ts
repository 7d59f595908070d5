// Comparisons. One that has a digest on one side is a signature check.

import { literalOf } from './literals.ts';
import { optionsOf } from './options.ts';
import { holds } from './parts.ts';
import type { Comparison, Run } from './run.ts';
import { stepOf } from './steps.ts';
import { blur, fromTruth, isAbsent, negate } from './truth.ts';
import { isFrom, type Value } from './values.ts';

const holdsDigest = (value: Value) => holds(value, 'digest');
const isLength = (value: Value) =>
  optionsOf(value).every((option) => option.kind === 'data' && stepOf(option, 'length'));

/** Code that hides a difference in length hashes both sides once more before it compares them. */
function withoutOuterHash(a: Value, b: Value): [Value, Value] {
  if (!isFrom(a, 'digest') || !isFrom(b, 'digest')) return [a, b];
  return [a.origin.mac.message, b.origin.mac.message];
}

/** A helper that only compares is not where the mistake is. The call that hands it the digest is. */
const lineOfCheck = (run: Run, line: number) =>
  run.frames.find(({ args }) => args.some(holdsDigest))?.line ?? line;

export function compare(run: Run, left: Value, right: Value, how: Comparison, line: number): Value {
  const [a, b] = withoutOuterHash(left, right);
  const [mine, offered] = holdsDigest(a) ? [a, b] : [b, a];
  if (!holdsDigest(mine) || holdsDigest(offered)) return plainEquality(run, left, right, line);
  const { isGenuine } = run.assumed;
  const isFixed = isFrom(offered, 'literal');
  // A forgery has the right length. An absent signature does not.
  if (isLength(mine))
    return fromTruth(
      isGenuine === undefined || !isLength(offered) ? undefined : !isFixed && !isAbsent(run, offered),
    );
  if (isFixed || isAbsent(run, offered)) return fromTruth(isGenuine === undefined ? undefined : false);
  run.trace.checks.push({ by: 'hand', line: lineOfCheck(run, line), mine, offered, how });
  return fromTruth(isGenuine);
}

function plainEquality(run: Run, left: Value, right: Value, line: number): Value {
  const [fixed, other] = literalOf(right) === undefined ? [literalOf(left), right] : [literalOf(right), left];
  if (fixed === undefined) return blur(run, [left, right], line);
  // A promise equals no fixed value.
  const matches = optionsOf(other).map((option) => {
    if (option.kind === 'promise') return false;
    return literalOf(option) === undefined
      ? undefined
      : literalOf(option) === fixed || (!fixed && !literalOf(option));
  });
  if (!matches.includes(undefined))
    return fromTruth(matches.every((match) => match === matches[0]) ? matches[0] : undefined);
  return fixed ? blur(run, [other], line) : negate(run, other);
}

export function recordTimeTest(run: Run, left: Value, right: Value, line: number): void {
  if ([left, right].some((side) => holds(side, 'clock') || holds(side, 'age'))) {
    run.timeTests.push({ line, sides: [left, right] });
  }
}
