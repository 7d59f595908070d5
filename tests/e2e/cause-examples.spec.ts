import { expect, test } from '@playwright/test';
import { examples } from '../../src/diagnose/examples.ts';
import { DiagnosePage } from './pages/diagnose.ts';

for (const { slug } of await examples()) {
  test(`the example for ${slug} leads to its page`, async ({ page }) => {
    const diagnosis = new DiagnosePage(page);
    await diagnosis.open(`?example=${slug}`);
    await expect(diagnosis.result.locator(`a[href="/causes/${slug}/"]`).first()).toBeVisible();
  });
}
