// What the answer leads with, and whom it takes for the sender. Each request is signed with node:crypto.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { answerOf } from '../../../src/diagnose/report/answer.ts';
import { diagnose, verify } from '../../../src/index.ts';
import { ids, mac, SECRET, signet, T } from './deliveries.ts';

const BODY = '{"a":1}';
const reportOn = (request: string, more = {}) => diagnose({ request, secrets: [SECRET], ...more });
const post = (headers: string, body = BODY) =>
  `POST /in HTTP/1.1\nHost: a.example\n${headers}\nContent-Length: ${body.length}\n\n${body}`;

describe('the text round a request names its sender', () => {
  test.each([
    ['stripe', 'Error: Timestamp outside the tolerance zone'],
    ['github', "const theirs = req.get('X-Hub-Signature-256');"],
    ['meta', "// WhatsApp messages\nconst theirs = req.get('X-Hub-Signature-256');"],
    ['slack', "$theirs = $_SERVER['HTTP_X_SLACK_SIGNATURE'];"],
    ['standard-webhooks', "const theirs = headers.get('svix-signature');"],
    ['shopify', 'shopify webhook gives 401 on Vercel'],
    ['square', 'Our Square webhooks fail since Monday.'],
    ['paddle', 'PADDLE_WEBHOOK_SECRET=abc'],
    ['twilio', 'Twilio gets a 403 from us, and Sentry shows nothing.'],
    ['square', 'Square notifications are all rejected with 403'],
    ['gitlab', 'getting 401 on pushes from GitLab'],
    ['stripe', 'Stripe gets a 401, as our Sentry events show.'],
    ['github', 'Our GitHub App answers 400'],
    ['mux', 'Mux says: No signatures found matching the expected signature for payload.'],
    ['workos', 'Our WorkOS webhook logs "Timestamp outside the tolerance zone".'],
    ['elevenlabs', 'POST /webhooks/elevenlabs gives Timestamp outside the tolerance zone'],
    ['stripe', 'Our Vercel webhook logs "Timestamp outside the tolerance zone".'],
    ['stripe', 'Mux is fine.\nStripeSignatureVerificationError: Timestamp outside the tolerance zone'],
    [null, 'Sanity check: the webhook fails on line 12, in a square box.'],
    [null, 'We take payments with Stripe and with Paddle, and one fails.'],
  ])('%s in %j', async (scheme, request) => {
    const report = await reportOn(request);
    expect(report).toMatchObject({ verdict: 'incomplete', scheme, freshnessNote: '' });
  });

  test.each([
    [null, 'I got an alert in Slack that our webhook returns 401'],
    [null, 'Someone on Discord said that my signature check is wrong'],
    [null, 'Users log in with Facebook, and our payments webhook returns 401'],
    [null, 'This is not a Stripe webhook. The signature check fails.'],
    [null, 'Our provider signs webhooks like Stripe does, and the check fails'],
    ['stripe', 'Stripe webhook 400. We post failures to a Slack webhook.'],
    ['paddle', 'PADDLE_WEBHOOK_SECRET=abc\nSLACK_WEBHOOK_URL=https://a.example'],
    ['paddle', 'We moved from Stripe to Paddle, and every webhook gets a 400'],
    ['shopify', 'Unlike our Stripe webhook, the Shopify one returns 401'],
    ['typeform', 'GitHub webhooks work fine, but the ones from Typeform give 403.'],
    ['slack', 'The signature check fails in my Slack app'],
    [null, 'A Shopify-like platform sends us webhooks that fail with 401'],
    [null, 'Our handler sends a Telegram message whenever the signature check fails'],
    ['mailgun', 'Switched to Mailgun from SendGrid, and the signature is now wrong'],
    ['discord', 'I cannot get signature verification to run on Discord'],
    ['standard-webhooks', 'svix gets a 400 from my endpoint'],
    ['stripe', 'Hello. Our Stripe webhook worked last week. Now it gets a 400.'],
    ['stripe', 'It looks like Stripe gets a 401'],
    ['github', 'GitHub keeps getting a 401'],
  ])('and a name in passing does not: %s in %j', async (scheme, request) => {
    expect((await reportOn(request)).scheme).toBe(scheme);
  });

  test('and a name that nothing ties to the webhook is only a condition', async () => {
    const words = 'I followed a Stripe tutorial, and the HMAC never matches';
    expect((await reportOn(words)).summary).toMatch(/^There is no request here .* If the sender is Stripe,/);
    const { summary } = await reportOn(`${words}\nt=${T},v1=${mac(SECRET, `${T}.${BODY}`)}`, { body: BODY });
    expect(summary).toContain('which another sender may share');
  });

  test('and never overrules the request', async () => {
    const request = `Our Stripe webhook works, and this does not:\n\n${post(`X-Hub-Signature-256: sha256=${mac(SECRET, BODY)}`)}`;
    expect(await reportOn(request)).toMatchObject({ verdict: 'valid', scheme: 'github' });
  });
});

