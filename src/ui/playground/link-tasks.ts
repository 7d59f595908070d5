// Links and vectors need every sender and the readers of their formats, so that code loads when it is first used.
import { onPage } from '../jobs/on-page.ts';
import type { Comparison } from './compare-signature.ts';
import type { Draft } from './draft.ts';

const links = () => import('./links.ts');

export const shareTask = onPage(async (draft: Draft, signal) => (await links()).share(draft, signal));

export const openLinkTask = onPage(async (fragment: string) => (await links()).openLink(fragment));

export const openVectorTask = onPage(async (name: string) => (await links()).openNamedVector(name));

export const explainTask = onPage(async ({ draft, comparison }: { draft: Draft; comparison: Comparison }) =>
  (await links()).explain(draft, comparison),
);
