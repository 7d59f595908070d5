// Requests that hide their signature, or that could make a report say too much. Each is signed with node:crypto.
import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { reproduce } from '../../../src/diagnose/reproduce.ts';
import { diagnose, verify } from '../../../src/index.ts';
import { ids } from './deliveries.ts';

const SECRET = 'q7Lm2Vx9Rt4Kp8Zw3Nc6';
const TOKEN = 'Yp3VzK8dQw1NsT6hBj4X';
const BODY = '{"type":"paid","amount":5}';
const TIME = '1783380000';
const hmac = (message: string, hash = 'sha256', encoding: 'hex' | 'base64' = 'hex') =>
  createHmac(hash, SECRET).update(message).digest(encoding);
const reportOn = (request, more = {}) => diagnose({ request, secrets: [SECRET], ...more });
const posted = (header: string, body = BODY) =>
  `POST /in?page=2 HTTP/1.1\nHost: a.example\n${header}\n\n${body}`;
const har = (name: string, value: string) => {
  const digest = { name: 'Digest', value: `sha-256=${'A'.repeat(43)}=` };
  const request = { method: 'POST', headers: [digest, { name, value }], postData: { text: BODY } };
  return JSON.stringify({ log: { entries: [{ request }] } }, null, 1);
};

describe('the recipe is worked out', () => {
  const fields = { id: 'e1', sent: Number(TIME), data: { amount: 5 } };
  const signedInBody = (message: string) => JSON.stringify({ ...fields, meta: { hmac: hmac(message) } });

  test.each([
    [
      'beside a header with a commit id',
      posted(`X-Build-Sha: ${'ab12'.repeat(10)}`, signedInBody(`e1${TIME}`)),
    ],
    ['over a nested field', posted('Accept: */*', signedInBody(`e1.5.${TIME}`))],
    ['in a list of SHA-1 digests', posted(`X-Acme: v1,${hmac(BODY, 'sha1')} v1,${hmac('', 'sha1')}`)],
    ['in a HAR file, after a Digest header', har('X-Acme-Checksum', `hmac ${hmac(BODY)}`)],
    ['in a HAR file, in Authorization', har('Authorization', `alg=sha256;sig=${hmac(BODY)}`)],
    [
      'in a header called Signature, in a command of several lines',
      `curl https://a.example \\\n  -H 'Signature: t=${TIME},v1=${hmac(`${BODY}.${TIME}`)}' \\\n  -d '${BODY}'`,
    ],
  ])('%s', async (_, request) => {
    expect(await reportOn(request)).toMatchObject({ verdict: 'valid', scheme: 'custom' });
  });

  test("with the body's own timestamp, where a header repeats it", async () => {
    const body = signedInBody(`e1${TIME}`);
    const { definition } = await reportOn(posted(`X-Timestamp: ${TIME}`, body));
    const changed = { headers: { 'x-timestamp': TIME }, body: body.replace(TIME, '1783389999') };
    expect(await verify({ scheme: definition, secrets: [SECRET], ...changed })).toMatchObject({
      code: 'signature-mismatch',
    });
  });

  test('and says that a signed path leaves the query open', async () => {
    const { hints } = await reportOn(posted(`X-Acme: ${hmac(`/in${BODY}`)}`));
    expect(hints.find(({ id }) => id === 'recipe')?.message).toContain('query is not signed');
  });

  test('and blames no alphabet of base64 that the sample does not show', async () => {
    const unpadded = (message: string) => hmac(message, 'sha256', 'base64').replace('=', '');
    const bodies = Array.from({ length: 50 }, (_, index) => `{"n":${index}}`);
    const unread = ['undefined', '{}', '[object Object]'].map(unpadded).find((each) => /[+/]/.test(each));
    const body = bodies.find((each) => !/[+/]/.test(unpadded(each)));
    const { computed } = await reportOn(posted(`X-Acme: ${unpadded(body)}`, body), {
      computed: unread,
    });
    expect(ids(computed.causes)).toEqual(['body-not-read']);
  });
});

