// The order of the search: fewest changes first, and among as many changes, the likeliest first.

import { sameBytes } from '../../core/bytes.ts';
import { headerValue } from '../../core/request.ts';
import { type Attempt, bodyToSign } from './attempt.ts';
import { type Cause, type Context, canExplain, type Layer, type Step } from './cause.ts';

type Rank = 'common' | 'rare' | 'remote';

interface Next {
  attempt: Attempt;
  cause: Cause;
  uncovers: boolean;
}

/** Bodies are remembered, to drop repeats, only up to this many bytes in all. */
const MOST_REMEMBERED_BYTES = 32 * 1024 * 1024;

/** Says whether an attempt computes something that neither `parent` nor any attempt before it did. */
function noveltyFilter(parent: Attempt): (attempt: Attempt, step: Step) => boolean {
  const recipeOf = ({ key, secret, layout, fields, url, headers, algorithm, isSwapped }: Attempt) =>
    [
      key?.join() ?? secret,
      JSON.stringify(layout),
      fields.timestamp,
      fields.id,
      url,
      headerValue(headers, 'host'),
      algorithm,
      isSwapped,
    ].join('\n');
  const recipes = new Set<string>();
  const bodies = new Map<number, Uint8Array[]>();
  let remembered = 0;

  function isNewRecipe(attempt: Attempt): boolean {
    if (recipes.size === 0) recipes.add(recipeOf(parent));
    const recipe = recipeOf(attempt);
    if (recipes.has(recipe)) return false;
    recipes.add(recipe);
    return true;
  }

  function isNewBody(attempt: Attempt): boolean {
    const bytes = bodyToSign(attempt) ?? attempt.body.bytes;
    const asLong = bodies.get(bytes.length) ?? [];
    if (asLong.some((other) => sameBytes(other, bytes))) return false;
    remembered += bytes.length;
    if (bodies.size === 0 || remembered < MOST_REMEMBERED_BYTES) bodies.set(bytes.length, [...asLong, bytes]);
    return true;
  }

  return (attempt, step) => {
    if (!step.body && !step.bodyIsFinal) return isNewRecipe(attempt);
    if (bodies.size === 0) isNewBody(parent);
    return isNewBody(attempt);
  };
}

const LAYERS: Layer[] = ['body', 'secret', 'signed-string'];

/** Each pair is tried one way round only, with the costly body steps on the outside. */
const comesAfter = (first: Cause) => (second: Cause) =>
  LAYERS.indexOf(second.layer) > LAYERS.indexOf(first.layer) || Boolean(second.follows?.includes(first.id));

export async function* attemptsFrom(
  starts: Attempt[],
  causes: readonly Cause[],
  context: Context,
): AsyncIterable<Attempt> {
  async function* changed(
    parent: Attempt,
    rank: Rank,
    allowed: (cause: Cause) => boolean = () => true,
  ): AsyncIterable<Next> {
    const isNew = noveltyFilter(parent);
    for (const cause of causes.filter(
      (each) => allowed(each) && canExplain(each, parent.scheme.definition),
    )) {
      for await (const step of cause[rank]?.(parent, context) ?? []) {
        const { how, uncovers = false, ...patch } = step;
        const attempt = { ...parent, ...patch, changes: [...parent.changes, { cause, how }] };
        if (isNew(attempt, step)) yield { attempt, cause, uncovers };
      }
    }
  }

  async function* each(
    parents: Iterable<Attempt>,
    rank: Rank,
    allowed?: (cause: Cause) => boolean,
  ): AsyncIterable<Attempt> {
    for (const parent of parents)
      for await (const { attempt } of changed(parent, rank, allowed)) yield attempt;
  }

  /** Tries one more common change, and notes in `uncovered` those that the input itself called for. */
  async function* deepen(parents: Attempt[], uncovered: Attempt[]): AsyncIterable<Attempt> {
    for (const parent of parents) {
      for await (const { attempt, uncovers } of changed(parent, 'common', notYetIn(parent))) {
        if (uncovers) uncovered.push(attempt);
        yield attempt;
      }
    }
  }

  async function* pairs(
    parents: Attempt[],
    first: Rank,
    second: Rank,
    allowed: (cause: Cause) => boolean = () => true,
  ) {
    for (const parent of parents) {
      for await (const { attempt, cause, uncovers } of changed(parent, first, notYetIn(parent))) {
        if (!uncovers) yield* each([attempt], second, (next) => comesAfter(cause)(next) && allowed(next));
      }
    }
  }

  /** Code that was written from memory gets the body, the key and the signed string wrong together. */
  async function* oneInEachLayer(parent: Attempt, [layer, ...rest] = LAYERS): AsyncIterable<Attempt> {
    for await (const { attempt } of changed(parent, 'common', (cause) => cause.layer === layer))
      yield* rest.length > 0 ? oneInEachLayer(attempt, rest) : [attempt];
  }

  const once: Attempt[] = [];
  const twice: Attempt[] = [];
  const small = starts.filter(({ body }) => body.isSmall);
  yield* starts;
  yield* deepen(starts, once);
  yield* each(starts, 'rare');
  yield* deepen(once, twice);
  yield* pairs(starts, 'common', 'common');
  yield* each(once, 'rare');
  yield* deepen(twice, []);
  if (context.signer === 'receiver') for (const start of small) yield* oneInEachLayer(start);
  yield* each(starts, 'remote');
  yield* pairs(small, 'common', 'rare', ({ layer }) => layer === 'secret');
  yield* pairs(small, 'rare', 'common', ({ layer }) => layer !== 'signed-string');
}

const notYetIn = (parent: Attempt) => (cause: Cause) =>
  parent.changes.every((change) => change.cause !== cause);