describe('a recipe', () => {
  const orbit = (signed: string, eventTime: string, timestamp: string) =>
    post(
      `X-Orbit-Event-Time: ${eventTime}\nX-Orbit-Timestamp: ${timestamp}\nX-Orbit-Signature: ${mac(SECRET, `${signed}.${BODY}`)}`,
    );

  test.each([
    ['x-orbit-event-time', orbit(T, T, '1780000900')],
    ['x-orbit-timestamp', orbit('1780000900', T, '1780000900')],
  ])('is settled on %s by a second request', async (header, second) => {
    const { definition, hints } = await reportOn(`${orbit(T, T, T)}\n\n${second}`);
    expect(definition.timestamp.header).toBe(header);
    expect(ids(hints)).not.toContain('recipe-ambiguous');
  });

  test.each([
    ['a field of the body', `{"data":{"created":${T}}}`, '/in'],
    ['the query', BODY, `/in?ts=${T}`],
  ])('is ambiguous where the time is in %s too', async (_, body, url) => {
    const headers = { 'x-orbit-timestamp': T, 'x-orbit-signature': mac(SECRET, `${T}.${body}`) };
    const { definition, hints } = await diagnose({ request: { url, headers, body }, secrets: [SECRET] });
    expect(definition.timestamp.header).toBe('x-orbit-timestamp');
    expect(ids(hints)).toContain('recipe-ambiguous');
  });

  test.each([
    ['d4f81a2c:', '9be07c13:'],
    ['8f21c0_', 'e4419b_'],
    ['a91f3c-', '07be55-'],
    ['key_7=', 'key_8='],
    ['live$', 'test$'],
    ['HMAC k31:', 'HMAC k32:'],
    ['a81f22.', 'c09e41.'],
    ['v1/01J9ZK3M8Q/', 'v1/01J9ZM77TB/'],
  ])('does not depend on the label %j', async (first, next) => {
    const { definition } = await reportOn(post(`X-Orbit-Signature: ${first}${mac(SECRET, BODY)}`));
    const headers = { 'x-orbit-signature': next + mac(SECRET, '{}') };
    expect(await verify({ scheme: definition, secrets: [SECRET], headers, body: '{}' })).toMatchObject({
      ok: true,
    });
  });

  test.each([
    mac(SECRET, `${T}.${BODY}`, 'base64'),
    `v1,${mac(SECRET, `${T}.${BODY}`, 'base64')}`,
    `sha256=${mac(SECRET, `m1.${T}.${BODY}`)}`,
  ])('beats several faults under the standard names, for %s', async (value) => {
    const report = await reportOn(
      post(`Webhook-Id: m1\nWebhook-Timestamp: ${T}\nWebhook-Signature: ${value}`),
    );
    expect(report).toMatchObject({ verdict: 'valid', scheme: 'custom' });
  });
});

test.each([
  ['plain hash of the body', createHash('sha256').update(BODY).digest('hex')],
  ['whole digest', mac(SECRET, BODY, 'hex', 'sha224')],
])('a %s is called that', async (words, digest) => {
  expect((await reportOn(post(`X-Acme-Signature: ${digest}`))).summary).toContain(words);
});

