// A record may show several texts that could be its body. One is chosen, and the others have to agree with it.

import { sameBytes, toText } from '../../core/bytes.ts';
import { jsonValueOf } from '../../core/json/parse.ts';
import type { HeaderList } from '../../core/request.ts';
import { declaredLength } from '../syntax/http.ts';
import { namesRawBody } from '../syntax/names.ts';
import { type FoundBody, leaveOut } from './candidate.ts';

/** The readings of one text that may be the body. */
export interface Finding {
  bodies: FoundBody[];
  /** Its key or its label. */
  name: string;
  /** `text` may be any message, `record` a line of the log, and `field` is under a vague key such as `data`. */
  weakness?: 'text' | 'record' | 'field';
}

/** Each test narrows the field, unless nothing passes it. */
const PREFERENCES: ((body: FoundBody, finding: Finding, headers: HeaderList) => boolean)[] = [
  ({ state, bytes }, _, headers) => state === 'exact' && bytes.length === declaredLength(headers),
  (_, { weakness }) => weakness !== 'text',
  (_, { weakness }) => weakness !== 'record',
  ({ state }) => state === 'exact',
  ({ state }) => state === 'parsed',
  (_, { weakness }) => weakness !== 'field',
  (_, { name }) => namesRawBody(name),
];

/** The first of the findings that are likeliest to be the body. */
export function likeliest<Each extends Finding>(findings: Each[], headers: HeaderList): Each | undefined {
  let left = findings.filter(({ bodies }) => bodies.length > 0);
  for (const test of PREFERENCES) {
    if (left.length < 2) break;
    const passing = left.filter((each) => each.bodies[0] && test(each.bodies[0], each, headers));
    if (passing.length > 0) left = passing;
  }
  return left[0];
}

/** The value of JSON, or else the fields of a form. */
function parsed({ bytes }: Pick<FoundBody, 'bytes'>): unknown {
  const text = toText(bytes);
  return jsonValueOf(text) ?? Object.fromEntries(new URLSearchParams(text));
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value;

/** Whether all that a print shows is in the whole. Node prints what lies too deep as `[Object]` or `[Array]`. */
function isPartOf(shown: unknown, whole: unknown): boolean {
  // Some prints lose the difference between a number and a string.
  if (!isObject(shown) || !isObject(whole))
    return isObject(shown) === isObject(whole) && String(shown) === String(whole);
  if (Array.isArray(shown) && shown.length === 1 && ['Object', 'Array'].includes(shown[0])) return true;
  return Object.keys(shown).every((key) => Object.hasOwn(whole, key) && isPartOf(shown[key], whole[key]));
}

/** A parsed value may show less than the body, and never anything else. A second text must say all the same. */
export function showsSameBody(other: FoundBody, body: Pick<FoundBody, 'bytes'>): boolean {
  if (sameBytes(other.bytes, body.bytes)) return true;
  const [shown, whole] = [parsed(other), parsed(body)];
  return isPartOf(shown, whole) && (other.state !== 'exact' || isPartOf(whole, shown));
}

/** The chosen bodies. A rival that says something else is set aside, and makes them a guess. */
export function heldAgainst(bodies: FoundBody[], rivals: Finding[], text: string): FoundBody[] {
  const [first] = bodies;
  if (first?.state !== 'exact') return bodies;
  const shown = rivals.flatMap((rival) => rival.bodies[0] ?? []);
  const others = shown.filter((other) => !showsSameBody(other, first)).map(({ at }) => at);
  return bodies.map((body) => leaveOut(body, text, others, 'two-bodies'));
}
