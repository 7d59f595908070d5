// Many steps come to the same thing for one request. This keeps the search from hashing anything twice.

import { sameBytes } from '../../core/bytes.ts';
import { headerValue } from '../../core/request.ts';
import { type Attempt, bodyToSign } from './attempt.ts';
import type { Step } from './cause.ts';

/** Bodies are remembered only up to this many bytes in all. */
const MOST_REMEMBERED_BYTES = 32 * 1024 * 1024;

/** Whether two attempts with one body, one layout and one timestamp give the same signature. */
const isSameRecipe = (a: Attempt, b: Attempt) =>
  (a.key && b.key ? sameBytes(a.key, b.key) : a.key === b.key && a.secret === b.secret) &&
  a.fields.id === b.fields.id &&
  a.url === b.url &&
  a.algorithm === b.algorithm &&
  a.isSwapped === b.isSwapped &&
  headerValue(a.headers, 'host') === headerValue(b.headers, 'host');

/** Says whether an attempt computes something that neither `parent` nor any attempt before it did. */
export function noveltyFilter(parent: Attempt): (attempt: Attempt, step: Step) => boolean {
  const ownLayout = JSON.stringify(parent.layout);
  const outlineOf = ({ layout, fields }: Attempt) =>
    fields.timestamp + (layout === parent.layout ? ownLayout : JSON.stringify(layout));
  const recipes = new Map([[outlineOf(parent), [parent]]]);
  const bodies = new Map<number, Uint8Array[]>();
  let remembered = 0;

  function isNewRecipe(attempt: Attempt): boolean {
    const outline = outlineOf(attempt);
    const alike = recipes.get(outline) ?? [];
    if (alike.some((other) => isSameRecipe(other, attempt))) return false;
    recipes.set(outline, [...alike, attempt]);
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
