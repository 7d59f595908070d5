import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { outcomeOf, runCommand, startCommand, temporaryFolder } from '../unit/support/command.ts';
import { freePort } from '../unit/support/free-port.ts';

async function listening() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

const kit = (port: number, ...more: string[]) => [
  ...`verify-receiver --scheme github --secret test --url http://127.0.0.1:${port}/`.split(' '),
  ...more,
];

/** A launcher whose server is in a process group of its own. */
function app(port: number, onRequest: string): string[] {
  const path = join(temporaryFolder(), 'server.cjs');
  writeFileSync(
    path,
    `require('http').createServer((_, response) => { ${onRequest} }).listen(${port}, '127.0.0.1');`,
  );
  const launch = `require('child_process').spawn(process.execPath, [process.argv[1]], { detached: true, stdio: 'inherit' })`;
  return ['--', process.execPath, '-e', launch, path];
}

const expectClosed = (port: number) =>
  expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toMatchObject({ code: 'ECONNREFUSED' });

test('starts the app, writes JUnit XML, and stops its children', async () => {
  const port = await freePort();
  const file = join(temporaryFolder(), 'reports/kit.xml');
  const acceptsAll = app(port, `console.log('logged'); response.end('<b> & \\x01')`);
  const { status, stdout, stderr } = await runCommand(kit(port, '--json', '--junit', file, ...acceptsAll));
  const { probes } = JSON.parse(stdout);
  expect([status, probes[0].result, stderr]).toEqual([1, 'pass', expect.stringContaining('logged')]);
  const xml = readFileSync(file, 'utf8');
  const failures = probes.filter(({ result }) => result === 'fail').length;
  expect(xml).toContain(`tests="${probes.length}" failures="${failures}"`);
  expect(xml).toMatch(/name="invalid"><failure message="[^"<]*&#60;b&#62; &#38;/);
  await expectClosed(port);
});

test('stops the app on Ctrl-C, even one that ignores SIGTERM', async () => {
  const port = await freePort();
  const command = startCommand(
    kit(port, ...app(port, `process.on('SIGTERM', () => {}); console.log('asked')`)),
  );
  await once(command.stderr, 'data');
  command.kill('SIGINT');
  expect((await outcomeOf(command)).status).toBe(130);
  await expectClosed(port);
});

test('stops the app when the command itself is killed', async () => {
  const port = await freePort();
  const command = startCommand(kit(port, ...app(port, `console.log('asked')`)));
  await once(command.stderr, 'data');
  command.kill('SIGKILL');
  // The app holds standard error open for as long as it runs.
  await once(command, 'close');
  await expectClosed(port);
});

test('blames one probe for a crash, and stops the server that a crashed launcher left', async () => {
  const port = await freePort();
  const crashes = `response.end(); if (globalThis.seen) process.exit(); globalThis.seen = true`;
  const { status, stdout, stderr } = await runCommand(kit(port, '--json', ...app(port, crashes)));
  expect([status, stderr]).toEqual([1, '']);
  const messages = JSON.parse(stdout).probes.map(({ message }) => message);
  expect(messages.filter((message) => message.includes('broken connection'))).toHaveLength(1);
  expect(messages).toContain('Not tested, since the receiver has stopped listening.');

  const orphans = `response.end(); if (!globalThis.seen) process.kill(process.ppid); globalThis.seen = true`;
  await runCommand(kit(port, ...app(port, orphans)));
  await expectClosed(port);
});

test.each([
  [
    ['--', process.execPath, '-e', 'process.exit(3)'],
    /never listened on 127.0.0.1:\d+: it ended with status 3/,
  ],
  [['--wait', '0', '--', process.execPath, '-e', 'setInterval(() => {}, 99)'], /never listened on .+ in 0 s/],
  [['--', 'no-such-program'], /cannot be started \(ENOENT\)\. No program/],
  [['--', 'npm start'], /no shell, so leave out the quotes/],
])('says when the app never listens: %j', async (args, message) => {
  const file = join(temporaryFolder(), 'kit.xml');
  writeFileSync(file, 'an earlier run');
  const { status, stderr } = await runCommand(kit(await freePort(), '--junit', file, ...args));
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readFileSync(file, 'utf8')).toMatch(/errors="1".*<error message="The app /s);
});

test('does not test another program that holds the port', async () => {
  const { server, port } = await listening();
  onTestFinished(() => void server.close());
  const { status, stderr } = await runCommand(kit(port, '--', 'no-such-program'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('Something already listens')]);
});
