import { expect, test } from '@playwright/test';
import { rawRequest, SECRET, SENT_AT, signetHeaders, signetMac, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { inDiagnosis } from './pages/kept-open.ts';

const BODY = '{\r\n  "id": "evt_1"\r\n}\r\n';

let diagnosis: DiagnosePage;
test.beforeEach(({ page }) => {
  diagnosis = new DiagnosePage(page);
});

const finding = (id: string) => diagnosis.result.locator(`[data-finding="${id}"]`);

test('the home page opens on the paste box, and each example there is one click', async ({ page }) => {
  await diagnosis.visit('/');
  await expect(diagnosis.request).toBeInViewport({ ratio: 1 });
  const buttons = await page.locator('.hs-examples button').all();
  expect(buttons.length).toBeGreaterThan(4);
  const [code, error, ...requests] = buttons;
  await code.click();
  await expect(diagnosis.result.getByRole('status')).toContainText('Line 2: express.json()');
  await error.click();
  await expect(diagnosis.result.getByRole('status')).toContainText('timestamp');
  for (const button of requests) {
    await button.click();
    await expect(diagnosis.result).toHaveAttribute('data-verdict', /^(explained|valid)$/);
    await expect(page.locator('.hs-answer')).toHaveAttribute('data-tone', 'warn');
  }
  await expect(diagnosis.receivedAt, 'filled in by the last example').toBeVisible();
  await diagnosis.button('Clear all').click();
  await diagnosis.expectVerdict('incomplete');
});

test('each public name finds one control, even by a loose match', async ({ page }) => {
  await diagnosis.open('?example=json-reserialized');
  await diagnosis.expectVerdict('explained');
  for (const name of ['Request', 'Secret', 'Signature my code computed', 'Received at', 'Tolerance']) {
    await expect(page.getByLabel(name)).toBeEditable();
  }
});

inDiagnosis('a real paste keeps CRLF, also after an edit', async ({ page }) => {
  await diagnosis.enter({ secrets: [SECRET] });
  await diagnosis.paste(diagnosis.request, signetRequest(BODY));
  await diagnosis.expectVerdict('valid');
  await page.keyboard.type('x');
  await diagnosis.expectVerdict('unexplained');
  await expect(diagnosis.result).toHaveAttribute('data-code', 'signature-mismatch');
  await expect(diagnosis.result.getByRole('heading', { name: 'Ruled out' })).toBeVisible();
  await page.keyboard.press('Backspace');
  await diagnosis.expectVerdict('valid');
  await expect(diagnosis.result).not.toHaveAttribute('data-code');
});

inDiagnosis('a secret keeps the newline that it was pasted with', async () => {
  await diagnosis.enter({ request: signetRequest(BODY) });
  await diagnosis.paste(diagnosis.secrets, `${SECRET}\r\n`);
  await expect(finding('secret-extra-text')).toContainText('At fault: the secret');
  await expect(diagnosis.secrets).toHaveAccessibleDescription(/CR, LF/);
});

inDiagnosis('reads a dropped file, with a byte order mark and a body that is not UTF-8', async ({ page }) => {
  const body = Buffer.of(0xff, 0x0d, 0x0a, 0x00);
  const file = Buffer.concat([Buffer.from(`\ufeff${rawRequest(signetHeaders(body), '')}`), body]);
  await diagnosis.enter({ secrets: [SECRET] });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'request.http'));
      return transfer;
    },
    [...file],
  );
  await diagnosis.request.dispatchEvent('drop', { dataTransfer });
  await diagnosis.expectVerdict('valid');
});

inDiagnosis(
  'takes headers alone, then a body apart, several secrets and another scheme',
  async ({ page }) => {
    await diagnosis.enter({ request: signetHeaders(BODY) });
    await diagnosis.expectVerdict('incomplete');
    await expect(diagnosis.result.getByRole('definition')).toHaveText([
      'header lines',
      'Signet',
      '2',
      'none',
    ]);

    await diagnosis.enter({ secrets: ['the-old-secret', SECRET], body: Buffer.from(BODY) });
    await diagnosis.expectVerdict('valid');
    await expect(page.locator('.hs-field', { hasText: 'This one matched' }).getByRole('textbox')).toHaveValue(
      SECRET,
    );

    await diagnosis.body.fill('{');
    await diagnosis.expectVerdict('incomplete');
    await expect(diagnosis.body).toHaveAccessibleDescription(/not base64/);

    await diagnosis.enter({ body: BODY, scheme: 'github' });
    await expect(diagnosis.result).toHaveAttribute('data-code', 'missing-header');
  },
);

