// Runs the commands in the docs as a reader would, after the documented install. Only the ports differ.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { getReceiver } from '../../src/receivers/catalogue.ts';
import { endpointFor } from '../../src/receivers/endpoints.ts';
import { getDefinition } from '../../src/senders/choice.ts';
import { schemes } from '../../src/senders/index.ts';
import { download, downloadedText } from '../receivers/receiver-files.ts';
import { freePort } from '../unit/support/free-port.ts';
import { openTerminal } from './terminal.ts';

// The launcher may have swapped in a newer Node for the tests. A user has only the one that started npm.
const node = process.env.npm_node_execpath ?? process.execPath;
const env = {
  ...process.env,
  PATH: dirname(node) + delimiter + process.env.PATH,
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  // npx must use the installed command, and never fetch one.
  npm_config_yes: 'false',
};
const project = mkdtempSync(join(tmpdir(), 'hooksleuth-docs-'));

const pathOf = (page: string) => `src/content/docs/${page}.mdx`;

function blocksIn(path: string) {
  const blocks = readFileSync(path, 'utf8').matchAll(/^```(\w+)(?: title="(.+)")?.*\n([\s\S]+?)\n```$/gm);
  return [...blocks].map(([, language, title = '', code]) => ({ language, title, code }));
}

/** A page's code blocks, with free ports in place of the app's and the listener's. */
async function readPage(path: string) {
  const ports = { 8000: String(await freePort()), 4390: String(await freePort()) };
  const blocks = blocksIn(path).map((block) => ({
    ...block,
    code: block.code.replace(/\b(?:8000|4390)\b/g, (port) => ports[port]),
  }));
  return { blocks, appPort: ports[8000] };
}

type Block = ReturnType<typeof blocksIn>[number];

const keepsRunning = (code: string) => /hooksleuth listen|node app\.mjs/.test(code);

/** Saves each file, runs each command and checks each output. Gives the exit statuses that were not 0. */
async function follow(blocks: Block[], variables = {}): Promise<number[]> {
  const terminals = Object.fromEntries(
    ['It', 'Terminal 1', 'Terminal 2', 'Terminal 3'].map((name) => [
      name,
      openTerminal(project, { ...env, ...variables }),
    ]),
  );
  const failures: number[] = [];
  async function run(name: string, code: string) {
    if (keepsRunning(code)) return terminals[name].start(code);
    const result = await terminals[name].run(code);
    // 1 is a verdict. Anything higher is wrong usage, or a command that was not found.
    expect(Math.max(0, ...result.failures), `${code}\n${result.output}`).toBeLessThan(2);
    failures.push(...result.failures);
  }
  for (const { language, title, code } of blocks) {
    if (title === 'Every terminal') for (const name of Object.keys(terminals)) await run(name, code);
    else if (language === 'sh') await run(title || 'It', code);
    else if (title.endsWith(' prints')) await terminals[title.replace(' prints', '')].expectPrinted(code);
    else if (/^\w+(\.\w+)+$/.test(title)) writeFileSync(join(project, title), `${code}\n`);
  }
  return failures;
}

