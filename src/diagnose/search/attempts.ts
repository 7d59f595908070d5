// The order of the search: fewest changes first, and among as many changes, the likeliest first.

import type { Attempt } from './attempt.ts';
import { afterStep, type Cause, type Context, canExplain, type Layer, type Step } from './cause.ts';
import { noveltyFilter } from './novelty.ts';

type Rank = 'common' | 'rare' | 'remote';

/** Whether a cause may be tried on top of an attempt. */
type Allowed = (cause: Cause, parent: Attempt) => boolean;

const LAYERS: Layer[] = ['body', 'secret', 'signed-string'];

const anyCause: Allowed = () => true;

const notYetTried: Allowed = (cause, { changes }) => changes.every((change) => change.cause !== cause);

/** Each pair is tried one way round only, with the costly body steps on the outside. */
function comesNext(second: Cause, { changes }: Attempt): boolean {
  const first = changes.at(-1)?.cause ?? second;
  return LAYERS.indexOf(second.layer) > LAYERS.indexOf(first.layer) || !!second.follows?.includes(first.id);
}

/** Takes steps from one attempt, and skips repeats. Those that the input itself called for also go in `uncovered`. */
function stepTaker(parent: Attempt, uncovered?: Attempt[]) {
  const isNew = noveltyFilter(parent);
  return function* (cause: Cause, steps: Iterable<Step>): Iterable<Attempt> {
    for (const step of steps) {
      const attempt = afterStep(parent, cause, step);
      if (!isNew(attempt, step)) continue;
      if (step.uncovers) uncovered?.push(attempt);
      yield attempt;
    }
  };
}

export async function* attemptsFrom(
  starts: Attempt[],
  causes: readonly Cause[],
  context: Context,
): AsyncIterable<Attempt> {
  const causesFor = (parent: Attempt, rank: Rank, allowed: Allowed) =>
    causes.filter(
      (cause) => cause[rank] && allowed(cause, parent) && canExplain(cause, parent.scheme.definition),
    );

  /** Each parent with one more change. */
  async function* changed(parents: Attempt[], rank: Rank, allowed = anyCause, uncovered?: Attempt[]) {
    for (const parent of parents) {
      const take = stepTaker(parent, uncovered);
      for (const cause of causesFor(parent, rank, allowed))
        for (const attempt of take(cause, (await cause[rank]?.(parent, context)) ?? [])) yield attempt;
    }
  }

  async function* pairs(parents: Attempt[], first: Rank, second: Rank, allowed = anyCause) {
    const uncovered: Attempt[] = [];
    const isNext: Allowed = (cause, parent) => comesNext(cause, parent) && allowed(cause, parent);
    for await (const attempt of changed(parents, first, notYetTried, uncovered))
      if (uncovered.at(-1) !== attempt) yield* changed([attempt], second, isNext);
  }

  /** Code that was written from memory gets the body, the key and the signed string wrong together. */
  async function* oneInEachLayer(parents: Attempt[], [layer, ...rest] = LAYERS): AsyncIterable<Attempt> {
    for await (const attempt of changed(parents, 'common', (cause) => cause.layer === layer))
      yield* rest.length > 0 ? oneInEachLayer([attempt], rest) : [attempt];
  }

  const once: Attempt[] = [];
  const twice: Attempt[] = [];
  const small = starts.filter(({ body }) => body.isSmall);
  yield* starts;
  yield* changed(starts, 'common', notYetTried, once);
  yield* changed(starts, 'rare');
  yield* changed(once, 'common', notYetTried, twice);
  yield* pairs(starts, 'common', 'common');
  yield* changed(once, 'rare');
  yield* changed(twice, 'common', notYetTried);
  if (context.signer === 'receiver') yield* oneInEachLayer(small);
  yield* changed(starts, 'remote');
  yield* pairs(small, 'common', 'rare', ({ layer }) => layer === 'secret');
  yield* pairs(small, 'rare', 'common', ({ layer }) => layer !== 'signed-string');
}