describe('the answer', () => {
  test.each([
    ['a proven cause', { ...signet(BODY), body: `${BODY}\n` }, /raw|exact|trim/i],
    [
      'a wrong secret',
      { request: post(`X-Hub-Signature-256: sha256=${mac('other', BODY)}`) },
      /Copy the secret/,
    ],
    ['a body of unknown length', { ...signet(BODY, 'other') }, /Add this line/],
    ["a library's error", { request: 'Error: No matching signature found' }, /Add this line/],
  ])('to %s has one fix, and says nothing twice', async (_, input, fix) => {
    const { headline, fixes, reasons, notes } = answerOf(await diagnose({ secrets: [SECRET], ...input }));
    expect(fixes).toEqual([expect.objectContaining({ fix: expect.stringMatching(fix) })]);
    const said = [
      headline,
      fixes[0].fix,
      ...reasons,
      ...notes.flatMap((note) => [note.message, note.fix ?? []]),
    ];
    const sentences = said.flat().flatMap((each) => each.split(/(?<=\.) /));
    expect(sentences).toEqual([...new Set(sentences)]);
  });

  test('does not give the age as the reason for its next step', async () => {
    const { reasons, freshness } = answerOf(
      await reportOn(post(`X-Hub-Signature-256: sha256=${mac(SECRET, BODY)}`)),
    );
    expect(reasons.join()).not.toContain('timestamp');
    expect(freshness).toContain('signs no timestamp');
  });

  test('does not take keys that JavaScript moved for sorted ones', async () => {
    const body = '{"z":1,"17":2}';
    const { computed } = await reportOn(post(`X-Hub-Signature-256: sha256=${mac(SECRET, body)}`, body), {
      computed: mac(SECRET, JSON.stringify(JSON.parse(body))),
    });
    expect(ids(computed.causes)).toEqual(['json-reserialized']);
  });

  test('asks in the words of its door', async () => {
    const fixAt = async (door) => (await diagnose({ ...signet(), body: undefined, door })).hints[0].fix ?? '';
    expect(await fixAt('page')).toContain('Paste');
    expect(await fixAt('command')).toContain('--body');
    expect(await fixAt('inbox')).not.toMatch(/paste|--body/i);
  });
});

