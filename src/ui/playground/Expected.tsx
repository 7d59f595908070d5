import { toText } from '../../core/bytes.ts';
import { DIGEST_ENCODINGS } from '../../core/crypto/encodings.ts';
import { isMessageSignature, sendsSecret } from '../../core/definition/traits.ts';
import type { Case } from '../case/held-case.ts';
import { ExactTextArea } from '../fields/ExactTextArea.tsx';
import { Field } from '../fields/Field.tsx';
import type { Verdict } from './compare-signature.ts';
import type { Draft, Edits } from './draft.ts';
import { FindOutWhy } from './FindOutWhy.tsx';
import type { Signed } from './sign-draft.ts';

interface Props {
  /** The fields that the comparison is of. */
  draft: Draft;
  signed: Signed;
  held: Case<Edits>;
  value: string;
  onChange(value: string): void;
  masked: boolean;
}

const LONGEST_IN_ONE_ROW = 120;
const LONG_TEXT_ROWS = 4;

function wordingOf({ scheme: { name, definition } }: Draft): Record<Verdict, [style: string, text: string]> {
  const { label } = DIGEST_ENCODINGS[definition.encoding];
  return {
    same: ['hs-success', '✓ It matches.'],
    'other-values': [
      'hs-caution',
      '≈ It is right for what is pasted with it. The fields have another timestamp, id, header or body.',
    ],
    refused: ['hs-error', '✕ The key is right, but a receiver refuses this request.'],
    misplaced: [
      'hs-error',
      `✕ The ${sendsSecret(definition) ? 'token' : 'digest'} is right, but the text around it is not what ${name} would send for these fields.`,
    ],
    respelt: ['hs-caution', `≈ The same digest, written another way. ${name} sends ${label}, as above.`],
    unsigned: ['hs-caution', 'There is no signature in this.'],
    unchecked: ['hs-caution', 'It cannot be checked.'],
    different: ['hs-error', '✕ It does not match.'],
  };
}

/** Why a signature that matches is not the one that is shown above it. */
function whyNotAsAbove({ comparison, working, signing }: Signed): string | undefined {
  if (comparison?.verdict !== 'same' || !signing) return undefined;
  const { algorithm } = comparison;
  if (algorithm?.kind === 'public-key' && algorithm.isRandomised)
    return 'This algorithm gives another signature each time, so it was checked with the public key, not compared.';
  return working?.isOfExpected
    ? 'It signs other bytes than the one above, and a receiver accepts both.'
    : undefined;
}

const FOR_THE_DIAGNOSIS: Verdict[] = ['refused', 'misplaced', 'unchecked', 'different'];

export function Expected({ draft, signed, held, value, onChange, masked }: Props) {
  const { definition } = draft.scheme;
  const comparison = value.trim() ? signed.comparison : undefined;
  const [style, text] = comparison ? wordingOf(draft)[comparison.verdict] : [];
  const isLong = value.length > LONGEST_IN_ONE_ROW || value.includes('\n');
  const help = (
    <span aria-live="polite" data-comparison={comparison?.verdict}>
      <strong class={style}>{text}</strong> {comparison && (comparison.reason ?? whyNotAsAbove(signed))}{' '}
      {comparison && FOR_THE_DIAGNOSIS.includes(comparison.verdict) && (
        <FindOutWhy {...{ draft, comparison, held }} />
      )}
    </span>
  );
  return (
    <Field label="Expected signature" help={help}>
      {(control) => (
        <ExactTextArea
          {...control}
          class={`hs-input hs-mono ${isLong ? 'hs-long-text' : 'hs-secret'}`}
          data-masked={masked && sendsSecret(definition)}
          placeholder={
            isMessageSignature(definition) ? 'Paste all of the header lines' : 'Paste one to compare'
          }
          wrap={isLong ? 'soft' : 'off'}
          rows={isLong ? LONG_TEXT_ROWS : 1}
          value={value}
          onChange={(next) => onChange(toText(next))}
          singleLine={!isLong}
        />
      )}
    </Field>
  );
}
