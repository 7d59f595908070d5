// Builds a site for a made-up sender, once, and serves it with no headers, as the plainest host would.
import { execFile } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page, test } from '@playwright/test';
import { openSite } from '../../src/cli/static-site.ts';
import { type Vector, vectorBody } from '../../src/formats/vector-file.ts';
import { schemes } from '../../src/senders/index.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';
import { search, watchForFaults } from './pages/site.ts';

const NAME = 'Orchard </title><script>throw 1</script> {1+1} "*new*" $& <!--';
const DEFINITION = {
  formatVersion: 1,
  id: 'orchard',
  name: NAME,
  algorithm: 'hmac-sha512',
  key: { encoding: 'text' },
  encoding: 'base64',
  signature: { header: 'Orchard-Signature', separator: ' ', prefix: 'v1:', several: true },
  timestamp: { header: 'Orchard-Time', unit: 'seconds', tolerance: 300 },
  message: ['timestamp', { text: '|' }, 'body'],
};
const FACTS = '# Retries\n\nWe retry for {three} days.\n\n<script>throw 2</script>\n';
const BASE = '/webhooks/';

const GUIDE = readFileSync('src/content/docs/guides/publish-your-scheme.mdx', 'utf8');
const [, EMBED_LINES] = /```html.*\n([\s\S]+?)```/.exec(GUIDE);

const folder = mkdtempSync(join(tmpdir(), 'hooksleuth-sender-'));
const out = join(folder, 'site');
const servers: Server[] = [];
let root: string;
let docs: string;
let stranger: string;
let vectors: Vector[];

async function serve(handle: RequestListener, host = '127.0.0.1'): Promise<string> {
  const server = createServer(handle).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** A page with the guide's lines, which frames the address in its query. */
const outerPage: RequestListener = ({ url }, response) =>
  response
    .setHeader('content-type', 'text/html')
    .end(`<!doctype html>${EMBED_LINES.replace(/https:[^"]+/, url.slice('/?'.length))}`);

// In one worker, so that the site is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  // Another host name makes it another site, whose frames the browser keeps apart from its tabs.
  [docs, stranger] = [await serve(outerPage, 'localhost'), await serve(outerPage)];
  writeFileSync(join(folder, 'orchard.json'), JSON.stringify(DEFINITION));
  writeFileSync(join(folder, 'facts.md'), FACTS);
  const options = ['--out', 'site', '--facts', 'facts.md', '--base', BASE, '--embed-in', docs];
  await promisify(execFile)(
    'npm',
    ['--prefix', process.cwd(), 'run', 'site', '--', 'orchard.json', ...options],
    { cwd: folder },
  );
  root = (await serve(openSite(out).handle)) + BASE;
  ({ vectors } = JSON.parse(readFileSync(join(out, 'vectors/orchard.json'), 'utf8')));
});

test.afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const signatureOf = (secret: string, time: string, body: string | Uint8Array) =>
  `v1:${createHmac('sha512', secret).update(`${time}|`).update(body).digest('base64')}`;

test('the playground reproduces every vector', async ({ page }) => {
  test.slow();
  const faults = watchForFaults(page, root);
  const playground = new PlaygroundPage(page);
  await playground.visit(`${root}playground/`);
  await expect(playground.scheme.locator('option')).toHaveText([NAME]);
  expect(vectors.length).toBeGreaterThan(50);
  for (const vector of vectors) {
    const { slug, sign, code } = vector;
    await playground.field('Load a vector').selectOption(`orchard/${slug}`);
    const notice = page.getByText(`Vector ${slug}: `);
    await expect(notice).toContainText(code ? `refuses it with ${code}` : vector.comment);
    if (!code) await expect(notice).not.toContainText('A receiver refuses it');
    if (!sign) continue;
    const signatures = sign.secrets.map((secret) => signatureOf(secret, sign.timestamp, vectorBody(vector)));
    const expected = { 'orchard-time': sign.timestamp, 'orchard-signature': signatures.join(' ') };
    expect(Object.fromEntries(vector.headers), slug).toMatchObject(expected);
    await expect.poll(() => playground.headers(), slug).toEqual(expected);
  }
  expect(faults).toEqual([]);
});

test('the spec, the search and the vectors work, and text stays text', async ({ page }) => {
  const faults = watchForFaults(page, root);
  await page.goto(root);
  await expect(page.locator('h1')).toHaveText([NAME]);
  await expect(page).toHaveTitle(`${NAME} | ${NAME} webhooks`);
  await expect(page.getByRole('tab')).toHaveCount(7);
  for (const text of ['We retry for {three} days.', '<script>throw 2</script>'])
    await expect(page.locator('main')).toContainText(text);

  const example = new PlaygroundPage(page);
  await example.enter({ secrets: ['typed'], timestamp: '5' });
  await example.body.fill('{}');
  await expect(example.output).toContainText(signatureOf('typed', '5', '{}'));
  await expect((await search(page, 'Orchard signs')).first()).toHaveText(NAME);

  await page.goto(`${root}vectors/`);
  await expect(page.locator('#vector-total')).toContainText(`${vectors.length} of ${vectors.length} passed`);
  expect(faults).toEqual([]);
});