describe("a library's error beside the request", () => {
  const header = `t=${T},v1=${mac(SECRET, `${T}.${BODY}`)}`;
  const beside = (error: string) => `${error}\n\n${post(`Stripe-Signature: ${header}`)}`;
  const MISMATCH = 'Error: No signatures found matching the expected signature for payload.';

  // The messages are those of stripe-node.
  describe.each([
    ['Timestamp outside the tolerance zone', /outside the window/, /server's time/],
    ['No webhook secret value was provided. It should start with `whsec_`', /no usable secret/, /length/],
    ['The provided signing secret contains whitespace.', /whitespace in it/, /Remove it/],
    ['Webhook payload must be provided as a string or a Buffer', /parsed body/, /raw body/],
    [
      'No stripe-signature header value was provided.',
      /given no signature/,
      /headers that your code|this line/,
    ],
  ])('%s', (message, says, fix) => {
    test.each([[[]], [[SECRET]]])('leads the answer, with the secrets %j', async (secrets) => {
      const answer = answerOf(await diagnose({ request: beside(`Error: ${message}`), secrets }));
      expect(answer.headline).toMatch(says);
      expect(answer.fixes).toEqual([expect.objectContaining({ fix: expect.stringMatching(fix) })]);
      expect(JSON.stringify(answer)).not.toMatch(/Still refused|white space/);
    });
  });

  test('is not another reason when the request came late', async () => {
    const report = await reportOn(beside('Error: Timestamp outside the tolerance zone'), {
      receivedAt: Number(T) + 900,
    });
    const { headline, fixes, ...rest } = answerOf(report);
    expect(headline).toMatch(/outside the window, so a receiver refuses it\.$/);
    expect(rest.freshness).toMatch(/^It arrived 900 s .*, and the limit is 300 s\./);
    expect(JSON.stringify(rest)).not.toContain('outside');
    expect(fixes).toHaveLength(1);
  });

  test("gives a proven cause its framework's fix", async () => {
    const request = `${MISMATCH}\n    at /app/node_modules/express/lib/router/layer.js:95:5\n\n${post(`Stripe-Signature: ${header}`, '{"a": 1}')}`;
    const { causes } = await reportOn(request);
    expect(causes).toMatchObject([{ id: 'json-reserialized', fix: expect.stringContaining('express.raw(') }]);
  });

  test.each([
    `${MISMATCH}\n\n${post(`Mux-Signature: ${header}`)}`,
    `${MISMATCH}\n    at verify (/app/node_modules/@mux/mux-node/webhooks.js:96:19)\nsignature: ${header}\nbody: ${BODY}`,
  ])("is not Stripe's where another sender has the same words: %j", async (request) => {
    const report = await reportOn(request);
    expect(report).toMatchObject({ verdict: 'valid', scheme: 'mux' });
    expect(report.summary).toContain('Your library refused it');
    expect(JSON.stringify(report)).not.toMatch(/stripe/i);
  });

  test('is told once, and its advice has an end', async () => {
    const second = 'Note: The provided signing secret contains whitespace.';
    const { headline } = answerOf(await reportOn(beside(`${MISMATCH}\n${second}`)));
    expect(headline.match(/Your library refused it/g)).toHaveLength(1);
    const { fixes } = answerOf(await reportOn(beside(MISMATCH)));
    expect(fixes.map(({ fix }) => fix)).toEqual([expect.stringMatching(/^Add this line/)]);
    const after = answerOf(await reportOn(beside(`checked at ${T}\n${MISMATCH}`)));
    expect(after.fixes.map(({ fix }) => fix)).toEqual([expect.stringMatching(/length of the secret/)]);
  });

  test.each([
    ['python', 'slack_bolt.RequestVerification:Invalid request signature detected'],
    ['java', 'INFO com.slack.api.bolt.middleware.builtin.RequestVerification - Invalid signature detected'],
  ])("gives its line in the library's language, %s", async (language, request) => {
    expect(answerOf(await reportOn(request)).fixes[0].snippet.language).toBe(language);
  });
});

test('a body that was never read is not blamed on the secret', async () => {
  const request = {
    headers: { 'x-hub-signature-256': `sha256=${mac(SECRET, BODY)}`, 'content-length': '7' },
    body: '',
  };
  expect(ids((await diagnose({ request, secrets: [SECRET] })).hints)).toEqual(['content-length']);
});

test('what was read is told before any search', async () => {
  const told = [];
  await diagnose({
    ...signet(BODY, 'other'),
    onRead: ({ scheme, understood }) => told.push([scheme, understood.bodyLength]),
    onProgress: () => told.push('searching'),
  });
  expect(told.slice(0, 2)).toEqual([['signet', 7], 'searching']);
});

describe('with no request, the headline fits the sender and the words', () => {
  test.each([
    ['Stripe webhook returns 413', /larger than your server/],
    ['Stripe webhook: PayloadTooLargeError: request entity too large', /larger than your server/],
    ['Stripe webhook fails with a 500', /does not say whether the signature/],
    ['Stripe webhook 500: signature verification failed', /body was parsed/],
    ['<--  [307] POST http://localhost:3000/webhooks/stripe [evt_1]', /answers with a redirect/],
    ['::1 - - [06/Jul/2026:23:20:07 +0000] "POST /webhooks/stripe HTTP/1.1" 404 2', /does not reach/],
    ['POST /api/webhooks/clerk 405 in 31ms', /does not reach/],
    ['Stripe webhook with 500 line items is rejected', /body was parsed/],
    ['Stripe webhook fails, and I checked the secret twice', /body was parsed/],
    ['Stripe webhook 400. The timeout is 30 s', /body was parsed/],
    ['Stripe webhook 404', /does not reach your handler/],
    ['Stripe webhook failed: connection refused', /does not reach your handler/],
    ['Stripe webhook fires twice', /sent the event again/],
    ['Stripe webhook gets 429', /to check\.$/],
    ['Stripe webhook is rejected\n    at check (/app/hook.js:500:413)', /body was parsed/],
  ])('%j gets the causes of a wrong signature only if a check may have refused it', async (request, said) => {
    expect((await reportOn(request)).summary).toMatch(said);
  });

  test.each(['Clerk', 'Resend'])('%s keeps its own name', async (name) => {
    const { scheme, summary, hints } = await reportOn(`${name} webhook gets a 400, even when I resend it`);
    expect([scheme, summary]).toEqual(['standard-webhooks', expect.stringContaining(`no ${name} request`)]);
    expect(JSON.stringify(hints)).not.toContain('Standard Webhooks');
  });

  test.each([
    ['Twilio gets a 403 from our server.', /another URL/],
    ['Validation of Twilio requests fails behind our load balancer.', /another URL/],
    ['Our Mandrill webhook gets a 401.', /another URL/],
    ['Shopify test notifications get a 401.', /store's key/],
    ['Slack commands intermittently get a 401.', /parser.*only some deliveries/],
    ['Invalid signature. The request does not contain the Acme-Signature header.', /reads the header/],
    ['Zoom says that we fail url_validation.', /check of your URL/],
    ['PayPal events from the simulator get a 401.', /WEBHOOK_ID/],
    ['Our endpoint rejects the Paddle events since Monday.', /sender is Paddle.*parsed and written again/],
    ['square webhook check gives false', /no Square request.*another URL/],
    ['Stripe webhooks work on my laptop, and not on the server.', /cause: The secret/],
    ['The secret is not missing, and the Stripe signature fails.', /cause: The body/],
    ['No idea why signature verification fails for GitHub', /no GitHub request.*cause: The secret/],
    ['Razorpay signature mismatch for some payments', /only some deliveries/],
    ['For some reason the Razorpay signature fails.', /cause: The body/],
    ["KeyError: 'STRIPE_WEBHOOK_SECRET'", /is not set/],
    ['The Stripe signature fails, and then the call times out.', /cause: The body/],
    ['Stripe webhook 400, with timeout=30 in the settings', /cause: The body/],
    ['Stripe webhook gets 401 since the session timeout changed', /cause: The body/],
    ['Stripe webhook gives 404', /does not reach your handler/],
    // The messages of Clerk's and Mux's libraries for Node.
    ['Error: @clerk/backend: Missing webhook signing secret.', /is not set/],
    ['Error: Could not find a mux-signature header', /given no signature.*reads the header/],
    [
      'Error: No signatures found matching the expected signature for payload.\n    at Webhooks.verifySignature (/app/node_modules/@mux/mux-node/resources/webhooks/webhooks.js:96:19)',
      /^Mux's signature.*parsed and written again/,
    ],
  ])('%s', async (request, says) => {
    const { summary, hints } = await diagnose({ request, secrets: [] });
    expect(summary).toMatch(says);
    expect(ids(hints)).not.toContain('text-ignored');
  });

  test.each([
    [
      'Error: Base64Coder: incorrect characters for decoding',
      'v1,whsec_c2VjcmV0',
      /cause: .*the v1, in front/,
    ],
    [
      'Error: Base64Coder: incorrect characters for decoding',
      'my-own-words',
      /cause: The secret is plain text/,
    ],
    [
      'Error: Base64Coder: incorrect characters for decoding',
      'whsec_c2VjcmV0',
      /cause: The secret has a space/,
    ],
    [
      'In verify_webhook: binascii.Error: Incorrect padding',
      'mysecret123',
      /cause: The secret is plain text/,
    ],
    ['Our auth hook throws at once.', 'v1,whsec_c2VjcmV0', /cause: .*the v1, in front/],
    ['Stripe signature verification failed', '"whsec_c2VjcmV0"', /cause: .*the quotes around it/],
    ['Stripe webhook fails', 'sk_live_madeUp', /begins like a Stripe API key/],
  ])('%s, with the secret %s', async (request, secret, says) => {
    expect((await diagnose({ request, secrets: [secret] })).summary).toMatch(says);
  });

  test.each([
    ['Shopify webhooks time out after 5 seconds', /slow work afterwards/],
    ['Slack shows operation_timeout for our command.', /slow work afterwards/],
    ['Stripe webhooks get 419 Page Expired', /exempt this one route/],
    ['Stripe webhook gives 404', /access log/],
  ])('%s gets no advice about signatures or secrets', async (request, fix) => {
    const { fixes, notes } = answerOf(await reportOn(request));
    expect(fixes).toEqual([expect.objectContaining({ fix: expect.stringMatching(fix) })]);
    expect([fixes[0].snippet, notes]).toEqual([undefined, []]);
  });

  test("the sender's usual mistake is named once, even where it is not the likeliest cause", async () => {
    const { hints } = await diagnose({ request: 'Mux webhook 401', secrets: [] });
    expect(hints.filter(({ message }) => /token/.test(message))).toHaveLength(1);
  });

  test("the sender's usual mistake is named once", async () => {
    const { hints } = await diagnose({ request: 'Slack webhook 401', secrets: [] });
    expect(hints.filter(({ message }) => /client secret/.test(message))).toHaveLength(1);
  });

  test('an error about the time gets no advice about the secret', async () => {
    const { hints } = await diagnose({ request: 'Error: Timestamp outside the tolerance zone', secrets: [] });
    expect(ids(hints)).toEqual(['sdk-error']);
  });
});

test('a signed URL that shows a local host is suspected before the secret', async () => {
  const signature = mac(SECRET, 'https://tunnel.example/ina1', 'base64', 'sha1');
  const { summary } = await reportOn(
    `POST /in HTTP/1.1\nHost: localhost:3000\nContent-Type: application/x-www-form-urlencoded\nX-Twilio-Signature: ${signature}\n\na=1`,
  );
  expect(summary).toMatch(/shows localhost, which it cannot reach/);
});

describe('an answer claims no more than the paste shows', () => {
  const github = (body = BODY, secret = SECRET) =>
    post(`X-Hub-Signature-256: sha256=${mac(secret, body)}`, body);

  test.each([
    [60, 'fresh'],
    [900, 'unknown'],
    [9000, 'stale'],
  ])("a value that could be Stripe's or PulsePigeon's is, after %i s, %s", async (late, freshness) => {
    const more = { body: BODY, receivedAt: Number(T) + late };
    const report = await reportOn(`t=${T},v1=${mac(SECRET, `${T}.${BODY}`)}`, more);
    expect(report).toMatchObject({ verdict: 'valid', freshness });
  });

  test('code that computed the right signature is told of no wrong secret, and of no timestamp', async () => {
    const { headline } = answerOf(
      await reportOn(github(BODY, 'another'), { computed: mac('another', BODY) }),
    );
    expect(headline).toContain('not the one that your code used');
    expect(headline).not.toMatch(/wrong secret|timestamp/);
  });

  test("a valid payload in Stripe's own error rules the body out", async () => {
    const type = 'StripeSignatureVerificationError';
    const fields = `type: '${type}',\n  header: 't=${T},v1=${mac(SECRET, `${T}.${BODY}`)}',\n  payload: '${BODY}'`;
    const error = `${type}: No signatures found matching the expected signature for payload. {\n  ${fields}\n}`;
    const answer = answerOf(await reportOn(error));
    expect(answer.fixes).toMatchObject([{ fix: expect.stringContaining('length of the secret') }]);
    expect(answer.reasons.join()).toMatch(/likeliest cause: The secret/);
    // A body that is given apart may not be the one that was checked.
    expect(answerOf(await reportOn(error, { body: BODY })).reasons.join()).toMatch(/body was parsed/);
  });

  test("a body that changed only in the copy gets no fix for the code's hashing", async () => {
    const request = github().replace(BODY, '{\n  "a": 1\n}');
    const { causes } = await reportOn(request, { computed: mac(SECRET, BODY) });
    expect(causes).toMatchObject([{ fix: expect.stringMatching(/^Leave the hashing/) }]);
  });

  test('a wrong length is not called a change where the end of the body was guessed', async () => {
    const { summary } = await reportOn(
      `{ 'x-hub-signature-256': 'sha256=${mac(SECRET, BODY)}', 'content-length': '70' }\n{"error":"refused"}`,
    );
    expect(summary).toContain('may have taken the wrong text');
  });

  test('a time in the future is not said to be refused by every receiver', async () => {
    const { summary } = await diagnose({ ...signet(), receivedAt: Number(T) - 900 });
    expect(summary).toMatch(/in the future, so a receiver may refuse it/);
  });

  test('a parsed print beside code that checks the raw body is no fault of the code', async () => {
    const code = `app.post('/in', express.raw({ type: '*/*' }), (req, res) => {
  stripe.webhooks.constructEvent(req.body, req.get('stripe-signature'), process.env.HOOK_SECRET);
});`;
    const print = `{ headers: { 'stripe-signature': 't=${T},v1=${mac(SECRET, `${T}.{\n  "a": 1\n}`)}' }, body: { a: 1 } }`;
    const { headline, fixes } = answerOf(await reportOn(`${code}\n\n${print}`));
    expect(headline).toContain('only in the log');
    expect(fixes).toMatchObject([{ fix: expect.stringMatching(/^Leave the hashing/) }]);
  });

  test('a valid first request says nothing of a second', async () => {
    const { fixes } = answerOf(await reportOn(`${github()}\n\n${github('{"a":2}', 'another')}`));
    expect(fixes).toMatchObject([{ fix: expect.stringContaining('by itself') }]);
  });

  test('someone who hid a value is told to put it back', async () => {
    const request = `${github('{"repo":"shop"}').replace('shop', 'xxxx')}\n\nI replaced the name with xxxx.`;
    expect((await reportOn(request)).summary).toMatch(/masked.*put it back/);
  });

  test("a valid request that Twilio's library refuses leads to the URL", async () => {
    const signature = mac(SECRET, 'https://a.example/ina1', 'base64', 'sha1');
    const request = post(
      `Content-Type: application/x-www-form-urlencoded\nX-Twilio-Signature: ${signature}`,
      'a=1',
    );
    const { headline, fixes } = answerOf(await reportOn(`Twilio Request Validation Failed.\n\n${request}`));
    expect(headline).toContain('another URL');
    expect(fixes).toMatchObject([{ snippet: { code: "console.log('url checked: ' + url);" } }]);
  });

  test.each([
    ['Hono', 'My Hono app says: No matching signature found'],
    ['Hono', `{"logged_by":"Hono","headers":{"x-hub-signature-256":"sha256=${mac(SECRET, '')}"}}`],
    ['a Fetch', `{"logged_by":"Next.js","headers":{"x-hub-signature-256":"sha256=${mac(SECRET, '')}"}}`],
    ['Flask', `{'X-Hub-Signature-256': 'sha256=${mac(SECRET, BODY)}'}`],
    ['Express', `{ 'x-hub-signature-256': 'sha256=${mac(SECRET, BODY)}' }`],
    ['Go', `map[X-Hub-Signature-256:[sha256=${mac(SECRET, BODY)}]]`],
    ['PHP', `Array\n(\n    [X-Hub-Signature-256] => sha256=${mac(SECRET, BODY)}\n)`],
    ['Rails', `{"HTTP_X_HUB_SIGNATURE_256"=>"sha256=${mac(SECRET, BODY)}"}`],
    ['Java', `{host=a.example, x-hub-signature-256=sha256=${mac(SECRET, BODY)}}`],
    ['Rails', "sig = request.env['HTTP_X_HUB_SIGNATURE_256']\nhalt 401 unless valid?(sig, payload)"],
  ])('the line is for %s, given %s', async (platform, request) => {
    expect(answerOf(await reportOn(request)).fixes[0].snippet.platform).toContain(platform);
  });

  const header = `X-Hub-Signature-256: sha256=${mac(SECRET, BODY)}`;

  test.each([
    `${header}\n\nResponse\n400 Bad Request\n{"message":"No"}`,
    `{ 'x-hub-signature-256': 'sha256=${mac(SECRET, BODY)}' }\nLambda gave { statusCode: 403, body: '{"a":2}' }`,
    `${header}\n\nand my server answers with\n\n{"ok":false}`,
    `${header}\n\nin the terminal\n\n{"statusCode":401,"error":"Unauthorized"}`,
    `* Connected\n> POST /in HTTP/1.1\n> ${header}\n> Content-Length: 7\n> \n} [7 bytes data]\n< HTTP/1.1 401\n< \n{ [12 bytes data]\n{"ok":false}`,
  ])('a response is not the body in %s', async (request) => {
    expect((await reportOn(request)).summary).toMatch(/^The body is still needed/);
  });

  test('JSON that is still open short of its length is cut off, and blames no parser', async () => {
    const request = `${header}\nContent-Length: 7\nBody: b'${BODY.slice(0, 5)}'`;
    expect(await reportOn(request)).toMatchObject({ verdict: 'incomplete', summary: 'The body is cut off.' });
  });

  test("a token's error is the webhook's own for a sender that signs with tokens", async () => {
    const { summary } = await reportOn('JsonWebTokenError: invalid signature\nPlaid webhook returns 401');
    expect(summary).toContain("The token's signature does not match");
  });

  test('a wrong secret is the likeliest reason only where nothing points elsewhere', async () => {
    const request = post(`X-Twilio-Signature: ${mac('another', '', 'base64', 'sha1')}`, 'a=1');
    const said = async (host) =>
      (await reportOn(request.replace('a.example', host))).hints.find(({ id }) => id === 'wrong-secret')
        .message;
    expect(await said('a.example')).toMatch(/^The likeliest reason/);
    expect(await said('localhost')).toMatch(/^Another likely reason/);
  });

  test('a digest with no label names no sender until it matches', async () => {
    expect(await reportOn(mac(SECRET, BODY, 'base64'))).toMatchObject({ scheme: null, freshnessNote: '' });
  });

  test("lateness alone answers a library's mismatch that it can cause", async () => {
    const request = post(`Paddle-Signature: ts=${T};h1=${mac(SECRET, `${T}:${BODY}`)}`);
    const paste = `${request}\n\nError: [Paddle] Webhook signature verification failed`;
    const summaryAfter = async (wait) => (await reportOn(paste, { receivedAt: Number(T) + wait })).summary;
    expect(await summaryAfter(1)).toContain('another secret, body or time');
    expect(await summaryAfter(900)).toMatch(/outside the window, so a receiver refuses it\.$/);
  });

  test("code that gives the sender's signature is not told to use the raw bytes", async () => {
    const request = `{ headers: { 'x-hub-signature-256': 'sha256=${mac(SECRET, BODY)}' }, body: { a: 1 } }`;
    expect(ids((await reportOn(request)).hints)).toContain('shown-parsed');
    expect(ids((await reportOn(request, { computed: mac(SECRET, BODY) })).hints)).not.toContain(
      'shown-parsed',
    );
  });

  test('a signed request that is printed after unsigned headers may be their body', async () => {
    const inner = `{\n  headers: {\n    'content-type': 'a/b',\n    'x-hub-signature-256': 'sha256=${mac(SECRET, BODY)}'\n  },\n  body: '${BODY}'\n}`;
    const outer = "{\n  host: 'a.example',\n  'content-type': 'application/json'\n}";
    expect((await reportOn(inner)).verdict).toBe('valid');
    expect((await reportOn(`${outer}\n${inner}`)).verdict).toBe('incomplete');
  });

  test('an error that ends in "payload" shows no second body', async () => {
    const error =
      'stripe.error.SignatureVerificationError: No signatures found matching the expected signature for payload';
    const { verdict, understood } = await reportOn(
      `${error}\nsig_header = t=${T},v1=${mac(SECRET, `${T}.${BODY}`)}\npayload = b'${BODY}'`,
    );
    expect(verdict).toBe('valid');
    expect(understood.undone.join()).not.toContain('two bodies');
  });

  test('a value that is the word "filtered" is no redaction', async () => {
    const request = github('{"state":"filtered"}', 'another').replace(/Content-Length.*\n/, '');
    expect((await reportOn(request)).verdict).toBe('unexplained');
  });

  test("a header's name is not hidden as if it were a secret", async () => {
    const { summary } = await reportOn(post(`X-Shopify-Hmac-Sha256: ${mac('another', BODY)}`));
    expect(summary).toMatch(/x-shopify-hmac-sha256 must be/i);
  });

  test.each([
    ['413 Payload Too Large', /Raise the limit/],
    ['302 Found', /final URL/],
    ['401 Unauthorized', /Log the start/],
  ])('a valid request that was answered with %s', async (status, fix) => {
    const { fixes } = answerOf(await reportOn(`${github()}\n\nHTTP/1.1 ${status}\nServer: nginx\n\n`));
    expect(fixes).toMatchObject([{ fix: expect.stringMatching(fix) }]);
  });
});

describe.each(['svix', 'webhook'])('a request with the %s-* headers is told of those', (family) => {
  const [id, time, signature] = ['id', 'timestamp', 'signature'].map((name) => `${family}-${name}`);
  const signed = `${signature}: v1,${mac(SECRET, BODY, 'base64')}`;
  test.each([
    [signature, `${id}: msg_1\n${time}: ${T}`],
    [signature, `${id}: msg_1\n${time}: ${T}\n${signature}: `],
    [id, `${time}: ${T}\n${signed}`],
    [time, `${id}: msg_1\n${time}: [REDACTED]\n${signed}`],
  ])('%s in %j', async (name, headers) => {
    const { summary } = await reportOn(post(headers));
    expect(summary).toContain(`${name} header`);
    expect(summary).not.toContain(family === 'svix' ? 'webhook-' : 'svix-');
  });
});
