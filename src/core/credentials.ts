// The one notion of a credential: something that lets its holder in, known by its name or by its shape.
// A sender's signature, nonce or id is not one. The person's own secrets are handled in `redact.ts`.

import type { Definition, Place } from './definition/definition.ts';
import { sendsSecret } from './definition/traits.ts';
import { signaturePlaces } from './interpreter/signatures.ts';
import type { HeaderList, WebhookRequest } from './request.ts';

export const HIDDEN_CREDENTIAL = '[hidden]';

/** `X-Api-Key`, `apiKey`, `API_KEY_2` and `api[key]` all become `…api-key`. */
const inWords = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .replace(/[^a-z\d]+/gi, '-')
    .replace(/(?<![\d-])[\d-]+$/, '')
    .toLowerCase();

/** These names mean a credential wherever they stand. */
const SURE_NAME =
  /(?:authorization|cookies?|secret|password|passwd|passphrase|passcode|credentials?|protection-bypass|verif-hash|(?:api|access|account|secret|private|signing|hmac|auth|functions|subscription|master)-?key|(?:access|refresh|auth|api|bearer|bot|id|session|security|private|secret|verify)-?token|jwt-assertion)$/;

/** These mean one in a header, a query or a setting. In an event's own fields they are mostly ids. */
const LIKELY_NAME = /token$|(?:^|-)(?:key|auth|authentication|jwt|pass|pwd|session|session-?id)$/;
const HARMLESS_NAME =
  /(?:idempotency|idempotence|dedup|deduplication|event|routing|partition|cache|public|publishable|websocket|page|continuation)-?(?:key|token)$|allow-credentials$/;

/** For the name of a header, a query parameter or a setting. */
export function isCredentialName(name: string): boolean {
  const words = inWords(name);
  return (SURE_NAME.test(words) || LIKELY_NAME.test(words)) && !HARMLESS_NAME.test(words);
}

// It may follow `\n` or `%20`, but is not looked for inside a long word, which would be slow.
const JWT = /(?<![\w-]{3})eyJ[\w-]{8,4096}\.[\w-]{2,16384}\.[\w-]{0,2048}/;

