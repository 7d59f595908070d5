import { useMemo } from 'preact/hooks';
import type { Bytes } from '../../core/bytes.ts';
import { fail, succeed } from '../../core/failure.ts';
import type { FailingExample } from '../../diagnose/examples.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import { isUntouched } from '../case/held-case.ts';
import { type Source, showInAddress, useCase } from '../case/use-case.ts';
import { useDroppedFile } from '../case/use-dropped-file.ts';
import { isMeantAsDefinition, type OpenedFile } from '../fields/read-file.ts';
import { runOnce } from '../jobs/task.ts';
import { editForm, isSupplied } from './edit-form.ts';
import { emptyForm, type Form, formFromExample } from './form.ts';
import { task } from './task.ts';

export function useForm(examples: FailingExample[]) {
  function example(slug: string) {
    const found = examples.find((each) => each.slug === slug);
    return found
      ? succeed({ fields: formFromExample(found), name: slug })
      : fail('no-example', 'The address names an example that does not exist.');
  }

  function openQuery(query: URLSearchParams) {
    const [slug, vector] = [query.get('example'), query.get('vector')];
    if (slug) return example(slug);
    return vector ? runOnce(task('openVector'), vector) : undefined;
  }

  const { held, fields, open, edit, problem, bringBack } = useCase<Form>({
    edit: editForm,
    openLink: task('openLink'),
    openQuery,
  });

  async function loadDefinition(file: OpenedFile) {
    const read = file.ok ? await runOnce(task('readDefinition'), file.value) : file;
    if (read.ok) edit({ scheme: WORKED_OUT.id, definition: read.value });
    else open(read);
  }

  function choose(source: Source<Form>) {
    open(source);
    // With no query, a share link that is entered here opens in this page, and what was typed is kept.
    showInAddress('');
  }

  const takeFile = (content: Bytes) =>
    isMeantAsDefinition(content) ? loadDefinition(succeed(content)) : edit({ request: content });

  return {
    form: useMemo(() => (Object.keys(fields).length > 0 ? { ...emptyForm, ...fields } : emptyForm), [fields]),
    edit,
    bringBack,
    leftOut: held.leftOut ?? {},
    notice: problem ?? held.opened?.notice,
    exampleSlug: isUntouched(held) ? held.opened?.name : undefined,
    isSupplied: (secret: string) => isSupplied(held, secret),
    isDragging: useDroppedFile((file) => (file.ok ? takeFile(file.value) : open(file))),
    takeFile,
    loadDefinition,
    openExample: (slug: string) => choose(example(slug)),
    clear: () => choose(succeed({ fields: {} })),
  };
}
