import { sameBytes } from '../../core/bytes.ts';
import { bodyFormOf } from '../../core/definition/traits.ts';
import { TRANSFORMS } from '../../core/interpreter/transforms.ts';
import { pythonScalar } from '../../core/json/canonical.ts';
import type { JsonDocument } from '../../core/json/parse.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Suspect } from '../identify/suspects.ts';
import { compact } from '../json/layouts.ts';
import { javascriptNumbers } from '../json/numbers.ts';
import { rewriterFor } from '../json/rewritings.ts';
import { claimedHashes } from '../prove/halves.ts';
import { type Attempt, bodyToSign, signsCanonicalJson } from '../search/attempt.ts';
import type { Body } from '../search/body.ts';
import { BEYOND_ASCII } from '../text/single-byte.ts';
import { defineRule } from './rule.ts';

/** Past this length, rewriting the body for the sake of a caution would slow a valid verdict down. */
const LONGEST_REWRITTEN = 1_000_000;

const ESCAPED = /\\u(?!00[0-7])/;

const hasWhiteSpace = ({ json, text = '' }: Body) =>
  json && text.length < LONGEST_REWRITTEN && rewriterFor(json).write({ layout: compact }) !== text;

function hasNumberThatJavascriptRewrites(json: JsonDocument, isCanonical: boolean): boolean {
  const signedAs = (written: string) => (isCanonical ? pythonScalar(written) : written);
  const scalar = (written: string) =>
    javascriptNumbers.scalar(written) === signedAs(written) ? written : '';
  return rewriterFor(json).respelled({ ...javascriptNumbers, scalar }).length > 0;
}

const signsChecksum = ({ definition }: Scheme) => bodyFormOf(definition) === 'crc32';

const hasHighChecksum = ({ scheme, body }: Attempt) =>
  signsChecksum(scheme) && Number(TRANSFORMS.crc32.apply(body.bytes)) >= 2 ** 31;

const signsEveryByte = (suspect: Suspect) =>
  signsCanonicalJson(suspect.scheme) ||
  suspect.scheme.definition.message.includes('body') ||
  signsChecksum(suspect.scheme) ||
  claimedHashes(suspect).length > 0;

/** What in a valid body a careless receiver gets wrong. */
export const fragileBody = defineRule({
  id: 'fragile-body',
  priority: 'aside',
  when: ['valid'],
  field: 'body',
  page: 'json-reserialized',
  messages: {
    number: {
      id: 'javascript-numbers',
      text: 'The body has a number that JavaScript writes in another way, so a verifier that is handed the parsed body refuses this request.',
    },
    escapes: {
      id: 'non-ascii',
      page: 'canonical-form',
      text: 'The body has non-ASCII text. A receiver that does not write it as \\u escapes before hashing refuses it.',
    },
    canonical: {
      id: 'raw-differs',
      page: 'canonical-form',
      text: 'The raw body differs from its canonical form. A receiver that hashes the raw bytes refuses it.',
    },
    charset: {
      id: 'non-ascii',
      page: 'charset',
      text: 'The body has non-ASCII text. A receiver that reads it as anything but UTF-8 refuses it.',
    },
    checksum: {
      id: 'signed-crc',
      page: 'signed-string',
      text: "This body's CRC-32 is above 2,147,483,647. A receiver that holds it in a signed 32-bit integer writes a minus sign, and refuses the request.",
    },
    spaces: {
      id: 'not-compact',
      text: 'The JSON has white space. A receiver that parses it and writes it again refuses it.',
    },
  },
  check({ proof, suspect }, say) {
    const { scheme, body } = proof.attempt;
    const isCanonical = signsCanonicalJson(scheme);
    if (hasHighChecksum(proof.attempt)) say('checksum');
    if (!signsEveryByte(suspect)) return;
    const { text = '', json, bytes } = body;
    if (json && hasNumberThatJavascriptRewrites(json, isCanonical))
      say('number', {}, isCanonical ? { page: 'canonical-form' } : {});
    if (isCanonical && (BEYOND_ASCII.test(text) || ESCAPED.test(text))) say('escapes');
    if (!sameBytes(bodyToSign(proof.attempt) ?? bytes, bytes)) say('canonical');
    if (isCanonical) return;
    if (BEYOND_ASCII.test(text)) say('charset');
    if (hasWhiteSpace(body)) say('spaces');
  },
});
