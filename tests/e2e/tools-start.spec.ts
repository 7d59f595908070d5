import { expect, type Page, test } from '@playwright/test';
import { SECRET, SENT_AT, signetMac, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';
import { ToolPage } from './pages/tool.ts';

/** Loads a page with its scripts held back, and returns what lets them through. */
async function loadWithoutScripts(page: Page, url: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route('**/*.js', (route) => promise.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.locator('footer')).toBeVisible();
  return async () => {
    resolve();
    await new ToolPage(page).started();
  };
}

test('the playground keeps what was entered before its script loaded', async ({ page }) => {
  const playground = new PlaygroundPage(page);
  const start = await loadWithoutScripts(page, '/playground/?scheme=github');
  await playground.enter({ scheme: 'signet', secrets: [SECRET], timestamp: String(SENT_AT) });
  await playground.body.fill('a\r\nb');
  await start();
  await expect(playground.output).toContainText(signetMac('a\r\nb'));
});

test('a click in the playground before its script is not lost, unless its button is gone', async ({
  page,
}) => {
  const playground = new PlaygroundPage(page);
  const start = await loadWithoutScripts(page, '/playground/?scheme=stripe');
  // The page was built with another scheme's example, which must not pass for Stripe's.
  await expect(playground.output).toBeHidden();
  await playground.button('Generate key pair').click();
  await playground.button('Mask').click();
  await start();
  await expect(playground.button('Mask')).toHaveAttribute('aria-pressed', 'true');
  await expect(playground.secrets).toHaveValue('whsec_hooksleuth_public_demo');
  await expect(playground.output).toBeVisible();
});

test('a playground that did not load starts at another try, with what was entered', async ({ page }) => {
  const playground = new PlaygroundPage(page);
  await page.route('**/*.js*', (route) => route.abort());
  await page.goto('/playground/');
  await playground.enter({ scheme: 'signet', secrets: [SECRET], timestamp: String(SENT_AT), body: 'a' });
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.unrouteAll();
  await playground.button('Try again').click();
  await expect(playground.output).toContainText(signetMac('a'));
});

test('a playground that was first touched offline signs, and loads the rest when the network returns', async ({
  page,
  context,
}) => {
  const playground = new PlaygroundPage(page);
  await playground.open();
  await context.setOffline(true);
  await playground.enter({ scheme: 'signet', secrets: [SECRET], timestamp: String(SENT_AT), body: 'a' });
  await expect(playground.output).toContainText(signetMac('a'));
  await playground.enter({ scheme: 'custom' });
  await playground.button('Share').click();
  await expect(playground.button('Try again')).toHaveCount(2);
  await context.setOffline(false);
  await expect(playground.field('Signed string')).toBeVisible();
  await expect(playground.field('Link')).toHaveValue(/#share=/);

  await context.setOffline(true);
  await playground.enter({ scheme: 'netlify' });
  await expect(page.locator('.hs-header-box')).toContainText('did not load');
  await context.setOffline(false);
  await expect(playground.output).toContainText('x-webhook-signature: eyJ');
});

test('the diagnosis keeps what was pasted before its script loaded', async ({ page }) => {
  const diagnosis = new DiagnosePage(page);
  const start = await loadWithoutScripts(page, '/diagnose/?example=charset');
  await diagnosis.paste(diagnosis.request, signetRequest('a\r\nb'));
  await diagnosis.enter({ secrets: [SECRET], receivedAt: SENT_AT });
  await start();
  await diagnosis.expectVerdict('valid');
  await expect(diagnosis.result).toHaveAttribute('data-freshness', 'fresh');
});

for (const path of ['/', '/diagnose/', '/playground/']) {
  test(`nothing on ${path} moves when its island starts`, async ({ page }) => {
    const boxes = () =>
      page
        .locator('main :is(button, input, select, textarea, output, h2, h3), footer')
        // Inside a closed fold, a box is empty or not by whether anything has asked for it before.
        .filter({ visible: true })
        .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
    const start = await loadWithoutScripts(page, path);
    const before = await boxes();
    await start();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    expect(await boxes()).toEqual(before);
  });

  test(`${path} says so where crypto.subtle is absent`, async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'subtle'));
    await page.goto(path);
    await expect(page.getByText('Open the site over HTTPS or on localhost')).toBeVisible();
    await expect(page.locator('output', { hasText: ':' })).toHaveCount(0);
  });
}

test('the diagnosis can be filled in before its engine arrives', async ({ page }) => {
  const engine = Promise.withResolvers<void>();
  await page.route('**/diagnose.worker*.js', (route) => engine.promise.then(() => route.continue()));
  const diagnosis = new DiagnosePage(page);
  await page.goto('/diagnose/', { waitUntil: 'commit' });
  await diagnosis.started();
  await diagnosis.enter({ request: signetRequest('{}'), secrets: [SECRET] });
  await expect(diagnosis.result).toHaveAttribute('aria-busy', 'true');
  engine.resolve();
  await diagnosis.expectVerdict('valid');
});

test('an engine that did not load is fetched again, with no reload and nothing lost', async ({ page }) => {
  const diagnosis = new DiagnosePage(page);
  await page.route('**/diagnose.worker*.js', (route) => route.abort());
  await diagnosis.open();
  await diagnosis.enter({ request: signetRequest('{}'), secrets: [SECRET] });
  await diagnosis.expectVerdict('incomplete');
  await expect(page.getByText('A part of this page did not load')).toBeVisible();
  await page.unrouteAll();
  await diagnosis.button('Try again').click();
  await diagnosis.expectVerdict('valid');
});

test('a link that could not be opened is opened when the network returns', async ({ page }) => {
  const diagnosis = new DiagnosePage(page);
  await page.route('**/diagnose.worker*.js', (route) => route.abort());
  await diagnosis.open('?vector=signet/compact-json');
  await expect(page.locator('.hs-notice')).toContainText('did not load');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await diagnosis.expectVerdict('valid');
});

test('a click on the home page before its script is not lost', async ({ page }) => {
  const diagnosis = new DiagnosePage(page);
  const start = await loadWithoutScripts(page, '/');
  await diagnosis.button('Quotes around the secret').click();
  await start();
  await diagnosis.expectVerdict('explained');
});

test('a file dropped before the script is not lost', async ({ page }) => {
  const diagnosis = new DiagnosePage(page);
  const start = await loadWithoutScripts(page, '/diagnose/');
  await diagnosis.enter({ secrets: [SECRET] });
  await diagnosis.dropFile(diagnosis.request, signetRequest('{}'));
  await start();
  await diagnosis.expectVerdict('valid');
});

test('the home page shows a solved case with no script', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto('/');
  const { result } = new DiagnosePage(page);
  await expect(result).toContainText(/A solved case.*newline.*The fix.*The proof/s);
  await expect(result.locator('ins')).toHaveText('LF');
  await page.close();
});

test('the home page fetches its engine when touched, and then works offline', async ({ page, context }) => {
  const diagnosis = new DiagnosePage(page);
  await diagnosis.visit('/');
  expect(page.workers()).toEqual([]);
  await diagnosis.request.click();
  await diagnosis.expectVerdict('incomplete');
  await context.setOffline(true);
  await diagnosis.enter({ request: signetRequest('{}'), secrets: [SECRET] });
  await diagnosis.expectVerdict('valid');
  await expect(diagnosis.result).not.toContainText('A solved case');
  await diagnosis.button('Clear all').click();
  await expect(diagnosis.result).toContainText('A solved case');
});
