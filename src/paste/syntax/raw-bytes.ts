/// <reference lib="es2024.string" />
// A print may spell a byte that is not UTF-8, as `\xff`. In the readers' text such a byte stands as the lone
// surrogate U+DC00 plus its value, as in Python's "surrogateescape", until the text becomes a body.

import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { toBytes } from '../../core/bytes.ts';
import { replaceEach } from './rewrite.ts';
import { matchEnd } from './text.ts';

const BYTE_BASE = 0xdc00;

export const byteCharacter = (byte: number) => String.fromCharCode(byte < 0x80 ? byte : BYTE_BASE + byte);

export const bytesAsText = (bytes: Uint8Array) =>
  replaceEach(isomorphicDecode(bytes), /[\x80-\xff]/g, ([byte]) => byteCharacter(byte.charCodeAt(0)));

const ESCAPED_BYTES = /(?<![\ud800-\udbff])[\udc80-\udcff]{1,4096}/g;

/** Whether the text holds half of a character that stands for no byte either, as the escape `\ud800` gives. */
export const hasNoBytes = (text: string) => !text.isWellFormed() && /(?![\udc80-\udcff])\p{Cs}/u.test(text);

export function textAsBytes(text: string): Uint8Array {
  if (text.isWellFormed()) return toBytes(text);
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(toBytes(text).length);
  let [read, written] = [0, 0];
  const copyUpTo = (end: number) => {
    written += encoder.encodeInto(text.slice(read, end), bytes.subarray(written)).written;
  };
  for (const run of text.matchAll(ESCAPED_BYTES)) {
    copyUpTo(run.index);
    for (read = run.index; read < matchEnd(run); read++) bytes[written++] = text.charCodeAt(read) - BYTE_BASE;
  }
  copyUpTo(text.length);
  return bytes.slice(0, written);
}
