// Whether the request is a sender's test of the URL, and not a delivery.

import { toText } from '../../core/bytes.ts';
import { type FoundHandshake, findHandshake } from '../../handshakes/recognise.ts';
import { loneUrl } from '../../paste/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Evidence } from './evidence.ts';

const LONGEST_QUERY = 2000;

/** A query that is printed with no headers, as `req.query`, as text or in a JSON log, is read as a body. */
function asQuery(text: string): string {
  try {
    return String(new URLSearchParams(JSON.parse(text)));
  } catch {
    return text.trim();
  }
}

export function handshakeIn(evidence: Evidence, mentioned?: Scheme): FoundHandshake | undefined {
  const { method, urls, paste, scheme: chosen } = evidence;
  const { headers, bareSignature } = paste;
  const [url, body] = [urls[0], evidence.body.bytes];
  const senders = { chosen, mentioned };
  const found = findHandshake({ method, url, headers, body }, senders);
  const isAlone = !url && !method && !bareSignature && headers.length === 0 && body.length <= LONGEST_QUERY;
  if (found || !isAlone) return found;
  const printed = loneUrl(toText(body)) ?? `?${asQuery(toText(body))}`;
  const inQuery = findHandshake({ url: printed, headers, body: new Uint8Array() }, senders);
  return inQuery?.isSure ? inQuery : undefined;
}
