#!/usr/bin/env node
import { createRequire } from 'node:module';
import { HooksleuthError } from '../core/failure.ts';
import { parseArguments } from './arguments.ts';
import { type Command, UsageError } from './command.ts';
import { commandHelp, overview } from './help.ts';
import { printError, printLine } from './output.ts';

/** Each is loaded only when it is asked for, which shortens every start. */
const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['diagnose', async () => (await import('./diagnose.ts')).diagnoseCommand],
  ['verify', async () => (await import('./verify.ts')).verifyCommand],
  ['sign', async () => (await import('./sign.ts')).signCommand],
  ['listen', async () => (await import('./listen/index.ts')).listenCommand],
  ['send', async () => (await import('./send.ts')).sendCommand],
  ['verify-receiver', async () => (await import('./verify-receiver.ts')).verifyReceiverCommand],
  ['code', async () => (await import('./code.ts')).codeCommand],
  ['test-verifier', async () => (await import('./test-verifier.ts')).testVerifierCommand],
  ['vectors', async () => (await import('./vectors.ts')).vectorsCommand],
  ['review', async () => (await import('./review.ts')).reviewCommand],
  ['schemes', async () => (await import('./schemes.ts')).schemesCommand],
  ['serve', async () => (await import('./serve.ts')).serveCommand],
]);

const isHelp = (argument?: string) => argument === '--help' || argument === '-h';
const findCommand = (name?: string) => COMMANDS.get(name)?.();
const allCommands = () => Promise.all([...COMMANDS.values()].map((load) => load()));

function show(lines: string[]): true {
  for (const line of lines) printLine(line);
  return true;
}

async function main([name, ...rest]: string[]): Promise<boolean> {
  if (name === '--version' || name === '-v') {
    return show([createRequire(import.meta.url)('#package').version]);
  }
  if (isHelp(name) || name === 'help') {
    const topic = await findCommand(rest[0]);
    return show(topic ? commandHelp(topic) : overview(await allCommands()));
  }
  const command = await findCommand(name);
  if (!command) {
    const names = [...COMMANDS.keys()].join(', ');
    throw new UsageError(`Start with a command: ${names}. "hooksleuth --help" has examples.`);
  }
  return rest.slice(0, rest.includes('--') ? rest.indexOf('--') : undefined).some(isHelp)
    ? show(commandHelp(command))
    : command.run(parseArguments(command, rest));
}

// A reader such as `head` may leave early. The exit status still gives the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  printError(`Cannot write the output: ${error.message}.`);
  process.exit(2);
});

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  if (error instanceof UsageError || error instanceof HooksleuthError) printError(error.message);
  else console.error(error);
  process.exitCode = 2;
}
