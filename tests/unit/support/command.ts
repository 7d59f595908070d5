import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const COMMAND = ['--no-warnings', 'src/cli/main.ts'];

export const commandEnvironment = {
  ...process.env,
  // Saves stripping the types again on every start.
  NODE_COMPILE_CACHE: 'node_modules/.cache/command',
  HOOKSLEUTH_SECRET: '',
};

export function startCommand(args: string[], env: Record<string, string> = {}, command = COMMAND) {
  const child = spawn(process.execPath, [...command, ...args], {
    env: { ...commandEnvironment, ...env },
  });
  // The command may refuse its input before reading all of it.
  child.stdin.on('error', () => {});
  return child;
}

export async function outcomeOf(child: ReturnType<typeof startCommand>) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

export function runCommand(
  args: string[],
  input: string | Uint8Array = '',
  env: Record<string, string> = {},
) {
  const child = startCommand(args, env);
  child.stdin.end(input);
  return outcomeOf(child);
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hooksleuth-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function saved(content: string | Uint8Array): string {
  const path = join(temporaryFolder(), 'saved.txt');
  writeFileSync(path, content);
  return path;
}
