// A handler's code in the diagnosis page.
import { createHmac } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { SECRET, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { inDiagnosis } from './pages/kept-open.ts';
import { watchForFaults } from './pages/site.ts';

const flask = ({ hash = 'sha256', key = 'SECRET.encode()' } = {}) => `from flask import Flask, abort, request

@app.post('/hook')
def my_own_handler():
    mine = 'sha256=' + hmac.new(${key}, request.get_data(), hashlib.${hash}).hexdigest()
    if not hmac.compare_digest(mine, request.headers['X-Hub-Signature-256']):
        abort(401)
    return 'ok'`;

let tool: DiagnosePage;
test.beforeEach(({ page }) => {
  tool = new DiagnosePage(page);
});

const headline = () => tool.result.getByRole('status');

test('marks the line, and gives its replacement, apart from any proof', async ({ page, baseURL }) => {
  const faults = watchForFaults(page, baseURL);
  await tool.open('?example=handler-code');
  await expect(tool.result.locator('mark[data-line="2"]')).toHaveText('app.use(express.json());');
  await expect(page.locator('.hs-answer')).toHaveAttribute('data-tone', 'code');
  await expect(tool.result).toContainText('not proven');
  await expect(tool.result.locator('[data-basis=proof]')).toHaveCount(0);
  expect(await tool.copy('Copy code')).toContain('express.raw(');
  expect(faults).toEqual([]);
});

inDiagnosis("draws the code's recipe above the sender's, and says when the code looks right", async () => {
  await tool.enter({ request: flask({ hash: 'sha1' }) });
  await expect(tool.result.locator('figure strong')).toHaveText(['HMAC-SHA1', 'HMAC-SHA256']);
  await expect(tool.result.locator('[data-differs]')).toHaveText(['HMAC-SHA1']);

  await tool.enter({ request: flask() });
  await expect(headline()).toContainText('The code looks right');
  await expect(tool.result.locator('.hs-listed', { hasText: 'Checked' })).toContainText('HMAC-SHA256');

  await tool.enter({ request: flask().replace('request.get_data()', 'body_of(request)') });
  await expect(tool.result.locator('.hs-listed', { hasText: 'Not seen' })).toBeVisible();
});

test('fetches one grammar, from this site, and only for code', async ({ context, baseURL }) => {
  const fetched: string[] = [];
  context.on('request', (request) => request.url().includes('/grammars/') && fetched.push(request.url()));
  await tool.open();
  await tool.enter({ request: signetRequest('{}'), secrets: [SECRET] });
  await tool.expectVerdict('valid');
  expect(fetched).toEqual([]);
  await tool.enter({ request: flask() });
  await expect(headline()).toContainText('The code looks right');
  expect(fetched.sort()).toEqual(['python', 'runtime'].map((name) => `${baseURL}/grammars/${name}.bin`));
});

test('says that a grammar did not load, keeps the paste, and tries again', async ({ context }) => {
  await context.route('**/grammars/*', (route) => route.abort());
  await tool.open();
  await tool.enter({ request: flask() });
  await expect(headline()).toContainText('the grammar for Python could not be loaded');
  await expect(tool.request).toHaveValue(flask());
  await context.unrouteAll();
  await tool.button('Try again').click();
  await expect(headline()).toContainText('The code looks right');
});

test('hides a secret that the code holds, and keeps all of the code out of a link', async () => {
  const signature = createHmac('sha256', SECRET).update('{"a":1}').digest('hex');
  const request = `POST /hook HTTP/1.1\nX-Hub-Signature-256: sha256=${signature}\n\n{"a":1}`;
  const code = flask({ hash: 'sha1', key: "b'written-in-code-7Qx2Lw9Z'" });
  await tool.open();
  for (const paste of [`${request}\n\n${code}`, `${code}\n\n${request}`]) {
    await tool.enter({ request: paste, secrets: [SECRET] });
    await tool.expectVerdict('valid');
    await expect(tool.result.locator('mark[data-line]')).toContainText('hashlib.sha1');
    await expect(tool.result).not.toContainText('7Qx2Lw9Z');
    const [, packed] = (await tool.shareLink()).split(/#share=\d\./);
    const held = inflateSync(Buffer.from(packed, 'base64url')).toString();
    expect(held).toContain('{"a":1}');
    expect(held).not.toMatch(/flask|my_own_handler|hashlib|7Qx2Lw9Z/);
    await tool.button('Share').click();
  }
});
