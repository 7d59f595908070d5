// pino-http prints the whole request, with its id, on every line that is logged for it. Only one of them has the body.

import type { LoggedPaste } from './reading.ts';

const MOST_REMEMBERED = 1000;

/** Lets a record with no body stand for a delivery only if no other record of the same request has one. */
export class Repeats {
  /** For each recent request, its first record while none has shown a body. */
  private readonly waiting = new Map<string, LoggedPaste | undefined>();

  /** The records that are now known to be deliveries. */
  add(record: LoggedPaste): LoggedPaste[] {
    if (!record.identity || record.guesses?.length) return [record];
    // A copy, since a slice would keep the text of its whole record in memory.
    const key = JSON.stringify(record.identity);
    if (record.body || !this.waiting.has(key)) this.waiting.set(key, record.body ? undefined : record);
    return [...this.forget(MOST_REMEMBERED), ...(record.body ? [record] : [])];
  }

  /** Forgets the oldest requests, and gives those whose body never came. */
  *forget(kept = 0): Generator<LoggedPaste> {
    for (const [key, record] of this.waiting) {
      if (this.waiting.size <= kept) return;
      this.waiting.delete(key);
      if (record) yield record;
    }
  }
}
