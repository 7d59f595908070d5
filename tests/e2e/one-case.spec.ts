// Whatever decides the answer is on screen, and nothing that was typed is lost.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { findScheme } from '../../src/senders/index.ts';
import { SECRET, SENT_AT, signetHeaders, signetMac, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { inDiagnosis } from './pages/kept-open.ts';
import { PlaygroundPage } from './pages/playground.ts';

const { signet: LINK } = JSON.parse(readFileSync('tests/cases/share-links-v1.json', 'utf8'));
const DEFINITION = JSON.stringify({ ...findScheme('signet').definition, id: 'acme', name: 'Acme' });

test.describe('the diagnosis', () => {
  let tool: DiagnosePage;
  test.beforeEach(({ page }) => {
    tool = new DiagnosePage(page);
  });

  inDiagnosis('a Body is named while it counts, and goes with its request', async ({ page }) => {
    await tool.enter({ request: signetHeaders('one'), secrets: [SECRET], body: 'one' });
    await tool.expectVerdict('valid');
    await expect(page.locator('.hs-more > summary')).toHaveText('More evidence, in use: Body');
    await tool.enter({ request: signetHeaders('two') });
    await tool.expectVerdict('incomplete');
    await tool.button('Use for this one').click();
    await expect(tool.body).toHaveValue('one');
  });

  test("an example's secret is marked, and is not blamed for the next paste", async () => {
    await tool.open('?example=trailing-newline');
    await expect(tool.secrets).toHaveAccessibleDescription(/not yours/);
    await tool.enter({ request: signetRequest('{}') });
    await expect(tool.secrets).toHaveValue('');
    await tool.expectVerdict('incomplete');
    await tool.button('A late retry').click();
    await expect(tool.page).toHaveURL('/diagnose/');
  });

  test('Back, a link, an example and a shared case all leave the paste', async ({ page }) => {
    await tool.open(LINK);
    await tool.expectVerdict('valid');
    await page.evaluate(() => location.assign('#capture-what-your-code-saw'));
    await tool.enter({ request: signetRequest('mine'), secrets: [SECRET] });
    await page.goBack();
    await (await tool.openInNewTab('Playground')).close();
    await expect(tool.request).toHaveValue(/mine$/);

    for (const replace of [() => tool.button('A late retry').click(), () => page.goto(`/diagnose/${LINK}`)]) {
      await page.evaluate(() => location.assign('#elsewhere'));
      await replace();
      await expect(tool.request).not.toHaveValue(/mine$/);
      await tool.button('Bring it back').click();
      await expect(tool.request).toHaveValue(/mine$/);
      await expect(tool.secrets).toHaveValue(SECRET);
    }
  });

  inDiagnosis('takes a request dropped anywhere, and a definition under Scheme', async ({ page }) => {
    await tool.enter({ secrets: [SECRET] });
    await tool.dropFile(tool.result, signetRequest('{}'));
    await tool.expectVerdict('valid');

    const picker = page.locator('.hs-field', { has: tool.scheme }).locator('input[type=file]');
    const load = (text: string) =>
      picker.setInputFiles({ name: 'acme.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await load('{}');
    await expect(page.getByText('The definition cannot be used')).toBeVisible();
    await load(DEFINITION);
    await expect(tool.scheme).toHaveValue('custom');
    await expect(tool.result).toContainText('Acme');
    await tool.expectVerdict('valid');
  });
});

test('the playground takes a dropped body or definition, and keeps both over a link and a vector', async ({
  page,
}) => {
  const tool = new PlaygroundPage(page);
  await tool.open();
  await tool.dropFile(tool.output, DEFINITION);
  await expect(tool.field('Name')).toHaveValue('Acme');
  await tool.enter({ secrets: [SECRET], timestamp: String(SENT_AT) });
  await tool.dropFile(tool.output, 'a\r\nb');
  await expect(tool.output).toContainText(signetMac('a\r\nb'));

  await (await tool.openInNewTab('Read the guide')).close();
  await tool.enter({ scheme: 'signet' });
  await tool.field('Load a vector').selectOption({ index: 1 });
  await tool.button('Bring it back').click();
  await expect(tool.output).toContainText(signetMac('a\r\nb'));
});

test('the playground keeps a vector over a reload, until Reset', async ({ page }) => {
  const tool = new PlaygroundPage(page);
  await tool.open('?scheme=signet');
  await tool.field('Load a vector').selectOption('signet/compact-json');
  await page.reload();
  await expect(tool.field('Load a vector')).toHaveValue('signet/compact-json');
  await tool.button('Reset').click();
  await expect(page).toHaveURL(/\?scheme=signet$/);
});
