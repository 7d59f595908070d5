import { expect, test } from 'vitest';
import { reproduce } from '../../../src/diagnose/reproduce.ts';
import { diagnose } from '../../../src/index.ts';
import { BODY, ids, mac, SECRET, signet, standard, T, WHSEC, WHSEC_KEY } from './deliveries.ts';

const RIGHT = mac(SECRET, `${T}.${BODY}`);
const WITH_NEWLINE = mac(SECRET, `${T}.${BODY}\n`);
const MESSAGE = `msg_1.${T}.${BODY}`;

test.each([
  [`${RIGHT.slice(0, 16)}…`, signet(), 'correct', []],
  [`${WITH_NEWLINE.slice(0, 16)}...`, signet(), 'explained', ['trailing-newline']],
  [`${WITH_NEWLINE.slice(0, 16)}...${WITH_NEWLINE.slice(-8)}`, signet(), 'explained', ['trailing-newline']],
  [`${WITH_NEWLINE.slice(0, 16)} ...`, signet(), 'explained', ['trailing-newline']],
  [`sha256=${WITH_NEWLINE.slice(0, 40)}…`, signet(), 'explained', ['trailing-newline']],
  [
    `${mac(SECRET, `${T}.${BODY}`, 'hex', 'sha512').slice(0, 16)}…`,
    signet(),
    'explained',
    ['hash-algorithm'],
  ],
  [`${mac(SECRET, `${T}.${BODY}`, 'base64').slice(0, 11)}…`, signet(), 'explained', ['digest-encoding']],
  [`v1,${mac(WHSEC_KEY, MESSAGE, 'base64').slice(0, 11)}…`, standard(), 'correct', []],
  [`v1,${mac(WHSEC, MESSAGE, 'base64').slice(0, 11)}…`, standard(), 'explained', ['secret-encoding']],
  [`${mac('another secret', BODY).slice(0, 16)}…`, signet(), 'unexplained', []],
  [`${RIGHT.slice(0, 16)}…`, { ...signet(), secrets: [] }, 'correct', []],
])('the start %s is judged', async (computed, input, verdict, causes) => {
  const report = await diagnose({ ...input, computed });
  expect([report.computed.verdict, ids(report.computed.causes)]).toEqual([verdict, causes]);
});

test("a dot for the sender's own separator is found beside a second mistake", async () => {
  const body = '{"a": 1}';
  const request = { headers: { 'paddle-signature': `ts=${T};h1=${mac(SECRET, `${T}:${body}`)}` }, body };
  const { computed } = await diagnose({
    request,
    secrets: [SECRET],
    computed: `${mac(SECRET, `${T}.{"a":1}`).slice(0, 16)}…`,
  });
  expect(ids(computed.causes)).toEqual(['json-reserialized', 'signed-string']);
});

test('a start of under 64 bits proves nothing, and is called too short', async () => {
  const { computed } = await diagnose({ ...signet(), computed: `${RIGHT.slice(0, 15)}…` });
  expect(computed).toMatchObject({ verdict: 'unexplained', summary: expect.stringContaining('too short') });
});

test('a shared start is signed again, and gives the same cause', async () => {
  const { headers, ...shared } = await reproduce({ ...signet(), computed: `${WITH_NEWLINE.slice(0, 16)}…` });
  expect(shared.computed).toBe(`${mac(shared.secrets[0], `${T}.${BODY}\n`).slice(0, 16)}…`);
  expect(ids((await diagnose({ ...shared, request: { headers } })).computed.causes)).toEqual([
    'trailing-newline',
  ]);
});
