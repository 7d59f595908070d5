// The other end of `FailureThread`.

import { on } from 'node:events';
import { deserialize } from 'node:v8';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { summariseLog } from '../diagnose/logs/summary.ts';
import type { LoggedPaste } from '../paste/index.ts';
import { getScheme } from '../senders/choice.ts';

async function* deliveriesFrom(port: MessagePort): AsyncIterable<LoggedPaste[]> {
  for await (const [bytes] of on(port, 'message')) {
    if (bytes === null) return;
    yield [deserialize(bytes)];
    port.postMessage(bytes.length);
  }
}

const given = { ...workerData, scheme: workerData.scheme && getScheme(workerData.scheme) };
parentPort?.postMessage(await summariseLog(deliveriesFrom(parentPort), given));
