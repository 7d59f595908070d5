// Which sender a request or a question belongs to. Each signature is made with node:crypto.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { diagnose, verify } from '../../../src/index.ts';
import { BODY, ids, mac, SECRET, T } from './deliveries.ts';

const secrets = [SECRET];
const md5 = (text) => createHash('md5').update(text).digest('hex');
const posted = (type, body, headers = {}) => ({ headers: { 'content-type': type, ...headers }, body });
const form = (body) => posted('application/x-www-form-urlencoded', body);

function token(claims) {
  const signed = [{ alg: 'HS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${mac(SECRET, signed, 'base64url')}`;
}

const claims = { iss: 'APIkey1', nbf: Number(T), exp: Number(T) + 300 };
const digest = createHash('sha256').update(BODY).digest('hex');

test.each([
  ['no hash of the body', token(claims), 'unexplained', 'livekit'],
  ['a label', `Bearer ${token(claims)}`, 'valid', 'custom'],
  ['no times', token({ iss: 'acme' }), 'valid', 'custom'],
  ['a hash of its own', token({ ...claims, body_hash: digest }), 'valid', 'custom'],
])("a token like LiveKit's with %s", async (_, authorization, verdict, scheme) => {
  const request = posted('application/json', BODY, { authorization });
  expect(await diagnose({ request, secrets })).toMatchObject({ verdict, scheme });
});

test("Telegram's login fields, posted as JSON, are Telegram's", async () => {
  const hash = mac(createHash('sha256').update(SECRET).digest(), `auth_date=${T}\nfirst_name=Zoë\nid=7`);
  const body = JSON.stringify({ id: 7, first_name: 'Zoë', auth_date: Number(T), hash });
  expect(await diagnose({ request: posted('application/json', body), secrets })).toMatchObject({
    verdict: 'valid',
    scheme: 'telegram-login',
    understood: { exact: false },
  });
  const changed = posted('application/json', body.replace(':7', ':8'));
  expect((await diagnose({ request: changed, secrets })).verdict).toBe('unexplained');
  const inDelivery = posted('application/json', body, {
    'x-hub-signature-256': `sha256=${mac('other', body)}`,
  });
  expect(await diagnose({ request: inDelivery, secrets })).toMatchObject({
    verdict: 'unexplained',
    scheme: 'github',
  });
});

test("an MD5 hash under Alipay's field names is another gateway's", async () => {
  const request = form(`pid=1&money=2.00&sign=${md5(`money=2.00&pid=1${SECRET}`)}&sign_type=MD5`);
  expect(await diagnose({ request, secrets })).toMatchObject({ verdict: 'valid', scheme: 'custom' });
});

const PAYFAST =
  'm_payment_id=&pf_payment_id=9&payment_status=COMPLETE&item_name=Hat&item_description=&amount_gross=20.00&amount_fee=-2.30&amount_net=17.70&custom_str1=&custom_str2=a&custom_str3=&custom_str4=&custom_str5=&custom_int1=&custom_int2=&custom_int3=&custom_int4=&custom_int5=&name_first=&name_last=&email_address=&merchant_id=100';

test.each([
  ['one empty field', 'custom_str3=&', 'field-dropped'],
  ['every empty field', /\w+=&/g, 'field-dropped'],
  ['a field with a value', 'custom_str2=a&', 'wrong-secret'],
])("PayFast's form without %s", async (_, lost, hint) => {
  const request = form(`${PAYFAST.replace(lost, '')}&signature=${md5(`${PAYFAST}&passphrase=${SECRET}`)}`);
  const { verdict, hints } = await diagnose({ request, secrets });
  expect([verdict, hints[0].id]).toEqual(['unexplained', hint]);
  expect(ids(hints).includes('wrong-secret')).toBe(hint === 'wrong-secret');
});

test.each([
  ['x-auth-token', ''],
  ['authorization', 'Bearer '],
])('a signed credential in %s is found, and not shown', async (name, label) => {
  const credential = 'Qw8Er5Ty2Ui9Op4As7Df';
  const headers = { [name]: label + credential, 'x-nova-signature': mac(SECRET, `${credential}:${BODY}`) };
  const report = await diagnose({ request: posted('application/json', BODY, headers), secrets });
  expect(report.verdict).toBe('valid');
  expect(JSON.stringify(report) + atob(report.signedBytes ?? '')).not.toContain(credential);
});

test.each([
  ['standard-webhooks', 'whsec_AAAA'],
  ['standard-webhooks', `whsec_${'A'.repeat(43)}=`],
  ['standard-webhooks', '{"kty":"oct","k":"AAAA"}'],
])('%s refuses the key %s, which signs as the empty one does', async (scheme, secret) => {
  const signature = `v1,${mac('', `msg_1.${T}.${BODY}`, 'base64')}`;
  const headers = { 'webhook-id': 'msg_1', 'webhook-timestamp': T, 'webhook-signature': signature };
  const options = { scheme, secrets: [secret], tolerance: null };
  expect(await verify({ ...options, headers, body: BODY })).toMatchObject({ ok: false, code: 'bad-secret' });
  expect((await diagnose({ ...options, request: { headers, body: BODY } })).verdict).not.toBe('valid');
});

test.each([
  ['GitHub answers 401. What should X-Hub-Signature be?', 'github-sha1', /SHA-?1/],
  ['Jira gets 401. What should X-Hub-Signature be?', 'atlassian', /SHA-?256/],
  ['Our Gitea webhook gets 403; the plugin wants X-Hub-Signature', 'gitea', /x-gitea-signature/i],
  ['The GitLab hook gets 403 since we check an HMAC.', 'gitlab', /secret itself/],
  ['Notion integration webhooks: what is verification_token for?', 'notion', /verification_token/],
  ['My SNS subscription stays in PendingConfirmation', 'amazon-sns', /SubscribeURL/],
  ['It reads X-Shopify-Hmac-Sha256, then compares with a hex digest.', 'shopify', /base64/],
  ['The header X-DocuSign-Signature-1 is not what I compute', 'docusign', /no Docusign request/i],
  ['Sentry-Hook-Signature is different from the digest that I get.', 'sentry', /no Sentry request/],
  ['Linear webhooks all fail. The server wants x-webhook-signature: <hmac>.', 'linear', /linear-signature/],
  [
    'x-hub-signature-256 (sha256) fails for WhatsApp messages with emoji',
    'meta',
    /no WhatsApp request.*non-ASCII/,
  ],
  ['The validation handshake fails with 401 at our endpoint', null, /answer of its own/],
  ['Mandrill is unable to verify the URL, and gets 405', 'mandrill', /HEAD/],
  ['- Stripe-Signature header is null in my controller', 'stripe', /wrong name/],
  ['Paddle-Signature verification broken', 'paddle', /no Paddle request/],
  ['X-Razorpay-Signature never equals mine', 'razorpay', /written again/],
  ['Stripe webhooks get 419 Page Expired', 'stripe', /CSRF/],
  ['Stripe webhooks get 307 Temporary Redirect', 'stripe', /final URL/],
])('%s', async (request, scheme, says) => {
  const report = await diagnose({ request, secrets });
  expect(report.scheme).toBe(scheme);
  expect(JSON.stringify(report.hints[0])).toMatch(says);
});

const STRIPE_ERROR =
  'SignatureVerificationError: No signatures found matching the expected signature for payload';

test("a variable's name is not taken for a header's", async () => {
  const request = `${STRIPE_ERROR}\nsig_header = 't=${T},v1=${mac(SECRET, `${T}.{"a":1}`)}'\npayload = b'{"a":1}'`;
  expect(await diagnose({ request, secrets })).toMatchObject({ verdict: 'valid', scheme: 'stripe' });
});

test('a signature inside a sentence is still read', async () => {
  const request = `The header that I get is X-Hub-Signature-256: sha256=${mac(SECRET, BODY)}`;
  expect(await diagnose({ request, body: BODY, secrets })).toMatchObject({
    verdict: 'valid',
    scheme: 'github',
  });
});

test('an API key makes the secret the likeliest cause of an error', async () => {
  const { summary } = await diagnose({ request: STRIPE_ERROR, secrets: ['sk_test_madeUp'] });
  expect(summary).toMatch(/likeliest cause: [^.]*secret/);
});

test('a bare value is not taken for a static token', async () => {
  const { summary } = await diagnose({ request: 'signature: t=...,v1=...', secrets });
  expect(summary).not.toMatch(/token/);
});

test('a value under the name hmac_header is a signature', async () => {
  const request = `Shopify webhook\nhmac_header = "${mac(SECRET, BODY, 'base64')}"`;
  expect(await diagnose({ request, body: BODY, secrets })).toMatchObject({
    verdict: 'valid',
    scheme: 'shopify',
  });
});

test("a dashboard's Response tab is no second request, and is named as not read", async () => {
  const request = `X-Hub-Signature-256: sha256=${mac(SECRET, BODY)}\nContent-Type: application/json\nPayload\n${BODY}`;
  const more = 'Headers\nContent-Type: application/json\nBody\n{"ok":false}';
  const { verdict, hints, understood } = await diagnose({
    request: `${request}\n\nResponse 401\n${more}`,
    secrets,
  });
  expect([verdict, understood.exact]).toEqual(['valid', false]);
  expect(hints.map(({ id }) => id)).not.toContain('several-requests');
  expect(understood.undone.join()).toContain("may be a response's");
});
