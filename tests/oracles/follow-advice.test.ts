// Follows the diagnosis from Stripe's real error to the cause, by copying each line that it gives into a real app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import Stripe from 'stripe';
import twilio from 'twilio';
import { expect, test } from 'vitest';
import { answerOf } from '../../src/diagnose/report/answer.ts';
import { diagnose } from '../../src/index.ts';

const SECRET = 'whsec_q83vASNFZ4mrze8BI0VniavN7wEjRWeJ';
const TOKEN = 'Vb3Nm7Qw1Zx5Cs9Df2Gh';
// Stripe indents its events.
const EVENT = JSON.stringify({ id: 'evt_1', object: 'event', name: 'Zoë' }, null, 2);

/** Each app prints its port, and then its log. `line` stands just before the check. */
const expressApp = (parser: string, payload: string) => (line: string) => [
  process.execPath,
  '-e',
  `const express = require('express');
  const stripe = require('stripe');
  const server = express().use(${parser}).post('/hooks', (req, res) => {
    const payload = ${payload};
    ${line}
    try {
      stripe.webhooks.constructEvent(payload, req.get('stripe-signature'), process.env.SECRET);
    } catch (error) {
      console.log(error.stack);
    }
    res.end();
    server.close();
  }).listen(0, '127.0.0.1', () => console.log(server.address().port));`,
];

const flaskApp = (payload: string) => (line: string) => [
  'python3',
  '-c',
  `import json, os, traceback, stripe
from flask import Flask, request
from werkzeug.serving import make_server
app = Flask("shop")
@app.post("/hooks")
def hooks():
    payload = ${payload}
    ${line}
    try:
        stripe.Webhook.construct_event(payload, request.headers["Stripe-Signature"], os.environ["SECRET"])
    except Exception:
        print(traceback.format_exc())
    return ""
server = make_server("127.0.0.1", 0, app)
print(server.port, flush=True)
server.handle_request()`,
];

const stripeEvent = () => ({
  body: EVENT,
  headers: {
    'content-type': 'application/json',
    'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload: EVENT, secret: SECRET }),
  },
});

/** What the app logs for one genuine delivery. */
async function logOf([program, ...args]: string[], { headers, body } = stripeEvent()): Promise<string> {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const app = spawn(program, args, {
    cwd,
    env: { ...process.env, SECRET },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const output = createInterface({ input: app.stdout });
  const [port] = await Promise.race([once(output, 'line'), once(output, 'close')]);
  expect(port, 'the app did not start').toMatch(/^\d+$/);
  const lines: string[] = [];
  const closed = once(
    output.on('line', (line) => lines.push(line)),
    'close',
  );
  await fetch(`http://127.0.0.1:${port}/hooks`, {
    method: 'POST',
    headers: { ...headers, cookie: `id=${TOKEN}`, connection: 'close' },
    body,
  });
  await closed;
  return lines.join('\n');
}

test.each([
  ['Express', 'json-reserialized', expressApp('express.json()', 'JSON.stringify(req.body)')],
  ['Express', 'json-reserialized', expressApp('express.json()', 'req.body')],
  ['Express', 'trailing-newline', expressApp("express.raw({ type: '*/*' })", "req.body + '\\n'")],
  ['Flask', 'json-reserialized', flaskApp('json.dumps(request.get_json())')],
  ['Flask', 'body-wrapped', flaskApp('str(request.data)')],
])('in %s, the advice leads to %s', async (platform, cause, app) => {
  let line = '';
  for (let step = 0; step < 3; step++) {
    const log = await logOf(app(line));
    expect(log).not.toContain(TOKEN);
    const report = await diagnose({ request: log, secrets: [SECRET] });
    expect(report.scheme).toBe('stripe');
    if (report.verdict === 'explained') return expect(report.causes.map(({ id }) => id)).toEqual([cause]);
    const [{ snippet }] = answerOf(report).fixes;
    expect(snippet?.platform).toBe(platform);
    line = snippet.code;
  }
  expect.fail('Two lines of logging did not lead to a cause.');
});

const nextStep = async (request: string) => answerOf(await diagnose({ request, secrets: [SECRET] })).fixes[0];

test.each([
  ['Express', expressApp("express.raw({ type: '*/*' })", 'req.body'), 'process.env.SECRET'],
  ['Flask', flaskApp('request.data'), "os.environ['SECRET']"],
])('in %s, a right body leads on to the secret', async (_, app, secret) => {
  const spoilSecret = `${secret} += 'x';`;
  let step = await nextStep(await logOf(app(spoilSecret)));
  for (let round = 0; round < 2; round++)
    step = await nextStep(await logOf(app(`${spoilSecret} ${step.snippet.code}`)));
  expect(step.message).toContain('The likeliest cause: The secret');
  const line = step.snippet.code.replace(/\bsecret\b(?! length)/, secret);
  step = await nextStep(await logOf(app(`${spoilSecret} ${line}`)));
  expect(step.message).toContain('1 character longer');
});

test('an Express app with no parser is told which one to add', async () => {
  const app = expressApp('(req, res, next) => next()', 'req.body');
  const { snippet } = await nextStep(await logOf(app('')));
  expect((await nextStep(await logOf(app(snippet.code)))).fix).toContain('express.raw(');
});

test("the line's output alone still shows the framework", async () => {
  const app = flaskApp('request.data');
  const { snippet } = await nextStep('Stripe gets a 401 from Flask.');
  expect((await nextStep(await logOf(app(snippet.code)))).snippet.platform).toBe('Flask');
});

test.each([
  ['Express', expressApp('express.urlencoded()', 'req.body')],
  ['Flask', flaskApp('request.get_data()')],
])('behind a tunnel, the line for %s leads to the URL that Twilio signed', async (platform, app) => {
  const fields = { Body: 'hi there', From: '+15005550006' };
  const headers = {
    'content-type': 'application/x-www-form-urlencoded',
    'x-forwarded-host': 'tunnel.example',
    'x-forwarded-proto': 'https',
    'x-twilio-signature': twilio.getExpectedTwilioSignature(SECRET, 'https://tunnel.example/hooks', fields),
  };
  const { snippet } = await nextStep(`Twilio gets a 403 from my ${platform} app.`);
  const log = await logOf(app(snippet.code), { headers, body: String(new URLSearchParams(fields)) });
  const { causes } = await diagnose({ request: log.split('\n')[0], secrets: [SECRET] });
  expect(causes.map(({ id }) => id)).toEqual(['url-altered']);
});
