import { crashed, type Outcome } from './serve.ts';
import { NO_WEBCRYPTO, NOT_LOADED, type Task } from './task.ts';

/** A failed `import()` throws a plain TypeError. These are Chromium's and Firefox's words for it, and Safari's. */
const FAILED_IMPORT = /dynamically imported module|importing a module script/i;

const failureOf = (error: unknown) => (FAILED_IMPORT.test(String(error)) ? NOT_LOADED : crashed(error));

/**
 * A task for the page's own thread. After a keystroke Chromium holds a worker's reply back until it has
 * painted, which costs short work a frame.
 */
export const onPage =
  <Input, Output>(
    work: (input: Input, signal: AbortSignal) => Promise<Outcome<Output>>,
  ): Task<Input, Output> =>
  () => {
    let current: AbortController | undefined;
    const stop = () => current?.abort();
    return {
      stop,
      async run({ input, onReply }) {
        stop();
        current = new AbortController();
        const { signal } = current;
        const outcome = crypto.subtle ? await work(input, signal).catch(failureOf) : NO_WEBCRYPTO;
        if (!signal.aborted) onReply(outcome);
      },
    };
  };
