// What each npm script does. Arguments after `--` go to the last tool that a task runs.
import { installBrowser } from './browser.ts';
import { build } from './build.ts';
import { installEngines } from './engines.ts';
import { installFrameworks } from './frameworks.ts';
import { formatGo, lintGo, requireGo } from './go.ts';
import { usePython } from './python.ts';
import { checkReceiverTypes } from './receiver-types.ts';
import { ProgramFailed, run } from './run.ts';
import { installSdks } from './sdks.ts';
import { installToolchains } from './toolchains.ts';

const [name = '', ...args] = process.argv.slice(2);

const vitest = (project: string) => run('vitest', ['run', '--project', project, ...args]);

const unitTests = () => vitest('unit*');

async function browserTests(project: 'tools' | 'pages') {
  await installBrowser();
  await build();
  await run('playwright', ['test', `--project=${project}`, ...args]);
}

const tasks: Record<string, () => Promise<void>> = {
  build,
  async start() {
    await build();
    await run('node', ['dist/lib/cli/main.js', 'serve', ...args]);
  },
  dev: () => run('astro', ['dev', ...args]),
  // Loaded only now, so that the other tasks start without the library.
  site: async () => (await import('./sender-site/index.ts')).buildSenderSite(args),
  async lint() {
    await run('biome', ['ci', '--error-on-warnings']);
    await usePython();
    await run('ruff', ['check']);
    await run('ruff', ['format', '--check']);
    await lintGo();
  },
  async format() {
    await run('biome', ['check', '--write']);
    await usePython();
    await run('ruff', ['format']);
    await formatGo();
  },
  async typecheck() {
    await run('astro', ['check', '--minimumFailingSeverity', 'warning']);
    // The library must also run on Node 20, which lacks some of what the site may use.
    await run('tsc', ['-p', 'tsconfig.lib.json', '--noEmit']);
    await checkReceiverTypes();
    await usePython();
    // The receiver and the endpoints import generated files, so test:receivers checks them.
    await run('mypy', ['--strict', '--exclude', 'receivers/(python|raw-body)/', 'vectors', 'src/receivers']);
  },
  async test() {
    // The build keeps only one core busy.
    await Promise.all([unitTests(), build()]);
    await browserTests('tools');
  },
  'test:unit': unitTests,
  'test:command': () => vitest('command'),
  'test:e2e': () => browserTests('tools'),
  'test:pages': () => browserTests('pages'),
  async 'test:engines'() {
    installEngines();
    await build();
    await vitest('engines');
  },
  async 'test:oracles'() {
    await usePython();
    await installSdks();
    await vitest('oracles');
  },
  async 'test:receivers'() {
    await requireGo();
    await installToolchains();
    await usePython();
    await installFrameworks();
    await build();
    await vitest('receivers');
  },
  async 'test:package'() {
    await build();
    await vitest('package');
  },
  async bench() {
    await installBrowser();
    await build();
    await installSdks();
    await run('node', ['tests/bench/main.ts', ...args]);
  },
  fuzz: () => run('node', ['tests/fuzz/main.ts', ...args]),
};

const task = tasks[name];
if (!task) throw new Error(`Unknown task "${name}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
await task().catch((error) => {
  if (!(error instanceof ProgramFailed)) throw error;
  // A program that ran beside it is left to finish.
  process.exitCode = error.status;
});
