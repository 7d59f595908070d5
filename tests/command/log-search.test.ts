// What a log's later failures get, once full searches for the first ones have found nothing.
import { expect, test } from 'vitest';
import { summariseLog } from '../../src/diagnose/logs/summary.ts';
import { readPastes } from '../../src/paste/index.ts';
import { mac, SECRET } from '../unit/diagnose/deliveries.ts';

const WRONG = 'another secret';

const lines = (count: number, write: (body: string) => object) =>
  Array.from({ length: count }, (_, n) => JSON.stringify(write(JSON.stringify({ n, note: 'é' }))));

async function talliesOf(log: string[], secrets: string[]) {
  const seen: number[] = [];
  const onDelivery = ({ line }, _, index) => seen.push(line - index);
  const { groups } = await summariseLog([readPastes(log.join('\n'))], { secrets }, { onDelivery });
  expect(seen).toEqual(log.map(() => 1));
  return groups.map(({ verdict, causes, count }) => [verdict, ...causes, count]);
}

test("an unknown sender's sound deliveries are valid after a run of bad ones", async () => {
  const signed = (secret: string) => (body: string) => ({
    headers: { 'x-acme-mac': mac(secret, body) },
    body,
  });
  expect(await talliesOf([...lines(5, signed(WRONG)), ...lines(8, signed(SECRET))], [SECRET])).toEqual([
    ['valid', 8],
    ['unexplained', 5],
  ]);
}, 60_000);

test('the shorter search tries each common repair with every secret', async () => {
  const indented = (secret: string) => (body: string) => ({
    headers: { 'x-hub-signature-256': `sha256=${mac(secret, body)}` },
    body: JSON.stringify(JSON.parse(body), null, 2),
  });
  const log = [...lines(4, indented(WRONG)), ...lines(2, indented(SECRET)), ...lines(1, indented(WRONG))];
  expect(await talliesOf(log, ['the newer secret', SECRET])).toEqual([
    ['unexplained', 5],
    ['explained', 'json-reserialized', 2],
  ]);
});
