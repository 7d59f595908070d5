import { useMemo, useState } from 'preact/hooks';
import { toText } from '../../core/bytes.ts';
import { signsUrl } from '../../core/definition/traits.ts';
import { unixNow } from '../../core/freshness.ts';
import { TIME_FORMATS } from '../../core/interpreter/time.ts';
import { listOf } from '../../core/wording.ts';
import { destination, unsignedParameters } from '../../delivery/target-url.ts';
import { Button, CopyButton } from '../fields/Button.tsx';
import { editable, readBody } from '../fields/body-draft.ts';
import { TextField } from '../fields/Field.tsx';
import { saveFile } from '../fields/save-file.ts';
import { SharePanel } from '../share/SharePanel.tsx';
import type { Draft } from './draft.ts';
import { type RequestToSend, toCurl, toRawHttp } from './export-request.ts';
import { freshDraft } from './fresh-draft.ts';
import { shareTask } from './link-tasks.ts';
import { signOffPage } from './tasks.ts';

const readUrl = (text: string) =>
  /^\s*https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;

/** A clipboard holds only text, and on Windows ends it at the first NUL. */
function fitsClipboard({ body }: Draft): boolean {
  const read = readBody(body);
  const content = read.ok && (typeof read.value === 'string' ? read.value : editable(read.value));
  return typeof content === 'string' && !content.includes('\0');
}

function Freshness({ scheme: { definition, delivery }, timestamp, chosen }: Draft) {
  const place = definition.timestamp;
  const age =
    place && chosen.timestamp
      ? Math.abs(unixNow() - (TIME_FORMATS[place.unit].read(timestamp) ?? unixNow()))
      : 0;
  if (age > (place?.tolerance ?? Number.POSITIVE_INFINITY)) {
    return (
      <p class="hs-message" data-tone="warn">
        The timestamp that you chose is stale, so a receiver will refuse this request. Press Now to make it
        fresh.
      </p>
    );
  }
  const newId =
    delivery?.eventId.in === 'header' && !(definition.messageId && chosen.id)
      ? `a new ${delivery.eventId.name}`
      : [];
  const fresh = [place && !chosen.timestamp ? 'the current time' : [], newId].flat();
  return fresh.length > 0 ? <p class="hs-help">Each copy gets {listOf(fresh)}.</p> : null;
}

export function Export({ draft, isSigned }: { draft: Draft; isSigned: boolean }) {
  const [target, setTarget] = useState('http://127.0.0.1:8000/webhooks');
  const [sharing, setSharing] = useState(false);
  const url = readUrl(target);
  const copyable = useMemo(() => !isSigned || fitsClipboard(draft), [draft, isSigned]);
  const hasOwnQuery =
    url && signsUrl(draft.scheme.definition) && unsignedParameters(url, draft.url).length > 0;

  async function toSend(to: URL): Promise<RequestToSend> {
    const request = (await signOffPage(freshDraft(draft), new AbortController().signal)).signing?.request;
    if (!request) throw new Error('The request could not be signed.');
    return {
      method: request.method,
      url: destination(to, request.url),
      headers: Object.fromEntries(request.headers),
      body: request.body,
    };
  }
  const request = url && isSigned ? () => toSend(url) : undefined;

  return (
    <section class="hs-panel hs-stack">
      <h2 class="hs-heading">Send or share it</h2>
      <TextField
        label="Receiver URL"
        value={target}
        onChange={setTarget}
        error={url ? undefined : 'Give a URL that starts with http:// or https://.'}
        help="It only goes into what you copy. This page sends nothing."
      />
      <div class="hs-row">
        <CopyButton text={request && (async () => toCurl(await request()))}>Copy as curl</CopyButton>
        {copyable ? (
          <CopyButton text={request && (async () => toText(toRawHttp(await request())))}>
            Copy as raw HTTP
          </CopyButton>
        ) : (
          <Button
            disabled={!request}
            onClick={async () => request && saveFile('request.http', toRawHttp(await request()))}
          >
            Save as raw HTTP
          </Button>
        )}
        <Button aria-expanded={sharing} onClick={() => setSharing(!sharing)}>
          Share
        </Button>
      </div>
      {hasOwnQuery && (
        <p class="hs-message" data-tone="warn">
          This query is sent, but it is not signed. If the sender's URL has it too, add it to the URL above.
        </p>
      )}
      <Freshness {...draft} />
      {sharing && <SharePanel path="/playground/" task={shareTask} input={draft} />}
    </section>
  );
}
