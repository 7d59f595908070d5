import { sameBytes } from '../../core/bytes.ts';
import { bodyFormOf } from '../../core/definition/traits.ts';
import { TRANSFORMS } from '../../core/interpreter/transforms.ts';
import { pythonScalar } from '../../core/json/canonical.ts';
import type { JsonDocument } from '../../core/json/parse.ts';
import { DELIVERY_PAGE } from '../../paste/index.ts';
import { compact } from '../json/layouts.ts';
import { javascriptNumbers } from '../json/numbers.ts';
import { rewriterFor } from '../json/rewritings.ts';
import { isSendersOwn } from '../prove/computed.ts';
import { claimedHashes } from '../prove/halves.ts';
import { type Attempt, bodyToSign, signsCanonicalJson } from '../search/attempt.ts';
import { BEYOND_ASCII } from '../text/single-byte.ts';
import { allTextOf } from '../text/surroundings.ts';
import type { Case } from './case.ts';
import { defineRule, type Say } from './rule.ts';

/** Past this length, rewriting the body for the sake of a caution would slow a valid verdict down. */
const LONGEST_REWRITTEN = 1_000_000;

const ESCAPED = /\\u(?!00[0-7])/;

function hasNumberThatJavascriptRewrites(json: JsonDocument, isCanonical: boolean): boolean {
  const signedAs = (written: string) => (isCanonical ? pythonScalar(written) : written);
  const scalar = (written: string) =>
    javascriptNumbers.scalar(written) === signedAs(written) ? written : '';
  return rewriterFor(json).respelled({ ...javascriptNumbers, scalar }).length > 0;
}

/** Reading undoes these forms, and the person's code may not. */
function sayHowShown({ body, bodyState, paste }: Case, say: Say<'base64' | 'buffer' | 'parsed'>): void {
  // A mark that is still in the body is the sender's own text.
  const wasUndone = (mark: RegExp) => mark.test(allTextOf(paste)) && !mark.test(body.text ?? '');
  if (wasUndone(/isBase64Encoded\W{1,5}true/i)) say('base64');
  if (wasUndone(/\{"type":"Buffer","data":\[/)) say('buffer');
  if (bodyState === 'parsed' && paste.format !== DELIVERY_PAGE) say('parsed');
}

/** Only for a sender whose signature covers all of the body. */
function sayOfContent(
  attempt: Attempt,
  say: Say<'number' | 'escapes' | 'canonical' | 'charset' | 'spaces'>,
): void {
  const { text = '', json, bytes } = attempt.body;
  const isCanonical = signsCanonicalJson(attempt.scheme);
  if (json && hasNumberThatJavascriptRewrites(json, isCanonical))
    say('number', {}, isCanonical ? { page: 'canonical-form' } : {});
  if (isCanonical && (BEYOND_ASCII.test(text) || ESCAPED.test(text))) say('escapes');
  if (!sameBytes(bodyToSign(attempt) ?? bytes, bytes)) say('canonical');
  if (isCanonical) return;
  if (BEYOND_ASCII.test(text)) say('charset');
  if (json && text.length < LONGEST_REWRITTEN && rewriterFor(json).write({ layout: compact }) !== text)
    say('spaces');
}

/** What in a valid body a careless receiver gets wrong. */
export const fragileBody = defineRule({
  id: 'fragile-body',
  priority: 'aside',
  when: ['valid'],
  field: 'body',
  page: 'json-reserialized',
  messages: {
    base64: {
      id: 'shown-as-base64',
      page: 'body-wrapped',
      text: 'A receiver that hashes event.body before it decodes the base64 refuses this request.',
    },
    buffer: {
      id: 'shown-as-buffer',
      page: 'body-wrapped',
      text: 'The {{input}} shows the body as JSON.stringify writes a Buffer. A receiver that hashes that text refuses it.',
    },
    parsed: {
      id: 'shown-parsed',
      text: 'The {{input}} shows the body after parsing, and we wrote it again. Give your verifier the raw bytes, and not this value.',
    },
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
  check(facts, say) {
    const { proof, suspect } = facts;
    const { scheme, body } = proof.attempt;
    const isCanonical = signsCanonicalJson(scheme);
    const signsRawBody = scheme.definition.message.includes('body');
    const signsChecksum = bodyFormOf(scheme.definition) === 'crc32';
    // Code that gives the sender's own signature has the raw bytes already.
    if (isSendersOwn(facts.computed ?? '', suspect)) return;
    if (signsRawBody) sayHowShown(facts, say);
    if (signsChecksum && Number(TRANSFORMS.crc32.apply(body.bytes)) >= 2 ** 31) say('checksum');
    if (isCanonical || signsRawBody || signsChecksum || claimedHashes(suspect).length > 0)
      sayOfContent(proof.attempt, say);
  },
});
