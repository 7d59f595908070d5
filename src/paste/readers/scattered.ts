import { headerName, KNOWN_NAME, nextSignature } from '../syntax/names.ts';
import { lineStart, matchEnd } from '../syntax/text.ts';
import type { Reader } from './candidate.ts';
import { findBodyAround } from './loose-body.ts';

// Node's `rawHeaders.join()` gives `Name,value,Next-Name,value`.
const NEXT_NAME = '[a-z]{1,20}(?:-[a-z\\d]{1,20}){0,6},';
const NOTATION = '(?:[^\\w+/]{1,40}(?:values?|array|\\d)\\b){0,3}[^\\w+/]{1,40}';
const VALUE = `(?:[\\w+/=.…-]|,(?!${NEXT_NAME})| (?=v\\d)){1,2000}`;
const NAME_AND_VALUE = new RegExp(`(${KNOWN_NAME.source})${NOTATION}(${VALUE})`, 'gi');

/** The last resort, for any notation: each known name near the signature, and the value that follows it. */
export const readScattered: Reader = (source, { index }) => {
  const { visible } = source;
  if (nextSignature(visible, index)?.index !== index) return undefined;
  const from = Math.max(0, index - 2000);
  const found = new Map<string, string>();
  const at = { start: lineStart(visible, index), end: index };
  for (const match of visible.slice(from, index + 4000).matchAll(NAME_AND_VALUE)) {
    const name = headerName(match[1] ?? '');
    const isInBody = from + match.index > index && /\{\s*"/.test(visible.slice(at.end, from + match.index));
    if (isInBody) break;
    if (!found.has(name)) found.set(name, match[2]?.replace(/,$/, '') ?? '');
    at.end = from + matchEnd(match);
  }
  const headers = [...found];
  return {
    format: 'headers among other text',
    headers,
    headersAt: at,
    guess: 'elsewhere',
    bodies: findBodyAround(source, at, { headers }),
  };
};
