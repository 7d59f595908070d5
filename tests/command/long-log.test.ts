// A log with enough failures that the command gives them to a second thread.
import { expect, test } from 'vitest';
import { FEWEST_FOR_A_THREAD } from '../../src/cli/failure-thread.ts';
import { summariseLog } from '../../src/diagnose/logs/summary.ts';
import { readPastes } from '../../src/paste/index.ts';
import { mac, SECRET } from '../unit/diagnose/deliveries.ts';
import { runCommand, saved } from '../unit/support/command.ts';

const ROUNDS = FEWEST_FOR_A_THREAD;

const line = (header: string, signature: string, body: string) =>
  JSON.stringify({ url: '/in', headers: { [header]: signature }, body });

const github = (body: string, signed = body, secret = SECRET) =>
  line('x-hub-signature-256', `sha256=${mac(secret, signed)}`, body);

const logOf = (round: (body: string) => string[], padding = '') =>
  Array.from({ length: ROUNDS }, (_, n) => round(JSON.stringify({ n, padding })).join('\n')).join('\n');

const diagnoseAll = (log: string, ...args: string[]) =>
  runCommand(['diagnose', '--all', '--json', '--secret', SECRET, ...args, saved(log)]);

const tallies = ({ groups }) => groups.map(({ verdict, causes, count }) => [verdict, ...causes, count]);

test('two threads give the groups that one does', { timeout: 60_000 }, async () => {
  const log = logOf((body) => [
    github(body),
    line('x-acme-mac', mac(SECRET, body), body),
    github(body, `${body}\n`),
    github(body, body, 'another secret'),
  ]);
  const { status, stdout } = await diagnoseAll(log);
  const summary = JSON.parse(stdout);
  expect([status, summary.total]).toEqual([1, 4 * ROUNDS]);
  expect(tallies(summary)).toEqual([
    ['valid', 2 * ROUNDS],
    ['explained', 'trailing-newline', ROUNDS],
    ['unexplained', ROUNDS],
  ]);
  expect(summary).toEqual({
    ...(await summariseLog([readPastes(log)], { secrets: [SECRET] })),
    passedOver: 0,
  });
});

test('the second thread has the scheme, and every failure of more than may wait', {
  timeout: 60_000,
}, async () => {
  const log = logOf((body) => [github(body, `${body}\n`)], 'x'.repeat(200_000));
  const asGithub = await diagnoseAll(log, '--scheme', 'github');
  expect(tallies(JSON.parse(asGithub.stdout))).toEqual([['explained', 'trailing-newline', ROUNDS]]);
  const asStripe = await diagnoseAll(
    logOf((body) => [github(body)]),
    '--scheme',
    'stripe',
  );
  expect(JSON.parse(asStripe.stdout).groups).toMatchObject([{ schemes: ['stripe'], count: ROUNDS }]);
});

test('a request that is too large ends the command, with the second thread at work', {
  timeout: 60_000,
}, async () => {
  const failures = logOf((body) => [github(body, `${body}\n`)], 'x'.repeat(5000));
  const { status, stderr } = await diagnoseAll(`${failures}\n${github('x'.repeat(40_000_000))}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('larger than the limit')]);
});
