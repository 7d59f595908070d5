// `diagnose --all`: a whole log, grouped by verdict and cause.

import type { Circumstances } from '../diagnose/identify/evidence.ts';
import { type Group, passesGate, type Tally } from '../diagnose/logs/groups.ts';
import { summariseLog } from '../diagnose/logs/summary.ts';
import { deliveries, describeAnswer, describeRoute } from '../diagnose/logs/wording.ts';
import type { LoggedPaste } from '../paste/index.ts';
import { UsageError } from './command.ts';
import { FailureThread } from './failure-thread.ts';
import { readLog } from './input.ts';
import { printJson, printLabelled, printLine } from './output.ts';
import { VERDICTS } from './print-report.ts';
import { EXACT_INPUT, printPassedOver } from './verify-output.ts';

const ONLY_SIGNATURES =
  'Age was not checked: this checks signatures, and names a late delivery only where the log has its time of receipt.';
const DELIVERIES_BETWEEN_UPDATES = 500;

function describeTimes({ firstTime, lastTime }: Tally): string {
  const [first, last] = [firstTime, lastTime].map((time) =>
    new Date((time ?? Number.NaN) * 1000).toJSON()?.replace(/\.\d+/, ''),
  );
  if (!first || !last) return '';
  return first === last ? `, at ${first}` : `, from ${first} to ${last}`;
}

function printGroup(group: Group, secretCount: number): void {
  const { verdict, kind, causes, count, secrets, exact } = group;
  const isGuess = verdict === 'valid' && !exact;
  const [tone, name] = kind ? (['warn', "A sender's test."] as const) : VERDICTS[verdict];
  printLine();
  printLabelled(
    isGuess ? 'warn' : tone,
    `${name.slice(0, -1)}${isGuess ? ' only on a guessed reading' : ''}${causes.length > 0 ? ` (${causes.join(', ')})` : ''}:`,
    `${deliveries(count)}${describeTimes(group)}.`,
  );
  if (verdict !== 'valid') printLine(`  ${describeAnswer(group)}`);
  for (const secret of secretCount > 1 ? secrets : [])
    printLine(`  Secret ${secret.index + 1} matched ${deliveries(secret.count)}${describeTimes(secret)}.`);
  for (const route of group.routes) printLine(`  ${describeRoute(route)}`);
  for (const each of [...group.undone, ...group.cautions]) printLine(`  ${each}`);
  if (isGuess) printLine(`  ${EXACT_INPUT}`);
}

async function* withProgress(batches: AsyncIterable<LoggedPaste[]>): AsyncIterable<LoggedPaste[]> {
  let [read, shown] = [0, 0];
  for await (const batch of batches) {
    yield batch;
    read += batch.length;
    if (read - shown < DELIVERIES_BETWEEN_UPDATES) continue;
    process.stderr.write(`\rRead ${deliveries(read)}…`);
    shown = read;
  }
}

export async function diagnoseAll(
  file: string | undefined,
  given: Circumstances,
  asJson: boolean,
): Promise<boolean> {
  const passedOver = { requests: 0 };
  const log = readLog(file, passedOver);
  const delegate = new FailureThread(given);
  const summary = await summariseLog(process.stderr.isTTY ? withProgress(log) : log, given, {
    delegate,
  }).finally(() => delegate.stop());
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  if (summary.total === 0) throw new UsageError('The input is empty. Give a file that holds the deliveries.');

  if (asJson) printJson({ ...summary, passedOver: passedOver.requests });
  else {
    printLabelled('strong', `${deliveries(summary.total)}.`, '');
    for (const group of summary.groups) printGroup(group, given.secrets.length);
    printLine();
    printPassedOver(passedOver);
    printLine(ONLY_SIGNATURES);
    if (summary.shortened > 0) {
      printLine();
      printLine(
        `${deliveries(summary.shortened)} got a shorter search, after full ones for others like them had found nothing.`,
      );
    }
  }
  return summary.groups.every(passesGate);
}
