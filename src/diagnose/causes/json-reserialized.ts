import { pythonNumbers, shortestFloats } from '../json/numbers.ts';
import { editedRewritings, type Rewriting, rewritings, unsortedRewritings } from '../json/rewritings.ts';
import { keepingValues, mixedSerialisers, serialisers, serialisersToEdit } from '../json/serialisers.ts';
import { bodyStep, type Cause, type Context, type Step } from '../search/cause.ts';

function* steps(found: Iterable<Rewriting>): Iterable<Step> {
  for (const { description, text } of found) yield bodyStep(`the same JSON with ${description}`, text);
}

const MOST_EDITED_WHEN_LARGE = 7;

const likely = ({ signer }: Context) => (signer === 'sender' ? keepingValues : serialisers);

export const jsonReserialized: Cause = {
  id: 'json-reserialized',
  layer: 'body',
  field: 'body',
  title: 'The JSON was parsed and written again',
  fix: 'Verify the raw bytes of the request before any JSON parser sees them, and parse afterwards.',
  tried: 'other JSON layouts, escapes and number spellings',

  // Where a canonical form is still to be taken, only a change of value can matter.
  *common({ body: { json }, bodyIsFinal }, context) {
    if (!json) return;
    yield* steps(rewritings(json, bodyIsFinal ? likely(context) : [{ numbers: shortestFloats }]));
  },

  *rare({ body, bodyIsFinal }, context) {
    const { json } = body;
    if (!json) return;
    if (bodyIsFinal) yield* steps(rewritings(json, mixedSerialisers, likely(context)));
    const edited = body.isSmall ? serialisersToEdit : serialisersToEdit.slice(0, MOST_EDITED_WHEN_LARGE);
    yield* steps(
      editedRewritings(json, bodyIsFinal ? edited : [{ numbers: pythonNumbers }], body.isSmall ? 24 : 12),
    );
  },

  *remote({ body: { json }, bodyIsFinal }) {
    if (json && bodyIsFinal) yield* steps(unsortedRewritings(json));
  },
};
