import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { type Vector, vectorBody } from '../../src/formats/vector-file.ts';
import { outcomeOf, runCommand, saved, startCommand } from '../unit/support/command.ts';
import { vectorsOf } from '../vector-files.ts';

const find = (scheme: string, slug: string) => vectorsOf(scheme).find((vector) => vector.slug === slug);
const headerLines = ({ headers }: Vector) => headers.map(([name, value]) => `${name}: ${value}\n`).join('');
const repeated = (option: string, values: string[]) => values.flatMap((value) => [option, value]);

const published = find('signet', 'published-non-ascii-name');
const [SECRET] = published.secrets;
const REQUEST = `POST /events HTTP/1.1\n${headerLines(published)}\n${published.body}`;
const AT_RECEIPT = ['--now', String(published.now)];
const LIMIT = 32 * 1024 * 1024;

describe('sign', () => {
  test.each([
    ['signet', 'non-utf8-body'],
    ['standard-webhooks', 'two-signatures'],
    ['standard-webhooks', 'svix-names'],
    ['pulsepigeon', 'timestamp-leading-zeros'],
  ])('reproduces %s/%s', async (scheme, slug) => {
    const vector = find(scheme, slug);
    const { secrets, timestamp, id, headerNames } = vector.sign;
    const args = ['sign', '--scheme', scheme, '--timestamp', timestamp, ...repeated('--secret', secrets)];
    if (id) args.push('--id', id);
    if (headerNames) args.push('--header-names', headerNames);
    expect(await runCommand(args, vectorBody(vector))).toEqual({
      status: 0,
      stdout: headerLines(vector),
      stderr: '',
    });
  });

  test('takes a file, the secret from the environment, and prints JSON', async () => {
    const { body, secrets, headers } = find('github', 'published-example');
    const args = ['sign', '--scheme=github', '--json', saved(body)];
    const { stdout } = await runCommand(args, '', { HOOKSLEUTH_SECRET: secrets[0] });
    expect(JSON.parse(stdout)).toEqual(Object.fromEntries(headers));
  });
});

describe('verify', () => {
  test('detects the scheme, and uses no colour in a pipe', async () => {
    const outcome = await runCommand(['verify', '--secret', SECRET, ...AT_RECEIPT], REQUEST, {
      FORCE_COLOR: '1',
    });
    expect(outcome).toEqual({
      status: 0,
      stdout: 'Valid. The Signet signature matches the secret.\n',
      stderr: '',
    });
  });

  test.each([
    ['standard-webhooks', 'non-utf8-body'],
    ['slack', 'rotation-old-secret'],
    ['pigeonfiles', 'stale-by-one-second'],
    ['pulsepigeon', 'repeated-header'],
    ['signet', 'missing-signature'],
  ])("prints the library's result for %s/%s", async (scheme, slug) => {
    const vector = find(scheme, slug);
    const { code, secretIndex, now, secrets } = vector;
    const args = ['verify', '--json', '--now', String(now), '--body', '-', saved(headerLines(vector))];
    const { status, stdout } = await runCommand(
      [...args, ...repeated('--secret', secrets)],
      vectorBody(vector),
    );
    expect(JSON.parse(stdout)).toMatchObject(code ? { ok: false, code } : { ok: true, secretIndex });
    expect(status).toBe(code ? 1 : 0);
  });

  test('says how to check an old request, and that way works', async () => {
    const args = ['verify', '--secret', SECRET, '--now', '2000000000'];
    expect(await runCommand(args, REQUEST)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/--tolerance none/),
    });
    expect((await runCommand([...args, '--tolerance', 'none'], REQUEST)).status).toBe(0);
  });

  test('tries each scheme that a bare signature fits', async () => {
    const { headers, body, secrets } = find('pigeonfiles', 'indented-body');
    const args = ['verify', '--secret', secrets[0], '--tolerance', 'none', '--body', saved(body)];
    expect((await runCommand(args, headers[0][1])).stdout).toMatch(
      /^Valid\. The PigeonFiles.*may be another/s,
    );
  });

  test('says that a record shows no body, and not that its body differs', async () => {
    const headers = { 'x-hub-signature-256': `sha256=${'a1'.repeat(32)}`, 'content-length': '38' };
    const outcome = await runCommand(['verify', '--secret', SECRET], JSON.stringify({ req: { headers } }));
    expect(outcome).toMatchObject({ status: 1, stdout: expect.stringContaining('shows no body') });
  });

  test('names a sender that it does not check', async () => {
    const { status, stdout } = await runCommand(
      ['verify', '--secret', 'x'],
      'Content-Type: text/plain\nFireblocks-Webhook-Signature: a..c\n\na=1',
    );
    expect(stdout).toMatch(/Fireblocks .* does not check/);
    expect(status).toBe(1);
  });

  test.each([
    ['a final newline', `${SECRET}\n`, 0],
    ['a byte order mark, CRLF and stray spaces', `\ufeff\r\n${SECRET} \r\n\r\n`, 0],
    ['two secrets', `older\n${SECRET}`, 1],
  ])('reads a secret file with %s', async (_, content, secretIndex) => {
    const args = ['verify', '--json', '--secret-file', saved(content), ...AT_RECEIPT];
    const { stdout } = await runCommand(args, REQUEST, { HOOKSLEUTH_SECRET: 'overridden' });
    expect(JSON.parse(stdout)).toEqual({ ok: true, secretIndex });
  });

  test('keeps its verdict and stays quiet when the reader has left', async () => {
    const child = startCommand(['verify', '--secret', 'wrong']);
    child.stdout.destroy();
    child.stdin.end(REQUEST);
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [1, null]]);
  });
});

