import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import { DIGEST_ENCODINGS } from '../../core/crypto/encodings.ts';
import { sendsSecret } from '../../core/definition/traits.ts';
import { countOf } from '../../core/wording.ts';
import type { Suspect } from '../identify/suspects.ts';
import { describeSyntaxFault } from '../prove/signature-faults.ts';
import { fitsScheme, type WrittenDigest } from '../search/digest-formats.ts';
import { defineRule } from './rule.ts';
import { isBlank } from './unsigned.ts';

/** What loggers and people put in place of text that they hide. */
export const REDACTION =
  /redact|filtered|masked|hidden|omitted|scrubbed|censored|removed|\*{3}|•{3}|█|x{6}|<\w[\w -]{0,30}>/i;
export const ELLIPSIS = /\.\.\.|…/;

/** A plain word, such as a variable's name, which is not a digest that was cut off. */
const WORD = /^(?=.*[g-z])[a-z_]+$/;

/** Hex with a digit or two missing decodes to a digest too. */
const isShortHex = ({ text }: WrittenDigest) => /^[0-9a-f]{59,63}$/.test(text);

/** Whether a digest of the scheme's own length is there. */
export function hasWholeSignature({ scheme: { definition }, claim }: Suspect): boolean {
  if (claim.sealed || sendsSecret(definition)) return claim.digests.length > 0;
  if (ALGORITHMS[definition.algorithm].keyKind === 'rsa')
    return claim.digests.some(({ bytes }) => fitsScheme(definition)(bytes));
  const lengths = [definition, ...(definition.variants ?? [])].map(
    ({ algorithm }) => ALGORITHMS[algorithm].lengths,
  );
  const fits = (length: number) =>
    lengths.some(([shortest, longest]) => Math.max(shortest, longest - 8) <= length && length <= longest);
  return claim.digests.some((digest) => fits(digest.bytes.length) && !isShortHex(digest));
}

/** Any text can be a static token, so only a mark shows that it was hidden. */
const isReadable = (suspect: Suspect) =>
  sendsSecret(suspect.scheme.definition)
    ? !/^\W*(?:redacted|filtered|masked|hidden)\W*$|\*{3}|•{3}|█/i.test(suspect.claim.signatureText)
    : hasWholeSignature(suspect);

/** In bytes, for a key of 2,048 bits. */
const USUAL_RSA_LENGTH = 256;

const MALFORMED = { id: 'malformed-header', priority: 'sign', fix: undefined } as const;

export const unreadableSignature = defineRule({
  id: 'unreadable-signature',
  priority: 'missing',
  when: ['unmatched'],
  field: 'signature',
  fix: 'We need the whole value, as the sender wrote it. A signature does not reveal the secret.',
  messages: {
    redacted: { id: 'redacted', text: 'The signature is redacted.' },
    elided: { id: 'cut-off', text: 'The signature is cut off.' },
    short: { id: 'cut-off', text: 'The signature looks cut off: it has {{has}} of {{needed}}.' },
    envelope: {
      id: 'malformed-header',
      text: '{{problem}}',
      fix: '{{giveRequest}} If it arrived like this, refuse it.',
    },
    noDigest: {
      text: 'The signature is not a digest: it should be {{needed}} characters of {{label}}, with their letter case unchanged.',
    },
    syntax: {
      ...MALFORMED,
      page: 'header-syntax',
      text: 'Whatever the secret, a strict receiver refuses these headers: {{problem}}.',
    },
    length: {
      ...MALFORMED,
      page: 'hash-algorithm',
      text: 'Whatever the secret, a strict receiver refuses these headers: the digest has {{has}}, which does not fit the {{bytes}} bytes of {{label}}.',
    },
  },
  check({ suspect, definition, refusal }, say) {
    const { signatureText, digests, unreadable } = suspect.claim;
    const isMalformed = refusal?.code === 'malformed-header' && digests.length > 0;
    if (isBlank(signatureText)) return;
    if (isReadable(suspect)) {
      if (isMalformed && !REDACTION.test(signatureText))
        say('syntax', { problem: describeSyntaxFault(suspect) });
      return;
    }
    const encoding = DIGEST_ENCODINGS[definition.encoding];
    const { keyKind, lengths, label } = ALGORITHMS[definition.algorithm];
    const needed = encoding.length(keyKind === 'rsa' ? USUAL_RSA_LENGTH : lengths[1]);
    const runs = signatureText.replace(/^\w{1,8}=/, '').match(/[\w+/-]+=*/g) ?? [];
    const longest = Math.max(0, ...runs.map((run) => run.length));
    if (REDACTION.test(signatureText)) say('redacted');
    else if (ELLIPSIS.test(signatureText)) say('elided');
    else if (unreadable) say('envelope', { problem: unreadable });
    else if (longest < needed && digests.every(isShortHex) && !WORD.test(signatureText))
      say('short', { has: countOf(longest, 'character'), needed });
    else if (!digests[0]) say('noDigest', { needed, label: encoding.label });
    else if (isMalformed)
      say('length', { has: countOf(digests[0].text.length, 'character'), bytes: lengths[1], label });
  },
});
