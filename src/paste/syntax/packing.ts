// A body that was compressed for the journey, or saved as UTF-16.

import { toExactText } from '../../core/bytes.ts';
import { pipeWithin } from '../../core/compression.ts';
import { MAX_REQUEST_BYTES } from '../../core/limits.ts';
import { type HeaderList, headerValue } from '../../core/request.ts';
import type { PastedBody } from '../reading.ts';

type Packing = 'gzip' | 'deflate' | 'deflate-raw';

const ZSTD_OPENING = '40,181,47,253';
/** Gzip's second byte is not UTF-8, so a copy as text turns it into U+FFFD. */
const DAMAGED_GZIP_OPENING = '31,239,191,189';

function packingOf(bytes: Uint8Array, headers: HeaderList): Packing | undefined {
  const [first = 0, second = 0] = bytes;
  if (first === 0x1f && second === 0x8b) return 'gzip';
  // RFC 1950: method 8, and the first two bytes make a multiple of 31.
  if ((first & 0x8f) === 8 && (first * 256 + second) % 31 === 0) return 'deflate';
  return /deflate/i.test(headerValue(headers, 'content-encoding')) ? 'deflate-raw' : undefined;
}

/** Undoes gzip or deflate. Gives undefined where the bytes are not packed in either way, or are damaged. */
export async function unpack(
  bytes: Uint8Array,
  headers: HeaderList = [],
): Promise<{ packing: 'gzip' | 'deflate'; bytes: Uint8Array } | 'too-large' | undefined> {
  const packing = packingOf(bytes, headers);
  if (!packing) return undefined;
  try {
    const unpacked = await pipeWithin(MAX_REQUEST_BYTES, bytes, new DecompressionStream(packing));
    return unpacked ? { packing: packing === 'gzip' ? 'gzip' : 'deflate', bytes: unpacked } : 'too-large';
  } catch {
    return undefined;
  }
}

/** Many tools print `Content-Encoding` above a body that they have already unpacked. */
function isPlainText(bytes: Uint8Array): boolean {
  const text = toExactText(bytes);
  return text !== undefined && !/[^\P{Cc}\s]|\uFFFD/u.test(text.slice(0, 1000));
}

function isPackedForGood(bytes: Uint8Array, headers: HeaderList): boolean {
  if (bytes[0] === 0x7b) return false;
  const opening = bytes.subarray(0, 4).join();
  if (opening === ZSTD_OPENING || opening === DAMAGED_GZIP_OPENING) return true;
  const encoding = headerValue(headers, 'content-encoding');
  if (/\b(?:br|zstd|compress|lz4|snappy)\b/i.test(encoding)) return !isPlainText(bytes);
  return /gzip|deflate/i.test(encoding) && !!toExactText(bytes)?.slice(0, 20).includes('\uFFFD');
}

/** Takes a body's exact bytes and its request's headers, and says whether it is `exact` or `packed`. */
export const bodyFromBytes = (bytes: Uint8Array, headers: HeaderList): PastedBody => ({
  bytes,
  state: isPackedForGood(bytes, headers) ? 'packed' : 'exact',
});
