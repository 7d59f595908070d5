import { useMemo, useState } from 'preact/hooks';
import type { Scheme } from '../../senders/scheme.ts';
import { withBase } from '../base-path.ts';
import { useHandOver } from '../case/hand-over.ts';
import { emptyCase, fieldsOf, type HeldCase, isUntouched } from '../case/held-case.ts';
import { EarlyClicksAreKept } from '../fields/Button.tsx';
import { type Edits, toDraft } from '../playground/draft.ts';
import { editRule } from '../playground/edit-draft.ts';
import { Inputs } from '../playground/Inputs.tsx';
import { SignatureBox, useSigning } from '../playground/SignatureBox.tsx';
import type { Signed } from '../playground/sign-draft.ts';
import { SignedBytes } from './SignedBytes.tsx';

import '../controls.css';
import '../workbench.css';
import '../playground/playground.css';

export interface LiveProps {
  scheme: Scheme;
  /** The example, signed when the site was built. A page that starts later signs it again. */
  opening?: Signed;
}

/** Enough to show an indented example whole. */
const rowsFor = ({ example }: Scheme) => Math.min(Math.max(example.body.split('\n').length, 3), 8);

/** A sender's example, with the playground's own fields. */
export function LiveExample({ scheme, opening }: LiveProps) {
  const [held, setHeld] = useState<HeldCase<Edits>>({
    ...emptyCase(),
    opened: { fields: { scheme: scheme.id } },
  });
  const [masked, setMasked] = useState(false);
  const draft = useMemo(() => toDraft(fieldsOf(held), [scheme]), [held]);
  const result = useSigning(draft, opening);
  const playground = withBase(`/playground/?scheme=${scheme.id}`);
  const withEdits = useHandOver(playground, () => held);
  return (
    <EarlyClicksAreKept.Provider value={true}>
      <div class="hs-tool hs-workbench not-content">
        <div class="hs-stack">
          <Inputs
            draft={draft}
            signed={result.signed}
            rows={rowsFor(scheme)}
            masked={masked}
            onMask={setMasked}
            onEdit={(changes) => setHeld((before) => editRule([scheme])(before, changes))}
          />
          <SignedBytes definition={draft.scheme.definition} signed={result.signed} masked={masked} />
          <SignatureBox {...result} masked={masked} />
          <div class="hs-row">
            <a class="hs-button hs-primary" {...(isUntouched(held) ? { href: playground } : withEdits)}>
              Open this example in the playground
            </a>
          </div>
        </div>
      </div>
    </EarlyClicksAreKept.Provider>
  );
}
