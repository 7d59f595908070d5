// The pipeline: facts ▶ strategies ▶ rules ▶ report. Each stage takes the last one's result.

import { getScheme } from '../senders/choice.ts';
import { type Facts, factsOf } from './facts.ts';
import { type Evidence, gatherEvidence } from './identify/evidence.ts';
import type { Investigation, Shortcuts } from './prove/proof.ts';
import { assembleReport, unreadReport } from './report/assemble.ts';
import { judgeComputed } from './report/computed.ts';
import { withoutSecrets } from './report/redact.ts';
import { firstReading } from './report/understood.ts';
import type { Clock, DiagnoseInput, Report } from './report.ts';
import { caseOf } from './rules/case.ts';
import type { Watch } from './search/effort.ts';
import { investigate } from './strategies/index.ts';

export type Asking = Watch &
  Clock &
  Pick<DiagnoseInput, 'door' | 'onRead'> & { onFacts?(facts: Facts): void };

/** The stages after reading, for a caller that has read the request itself. */
export async function examine(
  evidence: Evidence,
  input: Asking,
  shortcuts?: Shortcuts,
): Promise<{ report: Report; investigation: Investigation }> {
  const { signal, onProgress } = input;
  const facts = await factsOf(evidence, input.door);
  input.onFacts?.(facts);
  input.onRead?.(firstReading(facts));
  const investigation = await investigate(facts, { signal, onProgress, ...shortcuts }, input.receivedAt);
  const report = assembleReport(await caseOf(facts, investigation, input));
  signal?.throwIfAborted();
  return { report: withoutSecrets(report, investigation, facts.handler?.secrets), investigation };
}

/** Reads a request and says why its signature does or does not match. Nothing pasted can make it throw. */
export async function diagnose(input: DiagnoseInput): Promise<Report> {
  input.signal?.throwIfAborted();
  const evidence = gatherEvidence(input);
  if (evidence.ok) return (await examine(evidence.value, input)).report;
  return {
    ...unreadReport({ id: 'too-large', field: 'request', message: evidence.message }),
    scheme: input.scheme ? getScheme(input.scheme).id : null,
    code: 'too-large',
    ...(input.computed?.trim() && { computed: judgeComputed(input.computed, 'incomplete') }),
  };
}
