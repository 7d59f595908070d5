// Asks every rule, then orders and silences what they said. No rule knows its own place in the report.

import type { Finding } from '../report.ts';
import { adviceToCapture } from './capture.ts';
import type { Case } from './case.ts';
import { phrasesFor } from './phrases.ts';
import { type Message, PRIORITIES, type Priority, type Rule, type Values } from './rule.ts';

export interface Hint extends Pick<Rule, 'priority' | 'supersedes' | 'clears'>, Pick<Message, 'isInSummary'> {
  rule: Rule;
  finding: Finding;
  /** The finding's message where a `sign` stands above it. */
  belowSign: string;
}

const SILENCES: Partial<Record<Priority, readonly Priority[]>> = {
  decisive: ['decisive', 'missing', 'certain', 'sign', 'guess'],
  missing: ['guess'],
  certain: ['guess'],
};

/** Puts each value in place of its `{{name}}`. An empty one leaves no double space. */
const fillIn = (text: string, values: Values) =>
  text
    .replace(/( ?)\{\{(\w+)\}\}/g, (mark, space, name) =>
      name in values ? `${space}${values[name] ?? ''}`.trimEnd() : mark,
    )
    .trim();

function hintOf(rule: Rule, message: Partial<Message>, values: Values, facts: Case): Hint {
  const said = { ...rule, ...message };
  const { id, priority, isInSummary, supersedes, clears, lists, field, line, page, link } = said;
  const advice = said.capture && adviceToCapture(said.capture, facts);
  const word = (...texts: (string | undefined)[]) =>
    texts.flatMap((text) => (text && fillIn(text, values)) || []).join(' ');
  const [detail, fix] = [word(said.detail), word(said.fix, advice?.fix)];
  const optional = { detail, lists, field, line, fix, snippet: advice?.snippet ?? said.snippet, page, link };
  const finding = {
    id,
    message: word(said.text, said.detail),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
  };
  const belowSign = word(said.belowSign ?? said.text, said.detail);
  return { rule, priority, isInSummary, supersedes, clears, finding, belowSign };
}

const overrules = ({ supersedes, clears }: Hint, { rule, priority, finding }: Hint) =>
  supersedes?.includes(rule) ||
  ((priority === 'sign' || priority === 'guess') && clears?.some((field) => field === finding.field));

/** The most useful first. */
export function applyRules(rules: readonly Rule[], facts: Case): Hint[] {
  const phrases = phrasesFor(facts);
  const said: Hint[] = [];
  for (const rule of rules.filter(({ when }) => when.includes(facts.outcome)))
    rule.check(facts, (key, values, more) =>
      said.push(hintOf(rule, { ...rule.messages[key], ...more }, { ...phrases, ...values }, facts)),
    );

  const kept: Hint[] = [];
  for (const hint of PRIORITIES.flatMap((priority) => said.filter((each) => each.priority === priority))) {
    const repeatsOrSilences = ({ priority, finding }: Hint) =>
      SILENCES[priority]?.includes(hint.priority) || finding.message === hint.finding.message;
    if (said.some((other) => overrules(other, hint)) || kept.some(repeatsOrSilences)) continue;
    if (kept.some(({ priority }) => priority === 'sign')) hint.finding.message = hint.belowSign;
    kept.push(hint);
  }
  return kept;
}
