import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Bytes } from '../../core/bytes.ts';
import { fail, succeed } from '../../core/failure.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import { isUntouched } from '../case/held-case.ts';
import { type Source, showInAddress, useCase } from '../case/use-case.ts';
import { useDroppedFile } from '../case/use-dropped-file.ts';
import type { Custom } from '../custom/form.ts';
import { textBody } from '../fields/body-draft.ts';
import { isMeantAsDefinition, type OpenedFile } from '../fields/read-file.ts';
import { onPage } from '../jobs/on-page.ts';
import { runOnce } from '../jobs/task.ts';
import { type Edits, toDraft } from './draft.ts';
import { editRule } from './edit-draft.ts';
import { fetchAhead } from './fetch-ahead.ts';
import { openLinkTask, openVectorTask } from './link-tasks.ts';

const readDefinitionTask = onPage(async (file: Bytes) => {
  const { readForm, customOf } = await import('../custom/index.ts');
  const read = readForm(file);
  return read.ok ? succeed(customOf(read.value)) : read;
});

function openQuery(query: URLSearchParams, schemes: readonly Scheme[]): Source<Edits> | undefined {
  const [vector, scheme] = [query.get('vector'), query.get('scheme')];
  if (vector) return runOnce(openVectorTask, vector);
  if (!scheme) return undefined;
  return schemes.some(({ id }) => id === scheme)
    ? succeed({ fields: { scheme } })
    : fail('unknown-scheme', 'The address names an unknown scheme. Choose one below.');
}

export function usePlayground(schemes: readonly Scheme[]) {
  const { held, fields, open, ...tool } = useCase<Edits>({
    edit: editRule(schemes),
    openLink: openLinkTask,
    openQuery: (query) => openQuery(query, schemes),
  });
  const { scheme, custom } = fields;

  useLayoutEffect(fetchAhead, []);

  function loadCustom(loaded: Custom) {
    const isDesigned = Object.keys(custom?.form.changed ?? {}).length > 0;
    (isDesigned ? tool.overwrite : tool.edit)({ scheme: WORKED_OUT.id, custom: loaded });
  }

  function chooseScheme(id: string) {
    tool.edit({ scheme: id });
    showInAddress(`?scheme=${id}`);
  }

  async function takeFile(file: OpenedFile) {
    if (!file.ok) return open(file);
    if (!isMeantAsDefinition(file.value)) return tool.edit({ body: textBody(file.value) });
    const read = await runOnce(readDefinitionTask, file.value);
    if (!read.ok) return open(read, () => takeFile(file));
    loadCustom(read.value);
  }

  function loadVector(name: string) {
    if (!name) return;
    open(runOnce(openVectorTask, name), () => loadVector(name));
    showInAddress(`?vector=${name}`);
  }

  function reset() {
    open(succeed({ fields: { scheme, custom } }));
    showInAddress(scheme ? `?scheme=${scheme}` : '');
  }

  const untouched = isUntouched(held) && !tool.isLoading ? held.opened : undefined;
  return {
    ...tool,
    draft: useMemo(() => toDraft(fields, schemes), [fields]),
    /** The vector that the fields hold, unchanged. */
    vector: untouched?.name,
    notice: untouched?.notice,
    held,
    isDragging: useDroppedFile(takeFile),
    chooseScheme,
    loadCustom,
    loadVector,
    reset,
  };
}
