/// <reference lib="es2024.string" />
// A print may spell a byte that is not UTF-8, as `\xff`. In the readers' text such a byte stands as the lone
// surrogate U+DC00 plus its value, as in Python's "surrogateescape", until the text becomes a body.

import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { toBytes } from '../../core/bytes.ts';
import { replaceEach } from './rewrite.ts';

const BYTE_BASE = 0xdc00;

export const byteCharacter = (byte: number) => String.fromCharCode(byte < 0x80 ? byte : BYTE_BASE + byte);

export const bytesAsText = (bytes: Uint8Array) =>
  replaceEach(isomorphicDecode(bytes), /[\x80-\xff]/g, ([byte]) => byteCharacter(byte.charCodeAt(0)));

/** Whether the text holds half of a character that stands for no byte either, as the escape `\ud800` gives. */
export const hasNoBytes = (text: string) => !text.isWellFormed() && /(?![\udc80-\udcff])\p{Cs}/u.test(text);

export function textAsBytes(text: string): Uint8Array {
  if (text.isWellFormed()) return toBytes(text);
  const oneCharacterEach = replaceEach(
    text,
    /([\udc80-\udcff])|[^\0-\x7f\udc80-\udcff]{1,4096}/gu,
    ([run, byte]) =>
      byte ? String.fromCharCode(byte.charCodeAt(0) - BYTE_BASE) : isomorphicDecode(toBytes(run)),
  );
  return isomorphicEncode(oneCharacterEach);
}