test('the diagnosis speaks to the sender too, and links only to pages of this site', async ({ page }) => {
  const faults = watchForFaults(page, root);
  const diagnosis = new DiagnosePage(page);
  await diagnosis.visit(`${root}diagnose/`);
  const signed = `orchard-time: 5\norchard-signature: ${signatureOf('typed', '5', '{"a": 1}')}\n\n{"a":1}`;
  for (const [request, says] of [
    [signed, 'If you are the sender'],
    ['Error: invalid webhook signature', `There is no ${NAME} request`],
  ]) {
    await diagnosis.enter({ request, secrets: ['typed'] });
    await expect(diagnosis.result).toContainText(says);
    const links = await page
      .locator('main a')
      .evaluateAll((all: HTMLAnchorElement[]) => all.map((a) => a.href));
    for (const link of links) expect((await page.request.get(link)).status(), link).toBe(200);
  }
  expect(faults).toEqual([]);
});

test('no page names another sender, and no script holds its definition', () => {
  // These names are everyday words too.
  const words = ['LINE', 'Line', 'Box', 'Meta'];
  const names = schemes.map(({ name }) => name.replace(/ \(.*/, '')).filter((name) => !words.includes(name));
  const found = (files: string, patterns: string[]) =>
    globSync(files, { cwd: out }).flatMap((file) => {
      const text = readFileSync(join(out, file), 'utf8');
      return patterns.filter((each) => new RegExp(each, 'i').test(text)).map((each) => `${file}: ${each}`);
    });
  const inPages = [...names.map((name) => `\\b${name}\\b(?!\\.com)`), 'webhook-signature'];
  expect(found('**/*.{html,md,txt,json}', inPages)).toEqual([]);
  const inScripts = [...schemes.map(({ id }) => `formatVersion:2,id:.${id}\\b`), "'s library for Node"];
  expect(found('_astro/*.js', inScripts)).toEqual([]);
  expect(found('_astro/*.js', ['formatVersion:2,id:.orchard'])).not.toEqual([]);
});

const frameOf = (page: Page) => page.frameLocator('iframe');

for (const tool of ['playground', 'diagnose']) {
  test(`the named origin can frame /${tool}/, and hears only its height`, async ({ page }) => {
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener('message', ({ data }) => window.heard.push(data));
    });
    await page.goto(`${docs}/?${root}${tool}/`);
    const frame = frameOf(page);
    await expect(frame.locator('html')).toHaveAttribute('data-theme', 'light');
    const heights = async () => [
      (await page.locator('iframe').boundingBox()).height,
      Math.ceil((await frame.locator('body').boundingBox()).height),
    ];
    const gap = async () => (await heights()).reduce((outer, inner) => outer - inner);
    await frame.getByLabel('Secret', { exact: true }).fill('typed');
    await page.setViewportSize({ width: 400, height: 700 });
    await expect.poll(gap).toBe(0);
    const [narrow] = await heights();
    await page.setViewportSize({ width: 1200, height: 700 });
    await expect.poll(async () => (await heights())[0]).toBeLessThan(narrow);
    await expect.poll(gap).toBe(0);
    for (const data of await page.evaluate(() => window.heard))
      expect(data).toEqual({ height: expect.any(Number) });
  });
}

test('a framed playground takes its case to the diagnosis, in a new tab', async ({ page, context }) => {
  await page.goto(`${docs}/?${root}playground/`);
  const frame = frameOf(page);
  await frame.getByLabel('Secret', { exact: true }).click();
  await expect(frame.locator('astro-island[ssr]')).toHaveCount(0);
  await frame.getByLabel('Secret', { exact: true }).fill('typed');
  await frame.getByLabel('Expected signature').fill(signatureOf('other', '5', '{}'));
  const opened = context.waitForEvent('page');
  await frame.getByRole('link', { name: 'Find out why' }).click();
  await expect((await opened).getByLabel('Secret', { exact: true })).toHaveValue('typed');
});

test('any other frame shows nothing', async ({ page, baseURL }) => {
  const refused = [
    [`${stranger}/?${root}playground/`, frameOf(page)],
    [`${stranger}/?${docs}/?${root}playground/`, frameOf(page).frameLocator('iframe')],
    [`${docs}/?${root}causes/`, frameOf(page)],
    [`${docs}/?${baseURL}/playground/`, frameOf(page)],
  ] as const;
  for (const [address, frame] of refused) {
    await page.goto(address);
    await expect(frame.locator('main'), address).toBeAttached();
    await expect(frame.locator('main'), address).toBeHidden();
  }
  expect(readFileSync(join(out, '_headers'), 'utf8')).toContain(`; frame-ancestors ${docs}\n`);
});