inDiagnosis('judges freshness apart from the signature', async () => {
  await diagnosis.enter({ request: signetRequest(BODY), secrets: [SECRET] });
  for (const [receivedAt, tolerance, freshness] of [
    ['', '', 'unknown'],
    [SENT_AT + 300, '', 'fresh'],
    ['2026-07-06T23:25:01Z', '', 'stale'],
    [SENT_AT + 301, '301', 'fresh'],
    [SENT_AT - 1, '0', 'future'],
    [SENT_AT, 'soon', 'unknown'],
  ] as const) {
    await diagnosis.enter({ receivedAt, tolerance });
    await expect(diagnosis.result).toHaveAttribute('data-freshness', freshness);
    await diagnosis.expectVerdict('valid');
  }
  await expect(diagnosis.tolerance).toHaveAccessibleDescription(/number of seconds/);
});

inDiagnosis('offers the time in a HAR file as one click', async () => {
  const headers = [
    { name: 'x-signet-timestamp', value: String(SENT_AT) },
    { name: 'x-signet-signature', value: signetMac(BODY) },
  ];
  const entry = { startedDateTime: '2026-07-06T23:30:00Z', request: { headers, postData: { text: BODY } } };
  await diagnosis.enter({ request: JSON.stringify({ log: { entries: [entry] } }), secrets: [SECRET] });
  await expect(diagnosis.result).toHaveAttribute('data-freshness', 'unknown');
  await diagnosis.button('Use Mon, 06 Jul 2026 23:30:00 UTC').click();
  await expect(diagnosis.result).toHaveAttribute('data-code', 'stale');
});

inDiagnosis('reproduces the signature that my code computed, and announces it with the answer', async () => {
  await diagnosis.enter({
    request: signetRequest(BODY),
    secrets: [SECRET],
    computed: signetMac(BODY.trim()),
  });
  await expect(finding('trailing-newline')).toContainText('do not trim it');
  await expect(diagnosis.result.getByRole('status')).toContainText(/is valid\..*your code/);
  await expect(diagnosis.result.locator('ins .hs-mark')).toHaveText(['CR', 'LF']);
});

inDiagnosis('draws one page of a long diff, and jumps to the first difference', async () => {
  const body = 'some words '.repeat(20_000);
  await diagnosis.enter({ request: rawRequest(signetHeaders(`${body}\n`), body), secrets: [SECRET] });
  const added = diagnosis.result.locator('ins');
  await expect(added).toHaveText('LF');
  expect((await diagnosis.result.innerText()).length).toBeLessThan(5000);
  await diagnosis.button('Start').click();
  await expect(added).toHaveCount(0);
  await diagnosis.button('Jump to the first difference').click();
  await expect(added).toBeFocused();
});

inDiagnosis('pasted markup stays text, in the page and in the report', async () => {
  const markup = '<img src=x><b>bold</b>';
  const headers = `${signetHeaders(`${markup}\n`)}content-type: ${markup}\r\n`;
  await diagnosis.enter({ request: rawRequest(headers, markup), secrets: [SECRET] });
  await diagnosis.expectVerdict('explained');
  // The two sides of the diff, the marked paste and the headers that count.
  await expect(diagnosis.result.locator('pre', { hasText: markup })).toHaveCount(4);
  await expect(diagnosis.result.locator('img, b')).toHaveCount(0);

  const report = await diagnosis.copy('Copy report');
  expect(report).toMatch(/^\*\*.+\*\*\n[\s\S]+### The fix[\s\S]+\/causes\/trailing-newline\//);
  expect(report.split('\n').filter((line) => line.includes(markup))).toEqual([`    content-type: ${markup}`]);
});

test('a verdict goes in the same instant as the input that it was for', async () => {
  await diagnosis.open('?example=trailing-newline');
  await diagnosis.expectVerdict('explained');
  const attributes = await diagnosis.secrets.evaluate(async (field: HTMLTextAreaElement) => {
    field.value = 'another';
    field.dispatchEvent(new InputEvent('input'));
    await Promise.resolve();
    return { ...document.getElementById('diagnosis')?.dataset };
  });
  expect(attributes).toEqual({});
});
