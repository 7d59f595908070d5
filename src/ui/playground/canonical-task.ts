import { tasksOf } from '../jobs/in-worker.ts';
import type { CanonicalTasks } from './canonical.worker.ts';
// Inline, so that it obeys the page's security policy and can be started with the network off.
import CanonicalWorker from './canonical.worker.ts?worker&inline';

export const canonicalTask = tasksOf<CanonicalTasks>(() => new CanonicalWorker())('canonicalJson');
