// Middleware and routes, in frameworks where the order of mounting decides what reads the body first.
import { HARMLESS_MIDDLEWARE } from '../apis/frameworks/javascript.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import type { Call } from './calls.ts';
import { fork } from './control.ts';
import { invoke } from './invoke.ts';
import { pathOf, textOf } from './literals.ts';
import { optionsOf } from './options.ts';
import { bodyWith, requestValue, spend } from './request.ts';
import type { Mount, Run } from './run.ts';
import { step, stepOf } from './steps.ts';
import { type BodyParser, isFrom, NOTHING, outside, UNKNOWN, type Value } from './values.ts';

/** Notes a call such as `app.use(…)` or `router.post(…)`. Undefined if it is not one. */
export function mount(call: Call): Value | undefined {
  const { run, name, args, line } = call;
  const { mounts } = run.setting.apis.framework;
  const receiver = call.receiver ?? (mounts?.isBare ? UNKNOWN : undefined);
  if (!mounts || !isFrom(receiver, 'outside')) return undefined;
  const route = run.routes.get(receiver);
  if (route) return noteMount({ ...call, args: [route.path, ...args] }, route.app) && receiver;
  if (name !== 'route' || args[0]?.kind !== 'data') return noteMount(call, receiver);
  const made = outside('route', line);
  run.routes.set(made, { app: receiver, path: args[0] });
  return made;
}

/** Before other middleware, a name or a pattern may be a path. What a call gives is middleware. */
function mayBePath([first, second]: Value[]): boolean {
  const isCall = isFrom(first, 'outside') && first.origin.args && first.origin.path !== 'RegExp';
  return !!second && (first?.kind === 'data' || first?.kind === 'either') && !isCall;
}

function noteMount({ run, name, args, line }: Call, receiver: Value): Value | undefined {
  const { mounts } = run.setting.apis.framework;
  const isRoute = mounts?.routes.includes(name) ?? false;
  if (!isRoute && name !== mounts?.middleware) return undefined;
  const all = args.flatMap((arg) => (arg.kind === 'list' ? arg.items : [arg]));
  const [first] = all;
  const hasPath = textOf(first) !== undefined || isRoute;
  const handlers = all.slice(hasPath && first?.kind === 'data' ? 1 : 0);
  // An HTTP client has a `post` too.
  const takesHandler =
    textOf(first)?.startsWith('/') || handlers.some(({ kind }) => kind === 'function' || kind === 'parser');
  if (isRoute && (!takesHandler || run.trace.checks.length > 0)) return undefined;
  run.mounts.push({
    app: receiver,
    isRoute,
    path: hasPath || mayBePath(all) ? textOf(first) : '',
    handlers,
    line,
    sides: [...run.sides],
  });
  return receiver;
}

export function applyParser(run: Run, parser: BodyParser): Value {
  const { request } = run;
  const { line, name, gives, verify } = parser;
  const read = () => {
    const raw = bodyWith(line, gives === 'text' ? 'text' : 'bytes');
    if (!request.isWhollySeen) run.noticed.add('parser-may-be-late');
    if (verify?.kind === 'function') invoke(run, verify, [requestValue(run), UNKNOWN, raw], line);
    else if (verify) request.isWhollySeen = false;
    const body = gives === 'parsed' ? bodyWith(line, undefined, step('mounted-parser', line, name)) : raw;
    run.memory.write(run.cellIn(request.properties, '.body', UNKNOWN), body);
    spend(run, request, line, name);
    return NOTHING;
  };
  const spent = optionsOf(request.spent.value);
  if (parser.lacksType && request.spent.value === NOTHING) {
    run.memory.write(
      run.cellIn(request.properties, '.body', UNKNOWN),
      bodyWith(line, undefined, step('wrong-type', line, name)),
    );
  }
  if (parser.applies === false) return NOTHING;
  if (!spent.includes(NOTHING)) {
    const body = request.properties.get('.body');
    if (verify?.kind === 'function' && body?.value.kind === 'data' && stepOf(body.value, 'mounted-parser'))
      request.parsedFirst = body.value;
    return NOTHING;
  }
  return parser.applies && spent.length === 1 ? read() : fork(run, [read, () => NOTHING], line);
}

/** Middleware that is not in the paste. It may set anything, and one whose name says so may read the body. */
export function applyUnknown(run: Run, handler: Value): void {
  const words = wordsOf(pathOf(handler) ?? '');
  if (words.some((word) => HARMLESS_MIDDLEWARE.includes(word))) return;
  run.request.isWhollySeen = false;
  const wrapsParser =
    isFrom(handler, 'outside') && handler.origin.args?.some(({ kind }) => kind === 'parser');
  if (words.length === 0 || wrapsParser || words.includes('raw') || words.includes('body')) {
    applyParser(run, { kind: 'parser', line: 0, name: '', gives: 'bytes' });
  }
}

