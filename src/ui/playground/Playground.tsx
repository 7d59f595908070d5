import { useMemo, useState } from 'preact/hooks';
import type { Scheme } from '../../senders/scheme.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import { SetAside } from '../case/SetAside.tsx';
import { EarlyClicksAreKept } from '../fields/Button.tsx';
import { JumpToResult } from '../JumpToResult.tsx';
import { Notice } from '../Notice.tsx';
import { Expected } from './Expected.tsx';
import { Export } from './Export.tsx';
import { HeaderNameSwitches, Inputs } from './Inputs.tsx';
import { LeftOpen } from './LeftOpen.tsx';
import { Pickers } from './Pickers.tsx';
import { SignatureBox, useSigning } from './SignatureBox.tsx';
import type { Signed } from './sign-draft.ts';
import { Steps } from './steps/Steps.tsx';
import { useCustomTools } from './use-custom-tools.ts';
import { usePlayground } from './use-playground.ts';
import { useSettled } from './use-settled.ts';
import type { VectorLists } from './VectorOptions.tsx';
import '../controls.css';
import '../workbench.css';
import './playground.css';

interface Props {
  schemes: Scheme[];
  /** The opening example, signed when the site was built. */
  opening: Signed;
  vectorLists: VectorLists;
}

/** The browser needs half a frame to edit a longer text. So the signature comes first, and its steps when typing pauses. */
const LONG_BODY = 10_000;

function Workbench({ schemes, opening, vectorLists }: Props) {
  const playground = usePlayground(schemes);
  const { draft, edit, reset, vector, loadVector } = playground;
  const [masked, setMasked] = useState(false);
  const result = useSigning(draft, opening, playground.isLoading);
  const { signed, signedDraft } = result;
  const { custom } = draft;
  const schemeId = custom ? WORKED_OUT.id : draft.scheme.id;
  const { tools, notice: toolsNotice } = useCustomTools(custom !== undefined);

  // A keystroke renders this twice: for the edit, and for its signature. Each part is drawn only when it changes.
  const pickers = useMemo(
    () => (
      <Pickers
        {...{ schemes, schemeId, vectorLists, vector }}
        onScheme={playground.chooseScheme}
        onVector={loadVector}
        onReset={reset}
      />
    ),
    [schemeId, vector, playground.isLoading, custom?.form],
  );
  const inputs = useMemo(
    () => <Inputs draft={draft} signed={signed} onEdit={edit} masked={masked} onMask={setMasked} />,
    [draft, masked, signed.publicKey, JSON.stringify(signed.faults)],
  );
  const exporter = useMemo(
    () => <Export draft={signedDraft} isSigned={signed.signing !== undefined} />,
    [signedDraft, signed],
  );
  const latest = useMemo(() => ({ signed, secrets: signedDraft.secrets }), [signed]);
  const shown = useSettled(latest, signedDraft.body.content.length > LONG_BODY);
  const steps = useMemo(() => <Steps {...shown} masked={masked} />, [shown, masked]);

  return (
    <div class="hs-tool hs-workbench not-content" data-dragging={playground.isDragging}>
      <Notice notice={playground.problem} />
      <div class="hs-columns">
        <div class="hs-stack">
          {pickers}
          {toolsNotice && <Notice notice={toolsNotice} />}
          {custom && tools && (
            <tools.CustomScheme
              form={custom.form}
              fault={custom.fault}
              definition={custom.fault ? undefined : draft.scheme.definition}
              onChange={(form) => edit({ custom: tools.customOf(form) })}
              onLoad={(form) => playground.loadCustom(tools.customOf(form))}
            />
          )}
          {inputs}
          <SetAside onRestore={playground.bringBack} />
        </div>

        <div class="hs-stack hs-results">
          <div class="hs-panel hs-stack hs-signature">
            <SignatureBox
              {...result}
              masked={masked}
              actions={<HeaderNameSwitches draft={draft} onEdit={edit} />}
            />
            <Expected
              draft={signedDraft}
              signed={signed}
              masked={masked}
              held={playground.held}
              value={draft.expected}
              onChange={(expected) => edit({ expected })}
            />
            <LeftOpen scheme={signedDraft.scheme} />
          </div>
          {custom && !custom.fault && tools && <tools.DesignReview definition={draft.scheme.definition} />}
          <section>
            {/* Down here, it comes and goes without moving a field. */}
            <Notice notice={playground.notice} />
            <h2 class="sr-only">How it is signed</h2>
            {steps}
          </section>
        </div>

        {exporter}
      </div>
      <JumpToResult target=".hs-signature">See the signature</JumpToResult>
    </div>
  );
}

export const Playground = (props: Props) => (
  <EarlyClicksAreKept.Provider value={true}>
    <Workbench {...props} />
  </EarlyClicksAreKept.Provider>
);