const github = (signed: string) => `X-Hub-Signature-256: sha256=${hmac(signed)}`;

test('printf uses its format for every value', async () => {
  const command = `printf '%s' '${BODY}' 'admin' | curl a.example/in -H '${github(`${BODY}admin`)}' --data-binary @-`;
  expect((await reportOn(command)).verdict).toBe('valid');
});

test('a second body under the same key is reported', async () => {
  const headers = JSON.stringify({ 'x-hub-signature-256': `sha256=${hmac(BODY)}` });
  const { hints } = await reportOn(`{"headers":${headers},"body":${JSON.stringify(BODY)},"body":"other"}`);
  expect(ids(hints)).toContain('text-ignored');
});

test.each([
  ['<n>1020</n>', '<n>10\n20</n>', true],
  ['<n>10\r\n20</n>', '<n>10\n20</n>', false],
  ['to=1+555', 'to=1%2B555', true],
  ['to=a b&cc=c', 'to=a+b&cc=c', false],
])('signed %j and pasted %j: lossy is %s', async (signed, pasted, isLossy) => {
  const { verdict, hints } = await reportOn(posted(github(signed), pasted));
  expect(verdict).toBe('explained');
  expect(ids(hints).includes('lossy-match')).toBe(isLossy);
});

const stripe = `Stripe-Signature: t=${TIME},v1=${hmac(`${TIME}.${BODY}`)}`;
const urlWithPassword = `https://bob:${TOKEN}@a.example/in`;

test.each([
  [posted(`X-Acme-Signature: ${SECRET}:${hmac(BODY)}`)],
  [posted(`Authorization: HMAC ${TOKEN}:${hmac(BODY)}`)],
  [posted(`Authorization: Acme token=${TOKEN},sig=${hmac(BODY)}`)],
  [posted(`X-Api-Key: ${TOKEN}\nX-Acme-Signature: ${hmac(`${TOKEN}.${BODY}`)}`)],
  [posted(`${stripe} Bearer ${TOKEN}`)],
  [posted(`${stripe}\n  HTTP_AUTHORIZATION=Basic ${TOKEN}`)],
  [{ url: urlWithPassword, headers: { 'x-acme-signature': hmac(urlWithPassword + BODY) }, body: BODY }],
])('no credential of %j reaches a report or a link', async (request) => {
  const report = await reportOn(request);
  const shared = await reproduce({ request, secrets: [SECRET] });
  expect(['valid', 'explained']).toContain(report.verdict);
  const all =
    JSON.stringify([report, shared]) + atob(report.signedBytes ?? '') + atob(report.pastedBytes ?? '');
  expect(all).not.toContain(TOKEN);
  expect(all).not.toContain(SECRET);
});

test("a signed credential does not reach the report through what the person's code hashed", async () => {
  const request = posted(`X-Api-Key: ${TOKEN}\nX-Acme-Signature: ${hmac(`${TOKEN}.${BODY}`)}`);
  const { computed } = await reportOn(request, { computed: hmac(`${TOKEN}.`) });
  expect(ids(computed.causes)).toEqual(['body-not-read']);
  expect(atob(computed.signedBytes ?? '')).not.toContain(TOKEN);
});

test.each([
  ['{"alg":"HS256"}', '{"a":NaN}'],
  ['{"alg":"HS256","a":Infinity}', '{"a":1}'],
])('a token of %s and %s, which only Python reads, is not valid', async (...parts) => {
  const signed = parts.map((part) => Buffer.from(part).toString('base64url')).join('.');
  const request = `x-acme-token: ${signed}.${'a'.repeat(43)}\n\n{}`;
  expect(['unexplained', 'incomplete']).toContain((await diagnose({ request, secrets: ['abc'] })).verdict);
});
