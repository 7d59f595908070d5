import { expect, test } from 'vitest';
import { credentialsIn, hideCredentials, hideInHeader, hideInUrl } from '../../src/core/credentials.ts';

const MARK = 'q7Zr2Lk9Xw4Tn8Vb';
const JWT = `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${MARK}`;
const DIGEST = '5f'.repeat(32);

test.each([
  `Authorization: Token ${MARK}`,
  `Cookie: theme=dark; sid=${MARK}`,
  `HTTP_COOKIE=a=1; b=${MARK}`,
  `sent Bearer ${MARK} upstream`,
  `{"level":30,"headers":{"cookie":"a=1; sid=${MARK}"}}`,
  `{"msg":"{\\"x-signing-secret\\":\\"${MARK}\\"}"}`,
  `{"Authorization":["Token ${MARK}"]}`,
  `[["x-functions-key","${MARK}"]]`,
  `{"name":"Cookie","value":"sid=${MARK}"}`,
  `{'accessToken' => '${MARK}'}`,
  `export STRIPE_WEBHOOK_SECRET=${MARK}`,
  `GITHUB_TOKEN="${MARK}"`,
  `const endpointSecret = '${MARK}';`,
  `password: ${MARK}`,
  `using whsec_${MARK}`,
  `sk_live_${MARK}`,
  `assertion ${JWT}`,
  `postgres://app:${MARK}@db/app`,
  `POST /in?a=1&token=${MARK} HTTP/1.1`,
  `{"url":"/in?a=1\\u0026token=${MARK}"}`,
  `<a href="/in?a=1&amp;token=${MARK}">`,
  `GET /in?x-vercel-protection-bypass=${MARK}`,
  `[(b'x-api-key', b'${MARK}')]`,
  `http.Header{"X-Api-Key":[]string{"${MARK}"}}`,
  `["X-Api-Key"]=>\n  string(16) "${MARK}"`,
  `{"Key":"X-Api-Key","Value":["${MARK}"]}`,
  `<login><ns:Password>${MARK}</ns:Password></login>`,
  `<add key="WebhookSecret" value="${MARK}" />`,
  `AccountName=a;AccountKey=${MARK}==;`,
  `{"code":"login password=${MARK}"}`,
  `WEBHOOK_SECRET_2=${MARK}`,
])('hides the credential in %s', (text) => {
  const hidden = hideCredentials(text);
  expect(hidden).not.toContain(MARK);
  expect(credentialsIn(hidden)).toEqual([]);
});

test.each([
  `Stripe-Signature: t=1,v1=${DIGEST},secret=whsec_****abcd`,
  `{"signature":{"token":"${MARK}"},"key":"PROJ-12","code":"${MARK}${MARK}"}`,
  `{"authorization":{"id":1},"client_secret":null}`,
  `Idempotency-Key: ${MARK}`,
  `<object><Key>${MARK}</Key><password></password></object>`,
  'const secret = process.env.WEBHOOK_SECRET;',
  'Check the secret: it begins whsec_ and is for the Basic plan.',
])('leaves %s alone', (text) => expect(hideCredentials(text)).toBe(text));

test.each(['Api-Key', 'x-functions-key', 'cf-access-jwt-assertion', 'x-signing-secret', 'X-Gitlab-Token'])(
  'the %s header is a credential',
  (name) => expect(hideInHeader(name, 'abc')).toBe('[hidden]'),
);

test.each([
  ['x-event-key', 'repo:push'],
  ['x-nonce', MARK],
  ['x-webhook-token', `sha256=${DIGEST}`],
])('the %s header is not', (name, value) => expect(hideInHeader(name, value)).toBe(value));

test.each(['x-vercel-protection-bypass', 'verif-hash', 'x-api-key-2', 'auth[token]'])(
  '%s names a credential, in a header or a query',
  (name) => {
    expect(hideInHeader(name, MARK)).toBe('[hidden]');
    expect(hideInUrl(`/in?${name}=${MARK}`)).toBe(`/in?${name}=[hidden]`);
  },
);

test("a cloud's signed URL is a credential, and a sender's signature in a query is not", () => {
  expect(hideInUrl(`/run?sp=%2Frun&sv=1.0&sig=${MARK}`)).toBe('/run?sp=%2Frun&sv=1.0&sig=[hidden]');
  expect(hideInUrl(`/in?X-Amz-Signature=${DIGEST}`)).toBe('/in?X-Amz-Signature=[hidden]');
  expect(hideInUrl(`/in?id=1&sig=${DIGEST}`)).toBe(`/in?id=1&sig=${DIGEST}`);
  expect(hideInUrl(`/in?sig=${MARK}`, [{ header: 'X-Twilio-Signature' }])).toBe('/in?sig=[hidden]');
});

test("a scheme's own place is public, whatever its name", () => {
  expect(hideInHeader('authorization', `Bearer ${JWT}`)).toBe('[hidden]');
  expect(hideInHeader('authorization', `Bearer ${JWT}`, [{ header: 'Authorization' }])).toBe(`Bearer ${JWT}`);
  expect(hideInUrl('https://a:b@example.com/in?token=1&key=2&id=3', [{ query: 'key' }])).toBe(
    'https://a:[hidden]@example.com/in?token=[hidden]&key=2&id=3',
  );
});

test('a name at the end of a JSON string has no value', () => {
  expect(credentialsIn('[{"text":"&passphrase="},{"text":"a"}]')).toEqual([]);
});
