import { expect, test } from '@playwright/test';
import { axeFindings, search, watchForFaults } from './pages/site.ts';

test('search finds an error code in its spec', async ({ page, baseURL }) => {
  const faults = watchForFaults(page, `${baseURL}/`);
  await page.goto('/schemes/');
  const results = await search(page, 'webhook_replay_window_expired');
  await results.filter({ hasText: 'Replay and pruning' }).click();
  await expect(page).toHaveURL('/schemes/pulsepigeon/#replay-and-pruning');
  expect(faults).toEqual([]);
});

test("search finds a sender by a server's name for its header, and by another name", async ({ page }) => {
  await page.goto('/schemes/');
  const results = await search(page, 'HTTP_X_SLACK_SIGNATURE');
  await expect(results.first()).toHaveText('Slack');
  await page.getByRole('textbox', { name: 'Words to search for' }).fill('clerk');
  await expect(results.first()).toHaveText('Standard Webhooks');
});

test('in the search, the arrows move through the results, and Enter opens the first', async ({ page }) => {
  await page.goto('/schemes/');
  const results = await search(page, 'webhook_replay_window_expired');
  await expect(results).toHaveCount(2);
  for (const link of await results.all()) {
    await page.keyboard.press('ArrowDown');
    await expect(link).toBeFocused();
  }
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/schemes/pulsepigeon/');
});

for (const [part, answer] of [
  ['pf_index', 'abort'],
  ['pf_index', '503'],
  ['pf_meta', 'abort'],
  ['pf_fragment', 'abort'],
]) {
  test(`search says that it could not load (${part}, ${answer}), and then recovers`, async ({ page }) => {
    await page.route(`**/*.${part}`, (route) =>
      answer === 'abort' ? route.abort() : route.fulfill({ status: 503 }),
    );
    await page.goto('/schemes/');
    const results = await search(page, 'webhook_replay_window_expired');
    await expect(page.getByRole('dialog')).toContainText('Search could not load');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(results.first()).toHaveText('PulsePigeon');
  });
}

test('on a phone, the bar that leads to the signature shows only while that is below', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 400 });
  await page.goto('/playground/');
  const bar = page.getByRole('button', { name: 'See the signature' });
  await expect(bar).toBeInViewport();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator('.hs-signature')).not.toBeInViewport();
  await expect(bar).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  await bar.click();
  await expect(page.locator('.hs-signature')).toBeInViewport();
});

test('the chosen theme changes the colours and lasts to the next page', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto('/schemes/stripe/');
  const body = page.locator('body');
  await expect(body).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(await axeFindings(page)).toEqual([]);

  await page.getByRole('combobox', { name: 'Select theme' }).selectOption('dark');
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Playground' }).click();
  await expect(page).toHaveURL('/playground/');
  await expect(body).toHaveCSS('background-color', 'rgb(13, 22, 26)');
});

test('on a phone, the header links and the menu reach other pages', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/playground/');
  const links = page.getByRole('navigation', { name: 'Sections' }).getByRole('link');
  await expect(links).toHaveText(['Diagnose', 'Playground', 'Schemes', 'Causes', 'Guides']);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 0.9 });

  await links.getByText('Schemes').click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: 'Signet', exact: true })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Signet');
});

test('an unknown address gets a page with ways on', async ({ page }) => {
  const response = await page.goto('/no/such/page/');
  expect(response?.status()).toBe(404);
  await page.getByRole('link', { name: 'Read a spec' }).click();
  await expect(page).toHaveURL('/schemes/');
});

test('the security policy stops an inline script, and a request to another origin', async ({
  page,
  baseURL,
}) => {
  await page.goto('/playground/');
  // The same test server under another name, which makes it another origin.
  const elsewhere = `${baseURL?.replace('127.0.0.1', 'localhost')}/favicon.svg`;
  const refused = await page.evaluateHandle((url) => {
    const directives: string[] = [];
    addEventListener('securitypolicyviolation', (event) => directives.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    fetch(url).catch(() => {});
    new Image().src = url;
    return directives;
  }, elsewhere);
  await expect
    .poll(async () => (await refused.jsonValue()).sort())
    .toEqual(['connect-src', 'img-src', 'script-src-elem']);
  await expect(page).toHaveTitle(/Playground/);
});
