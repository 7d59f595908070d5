import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { SECRET, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';

async function expectAccessible(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1280],
] as const) {
  test.describe(`${colorScheme}, at ${width} px, with a result on screen`, () => {
    test.use({ colorScheme, viewport: { width, height: 720 } });

    for (const example of ['json-reserialized', 'body-not-read', 'wrong-secret', 'stale-timestamp']) {
      test(`the diagnosis of ${example}`, async ({ page }) => {
        const diagnosis = new DiagnosePage(page);
        await diagnosis.open(`?example=${example}`);
        await diagnosis.button('Add secret').click();
        await diagnosis.shareLink();
        await expectAccessible(page);
      });
    }

    test("the diagnosis of a handler's code", async ({ page }) => {
      const diagnosis = new DiagnosePage(page);
      await diagnosis.open('?example=handler-code');
      await expect(diagnosis.result.locator('mark[data-line]')).toBeVisible();
      await expectAccessible(page);
    });

    test('the playground, signed and with a fault', async ({ page }) => {
      const playground = new PlaygroundPage(page);
      await playground.open();
      await playground.enter({ secrets: ['YQ==', 'Yg=='], body: 'a long\r\nbody '.repeat(100) });
      await playground.field('Expected signature').fill('other');
      await playground.shareLink();
      await expectAccessible(page);
      await playground.enter({ scheme: 'pulsepigeon' });
      await expectAccessible(page);
    });
  });
}

test("the vectors page, with one file's results unfolded", async ({ page }) => {
  await page.goto('/vectors/');
  await expect(page.locator('#vector-total')).toContainText('passed in this browser');
  await page.getByRole('region', { name: 'Signet' }).getByText('Show each vector').click();
  expect((await new AxeBuilder({ page }).include('.hs-tool').analyze()).violations).toEqual([]);
});

test('a diagnosis can be made and copied by keyboard alone, and is announced in words', async ({
  page,
  context,
}) => {
  async function tabTo(target: Locator, key = 'Tab') {
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }

  const diagnosis = new DiagnosePage(page);
  await context.grantPermissions(['clipboard-write']);
  await diagnosis.open();
  await tabTo(diagnosis.request);
  await page.keyboard.insertText(signetRequest('{}'));
  await tabTo(diagnosis.button('Add secret'));
  await page.keyboard.press('Enter');
  await expect(diagnosis.secrets.last()).toBeFocused();
  await page.keyboard.type(`${SECRET}\n`);
  await expect(diagnosis.result.getByRole('status')).toContainText('Verdict: valid');

  await tabTo(diagnosis.button('Copy report'));
  await page.keyboard.press('Space');
  await expect(page.getByText('Copied', { exact: true })).toBeVisible();
  await tabTo(diagnosis.button('Remove secret 2'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(diagnosis.secrets).toBeFocused();
});
