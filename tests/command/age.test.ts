import { expect, test } from 'vitest';
import { asPaste, senders } from '../unit/diagnose/all-senders.ts';
import { runCommand } from '../unit/support/command.ts';

test.each(['verify', 'verify --json', 'diagnose', 'diagnose --all', 'diagnose --all --json'])(
  '"%s" says that the age of a GitHub delivery was not checked',
  async (command) => {
    const { vector } = senders.find(({ scheme }) => scheme === 'github');
    const { stdout } = await runCommand(
      [...command.split(' '), '--secret', vector.secrets[0]],
      asPaste(vector),
    );
    expect(stdout).toMatch(/age was not checked/i);
  },
);