async function startExampleReceiver(port: string, variables: object): Promise<void> {
  const folder = download(getReceiver('express'), mkdtempSync(join(project, 'receiver-')));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const server = spawn(process.execPath, [join(folder, 'express-server.ts')], {
    cwd: project,
    env: { ...env, ...variables, PORT: port },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void server.kill());
  await once(server.stdout, 'data');
  server.stdout.resume();
}

beforeAll(() => {
  execFileSync('npm', ['pack', '--pack-destination', project], { env, stdio: 'pipe' });
  execFileSync('npm', ['init', '-y'], { cwd: project, env, stdio: 'pipe' });
  const [install] = blocksIn(pathOf('reference/command'));
  execFileSync('bash', ['-ec', install.code], { cwd: project, env, stdio: 'pipe' });
});

afterAll(() => rmSync(project, { recursive: true }));

test('no page gives the command without npx', () => {
  const bare = ['README.md', ...globSync(pathOf('**/*'))].filter((path) =>
    blocksIn(path).some(({ language, code }) => language === 'sh' && /(?<!npx |\S)hooksleuth /.test(code)),
  );
  expect(bare).toEqual([]);
});

test.each([
  // Its diagnose example is explained, which is not valid.
  ['reference/command', [1]],
  ['reference/definitions', []],
  ['guides/any-sender', []],
])('%s runs as written', async (page, failures) => {
  expect(await follow((await readPage(pathOf(page))).blocks)).toEqual(failures);
});

test('the publishing guide runs as written, and builds the site', async () => {
  const { blocks } = await readPage(pathOf('guides/publish-your-scheme'));
  expect(await follow(blocks, { HOOKSLEUTH: resolve('.') })).toEqual([]);
  const built = (path: string) => readFileSync(join(project, path), 'utf8');
  expect(built('site/index.html')).toContain('We retry for three days');
  expect(JSON.parse(built('site/vectors/orchard.json'))).toEqual(JSON.parse(built('vectors.json')));
});

test('the recipe that the guide shows is the one that is saved', async () => {
  const blocks = blocksIn(pathOf('guides/any-sender'));
  const shown = blocks.findIndex(({ language }) => language === 'json');
  await follow(blocks.slice(0, shown));
  expect(JSON.parse(readFileSync(join(project, 'acme.json'), 'utf8'))).toEqual(
    JSON.parse(blocks[shown].code),
  );
});

test("the debugging guide proves its app's mistake", async () => {
  const { blocks } = await readPage(pathOf('guides/debug-a-receiver'));
  // send gets a 401, and verify-receiver finds the mistake.
  expect(await follow(blocks)).toEqual([1, 1]);
});

test("the debugging guide's fix makes its app pass", async () => {
  const { blocks } = await readPage(pathOf('guides/debug-a-receiver'));
  const [app, fix] = ['app.mjs', 'The fixed line'].map((name) => blocks.find(({ title }) => title === name));
  app.code = app.code.replace(/^const key = .*$/m, () => fix.code);
  const showsMistake = ({ code }: Block) => /^401|answered 401|^Proven/.test(code);
  expect(await follow(blocks.filter((block) => !showsMistake(block)))).toEqual([]);
});

const mainSchemes = schemes.filter(({ group }) => group === 'main');

test.each([
  ...mainSchemes.map(({ id }) => [pathOf(`schemes/${id}`), id]),
  [pathOf('guides/receivers'), 'signet'],
  [pathOf('reference/conformance-kit'), 'signet'],
  ['README.md', 'signet'],
])('the commands in %s pass against the example receiver', async (path, id) => {
  const { secret } = mainSchemes.find((scheme) => scheme.id === id).example;
  const settings = {
    WEBHOOK_SCHEME: id,
    WEBHOOK_SECRET: secret,
    SECRET: secret,
    SIGNET_EVENTS_SECRET: secret,
  };
  const { blocks, appPort } = await readPage(path);
  await startExampleReceiver(appPort, settings);
  const ours = blocks.filter(({ title, code }) => code.includes('npx hooksleuth') || title === 'It prints');
  expect(ours).not.toEqual([]);
  expect(await follow(ours, settings)).toEqual([]);
});

test('the testing guide runs as written, with its CI job', async () => {
  for (const path of ['express-app.ts', 'fastify-app.ts', 'lambda.ts', 'flask_app.py'] as const) {
    const { code } = endpointFor(path, downloadedText(`raw-body/${path}`), getDefinition('stripe')).value;
    writeFileSync(join(project, path), code);
  }
  const { blocks } = await readPage(pathOf('guides/test-your-receiver'));
  const job = blocks.find(({ language }) => language === 'yaml').code;
  const steps = [...job.matchAll(/- run: (?:>\n)?(.+(?:\n {10}.+)*)/g)].map(([, lines]) => ({
    language: 'sh',
    title: '',
    code: lines.replace(/\s+/g, ' '),
  }));
  // The guide asks for a newer Node than the package does.
  const PATH = dirname(process.execPath) + delimiter + process.env.PATH;
  expect(await follow([...blocks, ...steps], { PATH })).toEqual([]);
  expect(readFileSync(join(project, 'webhooks.xml'), 'utf8')).toMatch(/tests="\d\d" failures="0"/);
});
