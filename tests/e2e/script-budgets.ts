// How much script a real browser fetches for a page, and how much the performance page allows.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { mainSchemes } from '../../src/senders/index.ts';

const ROW = /^\| \[.+?\]\((\S+)\).*\| (\d+) kB \|$/gm;
const [, section] = readFileSync('src/content/docs/about/performance.mdx', 'utf8').split('## Weights');

/** Every other sender's page is made by one component, so one of them stands for all. */
const IDS = [...mainSchemes.map(({ id }) => id), 'stripe'];

/** The rows that stand for more than the page that they link to. */
const ROUTES = {
  '/schemes/': IDS.map((id) => `/schemes/${id}/`),
  '/playground/?scheme=stripe': IDS.map((id) => `/playground/?scheme=${id}`),
};

/** In gzipped kilobytes. */
export const scriptBudgets = Array.from(section.matchAll(ROW)).flatMap(([, link, budget]) =>
  (ROUTES[link] ?? [link]).map((route) => ({ route, budget: Number(budget) })),
);

/** Opens the page and touches nothing. Each file is gzipped by itself, and the inline scripts together. */
export async function scriptWeight(page: Page, url: string) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  // On a busy machine the network can fall idle while the page is still being parsed.
  await page.waitForLoadState('load');

  const inline = await page.locator('script:not([src], [type$="json"])').allTextContents();
  const parts = { inline: gzipSync(inline.join('\n')).length };
  const isCode = (response) => /^http.*(\.m?js|\.wasm|\/grammars\/.*)$/.test(response.url());
  for (const response of responses.filter(isCode))
    parts[basename(response.url())] = gzipSync(await response.body()).length;
  return { parts, kilobytes: Object.values(parts).reduce((sum, bytes) => sum + bytes) / 1000 };
}
