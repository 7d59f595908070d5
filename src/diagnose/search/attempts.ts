// The order of the search: fewest changes first, and among as many changes, the likeliest first.
// No generator here is declared inside a function. V8 would keep each one, and all that it sees, until a full collection.

import type { Attempt } from './attempt.ts';
import { afterStep, type Cause, type Context, canExplain, type Layer } from './cause.ts';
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

class Changer {
  private readonly causes: readonly Cause[];
  private readonly context: Context;

  constructor(causes: readonly Cause[], context: Context) {
    [this.causes, this.context] = [causes, context];
  }

  /** Each parent with one more change. Those that the input itself called for also go in `uncovered`. */
  async *once(parents: Attempt[], rank: Rank, allowed = anyCause, uncovered: Attempt[] = []) {
    for (const parent of parents) {
      const isNew = noveltyFilter(parent);
      for (const cause of this.causesFor(parent, rank, allowed)) {
        for (const step of (await cause[rank]?.(parent, this.context)) ?? []) {
          const attempt = afterStep(parent, cause, step);
          if (!isNew(attempt, step)) continue;
          if (step.uncovers) uncovered.push(attempt);
          yield attempt;
        }
      }
    }
  }

  /** A first change that the input called for is left out, since it gets a search of its own. */
  async *twice(parents: Attempt[], first: Rank, second: Rank, allowed = anyCause) {
    const uncovered: Attempt[] = [];
    const isNext: Allowed = (cause, parent) => comesNext(cause, parent) && allowed(cause, parent);
    for await (const attempt of this.once(parents, first, notYetTried, uncovered))
      if (uncovered.pop() !== attempt) yield* this.once([attempt], second, isNext);
  }

  /** Code that was written from memory gets the body, the key and the signed string wrong together. */
  async *inEachLayer(parents: Attempt[], [layer, ...rest] = LAYERS): AsyncIterable<Attempt> {
    for await (const attempt of this.once(parents, 'common', (cause) => cause.layer === layer))
      yield* rest.length > 0 ? this.inEachLayer([attempt], rest) : [attempt];
  }

  private causesFor(parent: Attempt, rank: Rank, allowed: Allowed): Cause[] {
    const { definition } = parent.scheme;
    return this.causes.filter(
      (cause) => cause[rank] && allowed(cause, parent) && canExplain(cause, definition),
    );
  }
}

export async function* attemptsFrom(
  starts: Attempt[],
  causes: readonly Cause[],
  context: Context,
): AsyncIterable<Attempt> {
  const change = new Changer(causes, context);
  const uncovered: Attempt[] = [];
  const uncoveredAgain: Attempt[] = [];
  const small = starts.filter(({ body }) => body.isSmall);
  yield* starts;
  yield* change.once(starts, 'common', notYetTried, uncovered);
  yield* change.once(starts, 'rare');
  yield* change.once(uncovered, 'common', notYetTried, uncoveredAgain);
  yield* change.twice(starts, 'common', 'common');
  yield* change.once(uncovered, 'rare');
  yield* change.once(uncoveredAgain, 'common', notYetTried);
  if (context.signer === 'receiver') yield* change.inEachLayer(small);
  yield* change.once(starts, 'remote');
  yield* change.twice(small, 'common', 'rare', ({ layer }) => layer === 'secret');
  yield* change.twice(small, 'rare', 'common', ({ layer }) => layer !== 'signed-string');
}
