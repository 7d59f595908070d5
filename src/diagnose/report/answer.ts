// A report in the order in which a person needs it: one headline, the fix, the proof, and then the rest.
// No sentence stands twice in it.

import type { Finding, Report } from '../report.ts';

export interface Answer {
  headline: string;
  /** One for each proven cause. With no proof, the one next step, or one for each thing that is missing. */
  fixes: Finding[];
  /** Whether those mend a proven cause, or only lead on. */
  isProven: boolean;
  /** What the headline rests on. */
  reasons: string[];
  /** The other hints. */
  notes: Finding[];
  /** Empty where there is no request. */
  freshness: string;
  /** What reading undid or set aside. */
  undone: string[];
}

/** The part of a finding that a summary may quote. */
export const withoutDetail = ({ message, detail }: Finding) =>
  detail ? message.slice(0, -detail.length - 1) : message;

/** Gives a function that takes out of a text each sentence that it has seen before. */
function sayingOnce(): (text?: string) => string {
  const said = new Set<string>();
  const isNew = (sentence: string) => !said.has(sentence) && said.add(sentence);
  return (text = '') =>
    text
      .split(/(?<=[.?]) (?=[A-Z(])/)
      .filter(isNew)
      .join(' ');
}

export function answerOf(report: Report): Answer {
  const { verdict, summary, causes, hints, computed } = report;
  const quoted = hints.filter((hint) => summary.includes(withoutDetail(hint)));
  const others = hints.filter((hint) => !quoted.includes(hint));
  const proven = [...causes, ...(computed?.causes ?? [])];
  const steps = quoted.filter(({ fix }) => fix);
  const canLead = ({ id, fix }: Finding) => fix && (verdict !== 'valid' || id === 'still-refused');
  const next = proven.length + steps.length > 0 ? undefined : others.find(canLead);
  // Where the code's own signature is the sender's, the causes are in the copy, and there is nothing to mend.
  const mends = hints.some(({ id }) => id === 'changed-in-copy') ? [] : proven;
  const age = quoted.find(({ id }) => id === 'age-not-checked');
  const details = [...proven, ...quoted.filter((hint) => hint !== age)].map(({ detail }) => detail);

  // The parts stand in the order in which they are shown, so the first to hold a sentence keeps it.
  const once = sayingOnce();
  const withNewAdvice = (finding: Finding): Finding => {
    const fix = once(finding.fix) || undefined;
    return { ...finding, fix, snippet: fix ? finding.snippet : undefined };
  };
  // Only the next step asks for a capture, but each mistake in the code keeps its replacement.
  const asNote = (hint: Finding): Finding =>
    withNewAdvice({ ...hint, message: once(hint.message), ...(hint.snippet && !hint.line && { fix: '' }) });
  return {
    headline: once([summary, computed?.summary].join(' ').trim()),
    fixes: [...mends, ...(next ? [next] : steps)].map(withNewAdvice).filter(({ fix }) => fix),
    isProven: mends.length > 0,
    reasons: [...details, next?.message].map(once).filter(Boolean),
    freshness: once(age?.detail ?? report.freshnessNote),
    notes: others
      .filter((hint) => hint !== next)
      .map(asNote)
      .filter(({ message }) => message),
    undone: report.understood.undone.map(once).filter(Boolean),
  };
}