/** Whether middleware on one path runs for a route on another. Undefined if that cannot be told. */
function covers(middleware: string | undefined, route: string | undefined): boolean | undefined {
  if (middleware === '' || middleware === '/' || middleware === '*') return true;
  if (middleware === undefined || route === undefined || middleware.includes(':') || middleware.includes('*'))
    return undefined;
  return `${route}/`.startsWith(middleware.endsWith('/') ? middleware : `${middleware}/`);
}

export interface Link {
  handler: Value;
  line: number;
  /** False if it may not run for this route. */
  isSure: boolean;
}

/** The middleware among these mounts that runs for a path. */
const middlewareIn = (mounts: Mount[], path: string | undefined): Link[] =>
  mounts
    .filter((one) => !one.isRoute && covers(one.path, path) !== false)
    .flatMap(({ handlers, path: own, line }) =>
      handlers.map((handler) => ({ handler, line, isSure: covers(own, path) === true })),
    );

/** What runs before every handler, in a framework whose routes are not mounted one by one. */
export function middlewareForAll(run: Run): Link[] {
  const { coversEveryHandler, methods = [] } = run.setting.apis.framework.mounts ?? {};
  if (!coversEveryHandler) return [];
  const mounted = middlewareIn(run.mounts, undefined);
  const classes = methods.flatMap((name) => run.closuresByName.get(name) ?? []);
  // The order of two middleware classes is not known.
  const [only] = classes.length === 1 ? classes : [];
  return [
    ...mounted.filter(({ handler, isSure }) => isSure || handler.kind !== 'function'),
    ...(only ? [{ handler: only, line: only.node.line, isSure: true }] : []),
  ];
}

const mountsBefore = (run: Run, last: Mount) =>
  run.mounts
    .slice(
      0,
      run.mounts.findIndex(({ handlers }) => handlers === last.handlers),
    )
    .filter(({ app }) => app === last.app)
    // What is mounted only on some condition is as unsure as what is mounted on an unknown path.
    .map((one) =>
      one.sides.every((side, index) => side === last.sides[index]) ? one : { ...one, path: undefined },
    );

/** Where a router is mounted. One from another pasted file is known only by the name of its mount. */
function mountOf(run: Run, router: Value): Mount | undefined {
  const others = run.mounts.filter(({ app, isRoute }) => app !== router && !isRoute);
  const direct = others.find(({ handlers }) => handlers.includes(router));
  if (direct || !wordsOf(pathOf(router) ?? '').includes('router')) return direct;
  const imported = others
    .filter(
      ({ handlers, path }) =>
        path !== '' || handlers.some((one) => isFrom(one, 'outside') && !one.origin.args),
    )
    .filter(({ handlers }) => handlers.some((one) => isFrom(one, 'outside')));
  const named = imported.filter(({ path, handlers }) =>
    `${path} ${handlers.map(pathOf)}`.toLowerCase().includes('hook'),
  );
  const [first] = imported;
  const [likely, rival] = named.length > 0 ? named : imported;
  if (!first || !likely) return undefined;
  // A name is only a guess, so it must not be what puts the router after a parser.
  const parsersBefore = (one: Mount) =>
    mountsBefore(run, one).filter(({ handlers }) => handlers.some(({ kind }) => kind === 'parser')).length;
  if (parsersBefore(likely) > parsersBefore(first)) return undefined;
  return rival ? { ...first, path: undefined } : likely;
}

/** Everything that runs for a route, in order. `isWhole` says that nothing can be mounted before it elsewhere. */
export function chainFor(run: Run, route: Mount): { links: Link[]; isWhole: boolean } {
  const parent = mountOf(run, route.app);
  const wholePath =
    parent?.path === undefined || route.path === undefined ? undefined : parent.path + route.path;
  const isApp = ({ app }: Mount) =>
    isFrom(app, 'outside') && app.origin.path.endsWith('express') && !!app.origin.args;
  const links = [
    ...(parent
      ? middlewareIn(
          [...mountsBefore(run, parent), { ...parent, handlers: parent.handlers.slice(0, -1) }],
          wholePath,
        )
      : []),
    ...middlewareIn(mountsBefore(run, route), route.path),
    ...route.handlers.map((handler) => ({ handler, line: route.line, isSure: true })),
  ];
  return { links, isWhole: isApp(parent ?? route) && !run.setting.vocabulary.hasGaps };
}
