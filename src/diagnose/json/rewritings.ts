// The texts that one JSON document may have had on the other side of a parser, likeliest first.
import {
  firstCharacter,
  type JsonDocument,
  keyTokens,
  parseJson,
  stringValue,
  tokenText,
} from '../../core/json/parse.ts';
import { excerpt, listOf } from '../../core/wording.ts';
import { orderings } from '../text/orderings.ts';
import { minimal } from './escapes.ts';
import { compact } from './layouts.ts';
import { sorted } from './orders.ts';
import { Rewriter } from './rewriter.ts';
import type { Serialiser } from './serialisers.ts';
import { valueEdits } from './value-edits.ts';

export interface Rewriting {
  /** Completes "the same JSON with …". */
  description: string;
  text: string;
}

/** The document holds its own rewriter. In a WeakMap, both would outlive their request and slow down a long log. */
export function rewriterFor(json: JsonDocument & { rewriter?: Rewriter }): Rewriter {
  json.rewriter ??= new Rewriter(json);
  return json.rewriter;
}

/** It quotes no value from the body, so that a report can be shared without the body. */
function describe({ name, layout, escapes, order, numbers }: Serialiser, edit?: string) {
  const traits = [layout?.name, escapes?.name, order?.name, numbers?.name, edit].filter(
    (trait) => trait !== undefined,
  );
  return listOf(traits) + (name ? `, as ${name} writes it` : '');
}

/** Skips a serialiser that writes the same as an earlier one, or as one in `after`. */
function* distinct(json: JsonDocument, candidates: Iterable<Serialiser>, after: Serialiser[] = []) {
  const rewriter = rewriterFor(json);
  const seen = new Set(after.map((each) => rewriter.fingerprint(rewriter.effective(each))));
  for (const candidate of candidates) {
    const serialiser = rewriter.effective(candidate);
    const fingerprint = rewriter.fingerprint(serialiser);
    if (seen.has(fingerprint)) continue;
    seen.add(fingerprint);
    const text = rewriter.write(serialiser);
    if (text !== undefined) yield { serialiser, text };
  }
}

export function* rewritings(
  json: JsonDocument,
  candidates: Iterable<Serialiser>,
  after?: Serialiser[],
): Iterable<Rewriting> {
  for (const { serialiser, text } of distinct(json, candidates, after)) {
    yield { description: describe(serialiser), text };
  }
}

/** Up to `most` value edits of each kind, in each of these serialisers. */
export function* editedRewritings(
  json: JsonDocument,
  candidates: Serialiser[],
  most: number,
): Iterable<Rewriting> {
  for (const { serialiser, text } of distinct(json, candidates)) {
    const rewritten = parseJson(text);
    for (const edit of rewritten.ok ? valueEdits(rewritten.value, most) : []) {
      yield { description: describe(serialiser, edit.what), text: edit.text };
    }
  }
}

const MOST_KEYS_TO_PERMUTE = 5;

/** Sorting loses the first order, which only a small envelope lets us find again. */
export function* unsortedRewritings(json: JsonDocument): Iterable<Rewriting> {
  if (firstCharacter(json, 0) !== '{' || rewriterFor(json).reorders({ ...sorted, sortDepth: 1 })) return;
  const keys = keyTokens(json, 0);
  if (keys.length > MOST_KEYS_TO_PERMUTE) return;
  for (const names of orderings(keys.map((key) => stringValue(tokenText(json, key))))) {
    const order = {
      name: `the top-level keys in the order ${names.map(excerpt).join(', ')}`,
      keyOrder: (a: string, b: string) => names.indexOf(a) - names.indexOf(b),
      sortDepth: 1,
    };
    yield* rewritings(json, [{ layout: compact, escapes: minimal, order }]);
  }
}
