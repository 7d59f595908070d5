import { useMemo, useState } from 'preact/hooks';
import { LANGUAGES, type LanguageId } from '../../codegen/languages.ts';
import type { Definition } from '../../core/definition/definition.ts';
import { succeed } from '../../core/failure.ts';
import { SelectField } from '../fields/Field.tsx';
import { onPage } from '../jobs/on-page.ts';
import { TryAgain } from '../jobs/TryAgain.tsx';
import { NOT_LOADED } from '../jobs/task.ts';
import { useJob } from '../jobs/use-job.ts';
import { Listing } from './Listing.tsx';
import './verifiers.css';

interface Wanted {
  definition: Definition;
  language: LanguageId;
}

const writeTask = onPage(async ({ definition, language }: Wanted) => {
  const { exampleProgram, generateVerifier } = await import('./generator.ts');
  const verifier = generateVerifier(definition, language);
  if (!verifier.ok) return verifier;
  // Some definitions have no example that can be signed. Their file is still right.
  const program = await exampleProgram(definition, language, verifier.value).catch(() => undefined);
  return succeed({ ...verifier.value, program });
});

function Listings({ definition, language }: Wanted) {
  const wanted = useMemo(() => ({ definition, language }), [JSON.stringify(definition), language]);
  const { last, pending, retry } = useJob(writeTask, wanted);
  if (pending || !last) return <p role="status">Writing the code…</p>;
  if (!last.ok) {
    return (
      <p role="status">
        {last.message} {last.code === NOT_LOADED.code && <TryAgain onRetry={retry} />}
      </p>
    );
  }
  const written = last.value;
  return (
    <>
      {written.note && <p>{written.note}</p>}
      <Listing title={written.fileName} code={written.code} copy="Copy the file" />
      {written.program && (
        <>
          <Listing
            title={`${written.program.fileName}, with a made-up secret`}
            code={written.program.code}
            copy="Copy the program"
          />
          <Listing
            title={`This prints true, with ${written.program.needs}`}
            code={written.program.command}
            copy="Copy the command"
          />
        </>
      )}
    </>
  );
}

/** A verifier for the definition, in the language that is picked. The generator loads when this is opened. */
export function VerifierCode({ definition }: { definition: Definition }) {
  const [isOpen, setOpen] = useState(false);
  const [language, setLanguage] = useState<LanguageId>('typescript');
  return (
    <details class="hs-verifier" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Get a verifier in your language</summary>
      {isOpen && (
        <div>
          <SelectField label="Language" value={language} onChange={(id) => setLanguage(id as LanguageId)}>
            {LANGUAGES.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
          <Listings definition={definition} language={language} />
        </div>
      )}
    </details>
  );
}