/** The first group of each, or else the whole match, is a credential under any name. */
const SHAPES = [
  JWT,
  /\b(?:[Bb]earer|BEARER|Basic) ((?=[\w.~+/-]{0,200}(?:[\d=]|[a-z][A-Z]))[\w.~+/-]{8,4096}={0,2}|[\w.~+/-]{24,4096})/,
  // The password in `https://name:password@example.com/`.
  /:\\?\/\\?\/[^/@:\s"']{0,200}:([^/@\s"'[]{1,200})@/,
  // The signature of a URL that Azure, AWS or Google Cloud has signed, which is all that its holder needs.
  /(?:[?&]sv=[^\s"']{0,500}?&sig|[?&]X-(?:Amz|Goog)-Signature)=([\w%+/=-]{16,2048})/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^-]{1,8192})/,
  // Prefixes that vendors put on their secrets and access tokens.
  /(?<![A-Za-z\d])(?:whsec_|whsk_|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|xapp-|shp(?:at|ca|pa|ss)_|sq0(?:csp|atp)-|pdl_ntfset_|polar_(?:whs|oat)_|APP_USR-)[\w+/-]{8,4096}={0,2}/,
].map(({ source }) => new RegExp(source, 'dg'));

// A name and its value, as a header, a setting, a query, JSON or XML writes them, perhaps inside a quoted string.
// The search starts from the name's last word, which keeps it quick on a large body.
const NAME =
  /(?:authorization|authentication|auth|cookies?|secret|pass(?:word|wd|phrase|code)?|pwd|verif-hash|credentials?|key|token|jwt|assertion|session(?:[-_]?id)?|code)(?:[-_]?\d{1,2})?(?<=(?<name>[\w-]{1,80}))/;
const SEPARATOR =
  /(?:\\{0,3}["']\]?)?[ \t]{0,9}(?:=>|:=|[:=](?!=))(?:\s{1,20}string\(\d{1,5}\) |\[\]string\{|[ \t]{0,9}\[?)(?=[^\s=])|\\{0,3}["'](?:, ?(?:"value": ?\[?)?| value=)(?=b?\\{0,3}["'][^"']{0,200}\d)|(?<=<[\w:-]{1,80})>(?=[^<\s]{1,8192}<\/)/;
// A quoted value is looked at and not used up, since it may hold the next name.
const VALUE =
  /b?\\{0,3}["'`](?=(?<quoted>[^"'`\r\n]{0,8191}[^"'`\r\n\\]))|(?<bare>[^\s"'`&,;{}()<>[\]\\]{1,8192})/;
const FIELD = new RegExp(`${NAME.source}(?:${SEPARATOR.source})(?:${VALUE.source})`, 'dgi');

/** What stands where a credential was taken out, or is still to be put in. */
const PLACEHOLDER =
  /^(?:null|nil|none|true|false|undefined|hidden|secret|redacted|filtered|[[<$%{].*[\]>}%]|\$[A-Z_]+)$|\*{3}|…/i;
/** In `["&passphrase="],["…"]`, the quote after the name ends a string, and opens no value. */
const BETWEEN_STRINGS = /^[[\]{},: ]+$/;
/** `process.env.SECRET`, `settings.secret` or `getSecret(`: code that fetches a value, and is not one. */
const CODE = /^[$@]?[a-z_]+(?:(?:\.|::|->)[a-z_]+)+|^[$@]?[a-z_.]+[([]/i;

/** Azure Functions takes its key as `?code=`. A short code is something else. */
const isCredentialParameter = (name: string, value: string) =>
  isCredentialName(name) || (name === 'code' && value.length >= 20);

type Span = [start: number, end: number];

/** Whether a name at this position is that of a query parameter. */
function isInQuery(text: string, position: number): boolean {
  const before = text.slice(Math.max(0, position - 2000), position);
  // Go's JSON and HTML each have their own way to write the ampersand.
  const followsAmpersand = ['&', '&amp;', '\\'].some((ending) => before.endsWith(ending));
  return before.endsWith('?') || (followsAmpersand && /\?[^\s"']*$/.test(before));
}

/** `X-Token`, `Api-Key` or `GITHUB_TOKEN`, as opposed to a field of an event. */
const isHeaderOrSetting = (name: string) => /^x-|^[A-Z]\w*-|^[A-Z\d_]+$/.test(name);

/** A value with no quotes may be code, or the rest of a sentence. */
function unquotedSpan(text: string, name: string, [start, end]: Span): Span | undefined {
  const value = text.slice(start, end);
  if (CODE.test(text.slice(start, end + 1)) && !/\d/.test(value)) return undefined;
  // These two hold spaces and semicolons, so they run to the end of the line.
  if (/(?:authorization|cookie)$/i.test(name))
    return [start, start + text.slice(start, start + 8192).search(/[\r\n]|\\[rn]|$/)];
  const isProse = /\s/.test(text.charAt(start - 1)) && !isHeaderOrSetting(name) && !/\d|.{16}/.test(value);
  return isProse ? undefined : [start, end];
}

function spanOfField({ input: text, groups = {}, indices }: RegExpExecArray): Span | undefined {
  const { name = '', quoted, bare = '' } = groups;
  const spans = indices?.groups ?? {};
  const [value, span] = quoted ? [quoted, spans.quoted] : [bare, spans.bare];
  if (!span || !spans.name || PLACEHOLDER.test(value) || BETWEEN_STRINGS.test(value)) return undefined;
  if (isInQuery(text, spans.name[0])) return isCredentialParameter(name, value) ? span : undefined;
  if (!isCredentialName(name) || !(isHeaderOrSetting(name) || SURE_NAME.test(inWords(name))))
    return undefined;
  return quoted ? span : unquotedSpan(text, name, span);
}

/** In order, with none inside another. */
function credentialSpans(text: string): Span[] {
  const spans = [
    ...Array.from(text.matchAll(FIELD), spanOfField),
    ...SHAPES.flatMap((shape) => Array.from(text.matchAll(shape), ({ indices }) => indices?.at(-1))),
  ].filter((span) => !!span);
  const merged: Span[] = [];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The credentials in any text: a log, a body, a settings file or source code. */
export const credentialsIn = (text: string) => credentialSpans(text).map((span) => text.slice(...span));

/** Sixteen or more characters that read as no word and no file's name. */
const isOpaque = (value: string) =>
  /^\S{16,}$/.test(value) && /\d|[a-z][A-Z]/.test(value) && !/\.[a-z][a-z\d]{1,3}$/i.test(value);

/** An event's own fields that would be credentials in a header, and whose values could be. */
export const eventTokensIn = (text: string) =>
  Array.from(text.matchAll(FIELD), ({ groups: { name = '', quoted, bare = '' } = {} }) => ({
    name,
    value: quoted ?? bare,
  })).filter(({ name, value }) => isOpaque(value) && isCredentialName(name));

/** The text with `[hidden]` in place of each credential. */
export function hideCredentials(text: string): string {
  const edges = [0, ...credentialSpans(text).flat()];
  return edges
    .map((edge, index) => (index % 2 ? HIDDEN_CREDENTIAL : text.slice(edge, edges[index + 1])))
    .join('');
}

/**
 * Where a scheme keeps its signature, its time and its id. Whatever their names, these are no credentials.
 * Other values that it signs may be, and so is a header that holds the secret itself.
 */
export const publicPlaces = (definition: Definition, headers: HeaderList): Place[] =>
  [
    ...(sendsSecret(definition) ? [] : signaturePlaces(definition, headers)),
    definition.timestamp,
    definition.messageId,
  ].filter((place) => !!place);

const SIGNED_TOKEN = new RegExp(`^(?:\\w+ )?${JWT.source}$|^Bearer [\\w+/-]+={0,2}$`);
// `X-Webhook-Token: sha256=5f1d…`, from a sender whose scheme we do not know yet.
const LABELLED_DIGEST = /^(?:\w{1,8}[=,]|HMAC).{0,200}[\w+/-]{27}/;

/** A header's value, with any credential hidden. A value that holds none comes back unchanged. */
export function hideInHeader(name: string, value: string, places: readonly Place[] = []): string {
  const isPublic = places.some(
    (place) => 'header' in place && place.header.toLowerCase() === name.toLowerCase(),
  );
  if (isPublic) return SIGNED_TOKEN.test(value) ? value : hideCredentials(value);
  const isSignature = /token$/i.test(name) && LABELLED_DIGEST.test(value);
  return value && isCredentialName(name) && !isSignature ? HIDDEN_CREDENTIAL : hideCredentials(value);
}

/** A URL, or a path and query, with any credential hidden. One that holds none comes back unchanged. */
export function hideInUrl(url: string, places: readonly Place[] = []): string {
  const [address = '', ...parameters] = url.split(/(?=[?&][^?&=]*=)/);
  const found = credentialsIn(url);
  // Beside a sender that signs in a header, a signature in the query is the receiver's own key to its URL.
  const signsInHeader = places.some((place) => 'header' in place);
  const shown = parameters.map((parameter) => {
    const [[name, value] = ['', '']] = new URLSearchParams(parameter.slice(1));
    if (!value || places.some((place) => 'query' in place && place.query === name)) return parameter;
    const isCredential =
      isCredentialParameter(name, value) ||
      (signsInHeader && /^sig(?:nature)?$/i.test(name)) ||
      credentialsIn(value).length > 0 ||
      found.some((each) => parameter.endsWith(`=${each}`) && each.length >= 16);
    return isCredential ? parameter.replace(/=.*/s, `=${HIDDEN_CREDENTIAL}`) : parameter;
  });
  return hideCredentials(address) + shown.join('');
}

/** Where the request's URL or headers hold a credential, as in "the api-key header". Undefined if nowhere. */
export function placeOfCredential(
  { url = '', headers }: Pick<WebhookRequest, 'url' | 'headers'>,
  places: readonly Place[],
): string | undefined {
  if (hideInUrl(url, places) !== url) return 'the URL';
  const header = headers.find(([name, value]) => hideInHeader(name, value, places) !== value);
  return header && `the ${header[0]} header`;
}
