// Loading a tool costs more than most tests of it do, so each worker keeps the two tools open.
import { test } from '@playwright/test';
import { DiagnosePage } from './diagnose.ts';
import { PlaygroundPage } from './playground.ts';

function keptOpen(Tool: typeof PlaygroundPage | typeof DiagnosePage) {
  return async ({ browser }, use, { project }) => {
    const tool = new Tool(await browser.newPage({ baseURL: project.use.baseURL }));
    await tool.open();
    await use(tool);
  };
}

export const withOpenTools = test.extend<object, { playground: PlaygroundPage; diagnosis: DiagnosePage }>({
  playground: [keptOpen(PlaygroundPage), { scope: 'worker' }],
  diagnosis: [keptOpen(DiagnosePage), { scope: 'worker' }],
});

/**
 * A test whose `page` is the open diagnosis, with its form cleared. One that changes the network or the window's
 * size, or leaves a panel open, needs the plain `test` and a page of its own.
 */
export const inDiagnosis = withOpenTools.extend({
  async page({ diagnosis }, use) {
    if (diagnosis.page.url().endsWith('/diagnose/')) await diagnosis.button('Clear all').click();
    else await diagnosis.open();
    await use(diagnosis.page);
  },
});
