// What the diagnosis page shows of a paste, and in which order.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { rawRequest, SECRET, SENT_AT, signetHeaders, signetMac, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { inDiagnosis as test } from './pages/kept-open.ts';

let tool: DiagnosePage;
test.beforeEach(({ page }) => {
  tool = new DiagnosePage(page);
});

const headings = () => tool.result.getByRole('heading');

test('marks each span, the headers and the body, and names what was undone', async () => {
  const request = signetRequest('{"a":1}').replaceAll('\r', '');
  const error = 'Error: connect ECONNREFUSED 127.0.0.1:5432';
  await tool.enter({
    request: `This is what we get every time.\n\n\`\`\`\n${request}\n\`\`\`\n\n${error}`,
    secrets: [SECRET],
  });
  await tool.expectVerdict('valid');
  await expect(tool.result.locator('[data-span] > p')).toHaveText([
    'Words · line 1',
    'Request · lines 4 to 8',
    'Error · line 11',
  ]);
  await expect(tool.result.locator('[data-role=headers]')).toContainText('x-signet-signature');
  await expect(tool.result.locator('[data-role=body]')).toHaveText('{"a":1}');
  await expect(tool.result.locator('[data-undone]')).toContainText('fence');
});

test('gives the fix before the proof, and says nothing twice', async () => {
  await tool.enter({ request: rawRequest(signetHeaders('{}\n'), '{}'), secrets: [SECRET] });
  await tool.expectVerdict('explained');
  await expect(headings()).toHaveText(['The fix', 'The proof', 'What we read', 'Worth knowing']);
  const text = await tool.result.innerText();
  const sentences = text.match(/[A-Z][^.\n]{25,}\./g);
  expect(sentences).toEqual([...new Set(sentences)]);
  expect(text).not.toContain('trailing-newline');
});

test('an error alone gets one next step with its line to copy, and no word of freshness', async () => {
  await tool.enter({ request: 'No signatures found matching the expected signature for payload.' });
  await expect(headings().first()).toHaveText('The next step');
  await expect(tool.result.locator('.hs-findings').first().locator('> li')).toHaveCount(1);
  await expect(tool.result).not.toContainText(/fresh/i);
  expect(await tool.copy('Copy code')).toMatch(/base64/);
});

test('shows what it has read while a long search still runs', async () => {
  await tool.enter({ secrets: [SECRET] });
  await tool.enter({ request: `X-Acme-Time: ${SENT_AT}\nX-Acme-Seal: ${signetMac('other')}\n\n{"a":1}` });
  const searching = tool.page.locator('#diagnosis[aria-busy=true]', { has: tool.page.locator('progress') });
  await expect(searching.locator('[data-role=body]')).toHaveText('{"a":1}');
});

test("a log's groups show the sender, the path and lateness", async () => {
  const entry = (startedDateTime: string, text: string) => ({
    startedDateTime,
    request: {
      method: 'POST',
      url: 'https://shop.example/hooks/signet',
      headers: [
        { name: 'x-signet-timestamp', value: String(SENT_AT) },
        { name: 'x-signet-signature', value: signetMac('{}\n') },
      ],
      postData: { text },
    },
  });
  const entries = [entry('2026-07-06T23:30:00Z', '{}\n'), entry('2026-07-06T23:20:01Z', '{}')];
  await tool.enter({ request: JSON.stringify({ log: { entries } }), secrets: [SECRET] });
  await expect(tool.result.locator('[data-group=valid]')).toContainText(
    /Signet to \/hooks\/signet.*too late.*600 s/,
  );
  await expect(tool.result.locator('[data-group=explained]')).toContainText('A newline at the end');
});

test("asks for PayPal's webhook id in a field of its own, and takes a certificate as the secret", async () => {
  const { vectors } = JSON.parse(readFileSync('vectors/paypal.json', 'utf8'));
  const { headers, body, secrets, values } = vectors.find(({ slug }) => slug === 'plain-delivery');
  const lines = headers.map((header) => `${header.join(': ')}\r\n`).join('');
  await tool.enter({ request: rawRequest(lines, body), secrets });
  await expect(tool.field('webhookId')).toBeVisible();
  await tool.expectVerdict('incomplete');
  await tool.field('webhookId').fill(` ${values.webhookId}`);
  await tool.expectVerdict('valid');

  await tool.open('?vector=paypal/plain-delivery');
  await tool.expectVerdict('valid');
  await expect(tool.field('webhookId')).toHaveValue(values.webhookId);
});
