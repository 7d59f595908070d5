// The start of a signature, such as `5f1d0c2b7a9e4d38…`. It is safe to log, and enough to prove a cause.
import type { Encoding } from '../../core/definition/definition.ts';
import { DIGEST_FORMATS, type DigestFormat, findDigests, STANDARD_FORMATS } from './digest-formats.ts';

export interface DigestStart {
  start: string;
  format: DigestFormat;
}

/** Over a whole search, a start this long matches by chance less than once in 10^13 times. */
const FEWEST_BITS = 64;

export const SHORTEST_START = `${FEWEST_BITS / 4} hex digits or ${Math.ceil(FEWEST_BITS / 6)} characters of base64`;

const START = /(?<![\w+/%-])([\w+/%-]+={0,2}) ?(?:…|\.{3})/;

/** The characters in front of the ellipsis, unless the text holds a whole digest too. */
export function findDigestStart(computed: string): string | undefined {
  const start = START.exec(computed)?.[1];
  return start && findDigests(computed.replace(START, '')).length === 0 ? start : undefined;
}

const SAMPLE = new Uint8Array(33).fill(0xaa);
const bitsInEachCharacter = ({ encode }: DigestFormat) => (8 * SAMPLE.length) / encode(SAMPLE).length;

/**
 * The formats in which this start is long enough to prove anything. The scheme's own comes first, because
 * a start may not show which kind of base64 it is.
 */
export function readingsOfStart(start: string, encoding: Encoding = 'hex'): DigestStart[] {
  // Hex digits could be base64 too, which would make a short start seem long enough.
  const mostBits = /^(?:[\da-f]+|[\dA-F]+)$/.test(start) ? 4 : 6;
  return [...new Set([STANDARD_FORMATS[encoding], ...DIGEST_FORMATS])]
    .filter((format) => start.length * Math.min(mostBits, bitsInEachCharacter(format)) >= FEWEST_BITS)
    .map((format) => ({ start, format }));
}
