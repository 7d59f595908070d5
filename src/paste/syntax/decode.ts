// A file is UTF-8 unless a byte order mark says that it is UTF-16, as Windows PowerShell writes.

import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Bytes, toBytes } from '../../core/bytes.ts';

/** The text of a paste, without its byte order mark. Places in a paste count the characters of this text. */
export const decodePaste = (input: Bytes): string => legacyHookDecode(toBytes(input));

const isUtf16 = (encoding: string | null) => encoding !== null && encoding !== 'utf-8';

/** Requests are cut from bytes, so that a binary body is never decoded. Only UTF-16 has to be converted first. */
export function asUtf8(input: Bytes): Uint8Array {
  const bytes = toBytes(input);
  if (isUtf16(getBOMEncoding(bytes))) return toBytes(decodePaste(bytes));
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export async function* streamAsUtf8(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield isUtf16(decoder.encoding) ? toBytes(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
