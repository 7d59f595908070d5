import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { vectorFiles, vectorFolder, vectorsOf } from '../vector-files.ts';

const total = vectorFiles.flatMap(({ vectors }) => vectors).length;
const fileText = (name: string) => readFileSync(new URL(name, vectorFolder), 'utf8');

test('runs every vector, moves nothing at 320 px, and does not count those without payloads', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/vectors/*.json', (route) => released.then(() => route.continue()));
  await page.goto('/vectors/');
  await page.evaluate(() => document.fonts.ready);
  const places = () =>
    page
      .locator('.hs-vector-file > *')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await places();
  release();
  await expect(page.locator('#vector-total')).toHaveText(`${total} of ${total} passed in this browser`);
  expect(await places()).toEqual(before);
  await expect(page.locator('[data-vector]')).toHaveCount(total);
  await expect(page.getByText('not run and not counted')).toContainText('delivered-with-unicode-metadata');

  await page.getByRole('region', { name: 'Signet' }).getByText('Show each vector').click();
  await expect(page.locator('[data-vector="signet/published-deletion-envelope"]')).toContainText('Passed');
});

test('a one-character change shows as a failure, and a file that cannot be fetched is named', async ({
  page,
}) => {
  const body = fileText('signet.json').replace('usr_123', 'usr_124');
  await page.route('**/vectors/signet.json', (route) => route.fulfill({ body }));
  await page.route('**/vectors/pigeonfiles.json', (route) => route.abort());
  await page.goto('/vectors/');
  await expect(page.locator('#vector-total')).toContainText(
    `${total - 1 - vectorsOf('pigeonfiles').length} of ${total} passed in this browser. 1 file could not be fetched`,
  );
  await expect(page.locator('[data-vector="signet/published-deletion-envelope"]')).toContainText(
    /Failed.*refused with signature-mismatch/,
  );
});

test('a file that hangs holds up no other', async ({ page }) => {
  await page.route('**/vectors/signet.json', () => {});
  await page.goto('/vectors/');
  const others = total - vectorsOf('signet').length;
  await expect(page.locator('#vector-total')).toHaveText(`${others} of ${total} good so far`);
  await expect(page.locator('[data-vector]')).toHaveCount(others);
  await expect(page.getByRole('region', { name: 'Signet' })).toContainText('Not run yet');
});

test('offers each file and the schema, byte for byte', async ({ request }) => {
  for (const name of ['schema', ...vectorFiles.map(({ name }) => name)]) {
    expect(await (await request.get(`/vectors/${name}.json`)).text()).toBe(fileText(`${name}.json`));
  }
});
