import { expect, test } from 'vitest';
import { diagnose, verify } from '../../../src/index.ts';
import { asPaste, senders } from './all-senders.ts';
import { BODY, ids, mac, SECRET, T } from './deliveries.ts';

test.each(senders)('a valid $name delivery says so if its age has no limit', async ({ scheme, vector }) => {
  const { method, url, headers, body, secrets, values, now } = vector;
  const aYearLater = await verify({
    scheme,
    method,
    url,
    headers,
    body,
    secrets,
    values,
    now: now + 31_536_000,
  });
  const report = await diagnose({ request: asPaste(vector), scheme, secrets, values, receivedAt: now });
  expect(report.summary.includes('age was not checked')).toBe(aYearLater.ok);
  expect(ids(report.hints).includes('age-not-checked')).toBe(aYearLater.ok);
});

test('a worked-out recipe refuses a replay, and says whose window that is', async () => {
  const headers = { 'x-acme-time': T, 'x-acme-signature': mac(SECRET, `${T}:${BODY}`) };
  const { definition, hints } = await diagnose({ request: { headers, body: BODY }, secrets: [SECRET] });
  expect(hints.find(({ id }) => id === 'recipe').message).toContain('300 s window is our choice');
  const at = (age) =>
    verify({ scheme: definition, headers, body: BODY, secrets: [SECRET], now: Number(T) + age });
  expect([(await at(300)).ok, (await at(301)).code]).toEqual([true, 'stale']);
});

test('a recipe has a window also where its header is named like a credential', async () => {
  const headers = { 'x-acme-token': `t=${T},v1=${mac(SECRET, `${T}:${BODY}`)}` };
  const { definition } = await diagnose({ request: { headers, body: BODY }, secrets: [SECRET] });
  expect(definition.timestamp).toMatchObject({ header: 'x-acme-token', prefix: 't=', tolerance: 300 });
});
