import type { Definition } from '../../core/definition/definition.ts';
import { sendsSeveralSignatures, usesPublicKey, withVariant } from '../../core/definition/traits.ts';
import { generateSecrets } from '../../core/interpreter/keys.ts';
import { Button, CopyButton } from '../fields/Button.tsx';
import { Field } from '../fields/Field.tsx';
import { SecretFields } from '../fields/SecretFields.tsx';
import type { Draft, Edits } from './draft.ts';
import type { Signed } from './sign-draft.ts';

export interface SecretsProps {
  draft: Draft;
  signed: Pick<Signed, 'faults' | 'publicKey'>;
  onEdit(edits: Edits): void;
  masked: boolean;
  onMask(masked: boolean): void;
}

const PublicKey = ({ text }: { text: string }) => (
  <Field
    label="Public key"
    help="The private key above signs. Give this one to the receiver."
    actions={
      <CopyButton look="small" text={() => text}>
        Copy public key
      </CopyButton>
    }
  >
    {(control) => (
      <textarea {...control} class="hs-input hs-mono hs-long-text" rows={2} readOnly>
        {text}
      </textarea>
    )}
  </Field>
);

export function Secrets({ draft, signed: { faults, publicKey }, onEdit, masked, onMask }: SecretsProps) {
  const { secrets, keyKinds } = draft;
  const { definition, example } = draft.scheme;
  const isPair = usesPublicKey(definition);
  const pairVariant = isPair
    ? undefined
    : definition.variants?.map((variant) => withVariant(definition, variant)).find(usesPublicKey);
  const isDemo = secrets[0] === example.signingSecret;

  async function generate(index: number, kind: Definition) {
    const { secret, signingSecret } = await generateSecrets(kind);
    onEdit({
      secrets: secrets.with(index, signingSecret),
      keyKinds: { ...keyKinds, [secret]: 'public', [signingSecret]: 'private' },
    });
  }

  const buttons = (index: number) => (
    <>
      {isPair && !isDemo && index === 0 && (
        <Button look="small" onClick={() => onEdit({ secrets: secrets.with(0, example.signingSecret) })}>
          Demo key pair
        </Button>
      )}
      {[definition, ...(pairVariant && index === 0 ? [pairVariant] : [])].map((kind) => (
        <Button key={kind.algorithm} look="small" onClick={() => generate(index, kind)}>
          {usesPublicKey(kind) ? 'Generate key pair' : 'Generate'}
        </Button>
      ))}
    </>
  );

  return (
    <>
      <SecretFields
        masked={masked}
        onMask={onMask}
        secrets={secrets}
        several={sendsSeveralSignatures(definition)}
        errors={faults.secrets}
        notes={[
          isPair && isDemo
            ? "A demo private key. To check a real delivery, paste the sender's public key."
            : undefined,
        ]}
        onChange={(next) => onEdit({ secrets: next })}
        extra={buttons}
      />
      {publicKey && <PublicKey key={publicKey} text={publicKey} />}
    </>
  );
}
