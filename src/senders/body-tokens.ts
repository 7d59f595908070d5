// A body's field that is called only `token` or `key` may be an id, or may let its holder in. We cannot tell,
// so a stand-in takes its place in a share link.
import { type Bytes, toBytes, toExactText, toText } from '../core/bytes.ts';
import { eventTokensIn, publicPlaces } from '../core/credentials.ts';
import { placesOf } from '../core/definition/traits.ts';
import { readingsOf } from '../core/redact.ts';
import type { Scheme } from './scheme.ts';

/** Each costs a pass over the body. */
const MOST_REPLACED = 100;

/** It has the token's length, and no encoder escapes any of it. */
const standInFor = (token: string) => 'hidden'.padEnd(token.length, 'x');

export const holdsStandIn = (body: Bytes) => /hiddenx{10}/.test(toText(body));

/** A built-in sender's recipe signs no credential by name. Someone's own may. */
function publicFields({ definition, group }: Scheme): unknown[] {
  const places = group === 'custom' ? publicPlaces(definition, []) : placesOf(definition);
  return places
    .flatMap((place) => [place, ...(place.or ?? [])])
    .map((place) => ('json' in place ? place.json.at(-1) : 'form' in place && place.form));
}

export function tokensIn(scheme: Scheme, body: Bytes): string[] {
  const known = publicFields(scheme);
  const fields = Array.from(readingsOf(toText(body)), eventTokensIn).flat();
  return [...new Set(fields.filter(({ name }) => !known.includes(name)).map(({ value }) => value))];
}

/** Undefined where that would not hide the tokens: the bytes are no text, or hold them in another spelling. */
export function withStandIns(scheme: Scheme, bytes: Uint8Array, tokens: string[]): Uint8Array | undefined {
  if (tokens.length === 0) return bytes;
  const text = toExactText(bytes);
  if (text === undefined || tokens.length > MOST_REPLACED) return undefined;
  const replaced = [...tokens]
    .sort((a, b) => b.length - a.length)
    .reduce((rest, token) => rest.replaceAll(token, standInFor(token)), text);
  return replaced !== text && tokensIn(scheme, replaced).length === 0 ? toBytes(replaced) : undefined;
}
