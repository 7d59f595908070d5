import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A program failed, and has already said why. */
export class ProgramFailed extends Error {
  readonly status: number;

  constructor(command: string, status: number) {
    super(`${command} exited with ${status}.`);
    this.status = status;
  }
}

/** Runs a program to its end. */
export async function run(command: string, args: string[], options: { cwd?: string } = {}): Promise<void> {
  const child = spawn(command, args, { ...options, stdio: 'inherit', shell: process.platform === 'win32' });
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  const [status] = await once(child, 'exit').catch((error: Error) => {
    console.error(`This task needs "${command}" on PATH (${error.message}).`);
    return [1];
  });
  process.off('SIGINT', forward).off('SIGTERM', forward);
  if (status !== 0) throw new ProgramFailed(command, status ?? 1);
}
