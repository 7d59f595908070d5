// For each rule, inputs on which it speaks, each with a near one on which it does not.
// All are signed with node:crypto.

import { createHash, createHmac } from 'node:crypto';
import type { RuleId } from '../../../src/diagnose/rules/index.ts';
import { mac, pulsepigeon, SECRET, signet, standardHeaders, T } from './deliveries.ts';
import { alipay, otherRsa, paypal, plaid, rsa } from './signers.ts';

const BODY = '{"a":1}';
const RIGHT = mac(SECRET, BODY);
const WRONG = mac('another secret', BODY);

const text = (request: string, more = {}) => ({ request, secrets: [SECRET], ...more });
const post = (headers: string, body = BODY, more = {}) =>
  text(`POST /in HTTP/1.1\nHost: a.example\n${headers}\n\n${body}`, more);
const github = (digest: string, headers = 'Accept: */*', body = BODY, more = {}) =>
  post(`X-Hub-Signature-256: sha256=${digest}\n${headers}`, body, more);

const valid = github(RIGHT);
const unmatched = github(WRONG);
const unmatchedBody = (body: string) => github(WRONG, undefined, body);
const indented = (more = {}) => github(RIGHT, undefined, '{\n  "a": 1\n}', more);
const unsigned = post('Accept: */*');
const late = (seconds: number) => ({ ...signet(), receivedAt: Number(T) + seconds });
const digestOf = (body: string) => `Digest: SHA-256=${createHash('sha256').update(body).digest('base64')}`;
const stripe = (ending: string) => post(`Stripe-Signature: t=${T},v1=${WRONG},secret=${ending}`);
const twilio = `X-Twilio-Signature: ${createHmac('sha1', SECRET).update('https://a.example/in').digest('base64')}`;
const orbit = (eventTime: string) =>
  post(
    `X-Orbit-Event-Time: ${eventTime}\nX-Orbit-Timestamp: ${T}\nX-Orbit-Signature: ${mac(SECRET, `${T}.${BODY}`)}`,
  );
const lambda = (body: string, isBase64Encoded: boolean) =>
  text(JSON.stringify({ headers: { 'x-hub-signature-256': `sha256=${RIGHT}` }, body, isBase64Encoded }));

const base64Mac = (key: string, text: string) => createHmac('sha256', key).update(text).digest('base64');
const NO_EVENTS = '{"events":[],"firstEventSequence": 0,"lastEventSequence": 0}';
const xeroCheck = (key: string) => post(`X-Xero-Signature: ${base64Mac(key, NO_EVENTS)}`, NO_EVENTS);
const DATE = '2026-07-06T23:20:00Z';
const zendesk = (key: string) =>
  post(
    `X-Zendesk-Webhook-Signature-Timestamp: ${DATE}\nX-Zendesk-Webhook-Signature: ${base64Mac(key, DATE + BODY)}`,
  );

const handler = (body: string, secret = 'process.env.HOOK_SECRET') =>
  text(`app.post('/in', express.raw({ type: '*/*' }), (req, res) => {
  stripe.webhooks.constructEvent(${body}, req.get('stripe-signature'), ${secret});
});`);

const logged = (length) => text(`secret length: ${length}\nError: No matching signature found`);

/** `says` picks one of the rule's messages, where it says another on the near case. */
type RuleCase = { speaks: object; silent: object; says?: RegExp };

const cutEvent = (flag) =>
  text(
    JSON.stringify({
      headers: { 'x-hub-signature-256': `sha256=${WRONG}` },
      body: { [flag]: true, encoding: 'base64', data: 'eyJhIjox' },
    }),
  );

