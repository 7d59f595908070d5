// Every delivery in a log, whether the log is in memory or arrives in chunks.
import { type Bytes, concatBytes } from '../core/bytes.ts';
import { MAX_REQUEST_BYTES } from '../core/limits.ts';
import { Deliveries, type PassedOver } from './deliveries.ts';
import { type LoggedPaste, unreadable } from './reading.ts';
import { RecordCutter } from './segment/records.ts';
import { asUtf8, streamAsUtf8 } from './syntax/decode.ts';

/** There is always at least one, though it may be "unrecognised text". */
export function* readPastes(input: Bytes, passedOver?: PassedOver): Generator<LoggedPaste> {
  const deliveries = new Deliveries(passedOver);
  for (const record of new RecordCutter().cut(asUtf8(input), true)) yield* deliveries.in(record);
  yield* deliveries.last();
}

/** Bytes are cut up once this many have arrived, or twice as many as were left over last time. */
const CUT_LENGTH = 1 << 18;

/** Waiting for each delivery by itself is slow. So is holding hundreds, which V8 then takes for long-lived. */
const MOST_IN_BATCH = 16;

/** Gives the deliveries a batch at a time, so a log may be any length. One request may not, and ends the reading. */
export async function* streamPastes(
  chunks: AsyncIterable<Uint8Array>,
  passedOver?: PassedOver,
): AsyncGenerator<LoggedPaste[]> {
  const [cutter, deliveries] = [new RecordCutter(), new Deliveries(passedOver)];
  let held: Uint8Array[] = [];
  let [length, enough] = [0, CUT_LENGTH];
  function* drain(isEnd: boolean) {
    const batch: LoggedPaste[] = [];
    const records = cutter.cut(concatBytes(held), isEnd);
    let next = records.next();
    for (; !next.done; next = records.next()) {
      batch.push(...deliveries.in(next.value));
      if (batch.length >= MOST_IN_BATCH) yield batch.splice(0);
    }
    [held, length] = [[next.value], next.value.length];
    enough = Math.min(Math.max(CUT_LENGTH, 2 * length), MAX_REQUEST_BYTES + 1);
    yield batch;
  }
  for await (const chunk of streamAsUtf8(chunks)) {
    held.push(chunk);
    length += chunk.length;
    if (length >= enough) yield* drain(false);
    if (length > MAX_REQUEST_BYTES) return yield [unreadable('too-large', cutter.line, new Uint8Array())];
  }
  yield* drain(true);
  yield [...deliveries.last()];
}
