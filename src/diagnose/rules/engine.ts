// Asks every rule, then orders and silences what they said. No rule knows its own place in the report.

import type { Finding } from '../report.ts';
import { adviceToCapture } from './capture.ts';
import type { Case } from './case.ts';
import { phrasesFor } from './phrases.ts';
import { type Message, PRIORITIES, type Priority, type Rule, type Values } from './rule.ts';

export interface Hint {
  rule: Rule;
  priority: Priority;
  isInSummary?: boolean;
  supersedes: readonly Rule[];
  finding: Finding;
}

const SILENCES: Partial<Record<Priority, readonly Priority[]>> = {
  decisive: ['decisive', 'missing', 'certain', 'sign', 'guess'],
  missing: ['guess'],
  certain: ['guess'],
};

/** A value that is empty takes the space in front of it away. */
const fillIn = (text: string, values: Values) =>
  text
    .replace(/( ?)\{\{(\w+)\}\}/g, (mark, space, name) =>
      name in values ? `${space}${values[name] ?? ''}`.trimEnd() : mark,
    )
    .trim();

function hintOf(rule: Rule, message: Partial<Message>, values: Values, facts: Case): Hint {
  const said = { ...rule, ...message };
  const { id, priority, isInSummary, supersedes = [], lists, field, line, page, link } = said;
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
  return { rule, priority, isInSummary, supersedes, finding };
}

/** The most useful first. */
export function applyRules(rules: readonly Rule[], facts: Case): Hint[] {
  const phrases = phrasesFor(facts);
  const said: Hint[] = [];
  for (const rule of rules.filter(({ when }) => when.includes(facts.outcome)))
    rule.check(facts, (key, values, more) =>
      said.push(hintOf(rule, { ...rule.messages[key], ...more }, { ...phrases, ...values }, facts)),
    );

  const superseded = said.flatMap(({ supersedes }) => supersedes);
  const kept: Hint[] = [];
  for (const hint of PRIORITIES.flatMap((priority) => said.filter((each) => each.priority === priority))) {
    const hides = ({ priority, finding }: Hint) =>
      SILENCES[priority]?.includes(hint.priority) || finding.message === hint.finding.message;
    if (!superseded.includes(hint.rule) && !kept.some(hides)) kept.push(hint);
  }
  return kept;
}
