import { succeed } from '../../core/failure.ts';
import { canonicalJson } from '../../core/json/canonical.ts';
import { onPage } from '../jobs/on-page.ts';
import { runOnce } from '../jobs/task.ts';
import type { Draft } from './draft.ts';
import { signDraft } from './sign-draft.ts';

/** Copying a longer body stalls the page, so that waits for a pause in the typing. */
const MAX_EAGER_LENGTH = 1_000_000;
const PAUSE_MS = 250;

/** Signs, with any slow step in a worker. */
export async function signOffPage(draft: Draft, signal: AbortSignal) {
  if (draft.body.content.length > MAX_EAGER_LENGTH) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    signal.throwIfAborted();
  }
  return signDraft(draft, async (body) => {
    const worker = await import('./canonical-task.ts').catch(() => undefined);
    signal.throwIfAborted();
    // With the network off, a page that stalls for a moment is better than no signature.
    return worker ? runOnce(worker.canonicalTask, body, signal) : canonicalJson(body);
  });
}

export const signTask = onPage(async (draft: Draft, signal) => succeed(await signOffPage(draft, signal)));
