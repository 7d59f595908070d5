import { createHmac } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { rawRequest, SECRET, signetHeaders, signetRequest } from './pages/delivery.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';

const MARK = 'MARKEDsecret7Qx2Lw9Zk4Vb';

const withUnpacked = (link: string) =>
  link + inflateSync(Buffer.from(link.split(/#share=\d\./)[1] ?? '', 'base64url')).toString();

test('a marked secret reaches no request, URL, storage, cookie, console line, link or report', async ({
  page,
  context,
}) => {
  test.slow();
  const seen: string[] = [];
  const origins = new Set<string>();
  context.on('request', (request) => {
    origins.add(new URL(request.url()).origin);
    seen.push(JSON.stringify([request.url(), request.headers(), request.postData()]));
  });
  page.on('console', (message) => seen.push(message.text()));
  page.on('pageerror', (error) => seen.push(String(error.stack)));
  page.on('framenavigated', (frame) => seen.push(frame.url()));

  async function recordState() {
    const inPage = await page.evaluate(async () => ({
      stores: [{ ...localStorage }, { ...sessionStorage }, history.state, window.name, document.title],
      links: Array.from(document.links, ({ href }) => href),
      databases: [...(await indexedDB.databases()), ...(await caches.keys())],
    }));
    expect(inPage.databases).toEqual([]);
    seen.push(JSON.stringify([inPage, page.url(), await context.cookies()]));
  }

  const playground = new PlaygroundPage(page);
  await playground.open();
  await playground.enter({ secrets: [`whsec_${MARK}`, MARK] });
  expect((await playground.headers())['webhook-signature']).toMatch(/^v1,\S+ v1,\S+$/);
  for (const button of ['Copy', 'Copy as curl', 'Copy as raw HTTP']) seen.push(await playground.copy(button));
  seen.push(withUnpacked(await playground.shareLink()));
  await playground.field('Load a vector').selectOption({ index: 1 });
  await expect(playground.secrets.first()).not.toHaveValue(`whsec_${MARK}`);
  await recordState();

  const diagnosis = new DiagnosePage(page);
  const headers = `Cookie: session=${MARK}\r\nAuthorization: Bearer ${MARK}\r\n${signetHeaders('{"a":1}', MARK)}`;
  for (const [path, secret, body, verdict] of [
    ['/', MARK, '{"a":1}', 'valid'],
    ['/diagnose/', `KEY="${MARK}"`, '{"a":1}', 'explained'],
    ['/diagnose/', MARK, '{"changed":1}', 'unexplained'],
  ] as const) {
    await diagnosis.visit(path);
    await diagnosis.enter({ request: rawRequest(headers, body), secrets: [secret] });
    await diagnosis.expectVerdict(verdict);
    seen.push(await diagnosis.result.innerHTML(), await diagnosis.copy('Copy report'));
    seen.push(withUnpacked(await diagnosis.shareLink()));
    await recordState();
  }
  for (const path of ['/planner/', '/vectors/']) {
    await page.goto(path);
    await recordState();
  }

  const bytes = Buffer.from(MARK);
  const forms = [
    MARK,
    bytes.toString('hex'),
    bytes.toString('base64'),
    Buffer.from(MARK, 'base64').toString('hex'),
  ];
  expect(seen.filter((text) => forms.some((form) => text.includes(form)))).toEqual([]);
  expect([...origins]).toEqual([new URL(page.url()).origin]);
});

test('the playground signs and shares with the network off', async ({ page, context }) => {
  const playground = new PlaygroundPage(page);
  await playground.open();
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  await Promise.all([page.waitForResponse('**/links.*.js'), playground.body.click()]);
  await expect.poll(() => loading.size).toBe(0);
  await context.setOffline(true);
  await playground.enter({ scheme: 'discord' });
  await expect(playground.output).toContainText(/x-signature-ed25519: [0-9a-f]{128}/);
  await playground.enter({ scheme: 'shopify', secrets: ['k'], body: 'a' });
  await expect(playground.output).toContainText(createHmac('sha256', 'k').update('a').digest('base64'));
  expect(await playground.shareLink()).toContain('#share=2.');
  await playground.field('Load a vector').selectOption({ index: 1 });
  await expect(page.getByText('They need the network; signing does not')).toBeVisible();
});

test('the diagnosis works, and starts new workers, with the network off', async ({ page, context }) => {
  const diagnosis = new DiagnosePage(page);
  await diagnosis.open();
  // The engine has answered the empty form.
  await diagnosis.expectVerdict('incomplete');
  await context.setOffline(true);
  await diagnosis.enter({ request: signetRequest('{"a":1}'), secrets: [` ${SECRET}`] });
  await diagnosis.expectVerdict('explained');
  expect(await diagnosis.shareLink()).toContain('#share=2.');
});
