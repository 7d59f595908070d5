import { publisher } from '../../senders/publisher.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import { Button } from '../fields/Button.tsx';
import { SelectField } from '../fields/Field.tsx';
import { SchemeOptions } from '../fields/SchemeOptions.tsx';
import { SiteLink } from '../SiteLink.tsx';
import { type VectorLists, VectorOptions } from './VectorOptions.tsx';

interface Props {
  schemes: Scheme[];
  schemeId: string;
  onScheme(id: string): void;
  vectorLists: VectorLists;
  vector?: string;
  onVector(name: string): void;
  onReset(): void;
}

/** The choice of a scheme, and of one of its vectors. */
export function Pickers({ schemes, schemeId, onScheme, vectorLists, vector, onVector, onReset }: Props) {
  const isCustom = schemeId === WORKED_OUT.id;
  return (
    <div class="hs-fields">
      <SelectField
        label="Scheme"
        value={schemeId}
        onChange={onScheme}
        actions={
          <SiteLink to={isCustom ? '/guides/any-sender/' : `/schemes/${schemeId}/`}>
            Read the {isCustom ? 'guide' : 'spec'}
          </SiteLink>
        }
      >
        <SchemeOptions schemes={schemes} />
        {(!publisher || isCustom) && (
          <optgroup label="Your own">
            <option value={WORKED_OUT.id}>Custom</option>
          </optgroup>
        )}
      </SelectField>
      <SelectField
        label="Load a vector"
        value={vector ?? ''}
        onChange={onVector}
        actions={
          <Button look="small" onClick={onReset}>
            Reset
          </Button>
        }
      >
        <VectorOptions scheme={schemeId} lists={vectorLists} />
      </SelectField>
    </div>
  );
}
