import { toBytes, toText } from '../../../core/bytes.ts';
import { ALGORITHMS } from '../../../core/crypto/algorithms.ts';
import { DIGEST_ENCODINGS } from '../../../core/crypto/encodings.ts';
import type { Definition, EnvelopeName } from '../../../core/definition/definition.ts';
import { describeLayout, describePart } from '../../../core/definition/describe.ts';
import { bodyFormOf, isBodyPart, pairsIn, sendsSecret } from '../../../core/definition/traits.ts';
import { ByteView } from '../../bytes/ByteView.tsx';
import { CopyButton } from '../../fields/Button.tsx';
import type { Signed } from '../sign-draft.ts';
import type { Working } from '../working.ts';
import { KeySteps } from './KeySteps.tsx';
import { clip, Rows, Step } from './Step.tsx';
import { shownSegments } from './shown-segments.ts';
import { tokenRows } from './token-rows.ts';

const MAX_JSON_BYTES_SHOWN = 400;
const LONGEST_SIGNATURE_SHOWN = 1000;

/** What each standard calls the signed bytes, and how it lays them out. */
const LAYOUTS: Partial<Record<EnvelopeName, [title: string, note: string]>> = {
  jws: ['Signed bytes', 'The header and the claims, each as JSON in base64url, with a dot between them.'],
  rfc9421: ['Signature base', 'A line for each part that Signature-Input lists, and then that list itself.'],
  cavage: ['Signing string', "A line for each name in the signature's list of headers."],
};

export const layoutOf = ({ envelope = 'fields', message }: Definition) =>
  LAYOUTS[envelope] ?? ['Signed bytes', describeLayout(message)];

function CanonicalStep({ definition, segments }: Working) {
  const body = segments.find(({ part }) => isBodyPart(part));
  if (!body || bodyFormOf(definition) !== 'python-json') return null;
  const start = toBytes(body.bytes.slice(0, MAX_JSON_BYTES_SHOWN + 1));
  return (
    <Step
      title="Canonical JSON"
      note={`${definition.name} signs this, not the raw body: keys sorted, no spaces, escapes and numbers as Python writes them.`}
    >
      <pre class="hs-bytes">{clip(start, MAX_JSON_BYTES_SHOWN, toText)}</pre>
      <CopyButton look="small" text={() => toText(body.bytes)}>
        Copy canonical JSON
      </CopyButton>
    </Step>
  );
}

function TokenSteps(working: Working) {
  if (working.definition.envelope !== 'jws') return null;
  const { header, claims } = tokenRows(working);
  return (
    <>
      <Step
        title="Token header"
        note="It names the algorithm, but a receiver must accept only the scheme's own."
      >
        <Rows rows={header} />
      </Step>
      <Step
        title="Token claims"
        note="These are signed, and the request is not. A receiver must check them against it."
      >
        <Rows rows={claims} />
      </Step>
    </>
  );
}

function FieldsStep({ definition, segments, fields }: Working) {
  if (fields.length < 2) return null;
  const [pairs] = pairsIn(segments.map(({ part }) => part));
  const what = pairs ? describePart({ pairs }) : 'the values of these fields';
  const isSorted = pairs && pairs.order !== 'received';
  return (
    <Step
      title={isSorted ? 'Sorted fields' : 'Signed fields'}
      note={`${definition.name} signs ${what}, in this order.`}
    >
      <Rows rows={fields} />
    </Step>
  );
}

function DigestStep({ definition, algorithm, signatures, isOfExpected }: Working) {
  if (signatures.length === 0) return null;
  const { kind, label } = ALGORITHMS[algorithm];
  const encoding = DIGEST_ENCODINGS[definition.encoding].label;
  const how = {
    hmac: `${label} of the signed bytes under the key`,
    'public-key': `The ${label} signature of the signed bytes`,
  }[kind as string];
  const made = `${how ?? `Plain ${label} of the signed bytes, which hold the key`}, in ${encoding}.`;
  return (
    <Step
      title={kind === 'public-key' ? 'Signature' : 'Digest'}
      note={
        isOfExpected
          ? `${made} This is the one that was given to check.`
          : `${made} It is shown in its place above.`
      }
    >
      <pre class="hs-bytes">{signatures.join('\n').slice(0, LONGEST_SIGNATURE_SHOWN)}</pre>
    </Step>
  );
}

interface Props {
  signed: Signed;
  secrets: string[];
  masked: boolean;
}

export function Steps({ signed: { working, signing }, secrets, masked }: Props) {
  // A static token has no steps. The warning beside it says so.
  if (!working || sendsSecret(working.definition)) return null;
  const segments = shownSegments(working, signing?.keys[0], masked);
  const [title, note] = layoutOf({ ...working.definition, message: segments.map(({ part }) => part) });
  return (
    <>
      {working.isOfExpected && (
        <p class="hs-help hs-steps-of">These are the steps of the expected signature.</p>
      )}
      <ol class="hs-steps">
        <KeySteps {...{ working, secrets, masked }} keys={signing?.keys} />
        <CanonicalStep {...working} />
        <TokenSteps {...working} />
        <FieldsStep {...working} />
        <Step title={title} note={note}>
          <ByteView segments={segments} />
        </Step>
        <DigestStep {...working} />
      </ol>
    </>
  );
}
