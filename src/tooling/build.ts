import { chmodSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { packPages } from '../cli/packed-pages.ts';
import { run } from './run.ts';
import { unlessUpToDate } from './stamp.ts';

function* buildInputs() {
  yield `${process.env.HOOKSLEUTH_BASE} ${process.env.HOOKSLEUTH_SITE}`;
  for (const path of globSync(['{src,public,vectors}/**/*.*', '*.{json,mjs}']).sort()) {
    yield path;
    yield readFileSync(path);
  }
}

/** The package's `imports` map points at the source, so the compiled library gets a manifest of its own. */
function writeLibraryManifest(): void {
  const { version, type, imports } = JSON.parse(readFileSync('package.json', 'utf8'));
  // Users do not have the grammars' own package, so the library reads the site's packed copies.
  const manifest = JSON.stringify({ version, type, imports, sideEffects: false }, null, 2).replace(
    '.source.ts',
    '.packed.ts',
  );
  writeFileSync('dist/lib/package.json', manifest.replaceAll('./src/', './').replaceAll('.ts"', '.js"'));
}

export function build(): Promise<void> {
  return unlessUpToDate('dist/.stamp', buildInputs(), async () => {
    rmSync('dist', { recursive: true, force: true });
    // `npm run typecheck` checks the types.
    await Promise.all([run('tsc', ['-p', 'tsconfig.lib.json', '--noCheck']), run('astro', ['build'])]);
    writeLibraryManifest();
    packPages('dist/site');
    chmodSync('dist/lib/cli/main.js', 0o755);
  });
}
