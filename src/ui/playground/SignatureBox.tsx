import type { ComponentChildren } from 'preact';
import { toText } from '../../core/bytes.ts';
import type { Definition } from '../../core/definition/definition.ts';
import { isInBody, sendsSecret } from '../../core/definition/traits.ts';
import { isMultipart } from '../../core/interpreter/forms.ts';
import { listHeaders } from '../../core/request.ts';
import type { Signing } from '../../core/sign.ts';
import { CopyButton } from '../fields/Button.tsx';
import { MAX_DRAWN } from '../fields/exact-text.ts';
import { TryAgain } from '../jobs/TryAgain.tsx';
import { NOT_LOADED } from '../jobs/task.ts';
import { useJob } from '../jobs/use-job.ts';
import type { Draft } from './draft.ts';
import { headerLines } from './export-request.ts';
import type { Signed } from './sign-draft.ts';
import { signTask } from './tasks.ts';

type Props = ReturnType<typeof useSigning> & { masked: boolean; actions?: ComponentChildren };

/** What signing wrote: headers, the URL if it is not the one in its field, and a body that holds the signature. */
function writtenBy({ scheme: { definition }, url }: Draft, { headers, request }: Signing): string {
  const { signature } = definition;
  const isInUrl = 'query' in signature || (isInBody(signature) && request.body.length === 0);
  if (isInUrl) return [...headerLines(headers), request.url].join('\n');
  return [
    headerLines(headers),
    (request.url ?? url) === url ? [] : `URL: ${request.url}`,
    isInBody(signature) ? toText(request.body) : [],
  ]
    .flat()
    .join('\n');
}

function titleOf({ signature }: Definition): string {
  if ('query' in signature) return 'Signed URL';
  return isInBody(signature) ? 'Signed body' : 'Signature headers';
}

export function SignatureBox({
  signedDraft,
  signed: { signing },
  isPending,
  status,
  onRetry,
  masked,
  actions,
}: Props) {
  const { definition } = signedDraft.scheme;
  const text = signing ? writtenBy(signedDraft, signing) : '';
  return (
    <div class="hs-field">
      <div class="hs-field-head">
        <label for="signature-headers">{titleOf(definition)}</label>
        <span class="hs-row">
          {actions}
          <CopyButton look="small" text={signing && (() => text)}>
            Copy
          </CopyButton>
        </span>
      </div>
      <div class="hs-header-box" data-unsigned={!signing && !isPending}>
        <output
          id="signature-headers"
          aria-live="off"
          aria-busy={isPending}
          data-masked={masked && sendsSecret(definition)}
        >
          {text.slice(0, MAX_DRAWN)}
        </output>
        <p aria-live="polite" class="hs-help">
          {!signing && status} {onRetry && <TryAgain onRetry={onRetry} />}
          {signing &&
            isInBody(definition.signature) &&
            isMultipart(listHeaders(signedDraft.headers)) &&
            'The text fields of the multipart body, as a URL-encoded form.'}
        </p>
      </div>
    </div>
  );
}

function whyUnsigned({ working, mayBePrivate }: Signed): string {
  if (!working) return 'No signature: correct the fault that is shown in red.';
  return mayBePrivate
    ? 'Taken as a public key, which only checks. If it is a private key, its signature is not the expected one: clear that to see it.'
    : 'This is a public key, and signing needs the private one. It can still check an expected signature.';
}

/** The signature for a draft. The previous one stays for the instant that the next takes, and goes if that is slow. */
export function useSigning(draft: Draft, opening: Signed | undefined, isLoading = false) {
  const { last, pending, progress, retry } = useJob(signTask, draft, opening);
  const shown = progress === undefined && !isLoading ? last : undefined;
  const signed: Signed = shown?.ok ? shown.value : { faults: {} };
  const waiting = isLoading ? 'Opening…' : 'Signing…';
  const status = shown?.ok ? whyUnsigned(signed) : (shown?.message ?? waiting);
  const onRetry = shown?.ok === false && shown.code === NOT_LOADED.code ? retry : undefined;
  return { signed, status, onRetry, isPending: pending || isLoading, signedDraft: shown?.input ?? draft };
}
