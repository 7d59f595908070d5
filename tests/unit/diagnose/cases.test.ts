import { describe, expect, test } from 'vitest';
import { answerOf } from '../../../src/diagnose/report/answer.ts';
import { diagnose, verify } from '../../../src/index.ts';
import { readCases } from './case-files.ts';

const idsOf = (findings) => findings.map(({ id }) => id);

function expectCauses(findings, { causes = [], may = [] }) {
  expect(idsOf(findings)).toEqual(expect.arrayContaining(causes));
  expect([...causes, ...may]).toEqual(expect.arrayContaining(idsOf(findings)));
}

function expectHints(report, wanted) {
  const hints = idsOf(report.hints);
  const isProven = ['valid', 'explained'].includes(report.verdict);
  expect(hints).toEqual(
    expect.arrayContaining([...(wanted.hints ?? []), ...((isProven && wanted.ifProven) || [])]),
  );
  for (const id of wanted.notHints ?? []) expect(hints).not.toContain(id);
  if (wanted.firstHint) expect(wanted.firstHint).toContain(hints[0]);
}

function expectWords({ summary, causes, handler, hints }, { says = [], notSays = [] }) {
  const findings = [...causes, ...(handler?.findings ?? []), ...hints.slice(0, 2)];
  const said = [summary, ...findings.flatMap(({ message, fix }) => [message, fix])].join('\n');
  for (const pattern of says) expect(said).toMatch(new RegExp(pattern, 'i'));
  for (const pattern of notSays) expect(summary).not.toMatch(new RegExp(pattern, 'i'));
}

function expectNothingTwice(report) {
  const { headline, fixes, reasons, freshness, notes, undone } = answerOf(report);
  const advice = [...fixes, ...notes].map(({ fix }) => fix ?? '');
  const shown = [
    headline,
    ...advice,
    ...reasons,
    freshness,
    ...notes.map(({ message }) => message),
    ...undone,
  ];
  const sentences = shown.filter(Boolean).flatMap((text) => text.split(/(?<=\.) (?=[A-Z])/));
  expect(sentences).toEqual([...new Set(sentences)]);
  expect(undone.filter((sentence) => sentence.includes('base64')).length).toBeLessThan(2);
}

function expectHandler({ handler }, { language, ids = [], lines }) {
  expect(handler?.language).toBe(language);
  const [first] = handler.findings;
  if (ids.length === 0) return expect(handler.findings).toEqual([]);
  expect(ids).toContain(first?.id);
  if (lines) expect(lines).toContain(first.line);
}

/** The recipe that was worked out accepts a later delivery, age apart, and refuses it with one value changed. */
async function expectNext({ definition }, { secret, body, ...request }) {
  const later = { scheme: definition, secrets: [secret], tolerance: null, ...request };
  expect(await verify({ ...later, body })).toMatchObject({ ok: true });
  expect(
    await verify({ ...later, body: body.replace(/\d/, (digit) => (Number(digit) + 1) % 10) }),
  ).toMatchObject({ ok: false });
}

describe.each([
  'mismatches',
  'pastes',
  'faults',
  'field',
  'unknown-senders',
  'misreads',
  'reports',
  'handlers',
  'handshakes',
  'handlers-more',
])('%s', (name) => {
  test.each(readCases(name))('$id', async ({ wanted, input }) => {
    const report = await diagnose(input);
    const isProven = ['valid', 'explained'].includes(report.verdict);

    expect(wanted.verdicts).toContain(report.verdict);
    for (const field of [
      'scheme',
      'freshness',
      'secretIndex',
      'secretIndexes',
      ...(isProven ? ['signedBytes'] : []),
    ]) {
      if (field in wanted) expect(report[field], field).toEqual(wanted[field]);
    }
    if (wanted.causes && report.verdict === 'explained') expectCauses(report.causes, wanted);
    expect(report.causes.length > 0).toBe(report.verdict === 'explained');
    expectHints(report, wanted);
    expectWords(report, wanted);
    expectNothingTwice(report);
    if (wanted.handler) expectHandler(report, wanted.handler);
    if (wanted.computed) {
      expect(report.computed?.verdict).toBe(wanted.computed.verdict ?? 'explained');
      expectCauses(report.computed?.causes, wanted.computed);
    }
    if (wanted.next) await expectNext(report, wanted.next);

    const decoded = [report.signedBytes, report.pastedBytes, report.computed?.signedBytes].map((field) =>
      atob(field ?? ''),
    );
    // A secret of a few characters occurs in digests by chance.
    const secrets = input.secrets.map((secret) => secret.trim()).filter(({ length }) => length > 4);
    for (const text of [...secrets, ...(wanted.absent ?? [])])
      expect(JSON.stringify([report, decoded])).not.toContain(text);
  });
});