describe('diagnose', () => {
  const args = ['diagnose', '--secret', SECRET];

  test('a valid request exits 0, whatever its age', async () => {
    const { status, stdout } = await runCommand([...args, '--json', '--received-at', '2000000000'], REQUEST);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: 'valid', scheme: 'signet', freshness: 'stale' });
    expect(status).toBe(0);
  });

  test('an explained one exits 1, with the cause first, then its fix and the proof', async () => {
    const { status, stdout } = await runCommand(
      [...args, '--body', saved(`${published.body}\n`)],
      headerLines(published),
    );
    expect(stdout).toMatch(/^Explained\. A newline at the end .*\n\nFix: .*\nProof: /);
    expect(stdout).not.toContain(SECRET);
    expect(status).toBe(1);
  });

  test("reproduces the mistake in the person's own signature", async () => {
    const computed = createHmac('sha256', SECRET).update(published.body).digest('hex');
    const { stdout } = await runCommand([...args, '--computed', computed], REQUEST);
    expect(stdout).toContain("Proof: Your code's signature matches when the signed string is {body}, not");
  });

  test('works without a secret', async () => {
    const { status, stdout } = await runCommand(['diagnose'], headerLines(published));
    expect(stdout).toMatch(/^Incomplete\..*Read as: .*Signet/s);
    expect(status).toBe(1);
  });

  test('escapes control and bidi characters from the request, and the JSON keeps their value', async () => {
    const contentType = 'a\x1b]0;title\x07\x9b2J\u202e\u2066\x7f\u{e0041}z';
    const request = JSON.stringify({
      headers: { ...Object.fromEntries(published.headers), 'content-type': contentType },
      body: 'x',
    });
    const json = await runCommand([...args, '--json'], request);
    const plain = await runCommand(args, request);
    expect(JSON.parse(json.stdout).understood.headers).toContainEqual(['content-type', contentType]);
    expect((json.stdout + plain.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });
});

