import { byteCharacter } from './raw-bytes.ts';
import { replaceEach } from './rewrite.ts';
import { matchAt } from './text.ts';

export const ESCAPE =
  /\\(?:x([\da-fA-F]{1,2})|([0-7]{1,3})|u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))/gs;
/** Text without any of these is the inside of a JSON string, which `JSON.parse` reads far more quickly. */
const BEYOND_JSON = /(?<!\\)(?:\\\\)*(?:"|\\(?!["/\\bfnrt]|u[\da-fA-F]{4}))|[^ -\uffff]/;
const CONTROLS: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

export const escapedCharacter = (letter: string) => CONTROLS[letter] ?? letter;

/**
 * Undoes the backslash escapes of JSON, JavaScript, Python, Go, Ruby and the shell. They differ on `\xe9`:
 * a character in JavaScript and in Python's `str`, and a byte in the rest.
 */
export function undoEscapes(text: string, hexMeans: 'byte' | 'character' = 'byte'): string {
  if (!text.includes('\\')) return text;
  if (!BEYOND_JSON.test(text)) return JSON.parse(`"${text}"`);
  return replaceEach(text, ESCAPE, ([written, hex, octal, braced, short, long, other]) => {
    if (other) return /[\w%]/.test(other) ? (CONTROLS[other] ?? written) : other;
    if (octal) return byteCharacter(Number.parseInt(octal, 8) & 0xff);
    const code = Number.parseInt(hex ?? braced ?? short ?? long ?? '', 16);
    if (hex && hexMeans === 'byte') return byteCharacter(code);
    return code > 0x10ffff ? written : String.fromCodePoint(code);
  });
}

/** The first match of `stops` that is not escaped. `stops` is global, and matches an escape as two characters. */
export function findUnescaped(text: string, position: number, stops: RegExp): number {
  let match = matchAt(stops, text, position);
  while (match?.[0].length === 2) match = stops.exec(text);
  return match?.index ?? text.length;
}
