import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { tooLarge } from '../../core/limits.ts';
import type { Examined } from '../../diagnose/logs/series.ts';
import { unreadReport } from '../../diagnose/report/assemble.ts';
import type { Report } from '../../diagnose/report.ts';
import { choiceFor } from '../../senders/choice.ts';
import type { Delivery, Settings } from './delivery.ts';
import type { WorkerJob, WorkerSettings } from './diagnosis.worker.ts';

/** With more deliveries than this waiting, each gets only a brief search. */
const HURRY_AT = 3;
/** Past either of these, a delivery is not diagnosed until it is opened. It was still forwarded, answered and saved. */
export const MOST_WAITING = 5000;
export const MOST_WAITING_BYTES = 64 * 1024 * 1024;
const PAUSE_MS = 2000;

const notDiagnosed = (id: string, message: string): Report => unreadReport({ id, message });

const SHED = notDiagnosed(
  'shed',
  'Too many deliveries were waiting, so this one was not diagnosed. Open it in the inbox to do that.',
);

const UNREAD = {
  'too-large': { ...notDiagnosed('too-large', tooLarge('body').message), code: 'too-large' as const },
  busy: notDiagnosed(
    'busy',
    'Too many large bodies were in flight, so this one was not read. Most senders will retry.',
  ),
};

/** A brief search that finds nothing has ruled out nothing, so it must not blame the secret. */
function sayingShortened(report: Report): Report {
  if (report.verdict !== 'unexplained') return report;
  const message =
    'The search for a cause was shortened, because many deliveries came at once. Open this one in the inbox to finish it.';
  return {
    ...report,
    summary: `No match so far. ${message}`,
    hints: [{ id: 'search-shortened', message }],
    ruledOut: [],
  };
}

/** Diagnoses deliveries one at a time, in the order in which they came. */
export class DiagnosisQueue {
  private readonly settings: WorkerSettings;
  private worker: Worker;
  private last: Promise<unknown> = Promise.resolve();
  private lastEnd = 0;
  private waiting = 0;
  private waitingBytes = 0;

  constructor({ secrets, values, scheme }: Settings) {
    this.settings = { secrets, values, scheme: scheme && choiceFor(scheme) };
    this.worker = this.start();
  }

  /** `isBrief` in the result means that `diagnoseFully` may find more. */
  async diagnose(delivery: Delivery): Promise<Examined> {
    if (delivery.unread) return { report: UNREAD[delivery.unread], isBrief: false };
    if (this.waiting >= MOST_WAITING || this.waitingBytes + delivery.body.length > MOST_WAITING_BYTES)
      return { report: SHED, isBrief: true };
    const { report, isBrief } = await this.enqueue(delivery, false);
    return { report: isBrief ? sayingShortened(report) : report, isBrief };
  }

  diagnoseFully(delivery: Delivery): Promise<Examined> {
    return this.enqueue(delivery, true);
  }

  private enqueue(delivery: Delivery, isFull: boolean): Promise<Examined> {
    const { length } = delivery.body;
    this.waiting++;
    this.waitingBytes += length;
    const examined = this.last
      .then(() => this.ask(delivery, isFull))
      .finally(() => {
        this.waiting--;
        this.waitingBytes -= length;
        this.lastEnd = Date.now();
      });
    this.last = examined;
    return examined;
  }

  private start(): Worker {
    // The compiled library has .js where the source has .ts.
    const file = new URL(`./diagnosis.worker${import.meta.url.slice(-3)}`, import.meta.url);
    const worker = new Worker(file, { workerData: this.settings });
    worker.unref();
    return worker;
  }

  private async ask(
    { method, url, headers, body, receivedAt }: Delivery,
    isFull: boolean,
  ): Promise<Examined> {
    const job: WorkerJob = {
      request: { method, url, headers, body },
      receivedAt,
      isHurried: !isFull && this.waiting > HURRY_AT,
      isRested: isFull || Date.now() - this.lastEnd > PAUSE_MS,
    };
    this.worker.postMessage(job);
    try {
      return (await once(this.worker, 'message'))[0];
    } catch {
      this.worker = this.start();
      return {
        report: notDiagnosed('crashed', 'The diagnosis of this delivery could not finish.'),
        isBrief: false,
      };
    }
  }
}
