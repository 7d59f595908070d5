import { strict as assert } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sign, verify } from '../../src/index.ts';
import { orderOf, SECRET, WRONG_SECRET } from './fixtures.ts';
import { percentile, type Row } from './measure.ts';

const DELIVERIES = 100_000;
const ROUNDS = 5;
const scheme = 'standard-webhooks';

/** Of every hundred, one has a wrong secret, one lost its final newline, and one was indented. */
async function delivery(index: number) {
  const body = orderOf(1000).replace('evt_1', `evt_${index}`);
  const [signed, secret] = [
    [body, WRONG_SECRET],
    [`${body}\n`, SECRET],
    [JSON.stringify(JSON.parse(body), null, 2), SECRET],
  ][index % 100] ?? [body, SECRET];
  return { headers: await sign({ scheme, secret, body: signed }), body: Buffer.from(body) };
}

const median = (values: number[]) => percentile(values, 0.5);

function asRawHttp({ headers, body }): string {
  const lines = Object.entries({ ...headers, 'content-length': body.length }).map((pair) => pair.join(': '));
  return `POST /webhooks HTTP/1.1\r\n${lines.join('\r\n')}\r\n\r\n${body}\n\n`;
}

async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function diagnoseAll(file: string) {
  const command = ['dist/lib/cli/main.js', 'diagnose', '--all', '--json', '--secret', SECRET, file];
  try {
    execFileSync(process.execPath, ['--max-old-space-size=256', ...command], { encoding: 'utf8' });
  } catch ({ status, stdout }) {
    assert.equal(status, 1);
    return JSON.parse(stdout);
  }
}

export async function* logs(): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'hooksleuth-'));
  try {
    const file = join(folder, 'log');
    const deliveries = [];
    for (let index = 0; index < DELIVERIES; index++) deliveries.push(await delivery(index));
    const log = openSync(file, 'w');
    for (const each of deliveries) writeSync(log, asRawHttp(each));
    closeSync(log);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const verifying = await secondsOf(async () => {
        for (const each of deliveries) await verify({ scheme, secrets: [SECRET], tolerance: null, ...each });
      });
      const diagnosing = await secondsOf(() => {
        const counts = diagnoseAll(file).groups.map(({ count }) => count / DELIVERIES);
        assert.deepEqual(counts, [0.97, 0.01, 0.01, 0.01]);
      });
      rounds.push({ seconds: diagnosing, ratio: diagnosing / verifying });
    }
    const name = '100,000 deliveries of 1 kB, 3% failing,';
    yield {
      measure: `${name} in a 256 MB heap`,
      figure: median(rounds.map(({ seconds }) => seconds)),
      unit: 's',
    };
    yield {
      measure: `${name} against verifying`,
      figure: median(rounds.map(({ ratio }) => ratio)),
      unit: '×',
      most: 6,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
