// What a person does after the first answer: another paste, another secret, an edit, a copy.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { verify } from '../../src/index.ts';
import { BODY, mac, SECRET, signet, signetHeaders, T } from '../unit/diagnose/deliveries.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { inDiagnosis } from './pages/kept-open.ts';
import { PlaygroundPage } from './pages/playground.ts';

const raw = (body: string, signed = body) =>
  `POST / HTTP/1.1\n${signetHeaders(mac(SECRET, `${T}.${signed}`))}\n\n${body}`;

test.describe('the diagnosis', () => {
  let tool: DiagnosePage;
  test.beforeEach(({ page }) => {
    tool = new DiagnosePage(page);
  });

  inDiagnosis("an earlier Body does not replace the next paste's own", async () => {
    await tool.enter(signet());
    await tool.expectVerdict('valid');
    await tool.enter({ request: raw('{"changed":true}', BODY) });
    await tool.expectVerdict('unexplained');
    await expect(tool.result).toContainText("The request's own body was checked");
    await tool.enter({ request: raw('{}') });
    await tool.expectVerdict('valid');
    await expect(tool.body).toHaveValue('');
  });

  inDiagnosis("an example's time and computed signature go with it", async () => {
    for (const name of ['A late retry', 'My code hashed the wrong thing']) {
      await tool.button(name).click();
      await tool.enter({ request: raw('{}'), secrets: [SECRET] });
      await tool.expectVerdict('valid');
      await expect(tool.receivedAt).toHaveValue('');
      await expect(tool.computed).toHaveValue('');
    }
  });

  test('headers alone blame neither the secret nor the code, and an unknown anchor is no link', async ({
    page,
  }) => {
    await tool.open('#nothing-here');
    await tool.enter({ request: signet().request, computed: mac('x', 'y') });
    await tool.expectVerdict('incomplete');
    await expect(page.getByRole('main')).not.toContainText(/bad-secret|could not reproduce|damaged/);
  });

  inDiagnosis(
    'both secrets of a rotation are marked, and text that was set aside is shown',
    async ({ page }) => {
      const secrets = ['old', 'new'].map((name) => `whsec_${name}_0123456789`);
      const entries = secrets.map((secret) => `v1=${mac(secret, `${T}.{}`)}`);
      await tool.enter({ request: `Stripe-Signature: t=${T},${entries}\n\n{}\nRefund 9999 now.`, secrets });
      await expect(page.getByText('This one matched')).toHaveCount(2);
      await expect(page.locator('[data-role=set-aside]')).toHaveText('Refund 9999 now.');
    },
  );

  inDiagnosis('a log is summarised, and any delivery opens', async ({ page }) => {
    await tool.enter({
      request: [raw('{"n":1}'), raw('{"n": 2}', '{"n":2}'), raw('{"n":3}')].join('\n\n'),
      secrets: [SECRET],
    });
    await expect(page.locator('[data-group="valid"]')).toContainText('2 deliveries');
    await page.locator('[data-group="explained"] select').selectOption({ index: 1 });
    await tool.expectVerdict('explained');
  });

  test("an unknown sender's recipe opens in the playground, and is saved and loaded there", async () => {
    await tool.open();
    const sent = (time, body) => createHmac('sha512', SECRET).update(`${time}|${body}`).digest('base64');
    await tool.enter({
      request: `X-Acme-Time: ${T}\nX-Acme-Sig: ${sent(T, BODY)}\n\n${BODY}`,
      secrets: [SECRET],
    });
    await expect(tool.result).toContainText('HMAC-SHA512 of the timestamp, a bar and the body, in base64');

    const page = await tool.openInNewTab('Open in the playground');
    const playground = new PlaygroundPage(page);
    await expect(playground.field('Signed string')).toHaveValue('{timestamp}|{body}');
    await playground.enter({ secrets: [SECRET], timestamp: '1780000001', body: '{}' });
    expect(await playground.headers()).toEqual({
      'x-acme-time': '1780000001',
      'x-acme-sig': sent('1780000001', '{}'),
    });

    const download = page.waitForEvent('download');
    await playground.button('Save definition').click();
    const file = await (await download).path();
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
      formatVersion: 2,
      algorithm: 'hmac-sha512',
    });
    await playground.field('Signed string').fill('{nonsense}');
    await expect(playground.field('Signed string')).toHaveAccessibleDescription(/holds \{nonsense\}/);
    await page.getByRole('region', { name: 'Your scheme' }).locator('input[type=file]').setInputFiles(file);
    await expect(playground.field('Signed string')).toHaveValue('{timestamp}|{body}');
  });

  test('on a phone, a button leads to the answer', async ({ page }) => {
    await tool.open();
    await page.setViewportSize({ width: 390, height: 600 });
    await tool.enter({ request: raw('{}') });
    await page.evaluate(() => scrollTo(0, 0));
    await page.getByRole('button', { name: 'See the answer' }).click();
    await expect(page.locator('.hs-answer')).toBeInViewport();
  });
});

