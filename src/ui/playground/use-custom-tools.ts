import { succeed } from '../../core/failure.ts';
import { onPage } from '../jobs/on-page.ts';
import { useJob } from '../jobs/use-job.ts';
import type { NoticeText } from '../Notice.tsx';

const loadTask = onPage(async () => succeed(await import('../custom/index.ts')));

/** The Custom form and its review, once they are wanted and have loaded. Until then, a notice takes their place. */
export function useCustomTools(isWanted: boolean) {
  const { last, retry } = useJob(loadTask, isWanted || undefined);
  if (!isWanted) return {};
  if (last?.ok) return { tools: last.value };
  const notice: NoticeText = last
    ? { text: last.message, tone: 'bad', onRetry: retry }
    : { text: 'Loading the form…' };
  return { notice };
}
