import { useState } from 'preact/hooks';
import { ALGORITHM_NAMES } from '../../core/crypto/algorithms.ts';
import { type Definition, ENCODINGS, KEY_ENCODINGS, TIME_UNITS } from '../../core/definition/definition.ts';
import { describeRecipe } from '../../core/definition/describe.ts';
import { listOf } from '../../core/wording.ts';
import { Button } from '../fields/Button.tsx';
import { SelectField, TextField } from '../fields/Field.tsx';
import { FileButton } from '../fields/FileButton.tsx';
import type { OpenedFile } from '../fields/read-file.ts';
import { saveFile } from '../fields/save-file.ts';
import { VerifierCode } from '../verifiers/VerifierCode.tsx';
import type { FormFault } from './faults.ts';
import { type FieldName, LABELS, pathsWithoutField, SIGNATURE_COUNTS } from './fields.ts';
import { fileOf, readForm } from './file.ts';
import { type CustomForm, fieldsOf, hasStamp, isStaticToken } from './form.ts';

interface Props {
  form: CustomForm;
  onChange(form: CustomForm): void;
  onLoad(form: CustomForm): void;
  /** Undefined while the form has a fault. */
  definition?: Definition;
  fault?: FormFault;
}

const PARTS_HELP =
  'Text, with {body}, {timestamp}, {id}, {method}, {url}, {path}, {path-and-query}, {header X-Name}, {json a.b}, {form name} or {body sha256-hex}. \\n is a line feed.';

function FormFields({ form, onChange, fault }: Props) {
  const fields = fieldsOf(form);
  const bind = (name: FieldName) => ({
    label: LABELS[name],
    value: fields[name],
    error: fault?.field === name ? fault.message : undefined,
    onChange: (value: string) => onChange({ ...form, changed: { ...form.changed, [name]: value } }),
  });
  const choice = (name: FieldName, options: readonly string[]) => (
    <SelectField {...bind(name)}>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </SelectField>
  );
  const signs = !isStaticToken(fields);
  return (
    <>
      {signs && <TextField {...bind('template')} help={PARTS_HELP} />}
      <div class="hs-fields">
        <TextField {...bind('name')} />
        {choice('algorithm', ALGORITHM_NAMES)}
        {choice('keyEncoding', KEY_ENCODINGS)}
        <TextField {...bind('keyPrefix')} placeholder="none" />
        <TextField {...bind('signatureHeader')} />
        {signs && choice('encoding', ENCODINGS)}
        <TextField {...bind('signatureLabel')} placeholder="such as v1=" />
        <TextField {...bind('separator')} placeholder="such as a comma" />
        {choice('signatures', SIGNATURE_COUNTS)}
        {hasStamp(form, 'timestamp') && (
          <>
            <TextField {...bind('timestampHeader')} />
            <TextField {...bind('timestampLabel')} placeholder="such as t=" />
            {choice('unit', TIME_UNITS)}
            <TextField {...bind('tolerance')} placeholder="none" />
          </>
        )}
        {hasStamp(form, 'id') && <TextField {...bind('idHeader')} />}
      </div>
    </>
  );
}

/** Describes a scheme of the person's own, judges it, and saves or loads its definition. */
export function CustomScheme(props: Props) {
  const { form, onChange, onLoad, definition, fault } = props;
  const [fileFault, setFileFault] = useState<string>();
  const problem = fileFault ?? (fault?.field ? undefined : fault?.message);
  const unshown = pathsWithoutField(definition ?? form.base);

  function change(next: CustomForm) {
    setFileFault(undefined);
    onChange(next);
  }

  function load(file: OpenedFile) {
    const read = file.ok ? readForm(file.value) : file;
    setFileFault(read.ok ? undefined : read.message);
    if (read.ok) onLoad(read.value);
  }

  return (
    <section class="hs-panel hs-stack" aria-label="Your scheme">
      <FormFields {...props} onChange={change} />
      <p aria-live="polite" class={problem ? 'hs-error' : 'hs-help'}>
        {problem ?? (definition && `${describeRecipe(definition)}.`)}
      </p>
      {unshown.length > 0 && (
        <p class="hs-message">
          The definition also sets {listOf(unshown)}. No field shows that, and it stays as it is.
        </p>
      )}
      <div class="hs-row">
        <Button disabled={!definition} onClick={() => definition && saveFile(...fileOf(form, definition))}>
          Save definition
        </Button>
        <FileButton onFile={load}>Load definition</FileButton>
      </div>
      {definition && <VerifierCode definition={definition} />}
    </section>
  );
}
