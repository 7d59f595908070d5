// Expected answers are made with node:crypto, or come from the sender's own documents.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findHandshake, handshakesOf } from '../../src/handshakes/recognise.ts';
import { sampleRequest } from '../../src/handshakes/sample.ts';
import { diagnose, verify } from '../../src/index.ts';
import { findScheme, schemes } from '../../src/senders/index.ts';
import { uncheckedHandshakes } from '../../src/senders/unchecked-handshakes.ts';
import { checkReceiver } from '../../src/testing/index.ts';
import { mac, SECRET } from './diagnose/deliveries.ts';
import {
  asText,
  base64Mac,
  META,
  SLACK,
  XERO,
  ZOOM,
  ZOOM_ANSWER,
  zoomHeaders,
} from './support/handshakes.ts';

const ALL = [...schemes.flatMap(handshakesOf), ...uncheckedHandshakes];

const firstHint = async (request: string, secrets = [SECRET]) =>
  (await diagnose({ request, secrets })).hints[0];

describe('the diagnosis', () => {
  test.each(ALL)("$sender's sample is its $handshake.name", ({ scheme, handshake }) => {
    expect(findHandshake(sampleRequest(handshake, '/in'), { mentioned: scheme })?.handshake).toBe(handshake);
  });

  test.each([
    [`https://a.example${META}`, 'Meta', '1158201444'],
    [META, 'Meta', '1158201444'],
    [`curl "https://a.example${META}"`, 'Meta', '1158201444'],
    [`Facebook calls https://a.example${META} and gets a 403.`, 'Meta', '1158201444'],
    [`10.0.0.1 - - [10/Oct/2026:13:55:36 +0000] "GET ${META} HTTP/1.1" 403 12 "-" "-"`, 'Meta', '1158201444'],
    [
      "{ 'hub.mode': 'subscribe', 'hub.challenge': '1158201444', 'hub.verify_token': 'mine' }",
      'Meta',
      '1158201444',
    ],
    [
      '{"httpMethod":"GET","path":"/in","headers":{"Host":"a"},"queryStringParameters":{"crc_token":"c"}}',
      'X',
      'response_token',
    ],
    [
      '10.0.0.1 - - [10/Oct/2026:13:55:36 +0000] "HEAD /in HTTP/1.1" 405 0 "-" "Mandrill-Webhook/1.0"',
      'Mandrill',
      '200',
    ],
    ['{"method":"GET","url":"/in?crc_token=c","status":404}', 'X', 'response_token'],
    [SLACK, 'Slack', '{"challenge":"1158201444"}'],
    ["{ token: 't', challenge: '1158201444', type: 'url_verification' }", 'Slack', '1158201444'],
    ['{"challenge":"1158201444","subscription":{"id":"s"}}', 'Twitch', 'text/plain'],
    ['{"type":1}', 'Discord', '{"type":1}'],
    ['{"destination":"U1","events":[]}', 'LINE', '200'],
    ['{"zen":"a","hook_id":1}', 'GitHub', '2xx'],
    ['{"Type":"SubscriptionConfirmation","Token":"t"}', 'SNS', 'SubscribeURL'],
    ['webhook_id=3', 'WooCommerce', '200'],
    [XERO, 'Xero', '401'],
    ['POST /in?validationToken=Validation%3a+Testing', 'Graph', 'Validation: Testing'],
    ['GET /in?challenge_code=c', 'eBay', 'challengeResponse'],
    [
      'OPTIONS /in HTTP/1.1\nWebHook-Request-Origin: a.example\n\n',
      'CloudEvents',
      'WebHook-Allowed-Origin is: a.example',
    ],
  ])('names %s', async (request, sender, answer) => {
    expect(await firstHint(request)).toMatchObject({
      id: 'handshake',
      message: expect.stringContaining(sender),
      fix: expect.stringContaining(answer),
    });
  });

  test.each([
    '{"type":1,"order":5}',
    'GET /in?hub.mode=subscribe&hub.topic=feed&hub.challenge=1',
    '{"destination":"U1","events":[{"type":"message"}]}',
    'POST /in?challenge=1 HTTP/1.1\nHost: a.example\n\n{}',
    'HEAD / HTTP/1.1\nUser-Agent: curl/8\n\n',
    asText(['X-Lark-Signature', mac(SECRET, 'x')], SLACK),
    asText(['X-Hub-Signature-256', `sha256=${mac(SECRET, SLACK)}`], SLACK),
  ])('takes no other request for one: %s', async (request) => {
    expect((await diagnose({ request, secrets: [SECRET] })).hints.map(({ id }) => id)).not.toContain(
      'handshake',
    );
  });

  test("gives Zoom's answer only once Zoom's own signature has matched", async () => {
    expect((await firstHint(asText(zoomHeaders(SECRET), ZOOM))).fix).toContain(ZOOM_ANSWER);
    for (const request of [asText(zoomHeaders('another'), ZOOM), ZOOM]) {
      const report = await diagnose({ request, secrets: [SECRET] });
      expect(report.hints[0].id).toBe('handshake');
      expect(JSON.stringify(report)).not.toContain(ZOOM_ANSWER);
    }
  });

  test('a wrong secret is still suspected in a signed handshake', async () => {
    const { verdict, hints } = await diagnose({
      request: asText(zoomHeaders('another'), ZOOM),
      secrets: [SECRET],
    });
    expect([verdict, hints[1].id]).toEqual(['unexplained', 'wrong-secret']);
  });

  test("never works out X's answer, nor repeats a secret that is handed over", async () => {
    expect((await firstHint('GET /in?crc_token=forged')).fix).not.toContain(base64Mac(SECRET, 'forged'));
    for (const request of [
      'POST /in HTTP/1.1\nX-Hook-Secret: b537207f20cb\n\n',
      '{"verification_token":"b537207f20cb"}',
    ]) {
      const report = await diagnose({ request, secrets: [] });
      expect(report.hints[0].id).toBe('handshake');
      expect(JSON.stringify(report)).not.toContain('b537207f20cb');
    }
  });

  test("gives the answer in Standard Webhooks' own example", async () => {
    const request = 'POST /in HTTP/1.1\nwebhook-challenge: 0njH7N3kV5eXPB+/eh+eoA2Ahvz2JgNp0iC/BLOl6yM=\n\n';
    const { fix } = await firstHint(request, ['whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw']);
    expect(fix).toContain('v1,2WoO4Z1kjgoudcvk4PX/8LDD6FNJDEUHMtYqZpNx/FA=');
  });

  test("knows WeChat Pay's probe with no key", async () => {
    const hint = await firstHint(asText(['Wechatpay-Signature', 'WECHATPAY/SIGNTEST/abc'], '{}'), []);
    expect(hint).toMatchObject({ id: 'sender-probe', fix: expect.stringContaining('4xx or 5xx') });
  });
});

