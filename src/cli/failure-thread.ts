// Finding a cause costs as much as checking a hundred signatures, so a log's failures go to a second thread.

import { on } from 'node:events';
import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Circumstances } from '../diagnose/identify/evidence.ts';
import { type Delegate, type LogSummary, summariseLog } from '../diagnose/logs/summary.ts';
import type { LoggedPaste } from '../paste/index.ts';
import { choiceFor } from '../senders/choice.ts';

/** Fewer failures than this are not worth the time that a thread takes to start. */
export const FEWEST_FOR_A_THREAD = 100;

/** Past this, the reading waits, so that memory stays flat. */
const MOST_WAITING_BYTES = 16 * 1024 * 1024;

export class FailureThread implements Delegate {
  private readonly given: Circumstances;
  /** Serialised, since a plain copy would take along the whole chunk of the log that each points into. */
  private readonly unsent: Uint8Array[] = [];
  private waitingBytes = 0;
  private worker?: Worker;
  /** The size of each delivery that the worker has finished, and last of all its summary. */
  private replies?: AsyncIterator<(number | LogSummary)[]>;

  constructor(given: Circumstances) {
    this.given = given;
  }

  async take(paste: LoggedPaste): Promise<void> {
    const bytes = serialize(paste);
    this.unsent.push(bytes);
    this.waitingBytes += bytes.length;
    const isFew = this.unsent.length < FEWEST_FOR_A_THREAD && this.waitingBytes <= MOST_WAITING_BYTES;
    if (isFew && !this.worker) return;
    const worker = this.worker ?? this.start();
    for (const each of this.unsent.splice(0)) worker.postMessage(each);
    while (this.waitingBytes > MOST_WAITING_BYTES) this.waitingBytes -= Number(await this.reply());
  }

  async summary(): Promise<LogSummary> {
    if (!this.worker) return summariseLog([this.unsent.map((bytes) => deserialize(bytes))], this.given);
    this.worker.postMessage(null);
    let reply = await this.reply();
    while (typeof reply === 'number') reply = await this.reply();
    return reply;
  }

  /** Call this even if the reading fails, or the process would never end. */
  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    const { scheme } = this.given;
    // The compiled library has .js where the source has .ts.
    const file = new URL(`./failure-thread.worker${import.meta.url.slice(-3)}`, import.meta.url);
    this.worker = new Worker(file, { workerData: { ...this.given, scheme: scheme && choiceFor(scheme) } });
    this.replies = on(this.worker, 'message');
    return this.worker;
  }

  /** Rejects if the worker has crashed. */
  private async reply(): Promise<number | LogSummary> {
    return (await this.replies?.next())?.value[0];
  }
}