describe('bad input', () => {
  const MARKED = 'whsec_MARKED';
  const signing = ['sign', '--scheme', 'signet', '--secret', MARKED];
  const verifying = ['verify', '--secret', MARKED];

  test.each([
    [[], /Start with a command/],
    [[MARKED], /Start with a command/],
    [['sign', '--secret', MARKED], /--scheme is required/],
    [['sign', '--scheme', MARKED], /Unknown scheme.*signet/],
    [['sign', '--scheme', 'signet'], /HOOKSLEUTH_SECRET/],
    [['sign', '--scheme', 'standard-webhooks', '--secret', `${MARKED}!`], /must be base64/],
    [['sign', '--scheme', 'pulsepigeon', '--secret', MARKED], /not JSON/],
    [[...signing, '--timestamp', 'soon'], /Unix seconds/],
    [[...signing, 'absent.json'], /body file absent\.json: no such file/],
    [[...signing, '\x1b[2J\u202e.json'], /file \\u001b\[2J\\u202e\.json/],
    [[...signing, '.'], /body file: .*directory/],
    [[...verifying, MARKED], /Cannot read the request file/],
    [[...verifying, 'a.txt', MARKED], /takes one file/],
    [[...verifying, '--now', '-5'], /--now must be seconds/],
    [[...verifying, '--now', '1', '--now', '2'], /given twice/],
    [[...verifying, '--body', '-'], /cannot hold both/],
    [['verify', `--secrte=${MARKED}`], /Unknown option --secrte/],
    [['verify', `--secret${MARKED}`], /Unknown option/],
    [['verify', '--secret', '--json'], /--secret needs a value/],
    [['verify', '--secret-file', MARKED], /Cannot read the secret file/],
    [['serve', '--port', '70000'], /0 to 65535/],
  ])('%j is one line and status 2, with no secret', async (args, message) => {
    const { status, stdout, stderr } = await runCommand(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^hooksleuth: .*\n$/);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain('MARKED');
  });

  test.each([
    ['\n', /empty/],
    [Buffer.from('\ufeffsecret\r\n', 'utf16le'), /UTF-8/],
  ])('an unusable secret file says why', async (content, message) => {
    expect((await runCommand(['verify', '--secret-file', saved(content)])).stderr).toMatch(message);
  });

  test('a file over the limit is refused', async () => {
    const path = saved('');
    truncateSync(path, LIMIT + 1);
    expect(await runCommand([...signing, path])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/32 MiB/),
    });
  });

  test('standard input over the limit is refused without waiting for its end', async () => {
    const child = startCommand(verifying);
    child.stdin.write(Buffer.alloc(LIMIT + 1));
    expect(await outcomeOf(child)).toMatchObject({ status: 2, stderr: expect.stringMatching(/32 MiB/) });
  });
});

test.each(['serve', 'sign', 'verify', 'diagnose', 'verify-receiver', 'listen', 'send', 'schemes'])(
  '%s has help with examples',
  async (name) => {
    const { status, stdout } = await runCommand([name, '--help']);
    expect(stdout).toMatch(new RegExp(`Examples:\\n  hooksleuth ${name}`));
    expect(status).toBe(0);
  },
);

test('verify asks for the URL where the input shows only its path', async () => {
  const signature = createHmac('sha1', 'a secret').update('https://a.example/ina1').digest('base64');
  const headers = { 'content-type': 'application/x-www-form-urlencoded', 'x-twilio-signature': signature };
  const record = JSON.stringify({ method: 'POST', path: '/in', headers, body: 'a=1' });
  const said = async (...more) =>
    (await runCommand(['verify', '--secret', 'a secret', ...more], record)).stdout;
  expect(await said()).toContain('Give it with --url');
  expect(await said('--url', 'https://a.example/in')).toContain('Valid.');
});

test("verify does not give one request's note as that of others", async () => {
  const hex = (text: string) => createHmac('sha256', 'a secret').update(text).digest('hex');
  const github = { 'x-hub-signature-256': `sha256=${hex('{}')}` };
  const stripe = { 'stripe-signature': `t=1,v1=${hex('1.{}')}` };
  const said = async (...all: object[]) => {
    const log = all.map((headers) => JSON.stringify({ headers, body: '{}' })).join('\n');
    return (await runCommand(['verify', '--secret', 'a secret', '--tolerance', 'none'], log)).stdout;
  };
  const zoom = { 'x-zm-request-timestamp': '1', 'x-zm-signature': `v0=${hex('v0:1:{}')}` };
  expect(await said(github, github, stripe)).toContain('Note on 2 requests:');
  expect(await said(github, zoom)).toContain('Note on line 1, and a like one on 1 more:');
});