describe('the kit', () => {
  const empty = (status: number, headers = {}) => new Response(null, { status, headers });

  /** The handshake probes' results, for a receiver that checks deliveries and gives these answers. */
  async function probed(id: string, answers, more = {}) {
    const { secret, signingSecret } = findScheme(id).example;
    const { first, accept = () => empty(200), refuse = () => empty(401) } = answers;
    async function handler(request: Request) {
      const [{ url, method, headers }, body] = [request, await request.text()];
      const early = first?.(new URL(url).searchParams, method, body, headers);
      if (early) return early;
      const { ok } = await verify({ scheme: id, secrets: [secret], url, method, headers, body });
      return ok ? accept(body, secret) : refuse();
    }
    const { probes } = await checkReceiver({ scheme: id, secret: signingSecret, handler, ...more });
    return probes
      .filter((probe) => /^(?:handshake|sender-probe)$/.test(probe.id))
      .map(({ result }) => result)
      .join(' ');
  }

  const zoom = (body, secret) => {
    const { plainToken = '' } = JSON.parse(body).payload ?? {};
    return Response.json({ plainToken, encryptedToken: mac(secret, plainToken) });
  };
  const slack = (body) => new Response(body.startsWith('{') ? JSON.parse(body).challenge : '');
  const meta = (query) =>
    query.get('hub.verify_token') === 'mine' && new Response(query.get('hub.challenge'));

  const wev = (label: string) => (_query, _method, _body, headers: Headers) => {
    const challenge = headers.get('webhook-challenge');
    const secret = Buffer.from(
      findScheme('standard-webhooks').example.secret.replace('whsec_', ''),
      'base64',
    );
    const key = createHmac('sha256', secret).update(label).digest();
    return challenge && empty(204, { 'webhook-challenge-response': `v1,${base64Mac(key, challenge)}` });
  };

  test.each([
    ['xero', {}, 'pass pass'],
    ['xero', { refuse: () => empty(403) }, 'pass fail'],
    ['xero', { refuse: () => new Response('no', { status: 401 }) }, 'pass fail'],
    ['xero', { accept: () => empty(200, { 'set-cookie': 'a=b' }) }, 'fail pass'],
    ['discord', { accept: () => Response.json({ type: 1 }) }, 'pass pass'],
    ['discord', { accept: () => empty(204, { 'content-type': 'application/json' }) }, 'pass pass'],
    ['discord', { refuse: () => empty(400) }, 'fail fail'],
    ['zoom', { accept: zoom }, 'pass'],
    ['zoom', { accept: (body) => zoom(body, 'another') }, 'fail'],
    ['slack', { accept: slack }, 'pass'],
    ['slack', {}, 'fail'],
    ['slack', {}, '', { handshake: false }],
    ['meta', { first: meta }, 'skip'],
    ['meta', { first: meta }, 'pass', { values: { verifyToken: 'mine' } }],
    ['mandrill', { first: (_, method) => method === 'HEAD' && empty(200) }, 'pass'],
    ['mandrill', {}, 'fail'],
    ['woocommerce', {}, 'fail'],
    ['wechat-pay', {}, 'pass'],
    ['standard-webhooks', {}, ''],
    ['standard-webhooks', { first: wev('wev-v1') }, 'pass'],
    ['standard-webhooks', { first: wev('another') }, 'fail'],
    ['amazon-sns', {}, 'skip'],
    ['notion', {}, 'skip'],
  ])('%s, row %#', async (id, answers, results, more?) =>
    expect(await probed(id, answers, more)).toBe(results),
  );
});

test.each(schemes)('$id says where its secret is found', ({ id, group, signingKey }) => {
  expect(signingKey?.where).toMatch(/^.{15,}\.$/);
  // The other pages are drawn from `signingKey`.
  if (group === 'main')
    expect(readFileSync(`src/content/docs/schemes/${id}.mdx`, 'utf8')).toMatch(/^## The secret\n\n\w/m);
});
