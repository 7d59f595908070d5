// `npm run site`: a static site for one sender's definition.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { reviewDesign } from '../../design/review/index.ts';
import { makeVectors } from '../../design/vectors/index.ts';
import { customScheme } from '../../senders/index.ts';
import { ProgramFailed, run } from '../run.ts';
import { readOptions } from './options.ts';
import { checkOutFolder, fillOutFolder } from './out-folder.ts';
import { stageSource } from './stage.ts';

/** Inside the project, where its packages can be found. */
const STAGING = resolve('.staging');

async function build(args: string[]): Promise<void> {
  // npm runs a script in the project's folder, and INIT_CWD is where the person was.
  const options = readOptions(args, process.env.INIT_CWD ?? '.');
  const { definition, out, base } = options;
  checkOutFolder(out);
  const vectors = await makeVectors(customScheme(definition));

  mkdirSync(STAGING, { recursive: true });
  const folder = mkdtempSync(join(STAGING, 'site-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  stageSource(folder, options, vectors);
  process.env.HOOKSLEUTH_BASE = base;
  await run('astro', ['build'], { cwd: folder });
  fillOutFolder(join(folder, 'dist/site'), out);

  console.log(`The site is in ${out}. Serve that folder at ${base}`);
  const unsafe = (await reviewDesign(definition)).findings.filter(({ severity }) => severity === 'unsafe');
  if (unsafe.length > 0)
    console.error(
      `Before you publish it, run "hooksleuth review". The design is unsafe: ${unsafe.map(({ id }) => id).join(', ')}.`,
    );
}

export const buildSenderSite = (args: string[]) =>
  build(args).catch((error: Error) => {
    if (error instanceof ProgramFailed) throw error;
    console.error(error.message);
    process.exit(2);
  });
