// Diagnoses on a thread of its own, so that no search can delay a delivery.
import { parentPort, workerData } from 'node:worker_threads';
import { base64 } from '@scure/base';
import type { Values } from '../../core/definition/definition.ts';
import { evidenceOf, pasteOf } from '../../diagnose/identify/evidence.ts';
import { type Examined, Series } from '../../diagnose/logs/series.ts';
import type { RequestParts } from '../../diagnose/report.ts';

import { getScheme, type SchemeChoice } from '../../senders/choice.ts';
import { secretHider } from './withhold.ts';

export interface WorkerSettings {
  secrets: string[];
  values?: Values;
  scheme?: SchemeChoice;
}

export interface WorkerJob {
  request: RequestParts;
  receivedAt: number;
  isHurried: boolean;
  /** Nothing was waiting, or a person asked, so full searches can be afforded again. */
  isRested: boolean;
}

const { secrets, values, scheme }: WorkerSettings = workerData;
const given = { secrets, values, scheme: scheme ? getScheme(scheme) : undefined };
const { holdsSecret } = secretHider(secrets);
const series = new Series();

parentPort?.on('message', async ({ request, receivedAt, isHurried, isRested }: WorkerJob) => {
  if (isRested) series.rest();
  const { report, isBrief } = await series.examine(
    evidenceOf(pasteOf(request), given),
    { receivedAt: Math.floor(receivedAt), door: 'inbox' },
    isHurried,
  );
  // The signed bytes hold the body, and a body can hold anything.
  const { signedBytes, pastedBytes: _, ...withoutBytes } = report;
  const isSafe = ![request.body ?? '', base64.decode(signedBytes ?? '')].some(holdsSecret);
  parentPort?.postMessage({ report: isSafe ? report : withoutBytes, isBrief } satisfies Examined);
});
