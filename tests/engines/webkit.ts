import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { folderWith } from '../receivers/workspace.ts';
import { freePort } from '../unit/support/free-port.ts';
import type { Engine } from './engine.ts';

/** The WebDriver standard's name for the field that holds an element's id. */
const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';

export async function startWebKit(): Promise<Engine> {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  // In a process group of its own, so that one signal ends the screen, the driver and the browser.
  const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // When it is ended by a signal, xvfb-run leaves its temporary files behind.
    env: { ...process.env, TMPDIR: folderWith() },
  });
  await once(driver, 'spawn');
  const stopDriver = () => process.kill(-driver.pid);

  async function send(method: string, path: string, parameters?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const { sessionId } = await vi
    .waitFor(() => send('GET', '/status'), 30_000)
    .then(() => send('POST', '/session', { capabilities: {} }))
    .catch((error) => {
      stopDriver();
      throw error;
    });
  const command = (name: string, parameters = {}) =>
    send('POST', `/session/${sessionId}/${name}`, parameters);

  return {
    goto: (url) => command('url', { url }),
    evaluate: (script, ...args) =>
      command('execute/sync', { script: `return (${script})(...arguments)`, args }),
    async click(xpath) {
      const element = await command('element', { using: 'xpath', value: xpath });
      await command(`element/${element[ELEMENT_ID]}/click`);
    },
    countTabs: async () => (await send('GET', `/session/${sessionId}/window/handles`)).length,
    close: () => send('DELETE', `/session/${sessionId}`).finally(stopDriver),
  };
}
