import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { succeed } from '../../core/failure.ts';
import type { Outcome } from '../jobs/serve.ts';
import { NOT_LOADED, runOnce, type Task } from '../jobs/task.ts';
import type { NoticeText } from '../Notice.tsx';
import { HAND_OVER, takeOver } from './hand-over.ts';
import {
  bringBack,
  type Case,
  type EditRule,
  emptyCase,
  fieldsOf,
  holdsTyped,
  type Opened,
  replaceCase,
} from './held-case.ts';
import { useLinksInNewTab } from './links-in-new-tab.ts';

export type Source<Fields> = Outcome<Opened<Fields>> | Promise<Outcome<Opened<Fields>>>;

interface Tool<Fields> {
  edit: EditRule<Fields>;
  openLink: Task<string, Opened<Fields>>;
  /** What the address's query names, if anything. */
  openQuery(query: URLSearchParams): Source<Fields> | undefined;
}

async function asCase<Fields>(source: Source<Fields>): Promise<Outcome<Case<Fields>>> {
  const opened = await source;
  return opened.ok ? succeed({ opened: opened.value, typed: {} }) : opened;
}

/** So that Back and a reload do not return to a case that was left. */
export const showInAddress = (query: string) =>
  history.replaceState(history.state, '', location.pathname + query);

/** A tool's case, which the address, an example or a vector can open and which none of them can lose. */
export function useCase<Fields>(tool: Tool<Fields>) {
  const [held, setHeld] = useState(emptyCase<Fields>);
  const [problem, setProblem] = useState<NoticeText>();
  const [isLoading, setLoading] = useState(false);
  const latest = useRef<{ held: typeof held; wanted?: object; isFirst?: boolean }>({ held }).current;
  latest.held = held;

  async function load(source: Promise<Outcome<Case<Fields>>>, isFirst = false, again?: () => void) {
    Object.assign(latest, { wanted: source, isFirst });
    setLoading(true);
    const next = await source;
    if (latest.wanted !== source) return;
    setLoading(false);
    if (!next.ok) {
      const onRetry = next.code === NOT_LOADED.code ? again : undefined;
      return setProblem({ text: next.message, tone: 'bad', onRetry });
    }
    setProblem(undefined);
    // What was typed while the page was loading is an edit to the case that it was loading.
    setHeld((before) =>
      isFirst ? tool.edit({ ...before, ...next.value }, before.typed) : replaceCase(before, next.value),
    );
  }

  function change(update: (before: typeof held) => typeof held) {
    if (!latest.isFirst) latest.wanted = undefined;
    setLoading(false);
    setProblem(undefined);
    setHeld(update);
  }

  function openFragment() {
    const { hash } = location;
    if (hash.startsWith(HAND_OVER)) return takeOver<Fields>(hash);
    return hash.startsWith('#share') ? asCase(runOnce(tool.openLink, hash)) : undefined;
  }

  function openAddress(isFirst = false) {
    const fromFragment = openFragment();
    const fromQuery = fromFragment ? undefined : tool.openQuery(new URLSearchParams(location.search));
    const source = fromQuery ? asCase(fromQuery) : fromFragment;
    if (source) load(source, isFirst, openAddress);
  }

  useLayoutEffect(() => {
    const markAsVisited = () => history.replaceState({ visited: true }, '');
    function onHashChange() {
      // Back and Forward return to an address that was visited. They must not open it over what was typed since.
      const source = history.state?.visited && holdsTyped(latest.held) ? undefined : openFragment();
      markAsVisited();
      if (source) load(source, false, openAddress);
    }
    openAddress(true);
    markAsVisited();
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);
  useLinksInNewTab(holdsTyped(held));

  return {
    held,
    fields: useMemo(() => fieldsOf(held), [held]),
    isLoading,
    /** Why the last example, vector or link did not open. */
    problem,
    /** `again` is offered if the source could not be loaded. */
    open: (source: Source<Fields>, again?: () => void) => load(asCase(source), false, again),
    edit: (changes: Partial<Fields>) => change((before) => tool.edit(before, changes)),
    /** An edit that overwrites typed work, which is set aside first. */
    overwrite: (changes: Partial<Fields>) =>
      change((before) => tool.edit(replaceCase(before, before), changes)),
    bringBack: held.replaced.length > 0 ? () => change(bringBack) : undefined,
  };
}
