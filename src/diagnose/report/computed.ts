// What is said about the signature that the person's own code computed.

import { LONGEST_HEADER } from '../identify/loose-claim.ts';
import { isSendersOwn } from '../prove/computed.ts';
import type { Investigation } from '../prove/proof.ts';
import type { ComputedReport, Report } from '../report.ts';
import { findComputedDigests } from '../search/digest-formats.ts';
import { findDigestStart, readingsOfStart, SHORTEST_START } from '../search/digest-start.ts';
import { findingsOf, headline, inBase64 } from './findings.ts';

const MD5_LENGTH = 16;

function whyNotReproduced(computed: string, verdict: Report['verdict'], hasScheme: boolean): string {
  const start = findDigestStart(computed);
  if (start && readingsOfStart(start).length === 0)
    return `That start of your code's signature is too short to prove anything. Give at least ${SHORTEST_START}.`;
  if (!start && findComputedDigests(computed, ({ length }) => length === MD5_LENGTH).length === 0)
    return 'In what your code computed, we found no MD5, SHA-1 or SHA-2 digest, nor the start of one with "…" after it.';
  if (verdict === 'incomplete') return 'What your code computed cannot be checked yet.';
  if (!hasScheme) return "What your code computed cannot be checked until the sender's recipe is known.";
  return 'We could not reproduce what your code computed. It may have used another secret, or another body than this one.';
}

function afterCorrect(computed: string, verdict: Report['verdict'], next: string): string {
  if (/^\s*b['"]/.test(computed))
    return 'Your code signs this request correctly. But it holds the signature as Python bytes, which never equal text: call .decode() before comparing.';
  return verdict === 'valid'
    ? `Your code signs this request correctly.${next} A label such as "sha256=" or "v1," must be on both values or on neither.`
    : "Your code follows the scheme's rules for this body and secret. The fault is in what it was given, not in how it signs.";
}

const SAME_AS_SENDERS = "Your code computed the sender's own signature, so it had the right secret and body.";

/** What is left to go wrong once the code has the right signature. */
function lookAtComparison(suspect: Investigation['suspect']): string {
  const time = suspect?.scheme.definition.timestamp ? ', and how it checks the timestamp' : '';
  return ` If it still refuses the request, look at how it reads the header and compares the two${time}.`;
}

export function judgeComputed(
  given: string,
  verdict: Report['verdict'],
  { suspect, computedProof: proof }: Pick<Investigation, 'suspect' | 'computedProof'> = {},
): ComputedReport {
  const computed = given.slice(0, LONGEST_HEADER);
  const unseen = findDigestStart(computed)
    ? ' We saw only the start of its signature, so check its end too.'
    : '';
  // A proven cause has its own next step.
  const next = verdict === 'explained' ? '' : lookAtComparison(suspect);
  if (verdict !== 'valid' && isSendersOwn(computed, suspect))
    return { verdict: 'correct', summary: SAME_AS_SENDERS + next + unseen, causes: [] };
  if (!proof)
    return { verdict: 'unexplained', summary: whyNotReproduced(computed, verdict, !!suspect), causes: [] };
  const { changes, attempt, message } = proof;
  if (changes.length === 0)
    return { verdict: 'correct', summary: afterCorrect(computed, verdict, next) + unseen, causes: [] };
  return {
    verdict: 'explained',
    summary: `We reproduced your code's signature. ${headline(changes)}`,
    causes: findingsOf(changes, attempt.scheme.definition, "Your code's signature"),
    signedBytes: inBase64(message),
  };
}
