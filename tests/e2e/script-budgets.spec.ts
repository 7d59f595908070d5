import { expect, test } from '@playwright/test';
import { scriptBudgets, scriptWeight } from './script-budgets.ts';

test('the performance page states a budget for the specs and each tool', () => {
  expect(scriptBudgets.map(({ route }) => route)).toEqual(
    expect.arrayContaining([
      '/schemes/signet/',
      '/',
      '/playground/',
      '/playground/?scheme=signet',
      '/diagnose/',
    ]),
  );
});

for (const { route, budget } of scriptBudgets) {
  test(`${route} fetches at most ${budget} kB of gzipped script until it is touched`, async ({ page }) => {
    const { kilobytes, parts } = await scriptWeight(page, route);
    expect(Object.keys(parts).length).toBeGreaterThan(1);
    expect(kilobytes, JSON.stringify(parts, null, 2)).toBeLessThanOrEqual(budget);
  });
}
