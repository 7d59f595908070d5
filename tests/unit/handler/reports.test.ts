import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_CODE_LENGTH, readHandler } from '../../../src/handler/index.ts';
import { diagnose } from '../../../src/index.ts';
import { readCode } from './read-paste.ts';

const SECRET = 'a-made-up-secret-for-tests';
const fenced = (code: string, label = 'js') => `\`\`\`${label}\n${code}\n\`\`\`\n`;
const handlerHashing = (body: string, encoding = 'hex') =>
  fenced(`app.post('/hook', express.${body === 'req.body' ? "raw({ type: '*/*' })" : 'json()'}, (req, res) => {
  const mine = crypto.createHmac('sha256', process.env.SECRET).update(${body}).digest('${encoding}');
  if ('sha256=' + mine !== req.get('X-Hub-Signature-256')) return res.sendStatus(401);
  res.sendStatus(204);
});`);
const SOUND = handlerHashing('req.body');
const WRITES_AGAIN = handlerHashing('JSON.stringify(req.body)');

function request(signed: string, sent = signed) {
  const signature = createHmac('sha256', SECRET).update(signed).digest('hex');
  return fenced(`POST /hook HTTP/1.1\nX-Hub-Signature-256: sha256=${signature}\n\n${sent}`, 'http');
}
const ask = (paste: string, secrets = [SECRET]) => diagnose({ request: paste, secrets });

test('code alone leads with its first finding, and does not call it proven', async () => {
  const { verdict, summary, causes, handler, hints } = await ask(WRITES_AGAIN, []);
  expect([verdict, causes]).toEqual(['incomplete', []]);
  expect(summary).toBe(`Line 3: ${handler.findings[0].message}`);
  expect(hints[0].detail).toContain('not proven');
  expect(hints[0].snippet.code).toContain('express.raw(');
});

test('a proven cause confirms the finding', async () => {
  const { verdict, summary } = await ask(WRITES_AGAIN + request('{\n  "a": 1\n}', '{"a":1}'));
  expect(verdict).toBe('explained');
  expect(summary).toContain('The code does this on line 3.');
});

test('a valid request that the mistake would change points at the code', async () => {
  const { verdict, summary } = await ask(WRITES_AGAIN + request('{"a": 1}'));
  expect(verdict).toBe('valid');
  expect(summary).toContain('the likely mistake is on line 3');
});

test('a valid request that the mistake leaves as it is drops the finding', async () => {
  const { handler, hints } = await ask(WRITES_AGAIN + request('{"a":1}'));
  expect(handler.findings).toEqual([]);
  expect(hints.map(({ id }) => id)).toContain('fragile-code');
});

test('sound code is called so, with what was checked and what may remain', async () => {
  const { summary, hints, handler } = await ask(
    SOUND.replace('app.post', 'const app = express();\napp.post'),
    [],
  );
  expect(summary).toContain('The code looks right, so look at the secret');
  expect(handler.unseen).toEqual([]);
  expect(hints[0].detail).toMatch(/Checked: .*HMAC-SHA256.*likely causes are: \(1\) The secret/);
  expect(hints.map(({ id }) => id)).toContain('not-constant-time');
});

test('a route whose app is made elsewhere may have a parser before it', async () => {
  const { summary, handler } = await ask(SOUND, []);
  expect(summary).toBe('The code looks right, as far as we could follow it.');
  expect(handler.unseen).toEqual([expect.stringContaining('another parser reads the body first')]);
});

test('an error that names its own cause leads, and the secret is not blamed', async () => {
  const { summary } = await ask(`${SOUND}\nError: Timestamp outside the tolerance zone\n`, []);
  expect(summary).toContain('The timestamp is outside the window');
});

test.each([
  ["hash_hmac('sha256', 'tiffinbox', $body)", 'tiffinbox'],
  ["hash('sha256', 's3cr!t' . $body)", 's3cr!t'],
  ["hash_hmac('sha256', 'k9x2made7up' . $body, $key)", 'k9x2made7up'],
])('a secret in the message of %s is not quoted', async (call, secret) => {
  const code = `$body = file_get_contents('php://input');
if (${call} !== $_SERVER['HTTP_X_RAZORPAY_SIGNATURE']) exit;`;
  const report = await ask(fenced(code, 'php'), []);
  expect(report.handler.findings).toHaveLength(1);
  expect(JSON.stringify(report)).not.toContain(secret);
});

