import type { Cause } from '../search/cause.ts';
import { STANDARD_FORMATS } from '../search/digest-formats.ts';

/** Takes no steps: a signature is decoded in every known format before the search, so one HMAC serves them all. */
export const digestEncoding: Cause = {
  id: 'digest-encoding',
  layer: 'signature',
  field: 'signature',
  title: 'The digest is written in the wrong encoding',
  rule: ({ name, encoding, envelope = 'fields' }) =>
    envelope === 'fields'
      ? `${name} writes the signature in ${STANDARD_FORMATS[encoding].name}.`
      : 'Write the hash as the request does.',
  fix: "Encode the digest's raw bytes once, in that way, before you compare.",
  tried: 'hex, base64 and their variants for the digest',
};
