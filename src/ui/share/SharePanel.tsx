import { withBase } from '../base-path.ts';
import { CopyButton } from '../fields/Button.tsx';
import { formatCount } from '../fields/describe-bytes.ts';
import { TryAgain } from '../jobs/TryAgain.tsx';
import { NOT_LOADED, type Task } from '../jobs/task.ts';
import { useJob } from '../jobs/use-job.ts';
import type { MadeLink } from './tasks.ts';

interface Props<Input> {
  /** The page that opens the link. */
  path: string;
  task: Task<Input, MadeLink>;
  input: Input;
}

const Particulars = ({ hasUrl, needsSecret, lacksExpected, leftOut }: MadeLink) => (
  <>
    {hasUrl && <strong>The URL is in it too, with its query, because it is signed. </strong>}
    {needsSecret
      ? 'This case cannot be signed again, so the link keeps the sender’s real signature, and whoever opens it needs the secret.'
      : 'It is signed again with a public demo secret, so it cannot be replayed against your receiver.'}
    {lacksExpected &&
      ' The expected signature is left out: we could not show the same cause under the demo secret.'}
    {leftOut}
  </>
);

/** Says what a link gives away before it can be copied. */
export function SharePanel<Input>({ path, task, input }: Props<Input>) {
  const { last, pending, retry } = useJob(task, input);
  const url = !pending && last?.ok ? location.origin + withBase(path) + last.value.fragment : undefined;
  const refusal = !pending && last?.ok === false ? last.message : undefined;
  return (
    <div class="hs-stack hs-share">
      <p class="hs-message" data-tone="warn">
        <strong>The body is in the link</strong>, so anyone who has the link can read it. Your secret is not,
        and no link is made from a case in which we find a credential.{' '}
        {last?.ok && <Particulars {...last.value} />}
      </p>
      {url && last?.ok && (
        <>
          <p class="hs-help">This is all that it holds. Read it before you copy.</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <pre class="hs-bytes" tabIndex={0} data-link-contents>
            {last.value.contents}
          </pre>
        </>
      )}
      <div class="hs-row">
        <input class="hs-input hs-mono" aria-label="Link" readOnly value={url ?? ''} />
        <CopyButton look="primary" text={url ? () => url : undefined}>
          Copy link
        </CopyButton>
      </div>
      <p class={refusal ? 'hs-error' : 'hs-help'} aria-live="polite">
        {refusal ?? (url ? `${formatCount(url.length)} characters.` : 'Making the link…')}{' '}
        {refusal === NOT_LOADED.message && <TryAgain onRetry={retry} />}{' '}
        <a href={withBase('/reference/share-links/')}>What a link holds</a>
      </p>
    </div>
  );
}