test('a parser that may be in another file is named as not seen, and accuses nobody', async () => {
  const { summary, handler } = await ask(SOUND.replace("express.raw({ type: '*/*' }), ", ''), []);
  expect(summary).toContain('could not see all');
  expect(handler).toMatchObject({ findings: [], unseen: [expect.stringContaining('another file')] });
});

test("an error's causes are ranked by what the code shows", async () => {
  const error = '\nError: No signatures found matching the expected signature for payload.\n';
  const firstCause = async (parser: string) => {
    const code = `app.post('/hook', express.${parser}, (req, res) => {
  stripe.webhooks.constructEvent(req.body, req.get('stripe-signature'), process.env.SECRET);
});`;
    const { hints } = await ask(fenced(code) + error, []);
    return hints.find(({ id }) => id === 'sdk-error').page;
  };
  expect(await firstCause('json()')).toBe('json-reserialized');
  expect(await firstCause("raw({ type: '*/*' })")).toBe('wrong-secret');
});

test('the recipe marks the part that differs', async () => {
  const { handler } = await ask(handlerHashing('req.body', 'base64'), []);
  expect(handler.recipe).toMatchObject({
    sender: 'github',
    message: [{ kind: 'body', differs: false }],
    hash: 'HMAC-SHA256',
    encoding: 'base64',
    label: 'sha256=',
    differs: ['encoding'],
  });
});

test('a secret that the code hashes by mistake is not quoted', async () => {
  const report = await ask(
    `${fenced("const SECRET = 'k9x2made7up4value';")}${handlerHashing('SECRET + req.body')}`,
    [],
  );
  expect(JSON.stringify(report)).not.toContain('k9x2made7up4value');
  expect(report.hints.map(({ id }) => id)).toContain('secret-in-code');
});

test('code past the limit is refused', async () => {
  const result = await readHandler([{ text: 'a'.repeat(MAX_CODE_LENGTH + 1), line: 1 }]);
  expect(result).toMatchObject({ ok: false, code: 'too-large' });
});

const numbered = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.each([
  [
    'deep nesting',
    `const a = ${'f('.repeat(3000)}${')'.repeat(3000)};\n${numbered(3000, () => 'const b = 1;')}`,
  ],
  [
    'calls that double',
    `${numbered(40, (n) => `function f${n}(a) { return f${n + 1}(a) + f${n + 1}(a) + f${n + 1}(a); }`)}\nconst a = f0(1);`,
  ],
  [
    'a value that doubles',
    `let a = req.body;\n${numbered(200, () => 'a = [a + a, a, { a }];')}\nconsole.log(stripe.webhooks.constructEvent(a, a, a));`,
  ],
])('%s comes to an end, and accuses nobody', async (_, code) => {
  expect((await readCode(code)).findings).toEqual([]);
});

test('code that asks for the header twice is not read as a request', async () => {
  const report = await diagnose({
    secrets: [],
    request: `class HubController < ApplicationController
  def signed?
    request.headers["X-Hub-Signature-256"].present?
  end

  def check_seal
    ours = "sha256=" + OpenSSL::HMAC.hexdigest("sha256", ENV["KEY"], request.raw_post)
    head :forbidden unless Rack::Utils.secure_compare(ours, request.headers["X-Hub-Signature-256"])
  end
end`,
  });
  expect(report.understood.headers).toEqual([]);
  expect(report.summary).toContain('The code looks right');
});

test('a check of a kind that is not followed is not said to be missing', async () => {
  const { summary } = await diagnose({
    secrets: [],
    request: fenced(`const token = req.headers['plaid-verification'];
const { payload } = await jose.jwtVerify(token, key);`),
  });
  expect(summary).toContain("Plaid's check is not one that we follow");
});
