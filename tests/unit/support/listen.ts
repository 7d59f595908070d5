import { createInterface } from 'node:readline';
import { startCommand } from './command.ts';

/** Starts `hooksleuth listen --json` on a free port. The caller stops it. */
export async function startListening(args: string[], command?: string[]) {
  const child = startCommand(['listen', '--port', '0', '--json', ...args], {}, command);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  return { ...(await next()), next, stop: () => child.kill('SIGKILL') };
}