export const RULE_CASES: Partial<Record<RuleId, RuleCase[]>> = {
  'mistake-in-code': [{ speaks: handler('JSON.stringify(req.body)'), silent: handler('req.body') }],
  'code-looks-right': [{ speaks: handler('req.body'), silent: handler('JSON.stringify(req.body)') }],
  'code-note': [{ speaks: handler('req.body', 'process.env.STRIPE_API_KEY'), silent: handler('req.body') }],
  'stale-timestamp': [{ speaks: late(301), silent: late(300) }],
  'secret-length': [
    { says: /no secret/, speaks: logged('undefined'), silent: logged(SECRET.length) },
    { says: /2 characters longer/, speaks: logged(SECRET.length + 2), silent: logged(SECRET.length - 2) },
    { says: /as long as/, speaks: logged(SECRET.length), silent: { ...logged(SECRET.length), secrets: [] } },
  ],
  'foreign-key-url': [{ speaks: paypal({ url: 'https://example.com/cert' }), silent: paypal() }],
  'bad-secret': [
    {
      speaks: { ...paypal(), secrets: [SECRET] },
      silent: { ...paypal(), secrets: [otherRsa.pem] },
    },
  ],
  'missing-value': [{ speaks: { ...paypal(), values: {} }, silent: { ...paypal(), secrets: [] } }],
  'claim-differs': [{ speaks: plaid('{}'), silent: { ...plaid(), secrets: [] } }],
  'repeated-field': [
    {
      speaks: alipay('a', 'a', (form) => `${form}&sign=x`),
      silent: alipay('a', 'b'),
    },
  ],
  'key-fit': [{ speaks: { ...paypal(), secrets: [otherRsa.pem] }, silent: unmatched }],
  'where-it-changed': [
    { says: /in a log or in the copying/, speaks: indented({ computed: RIGHT }), silent: indented() },
    { speaks: indented(), silent: { ...valid, secrets: [`${SECRET}\n`] } },
  ],
  unsigned: [
    {
      says: /blank line/,
      speaks: post(
        'Accept: */*',
        `Content-Type: application/json\nX-Hub-Signature-256: sha256=${RIGHT}\n\n${BODY}`,
      ),
      silent: unsigned,
    },
    {
      says: /no signature, because/,
      speaks: post('X-Amz-Sns-Message-Type: Notification\nX-Amz-Sns-Rawdelivery: true'),
      silent: post('X-Amz-Sns-Message-Type: Notification'),
    },
    {
      speaks: post('User-Agent: Amazon CloudFront'),
      silent: github(WRONG, 'User-Agent: Amazon CloudFront'),
    },
    {
      says: /by hand/,
      speaks: text(`curl a.example -H 'Stripe-Signature: test' -d '${BODY}'`),
      silent: text(`curl a.example -H 'Stripe-Signature: t=${T},v1=${WRONG}' -d '${BODY}'`),
    },
    { speaks: post('User-Agent: curl/8.5.0'), silent: github(RIGHT, 'User-Agent: curl/8.5.0') },
    { speaks: github(''), silent: unmatched },
    { speaks: unsigned, silent: text('Shopify webhook 401') },
  ],
  handshake: [
    { speaks: text('Slack gets a 401 for ssl_check'), silent: text('Slack gets a 401 for a check') },
    { says: /its signature does not match/, speaks: xeroCheck('another secret'), silent: xeroCheck(SECRET) },
    {
      speaks: post('User-Agent: Slackbot 1.0', 'ssl_check=1'),
      silent: post('User-Agent: Slackbot 1.0', 'a=1'),
    },
  ],
  'test-delivery': [
    {
      speaks: zendesk(btoa('this_secret_is_for_testing_only')),
      silent: zendesk('another secret'),
    },
  ],
  'unchecked-signature': [{ speaks: text(standardHeaders(`v1a,${'A'.repeat(86)}==`)), silent: unmatched }],
  'secret-in-header': [{ speaks: github(SECRET), silent: unmatched }],
  'sdk-error': [
    {
      speaks: text('Error: No matching signature found'),
      silent: text('Error: No matching file found'),
    },
    {
      says: /comes from another check/,
      speaks: text('JsonWebTokenError: invalid signature\nGitHub webhook returns 401'),
      silent: text('GitHub webhook returns 401'),
    },
  ],
  'no-signature': [
    {
      says: /only some deliveries/,
      speaks: text('Only some Shopify webhooks get a 401'),
      silent: text('All Shopify webhooks get a 401'),
    },
    { speaks: text('Shopify webhook 401'), silent: unsigned },
  ],
  'missing-body': [
    { speaks: cutEvent('inputTruncated'), silent: cutEvent('bodyTruncated'), says: /Lambda@Edge/ },
    {
      speaks: text(`GET /in HTTP/1.1\nX-Hub-Signature-256: sha256=${RIGHT}\n\n`),
      silent: unmatched,
    },
    {
      speaks: unmatchedBody('{"a":"[REDACTED]"}'),
      silent: github(WRONG, 'Content-Length: 18', '{"a":"[REDACTED]"}'),
    },
    {
      speaks: text(`X-Hub-Signature-256: sha256=${RIGHT}\n\nall I see is\n{"error":"invalid signature"}`),
      silent: github(WRONG, 'Content-Length: 29', '{"error":"invalid signature"}'),
      says: /your server's answer/,
    },
    {
      speaks: unmatchedBody('Webhook signature verification failed'),
      silent: unmatchedBody('{"event":"signature_request.failed"}'),
    },
  ],
  'missing-header': [{ speaks: post(`X-Signet-Signature: ${WRONG}`), silent: unmatched }],
  'unreadable-signature': [
    { speaks: github(RIGHT.slice(0, 50)), silent: unmatched },
    { speaks: post(`PulsePigeon-Signature: t=${T}, v1=${WRONG}`), silent: unmatched },
  ],
  'url-signed': [
    { says: /does not show all/, speaks: text(`${twilio}\n\na=1`), silent: post(twilio, 'a=1') },
    { speaks: post(twilio, ''), silent: valid },
  ],
  'missing-secret': [{ speaks: { ...valid, secrets: [] }, silent: unmatched }],
  'value-changed': [
    { speaks: github(RIGHT.slice(0, 56) + WRONG.slice(56)), silent: unmatched },
    {
      speaks: github(mac(SECRET, '{"a":2}'), undefined, '{"a":1,"a":2}'),
      silent: unmatched,
    },
  ],
  'doubtful-secret': [{ speaks: { ...valid, secrets: ['ghp_0123456789'] }, silent: unmatched }],
  'body-intact': [
    { speaks: stripe('zzzz'), silent: stripe(SECRET.slice(-4)) },
    {
      says: /not the one that was sent/,
      speaks: github(WRONG, digestOf('{}')),
      silent: github(WRONG, digestOf(BODY)),
    },
    { says: /is intact/, speaks: github(WRONG, digestOf(BODY)), silent: github(WRONG, digestOf('{}')) },
  ],
  'wrong-secret': [{ speaks: unmatchedBody('{"secret":"********"}'), silent: github(WRONG, digestOf('{}')) }],
  'which-secret': [{ speaks: text('Shopify webhook 401'), silent: text('My webhook gets a 401') }],
  'lossy-characters': [{ speaks: unmatchedBody('"Zo\ufffd"'), silent: unmatchedBody('"Zoë"') }],
  'content-length': [
    {
      speaks: github(WRONG, 'Content-Length: 9', '', { body: BODY }),
      silent: github(WRONG, 'Content-Length: 7'),
    },
    { speaks: { ...unmatched, body: '{"a":' }, silent: unmatched },
  ],
  'several-schemes': [
    { speaks: github(WRONG, `Stripe-Signature: t=${T},v1=${WRONG}`), silent: unmatched },
    {
      speaks: text(`t=${T},v1=${WRONG}\n${BODY}`),
      silent: text(`Stripe webhook fails\nt=${T},v1=${WRONG}\n${BODY}`),
    },
  ],
  'search-limits': [{ speaks: post(`X-Acme-Signature: ${WRONG}`), silent: unmatched }],
  'limits-of-proof': [
    { says: /not the same as authentic/, speaks: indented(), silent: valid },
    { speaks: valid, silent: signet() },
  ],
  recipe: [
    { says: /Another recipe/, speaks: orbit(T), silent: orbit('1779999000') },
    { speaks: orbit('1779999000'), silent: valid },
  ],
  'fragile-request': [
    { speaks: { ...paypal(), secrets: [rsa.pem.replaceAll('\n', '')] }, silent: paypal() },
    { speaks: { ...valid, secrets: ['old', SECRET] }, silent: valid },
    { speaks: pulsepigeon(BODY, BODY), silent: signet() },
  ],
  'fragile-body': [
    { speaks: lambda(btoa(BODY), true), silent: lambda(BODY, false) },
    { speaks: signet('{"a": 1}'), silent: signet(BODY) },
  ],
  'reading-notes': [{ speaks: text(`${valid.request}\n\n${valid.request}`), silent: valid }],
  'still-refused': [{ speaks: late(0), silent: late(301) }],
};
