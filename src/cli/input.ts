import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { MAX_REQUEST_BYTES, tooLarge } from '../core/limits.ts';
import { type LoggedPaste, type PassedOver, streamPastes } from '../paste/index.ts';
import { UsageError } from './command.ts';

let standardInputHeld: string | undefined;

function openStandardInput(what: string) {
  if (standardInputHeld) {
    throw new UsageError(`Standard input cannot hold both the ${standardInputHeld} and the ${what}.`);
  }
  standardInputHeld = what;
  if (process.stdin.isTTY) process.stderr.write(`Paste the ${what}, then press Ctrl-D.\n`);
  return process.stdin;
}

/** No path, or `-`, means standard input. */
export async function* readChunks(what: string, path = '-'): AsyncIterable<Uint8Array> {
  const source = path === '-' ? openStandardInput(what) : createReadStream(path);
  try {
    yield* source;
  } catch (error) {
    throw fileError('read', what, path, error);
  }
}

export function fileError(verb: string, what: string, path: string, error: unknown): UsageError {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  // A secret in the wrong place is taken for a path, so only what looks like a file name is quoted.
  const shown = /\.\w{1,5}$/.test(path) ? ` ${path}` : '';
  return new UsageError(
    `Cannot ${verb} the ${what} file${shown}: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`,
  );
}

/** Exact bytes. Reading stops as soon as the limit is passed. */
export async function readInput(what: string, path?: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of readChunks(what, path)) {
    length += chunk.length;
    if (length > MAX_REQUEST_BYTES) throw new UsageError(tooLarge(what).message);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const isTooLarge = ({ notes }: LoggedPaste) => notes.some(({ id }) => id === 'too-large');

/** Every request in a file of any length, in batches. One request past the size limit ends the reading. */
export async function* readLog(path?: string, passedOver?: PassedOver): AsyncIterable<LoggedPaste[]> {
  for await (const batch of streamPastes(readChunks('request', path), passedOver)) {
    if (batch.some(isTooLarge)) throw new UsageError(tooLarge('request').message);
    yield batch;
  }
}
