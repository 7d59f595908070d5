// Puts a report together from what was proven and what the rules said.

import { sendsSecret } from '../../core/definition/traits.ts';
import { publisher } from '../../senders/publisher.ts';
import { causes } from '../causes/index.ts';
import { otherSecret } from '../causes/other-secret.ts';
import type { Finding, Report } from '../report.ts';
import type { Case, CaseOf } from '../rules/case.ts';
import { applyRules, type Hint } from '../rules/engine.ts';
import { NOT_JUDGED } from '../rules/freshness.ts';
import { RULES } from '../rules/index.ts';
import { isOfBody } from '../rules/likely-causes.ts';
import { valuesShown } from '../rules/missing-value.ts';
import { messageOf, plainAttempt } from '../search/attempt.ts';
import { type Cause, canExplain } from '../search/cause.ts';
import { judgeComputed } from './computed.ts';
import { findingsOf, inBase64 } from './findings.ts';
import { summarise } from './summary.ts';
import { understand } from './understood.ts';

function verdictOf({ outcome }: Case, hints: Hint[]): Report['verdict'] {
  if (outcome === 'valid' || outcome === 'explained') return outcome;
  const first = hints.find(({ priority }) => priority !== 'context');
  const isBlocked = first && ['decisive', 'lead', 'missing'].includes(first.priority);
  return isBlocked ? 'incomplete' : 'unexplained';
}

function schemeOfReport(facts: Case): Pick<Report, 'scheme' | 'definition'> {
  const { sender, definition, lookalikes, proof, paste, isWorkedOut, isAnyones } = facts;
  // A value that fits several schemes names none of them until one is proven.
  const fitsSeveral = isAnyones || (lookalikes.length > 0 && !proof && paste.bareSignature);
  if (!sender || (definition && fitsSeveral)) return { scheme: null };
  return { scheme: sender.id, ...(proof && isWorkedOut && { definition }) };
}

/** Someone who brings a definition, or uses a sender's own site, may be that sender. */
const mayBeSender = ({ scheme }: Case) => scheme?.group === 'custom' || publisher !== undefined;

/** A cause's usual fix, unless the case shows a better one. */
function withOwnFix(cause: Finding, { errors, handler, platform }: Case, hints: Hint[]): Finding {
  const inCopy = hints.find(({ finding }) => finding.id === 'changed-in-copy');
  if (inCopy) return { ...cause, fix: inCopy.finding.fix };
  // An error shows the framework, and so how to keep the raw body there. Code has its own replacement.
  const keepRaw = platform?.keepRaw;
  const applies = keepRaw && errors.length > 0 && !handler && isOfBody(cause);
  return applies ? { ...cause, fix: `${cause.fix} ${keepRaw}` } : cause;
}

function whatWasProven(facts: CaseOf<'valid' | 'explained'>, hints: Hint[]): Partial<Report> {
  const { suspect, definition, proof, matches } = facts;
  const secretIndexes = matches.flatMap(({ attempt }) => attempt.secretIndex ?? []);
  const matched = {
    ...(secretIndexes.length > 0 && { secretIndex: secretIndexes[0], secretIndexes }),
    ...(!sendsSecret(definition) && { signedBytes: inBase64(proof.message) }),
  };
  if (proof.changes.length === 0) return matched;
  // The message that the scheme's rules give for the paste. A body with no canonical form stands as it is.
  const plain = plainAttempt(suspect, suspect.claim.readings[0] ?? proof.attempt.fields, '');
  const pastedBytes = inBase64(
    messageOf(plain) ?? messageOf({ ...plain, bodyIsFinal: true, skipsChecks: true }) ?? [],
  );
  return {
    ...matched,
    causes: findingsOf(proof.changes, definition, 'The signature', mayBeSender(facts)).map((cause) =>
      withOwnFix(cause, facts, hints),
    ),
    ...(pastedBytes !== inBase64(proof.message) && { pastedBytes }),
  };
}

function ruledOut({ failedSearch, secrets, keyFit, definition }: CaseOf<'unmatched'>): string[] {
  const applies = (cause: Cause) =>
    canExplain(cause, definition) && (cause !== otherSecret || secrets.length > 1);
  return failedSearch && !failedSearch.cutShort && keyFit !== 'wrong'
    ? causes.filter(applies).map(({ tried }) => tried)
    : [];
}

function whatTheCodeDoes({ handler }: Case): Pick<Report, 'handler'> {
  if (!handler || handler.isLanguageUnsure) return {};
  const { language, framework, findings, checked, unseen, recipe } = handler;
  return { handler: { language, framework, findings, checked, unseen, recipe } };
}

export function assembleReport(facts: Case): Report {
  const { outcome, suspect, paste, computed, discovery, freshness, freshnessNote } = facts;
  const hints = applyRules(RULES, facts);
  const verdict = verdictOf(facts, hints);
  const suggestedValues = valuesShown(facts);
  const code = suspect ? (facts.ageCode ?? facts.refusal?.code) : 'missing-header';
  return {
    verdict,
    summary: summarise(facts, verdict, hints),
    ...schemeOfReport(facts),
    ...(code && { code }),
    freshness,
    freshnessNote,
    ...(paste.receivedAt && suspect && { suggestedReceivedAt: paste.receivedAt }),
    ...(Object.keys(suggestedValues).length > 0 && { suggestedValues }),
    causes: [],
    ...((outcome === 'valid' || outcome === 'explained') && whatWasProven(facts, hints)),
    hints: hints.map(({ finding }) => finding),
    ...(outcome === 'unmatched' && verdict === 'unexplained' && { ruledOut: ruledOut(facts) }),
    understood: {
      ...understand(facts, suspect?.scheme),
      ...(!suspect && discovery?.signatureName && { wantsUrl: true }),
    },
    ...(computed && { computed: judgeComputed(computed, verdict, facts) }),
    ...whatTheCodeDoes(facts),
  };
}

/** The report for a request that was not read at all. */
export const unreadReport = (reason: Finding): Report => ({
  verdict: 'incomplete',
  summary: reason.message,
  scheme: null,
  ...NOT_JUDGED,
  causes: [],
  hints: [reason],
  understood: {
    format: 'not read',
    wrappers: [],
    exact: false,
    undone: [],
    headers: [],
    headerCount: 0,
    bodyLength: null,
  },
});
