// The one tester for every rule. It fails for a rule that has no case in rule-cases.ts.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { factsOf } from '../../../src/diagnose/facts.ts';
import { gatherEvidence } from '../../../src/diagnose/identify/evidence.ts';
import { caseOf } from '../../../src/diagnose/rules/case.ts';
import { applyRules } from '../../../src/diagnose/rules/engine.ts';
import { RULES } from '../../../src/diagnose/rules/index.ts';
import { investigate } from '../../../src/diagnose/strategies/index.ts';
import { RULE_CASES } from './rule-cases.ts';

const cases = new Map();

/** Many rules share an input, and each is searched once. */
async function caseFor(input) {
  const facts = await factsOf(gatherEvidence(input).value);
  if (!cases.has(input)) cases.set(input, await caseOf(facts, await investigate(facts, {}), input));
  return cases.get(input);
}

const saidBy = (rule, facts, says) =>
  applyRules(RULES, facts).flatMap((hint) =>
    hint.rule === rule && says.test(hint.finding.message) ? hint.finding : [],
  );

describe.each(RULES)('$id', (rule) => {
  const own = RULE_CASES[rule.id] ?? [];

  test('has its cases in rule-cases.ts', () => expect(own).not.toEqual([]));

  test.each(own)('speaks, with every value filled in (%$)', async ({ speaks, says = /^/ }) => {
    const findings = saidBy(rule, await caseFor(speaks), says);
    expect(findings).not.toEqual([]);
    for (const { message, fix } of findings) expect(`${message} ${fix ?? ''}`).not.toMatch(/\{\{|undefined/);
  });

  test.each(own)('is silent on a near case (%$)', async ({ silent, says = /^/ }) => {
    expect(saidBy(rule, await caseFor(silent), says)).toEqual([]);
  });

  test('leaves the word "paste" to the door', () => {
    expect(JSON.stringify([rule.fix, Object.values(rule.messages)])).not.toMatch(/paste/i);
  });
});

test('a rule gives each hint that the reference lists', () => {
  const page = readFileSync('src/content/docs/reference/library.mdx', 'utf8');
  const [table] = page.split('### Hints to know')[1].split('\n## ');
  const listed = Array.from(table.matchAll(/`([a-z-]+)`(?=[^|\n]*\| [A-Z])/g), ([, id]) => id);
  const given = RULES.flatMap(({ id, messages }) =>
    Object.values(messages).map((message) => message.id ?? id),
  );
  expect(listed).toContain('redirected');
  // The reader of the paste words this one.
  expect([...given, 'text-ignored']).toEqual(expect.arrayContaining(listed));
});

test('no two rules have one id', () => expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length));