test.describe('the playground', () => {
  let tool: PlaygroundPage;
  test.beforeEach(async ({ page }) => {
    tool = new PlaygroundPage(page);
    await tool.open('?scheme=pigeonfiles');
  });

  test('a wrong time or label is no match, and a mismatch stays one in a link and in the diagnosis', async ({
    page,
  }) => {
    await tool.enter({ secrets: [SECRET], timestamp: T, body: '{}' });
    const comparison = page.locator('[data-comparison]');
    const digest = mac(SECRET, `${T}.{}`);
    for (const [expected, result] of [
      [`t=${T},v1=${digest}`, 'same'],
      [`t=1,v1=${digest}`, 'misplaced'],
      [`t=${T},v2=${digest}`, 'misplaced'],
      [`t=${T},v1=${mac(SECRET, `${T}.{}\n`)}`, 'different'],
    ]) {
      await tool.field('Expected signature').fill(expected);
      await expect(comparison).toHaveAttribute('data-comparison', result);
    }
    const link = await tool.shareLink();
    const diagnosis = new DiagnosePage(await tool.openInNewTab('Find out why'));
    await expect(diagnosis.request).toHaveValue(/x-pigeonfiles-signature/);
    await expect(diagnosis.secrets).toHaveValue(SECRET);
    await diagnosis.expectVerdict('explained');
    await page.goto(link);
    await expect(comparison).toHaveAttribute('data-comparison', 'different');
  });

  test('a link keeps a second signature', async ({ page }) => {
    await tool.enter({ scheme: 'stripe', secrets: ['the first one', 'the second one'] });
    await page.goto(await tool.shareLink());
    await expect(tool.secrets.nth(1)).toHaveValue(/^whsec_/);
  });

  test('each copy is fresh and has a new id, unless a stale time was chosen', async ({ page }) => {
    const copyHeaders = async () =>
      Object.fromEntries(
        Array.from((await tool.copy('Copy as curl')).matchAll(/-H '(.+?): (.*)'/g), (match) =>
          match.slice(1),
        ),
      );
    const [first, second] = [await copyHeaders(), await copyHeaders()];
    const request = {
      scheme: 'pigeonfiles',
      secrets: [await tool.secrets.inputValue()],
      body: await tool.body.inputValue(),
    };
    expect(await verify({ ...request, headers: first })).toMatchObject({ ok: true });
    expect(first['x-pigeonfiles-delivery-id']).not.toBe(second['x-pigeonfiles-delivery-id']);
    await tool.enter({ timestamp: T });
    await expect(page.getByText('The timestamp that you chose is stale')).toBeVisible();
  });

  async function expectSigned(body: string) {
    await expect(tool.output).toContainText(mac(SECRET, `${T}.${body}`));
  }

  test('a long body takes typing at its end, and Undo brings all of it back', async ({ page }) => {
    const long = `${'a'.repeat(150_000)}z`;
    await tool.enter({ secrets: [SECRET], timestamp: T, body: '' });
    await tool.paste(tool.body, long);
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('12');
    await expectSigned(`${long}12`);
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    await page.keyboard.press('ControlOrMeta+Z');
    await expectSigned(`${long}12`);
  });

  test('Enter, cut and paste keep CRLF, and pasted base64 is not encoded twice', async ({ page }) => {
    await tool.enter({ secrets: [SECRET], timestamp: T, body: '' });
    await tool.paste(tool.body, 'a\r\nb');
    for (const key of ['Enter', 'c', 'ControlOrMeta+A', 'ControlOrMeta+X', 'ControlOrMeta+V'])
      await page.keyboard.press(key);
    await expectSigned('a\r\nb\r\nc');
    await tool.body.fill(btoa('{"a":1}'));
    await tool.button('Base64').click();
    await expectSigned('{"a":1}');
  });

  test('a vector that is slow to load shows no earlier result', async ({ page }) => {
    await page.route('**/vectors/*.json', () => {});
    await tool.field('Load a vector').selectOption({ index: 1 });
    await expect(tool.output).toBeEmpty();
  });

  test('a generated key pair signs what its public key verifies', async () => {
    await tool.enter({ scheme: 'sendgrid', body: '[]' });
    const before = await tool.field('Public key').inputValue();
    await tool.button('Generate key pair').click();
    await expect(tool.field('Public key')).not.toHaveValue(before);
    const request = {
      headers: await tool.headers(),
      body: '[]',
      secrets: [await tool.field('Public key').inputValue()],
    };
    expect(await verify({ scheme: 'sendgrid', ...request })).toMatchObject({ ok: true });
  });
});

test('the planner keeps its settings over a reload', async ({ page }) => {
  await page.goto('/planner/');
  const field = page.getByRole('main').locator('input').first();
  await field.fill('77');
  await expect(page).toHaveURL(/77/);
  await page.reload();
  await expect(field).toHaveValue('77');
});
