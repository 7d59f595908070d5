// Whether two fields of one record show the same body, as a raw body and its parsed form do.

import { sameBytes, toText } from '../../core/bytes.ts';
import { parseJson } from '../../core/json/parse.ts';
import type { FoundBody } from './candidate.ts';

/** The value of JSON, or else the fields of a form. */
function parsed({ bytes }: FoundBody): unknown {
  const text = toText(bytes);
  try {
    // Our own parser goes first, since it limits the depth.
    if (parseJson(text).ok) return JSON.parse(text);
  } catch {
    return text;
  }
  return Object.fromEntries(new URLSearchParams(text));
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value;

/** Whether all that a print shows is in the whole. Node prints what lies too deep as `[Object]` or `[Array]`. */
function isPartOf(shown: unknown, whole: unknown): boolean {
  // Some prints lose the difference between a number and a string.
  if (!isObject(shown) || !isObject(whole))
    return isObject(shown) === isObject(whole) && String(shown) === String(whole);
  const isLeftOut = Array.isArray(shown) && shown.length === 1 && ['Object', 'Array'].includes(shown[0]);
  return (
    isLeftOut ||
    Object.keys(shown).every((key) => Object.hasOwn(whole, key) && isPartOf(shown[key], whole[key]))
  );
}

/** A parsed value may show less than the body, and never anything else. A second text must say all the same. */
export function showsSameBody(other: FoundBody, body: FoundBody): boolean {
  if (sameBytes(other.bytes, body.bytes)) return true;
  const [shown, whole] = [parsed(other), parsed(body)];
  return isPartOf(shown, whole) && (other.state !== 'exact' || isPartOf(whole, shown));
}
