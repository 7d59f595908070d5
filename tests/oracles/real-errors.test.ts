// Provokes each error in the real library or runtime, and pastes what it printed.
import '@shopify/shopify-api/adapters/web-api';
import { spawnSync } from 'node:child_process';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { ElevenLabsClient } from '@elevenlabs/elevenlabs-js';
import { Mux } from '@mux/mux-node';
import { createWebMiddleware, Webhooks } from '@octokit/webhooks';
import * as octokit from '@octokit/webhooks-methods';
import { assertValidSignature } from '@sanity/webhook';
import { ApiVersion, LogSeverity, shopifyApi } from '@shopify/shopify-api';
import { App, HTTPModuleFunctions, verifySlackRequest } from '@slack/bolt';
import { verifySignatureAndParseBody } from '@slack/bolt/dist/receivers/ExpressReceiver.js';
import { WorkOS } from '@workos-inc/node';
import { parse as parseGoCardless } from 'gocardless-nodejs';
import { WebhookSignatureValidator } from 'mercadopago';
import { Webhook as StandardWebhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { Webhook as SvixWebhook } from 'svix';
import twilio from 'twilio';
import { expect, test, vi } from 'vitest';
import { diagnose } from '../../src/index.ts';

// Twilio's middleware falls back on this variable.
vi.stubEnv('TWILIO_AUTH_TOKEN', undefined);

const SECRET = 'whsec_q83vASNFZ4mrze8BI0VniavN7wEjRWeJ';
const now = Math.floor(Date.now() / 1000);
const { constructEvent, generateTestHeaderString } = Stripe.webhooks;

const stripe = (body, header, secret = SECRET) => constructEvent.call(Stripe.webhooks, body, header, secret);
const stripeHeader = (timestamp = now) =>
  generateTestHeaderString.call(Stripe.webhooks, { payload: '{}', secret: SECRET, timestamp });
const standardHeaders = (timestamp = now) => ({
  'webhook-id': 'msg_1',
  'webhook-timestamp': String(timestamp),
  'webhook-signature': `v1,${'A'.repeat(43)}=`,
});
const bolt = (signature, timestamp = now) =>
  verifySlackRequest({
    signingSecret: SECRET,
    body: '{}',
    headers: { 'x-slack-signature': signature, 'x-slack-request-timestamp': timestamp },
  });

const boltExpress = (signature, timestamp: unknown = now, secret = SECRET) =>
  verifySignatureAndParseBody(secret, '{}', {
    'x-slack-signature': signature,
    'x-slack-request-timestamp': timestamp,
  });
const post = (headers = {}) =>
  new Request('https://shop.example/api/github/webhooks', { method: 'POST', headers, body: '{}' });

async function octokitAnswer(headers) {
  const answer = createWebMiddleware(new Webhooks({ secret: SECRET }));
  throw await (await answer(post({ 'content-type': 'application/json', ...headers }))).text();
}

const mux = (body, header?: string) =>
  new Mux({ tokenId: 'a', tokenSecret: 'b' }).webhooks.verifySignature(
    body,
    header ? { 'mux-signature': header } : {},
    SECRET,
  );
const workos = (time: number) =>
  new WorkOS('sk_madeUp').webhooks.constructEvent({
    payload: {},
    sigHeader: `t=${time}000, v1=00`,
    secret: SECRET,
  });
const elevenlabs = (time: number) =>
  new ElevenLabsClient({ apiKey: 'key' }).webhooks.constructEvent('{}', `t=${time},v0=00`, SECRET);

const sanity = (body, header = `t=${now}000,v1=AA`, secret = SECRET) =>
  assertValidSignature(body, header, secret);
const mercadoPago = (xSignature?: string) =>
  WebhookSignatureValidator.validate({ xSignature, secret: SECRET, toleranceSeconds: 300 });

const shopify = (rawBody: string, hmac?: string, apiSecretKey = SECRET) =>
  shopifyApi({
    apiKey: 'key',
    apiSecretKey,
    apiVersion: Object.values(ApiVersion)[0],
    hostName: 'shop.example',
    isEmbeddedApp: false,
    logger: { level: LogSeverity.Error },
  }).webhooks.process({ rawBody, rawRequest: post(hmac && { 'x-shopify-hmac-sha256': hmac }) });

function twilioAnswer(signature?: string, token = 'token') {
  const header = (name) => (name === 'X-Twilio-Signature' ? signature : undefined);
  const request = { header, headers: {}, body: {}, originalUrl: '/sms' };
  const response = {
    type: () => response,
    status: () => response,
    send(text) {
      throw new Error(text);
    },
  };
  twilio.webhook(token, { url: 'https://shop.example/sms' })(request, response, () => {});
}

async function readTwice() {
  const request = post();
  await request.json();
  await request.text();
}

function python(code: string) {
  throw spawnSync('python3', ['-c', `import hmac\n${code}`], { encoding: 'utf8' }).stderr;
}

const PROVOKED = [
  ['Stripe, a parsed body', 'parsed-payload', () => stripe({}, stripeHeader())],
  ['Stripe, another body', 'stripe-mismatch', () => stripe('{ }', stripeHeader())],
  ['Stripe, an old timestamp', 'timestamp-outside-window', () => stripe('{}', stripeHeader(1000))],
  ['Stripe, a damaged header', 'header-unreadable', () => stripe('{}', 'abc')],
  ['Stripe, no header', 'header-missing', () => stripe('{}', undefined)],
  ['Stripe, no secret', 'secret-missing', () => stripe('{}', stripeHeader(), '')],
  ['Stripe, no body', 'parsed-payload', () => stripe(undefined, stripeHeader())],
  ['Stripe, a list for a header', 'header-unreadable', () => stripe('{}', [stripeHeader()])],
  ['Stripe, no v1', 'header-unreadable', () => stripe('{}', `t=${now},v0=00`)],
  ['Stripe, a line break', 'stripe-secret-whitespace', () => stripe('{}', stripeHeader(), `${SECRET}\n`)],
  [
    'Stripe, a masked secret',
    'stripe-other-secret',
    () => stripe('{}', `t=${now},v1=00,secret=whsec_**abcd`),
  ],
  ['Stripe, a body hash', 'stripe-other-body', () => stripe('{}', `t=${now},v1=00,payload=00000000`)],
  [
    'Stripe, WebCrypto',
    'stripe-needs-async',
    () =>
      Stripe.webhooks.constructEvent('{}', stripeHeader(), SECRET, 300, Stripe.createSubtleCryptoProvider()),
  ],
  ...Object.entries({ standardwebhooks: StandardWebhook, Svix: SvixWebhook }).flatMap(([name, Webhook]) => {
    const check = (body, headers) => () => new Webhook(SECRET).verify(body, headers);
    return [
      [`${name}, another body`, 'standard-webhooks-mismatch', check('{}', standardHeaders())],
      [`${name}, an old timestamp`, 'timestamp-outside-window', check('{}', standardHeaders(1000))],
      [`${name}, no headers`, 'header-missing', check('{}', {})],
      [`${name}, no secret`, 'secret-missing', () => new Webhook('')],
      [`${name}, an undefined secret`, 'secret-missing', () => new Webhook(undefined)],
      [`${name}, a quoted secret`, 'not-base64', () => new Webhook(`"${SECRET}"`)],
      [`${name}, a cut secret`, 'not-base64', () => new Webhook(SECRET.slice(0, -3))],
      [`${name}, a parsed body`, 'parsed-payload', check({}, standardHeaders())],
      [`${name}, milliseconds`, 'timestamp-outside-window', check('{}', standardHeaders(now * 1000))],
      [`${name}, no number for a time`, 'header-unreadable', check('{}', standardHeaders(Number.NaN))],
    ];
  }),
  ['Octokit, no signature', 'header-missing', () => octokit.verify(SECRET, '{}', undefined)],
  ['Octokit, a parsed body', 'parsed-payload', () => octokit.verify(SECRET, {}, 'sha256=00')],
  ['Octokit, no secret', 'secret-missing', () => new Webhooks({})],
  ['Octokit, no headers', 'header-missing', () => octokitAnswer({})],
  [
    'Octokit, another body',
    'github-mismatch',
    () =>
      new Webhooks({ secret: SECRET }).verifyAndReceive({
        id: '1',
        name: 'ping',
        payload: '{}',
        signature: 'sha256=00',
      }),
  ],
  ['Shopify, another body', 'shopify-mismatch', () => shopify('{}', `${'A'.repeat(43)}=`)],
  ['Shopify, no body', 'parsed-payload', () => shopify('', 'AA==')],
  ['Shopify, no signature', 'header-missing', () => shopify('{}')],
  [
    'Shopify, no other headers',
    'header-missing',
    () => shopify('{}', createHmac('sha256', SECRET).update('{}').digest('base64')),
  ],
  ['Shopify, no secret', 'secret-missing', () => shopify('{}', 'AA==', '')],
  ['Bolt, another body', 'slack-mismatch', () => bolt(`v0=${'0'.repeat(64)}`)],
  ['Bolt, an old timestamp', 'timestamp-outside-window', () => bolt('v0=00', 1000)],
  ['Bolt, another version', 'header-unreadable', () => bolt('v9=00')],
  ['Bolt, no number for a time', 'header-unreadable', () => bolt('v0=00', Number.NaN)],
  [
    'Bolt, no header',
    'header-missing',
    () => HTTPModuleFunctions.getHeader({ headers: {} }, 'x-slack-signature'),
  ],
  ['Bolt, no secret', 'secret-missing', () => new App({})],
  ['Bolt on Express, another body', 'slack-mismatch', () => boltExpress('v0=00')],
  ['Bolt on Express, an old timestamp', 'timestamp-outside-window', () => boltExpress('v0=00', 1000)],
  ['Bolt on Express, no number for a time', 'header-unreadable', () => boltExpress('v0=00', 'abc')],
  ['Bolt on Express, no header', 'header-missing', () => boltExpress(undefined)],
  ['Bolt on Express, no secret', 'secret-missing', () => boltExpress('v0=00', now, '')],
  ['Mux, another body', 'mux-mismatch', () => mux('{}', `t=${now},v1=${'0'.repeat(64)}`)],
  ['Mux, a parsed body', 'parsed-payload', () => mux({}, `t=${now},v1=00`)],
  ['Mux, no timestamp', 'header-unreadable', () => mux('{}', 'v1=00')],
  ['Mux, no header', 'header-missing', () => mux('{}')],
  ['WorkOS, another body', 'workos-mismatch', () => workos(now)],
  ['WorkOS, an old timestamp', 'timestamp-outside-window', () => workos(1000)],
  ['ElevenLabs, another body', 'elevenlabs-mismatch', () => elevenlabs(now)],
  ['ElevenLabs, an old timestamp', 'timestamp-outside-window', () => elevenlabs(1000)],
  ['GoCardless, another body', 'gocardless-mismatch', () => parseGoCardless('{}', SECRET, '00')],
  ['Sanity, a parsed body', 'parsed-payload', () => sanity({})],
  ['Sanity, a damaged header', 'header-unreadable', () => sanity('{}', 'abc')],
  ['Sanity, no header', 'header-missing', () => sanity('{}', '')],
  ['Sanity, no secret', 'secret-missing', () => sanity('{}', undefined, '')],
  ['Mercado Pago, no header', 'header-missing', () => mercadoPago()],
  ['Mercado Pago, a damaged header', 'header-unreadable', () => mercadoPago('abc')],
  [
    'Mercado Pago, an old timestamp',
    'timestamp-outside-window',
    () => mercadoPago(`ts=1000,v1=${createHmac('sha256', SECRET).update('ts:1000;').digest('hex')}`),
  ],
  ['Twilio, no token', 'secret-missing', () => twilioAnswer('abc', '')],
  ['Twilio, a wrong signature', 'twilio-mismatch', () => twilioAnswer('abc')],
  ['Twilio, no signature', 'header-missing', () => twilioAnswer()],
  ['Node, unequal lengths', 'unequal-lengths', () => timingSafeEqual(Buffer.alloc(1), Buffer.alloc(2))],
  ['Node, an object for a body', 'object-for-body', () => createHmac('sha256', SECRET).update({})],
  ['Node, no key', 'nothing-for-key', () => createHmac('sha256', undefined)],
  ['Node, text to compare', 'nothing-to-compare', () => timingSafeEqual('a', 'b')],
  ['Node, no signature', 'nothing-to-compare', () => timingSafeEqual(Buffer.alloc(1), undefined)],
  [
    'WebCrypto, no key',
    'nothing-for-key',
    () =>
      crypto.subtle.importKey('raw', new Uint8Array(), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']),
  ],
  ['Fetch, a second read', 'body-already-read', readTwice],
  ['Python, text for a key', 'text-for-bytes', () => python("hmac.new('k', b'', 'sha256')")],
  ['Python, text for a body', 'text-for-bytes', () => python("hmac.new(b'k', '', 'sha256')")],
  ['Python, a dict for a body', 'object-for-body', () => python("hmac.new(b'k', {}, 'sha256')")],
  ['Python, no key', 'nothing-for-key', () => python("hmac.new(None, b'', 'sha256')")],
  ['Python, no signature', 'nothing-to-compare', () => python("hmac.compare_digest(None, 'a')")],
];

test.each(PROVOKED)('%s is recognised as %s', async (_, slug, provoke) => {
  const printed = await Promise.try(provoke).then(
    () => expect.unreachable('It raised no error.'),
    (error) => error.stack ?? error.message ?? error,
  );
  const { hints } = await diagnose({ request: printed, secrets: [] });
  const found = hints.filter(({ id }) => id === 'sdk-error').map(({ link }) => link.split('#')[1]);
  // Stripe adds its note on whitespace to its usual message, and only the note is told.
  expect(found, printed).toEqual([slug]);
});
