import type { Scheme } from '../../senders/scheme.ts';
import { type EditRule, fieldsOf, without, withTyped } from '../case/held-case.ts';
import { type Edits, schemeFor, toDraft } from './draft.ts';
import { carriedPlaces, stampEdits } from './stamps.ts';

/** What an edit does to the playground's case. */
export const editRule =
  (schemes: readonly Scheme[]): EditRule<Edits> =>
  (before, changes) => {
    const { scheme, custom } = fieldsOf(before);
    // A vector or a link is a case of one scheme. Only what was typed goes on to the next.
    const isOtherScheme = changes.scheme !== undefined && changes.scheme !== scheme;
    const held = isOtherScheme ? { ...before, opened: { fields: { custom } } } : before;

    const fields = { ...fieldsOf(held), ...changes };
    const { definition } = schemeFor(fields, schemes).scheme;
    const carried = carriedPlaces(definition).map(([name]) => name);
    const typedHeaders = changes.typedHeaders && { ...held.typed.typedHeaders, ...changes.typedHeaders };
    // A time in the body is the body's own: one that was typed earlier never overwrites it.
    return withTyped(
      { ...held, typed: without(held.typed, carried) },
      {
        ...changes,
        ...(typedHeaders && { typedHeaders }),
        ...(carried.some((name) => name in changes) &&
          stampEdits(definition, toDraft(fields, schemes), changes)),
      },
    );
  };
