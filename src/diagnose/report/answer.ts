// A report in the order in which a person needs it: one headline, the fix, the proof, and then the rest.

import type { Finding, Report } from '../report.ts';

export interface Answer {
  headline: string;
  /** One for each proven cause. With no proof, the one next step, or one for each thing that is missing. */
  fixes: Finding[];
  /** Whether those mend a proven cause, or only lead on. */
  isProven: boolean;
  /** What the headline rests on. */
  reasons: string[];
  /** The other hints, with no advice that was given above. */
  notes: Finding[];
  /** Empty where there is no request. */
  freshness: string;
}

/** The part of a finding that a summary may quote. */
export const withoutDetail = ({ message, detail }: Finding) =>
  detail ? message.slice(0, -detail.length - 1) : message;

export function answerOf(report: Report): Answer {
  const { verdict, summary, causes, hints, computed } = report;
  const quoted = hints.filter((hint) => summary.includes(withoutDetail(hint)));
  const proven = [...causes, ...(computed?.causes ?? [])];
  const canLead = ({ id, fix }: Finding) => fix && (verdict !== 'valid' || id === 'still-refused');
  const steps = quoted.filter(({ fix }) => fix);
  const next = proven.length > 0 ? [] : hints.filter(canLead).slice(0, 1);
  // Where the code's own signature is the sender's, the causes are in the copy, and there is nothing to mend.
  const mends = hints.some(({ id }) => id === 'changed-in-copy') ? [] : proven;
  const leading = [...mends, ...(steps.length > 0 ? steps : next)];

  const said = new Set<string | undefined>([undefined]);
  const isNew = ({ fix }: Finding) => !said.has(fix) && Boolean(said.add(fix));
  const fixes = leading.filter(isNew);
  // Only the next step asks for a capture, but each mistake in the code keeps its replacement.
  const keepsAdvice = (hint: Finding) => (!hint.snippet || hint.line !== undefined) && isNew(hint);
  const others = hints.filter((hint) => !quoted.includes(hint));
  const age = quoted.find(({ id }) => id === 'age-not-checked');
  return {
    headline: [summary, computed?.summary].join(' ').trim(),
    fixes,
    isProven: mends.length > 0,
    reasons: [
      ...[...proven, ...quoted.filter((hint) => hint !== age)].flatMap(({ detail }) => detail ?? []),
      ...others.filter((hint) => leading.includes(hint)).map(({ message }) => message),
    ],
    freshness: age?.detail ?? report.freshnessNote,
    notes: others
      .filter((hint) => !leading.includes(hint))
      .map((hint) => (keepsAdvice(hint) ? hint : { ...hint, fix: undefined, snippet: undefined })),
  };
}
