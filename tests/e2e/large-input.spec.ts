// The two tools with megabytes of input.
import { createHmac } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { SECRET, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';

const mac = (message: string | Buffer) => createHmac('sha256', 'k').update(message).digest('hex');
const github = (body: string | Buffer) => `x-hub-signature-256: sha256=${mac(body)}`;

let playground: PlaygroundPage;
let diagnosis: DiagnosePage;
test.beforeEach(({ page }) => {
  playground = new PlaygroundPage(page);
  diagnosis = new DiagnosePage(page);
});

test('signs a 25 MB file and draws only a page of it; refuses one over 32 MiB', async ({ page }) => {
  const body = Buffer.alloc(25_000_000, 'line\r\n');
  body.write('last', body.length - 4);
  await playground.open('?scheme=github');
  await playground.enter({ secrets: ['k'] });
  await playground.openFile(playground.body, body);
  await expect(playground.output).toHaveText(github(body));
  await playground.button('End').click();
  await expect(page.locator('pre [data-part=body]')).toHaveText(/last$/);
  expect((await page.locator('main').innerText()).length).toBeLessThan(10_000);
  expect((await playground.body.inputValue()).length).toBeLessThan(10_000);

  await playground.openFile(playground.body, Buffer.alloc(33 * 2 ** 20, 'a'));
  await expect(playground.body).toHaveAccessibleDescription(/larger than the limit of 32 MiB/);
  await expect(playground.output).toBeEmpty();
  await playground.body.fill('small');
  await expect(playground.output).toHaveText(github('small'));
});

test('signs a long PulsePigeon body offline, and a later edit wins over it', async ({ context }) => {
  const items = (item: string) => `[${Array(400_000).fill(item).join(',')}]`;
  const signed = (canonical: string) => `pulsepigeon-signature: t=1,v1=${mac(`1.${canonical}`)}`;
  await playground.open('?scheme=pulsepigeon');
  await context.setOffline(true);
  await playground.enter({ secrets: ['k'], timestamp: '1' });
  await playground.openFile(playground.body, items('{"b": 1.0, "a": "é"}'));
  await expect(playground.output).toHaveText(signed(items('{"a":"\\u00e9","b":1.0}')));

  await playground.openFile(playground.body, items('{"a": 1}').slice(0, -1));
  await expect(playground.body).toHaveAccessibleDescription(/not JSON/);
  await expect(playground.output).toBeEmpty();

  await playground.openFile(playground.body, items('{"a": 2}'));
  await expect(playground.body).toHaveValue(/"a": 2/);
  await playground.body.fill('{ }');
  await expect(playground.output).toHaveText(signed('{}'));
});

test('a 25 MB paste verifies; a long search shows progress and is cancelled by an edit', async ({ page }) => {
  const body = `[${'{"n": 1.0, "s": "é"},\r\n'.repeat(1_040_000)}0]`;
  await diagnosis.open();
  await diagnosis.enter({ secrets: [SECRET] });
  await diagnosis.paste(diagnosis.request, signetRequest(body));
  await diagnosis.expectVerdict('valid');
  expect((await diagnosis.request.inputValue()).length).toBeLessThan(10_000);

  await diagnosis.secrets.fill('a-wrong-secret');
  await expect(page.getByRole('progressbar')).toBeVisible();
  const [searching] = page.workers();
  const stopped = searching?.waitForEvent('close');
  await diagnosis.secrets.fill(SECRET);
  await stopped;
  await diagnosis.expectVerdict('valid');
});

test('refuses a file over 32 MiB, and names the limit', async () => {
  await diagnosis.open();
  await diagnosis.enter({ request: Buffer.alloc(33 * 2 ** 20, 'a') });
  await expect(diagnosis.result).toHaveAttribute('data-code', 'too-large');
  await expect(diagnosis.result.getByRole('status')).toContainText('32 MiB');
});
