import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import { mac, SECRET } from '../unit/diagnose/deliveries.ts';
import { startListening } from '../unit/support/listen.ts';
import { axeFindings } from './pages/site.ts';

const OTHER = 'the second secret of two';

/** `listen` with two secrets, before an app whose answers a test can set, and the inbox open. */
const test = base.extend({
  async rig({ page }, use) {
    const app = { seen: [], answer: (response) => response.end() };
    const server = createServer((request, response) => {
      app.seen.push(request.headers);
      app.answer(response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const forward = `http://127.0.0.1:${server.address().port}`;
    const listener = await startListening(
      ['--secret', SECRET, '--secret', OTHER, '--forward', forward],
      ['dist/lib/cli/main.js'],
    );
    function deliver({
      body = '{}',
      signedBody = body,
      key = SECRET,
      age = 60,
      path = '/',
      headers = {},
      signal = undefined,
    } = {}) {
      const time = String(Math.floor(Date.now() / 1000) - age);
      const signature = {
        'x-signet-timestamp': time,
        'x-signet-signature': mac(key, `${time}.${signedBody}`),
      };
      return fetch(listener.url + path, {
        method: 'POST',
        body,
        signal,
        headers: { ...headers, ...signature },
      });
    }
    await page.goto(listener.inbox);
    await use({
      ...listener,
      app,
      deliver,
      report: page.locator('#diagnosis'),
      button: (name) => page.getByRole('button', { name }),
    });
    listener.stop();
    server.close().closeAllConnections();
  },
});

const signerOf = (headers) =>
  [SECRET, OTHER].find(
    (key) => mac(key, `${headers['x-signet-timestamp']}.{}`) === headers['x-signet-signature'],
  );

test('an accepted delivery gets no advice, and a refused one names its secret', async ({ rig }) => {
  await rig.deliver({ path: '/accepted' });
  await rig.button(/accepted/).click();
  await expect(rig.report).toContainText('The Signet signature is valid.');
  await expect(rig.report).not.toContainText(/still refuse/i);

  rig.app.answer = (response) => response.writeHead(401).end();
  await rig.deliver({ path: '/refused', key: OTHER });
  await rig.button(/refused/).click();
  await expect(rig.report).toContainText('answered 401. Secret 2 is the one that matches.');
});

test('a delivery appears live, opens by keyboard as text, and is replayed', async ({ page, rig }) => {
  const { app, report, button } = rig;
  app.answer = (response) => response.writeHead(app.seen.length > 1 ? 200 : 401).end();
  await expect(page.getByText('No deliveries yet')).toContainText(rig.url);

  await rig.deliver({ body: '{"a":"<img src=x>"}' });
  await button(/Signet/).press('Enter');
  await expect(report).toContainText('Valid, and your app answered 401');
  await expect(report).toContainText('<img src=x>');
  expect(await page.content()).not.toContain(SECRET);

  for (const [name, said] of [
    ['Replay as it came', 'as it came'],
    ['Replay signed afresh', 'with a fresh signature'],
  ]) {
    await button(name).click();
    await expect(report).toContainText(`Sent ${said}. Your app answered 200.`);
  }
  const times = app.seen.map((headers) => headers['x-signet-timestamp']);
  expect(times.map((each) => each === times[0])).toEqual([true, true, false]);
  for (const [colorScheme, width] of [
    ['dark', 1280],
    ['light', 390],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    expect(await axeFindings(page)).toEqual([]);
  }

  rig.stop();
  await expect(page.getByText('The listen command has stopped')).toBeVisible();
});

test('a forgery is signed only after a second step, with the secret that is chosen', async ({ rig }) => {
  const { app, report, button } = rig;
  await rig.deliver({ key: 'forged' });
  await button(/Signet/).click();
  await button('Replay signed afresh').dblclick();
  await expect(report).toContainText('Which secret should sign it?');
  expect(app.seen).toHaveLength(1);
  await button('Sign it anyway with secret 2').click();
  await expect(report).toContainText('Sent with a fresh signature');
  expect(app.seen.map(signerOf)).toEqual([undefined, OTHER]);
});

test('a replay says that it is under way, and a double click sends it once', async ({ rig }) => {
  const { app, report, button } = rig;
  await rig.deliver({ key: OTHER });
  await button(/Signet/).click();
  await button('Replay signed afresh').dblclick({ delay: 100 });
  await expect(report).toContainText('Your app answered 200. (');
  expect(app.seen.map(signerOf)).toEqual([OTHER, OTHER]);

  app.answer = () => {};
  await button('Replay as it came').click();
  await expect(report).toContainText('Sending, and waiting for your app');
});

test('a row shows its query and its age, and stays open over a reload and in a seventh tab', async ({
  page,
  context,
  rig,
}) => {
  await rig.deliver({
    age: 4000,
    path: '/in?shop=7&token=private',
    headers: { authorization: 'Bearer private' },
  });
  const row = rig.button(/Signet/);
  await expect(row).toContainText('valid · stale · 200');
  await expect(row).toContainText('/in?shop=7&token=[hidden]');
  await row.click();
  await page.reload();
  await expect(rig.report).toContainText('authorization: [hidden]');
  await expect(rig.report).not.toContainText('private');
  for (let tabs = 1; tabs < 7; tabs++) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await expect(tab.locator('#diagnosis')).toContainText('Valid, but stale');
  }
});

test('a delivery shows while it waits, and its row says that the sender left', async ({ rig }) => {
  const { app, report, button } = rig;
  const [sender, reached] = [new AbortController(), Promise.withResolvers()];
  app.answer = reached.resolve;
  rig.deliver({ signal: sender.signal }).catch(() => {});
  await button(/waiting/).click();
  await expect(report).toContainText('Waiting for your app');
  sender.abort();
  await expect(report).toContainText('The sender left');
  (await reached.promise).end();
  await expect(button(/Signet/).getByText('valid · 200 · sender left')).toHaveAttribute('data-tone', 'bad');
  await expect(report).toContainText('Most senders will retry');
});

test('opening a delivery finishes its shortened search', async ({ rig }) => {
  await rig.deliver({ key: 'forged' });
  await Promise.all(
    Array.from({ length: 7 }, () => rig.deliver({ body: '{"a":1}', signedBody: '{\n   "a": 1\n}' })),
  );
  await rig
    .button(/search shortened/)
    .first()
    .click();
  await expect(rig.report).toContainText('cause proven');
});
