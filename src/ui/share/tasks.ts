// The parts of sharing that both tools do.
import { toText } from '../../core/bytes.ts';
import { HIDDEN_CREDENTIAL } from '../../core/credentials.ts';
import { type Result, succeed } from '../../core/failure.ts';
import { type LinkCode, readLink, type SharedCase, writeLink } from '../../formats/share-link.ts';
import { holdsStandIn } from '../../senders/body-tokens.ts';
import type { NoticeText } from '../Notice.tsx';

export interface MadeLink {
  fragment: string;
  needsSecret: boolean;
  hasUrl: boolean;
  /** The playground's expected signature was left out. */
  lacksExpected: boolean;
  /** What was taken out of the request, in whole sentences. */
  leftOut: string;
  /** All that the link holds, as text. */
  contents: string;
}

function contentsOf({ scheme, headers, body, secrets, values, ...others }: SharedCase): string {
  const fields = {
    scheme: typeof scheme === 'string' ? scheme : JSON.stringify(scheme),
    secret: secrets.length > 0 ? 'the public demo one, by name' : 'none',
    ...(values && { values: JSON.stringify(values) }),
    ...others,
  };
  const lines = (pairs: [string, unknown][]) => pairs.map((pair) => pair.join(': ')).join('\n');
  return [lines(Object.entries(fields)), lines(headers), toText(body ?? '')].filter(Boolean).join('\n\n');
}

function leftOutOf({ headers, expected = '', body = new Uint8Array() }: SharedCase): string {
  const hidesEntry = [expected, ...headers.flat()].some((text) => text.includes(HIDDEN_CREDENTIAL));
  return [
    hidesEntry ? ' A header’s entry that the scheme does not read is [hidden].' : '',
    holdsStandIn(body) ? ' A field of the body that may be a token is replaced by hiddenxxx…' : '',
  ].join('');
}

export async function makeLink(shared: SharedCase): Promise<Result<MadeLink, LinkCode>> {
  const link = await writeLink(shared);
  if (!link.ok) return link;
  // Read back, so that what is shown is what the link really holds.
  const held = await readLink(link.value);
  if (!held.ok) return held;
  return succeed({
    fragment: link.value,
    needsSecret: held.value.secrets.length === 0,
    hasUrl: held.value.url !== undefined,
    lacksExpected: held.value.expected === '',
    leftOut: leftOutOf(held.value),
    contents: contentsOf(held.value),
  });
}

/** A task that reads a link into a tool's fields. */
export const linkOpener =
  <Fields>(toFields: (shared: SharedCase) => Fields | Promise<Fields>) =>
  async (fragment: string): Promise<Result<{ fields: Fields; notice: NoticeText }, LinkCode>> => {
    const link = await readLink(fragment);
    if (!link.ok) return link;
    const withheld =
      link.value.expected === '' ? ' Its expected signature did not match, and was left out.' : '';
    const notice: NoticeText =
      link.value.secrets.length > 0
        ? { text: `Opened from a link. It was signed again with a public demo secret.${withheld}` }
        : { text: 'Opened from a link. The secret is needed: a link never holds one.', tone: 'warn' };
    const text = notice.text + leftOutOf(link.value);
    return succeed({ fields: await toFields(link.value), notice: { ...notice, text } });
  };
