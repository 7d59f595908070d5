import { useState } from 'preact/hooks';
import { schemes } from '../../senders/index.ts';
import { SelectField } from '../fields/Field.tsx';
import { SchemeOptions } from '../fields/SchemeOptions.tsx';
import '../controls.css';
import '../workbench.css';
import '../verifiers/verifiers.css';

/** The generator loads at the first choice. */
export function EndpointPicker() {
  const [id, setId] = useState('signet');
  const [error, setError] = useState<string>();
  async function pick(picked: string) {
    setId(picked);
    try {
      (await import('./show-endpoints.tsx')).showEndpoints(picked);
      setError(undefined);
    } catch {
      setError('The code generator did not load. Check your connection, and choose the scheme again.');
    }
  }
  return (
    <div class="hs-tool not-content" data-markdown-ignore>
      <SelectField
        label="Scheme"
        help="Every endpoint on this page follows."
        error={error}
        value={id}
        onChange={pick}
      >
        <SchemeOptions schemes={schemes} />
      </SelectField>
    </div>
  );
}
