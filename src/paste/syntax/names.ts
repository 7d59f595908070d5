// Header names are recognised by their shape, so that a sender needs no entry here to be read.

import { type HeaderList, headerValue } from '../../core/request.ts';
import { matchAt } from './text.ts';

const WORDS_BEFORE = '(?:[a-z\\d]{1,20}[-_]){1,6}';
const SIGNATURE_WORD = '(?:signature|hmac|hmacsignature)(?:[-_][a-z\\d]{1,20}){0,3}';
// webhook-id, x-slack-request-timestamp, twitch-eventsub-message-id, x-pigeonfiles-event
const SIGNED_NAME = `(?:webhook|svix)[-_](?:id|timestamp)|x[-_]${WORDS_BEFORE}(?:timestamp|id|event|delivery|topic|headers)|[a-z]{2,20}-(?:[a-z]{1,20}-){0,3}(?:timestamp|message-id)`;
const USUAL_NAME = 'content[-_](?:type|length|encoding)|transfer[-_]encoding|user[-_]agent';

/** A header's name that plays a part in signing, or that describes the body. */
export const KNOWN_NAME = new RegExp(
  `(?<![a-z\\d])(?:${WORDS_BEFORE}${SIGNATURE_WORD}|${SIGNED_NAME}|${USUAL_NAME})`,
  'i',
);
const WHOLE_KNOWN_NAME = new RegExp(`^(?:${KNOWN_NAME.source}|hmacsignature|x-[a-z\\d-]{1,60})$`);
const SIGNATURE_NAME = new RegExp(`^(?:${WORDS_BEFORE}${SIGNATURE_WORD}|hmacsignature)$`);

export const PROGRAM = /curl(?:\.exe)?|wget|Invoke-(?:WebRequest|RestMethod)/;
/** A program that sends a request, and the start of an option or an address. */
export const COMMAND = new RegExp(`\\b(?:${PROGRAM.source})(?=\\s+(?:[-'"^\\\\\`$@]|[\\w-]+[.:/]))`);

export const JSON_OPENING = /^(?:\{|\[\s*[{"])/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with ESC.
export const COLOUR = /\x1b\[[\d;]{0,40}[mK]/g;

// Between a name and its value stand punctuation, colours and a few words of notation, as in `["…"]=> string(64) "`.
const GAP = `(?:${COLOUR.source}|[^\\w\\x1b]){1,200}`;
const VALUE_FOLLOWS = `(?=(?!"(?:${COLOUR.source}|\\s)*\\n)${GAP}(?:(?:b|values?|string|array)${GAP}){0,2}(?:ts?=|[\\w+/]{0,40}\\d))`;
// The pattern starts at the telling word, which is quick to find. The words before it are added afterwards.
const SIGNATURE_WITH_VALUE = new RegExp(`[-_]${SIGNATURE_WORD}(?![-_]\\d)${VALUE_FOLLOWS}`, 'gi');
// "event_signature": "0x5f…" is a field of a body. "stripe_signature": "t=…" is a header in a log record.
// `&order_signature=5f…` is a field of a query or a form.
const BODY_FIELD = /[?&][\w-]+=|"(?!HTTP_|x_)[a-z\d_]+\\?": ?\\?"(?!t=|v\d[,=]|sha\d+=)/iy;

export const OWN_DIGEST = /computed|calculated|generated|expected/i;

/** Whether a name says that the digest is one that the person's own code made. A match on it proves nothing. */
export const namesOwnDigest = (name: string) => OWN_DIGEST.test(name);

/** A text that is long enough to be a whole digest, in hex or in padded base64. */
export const DIGEST = /[\da-f]{40}|[\w+/-]{27,90}=/;

// `: t=1783380000,s=5f1d…`, or in a HAR file `", "value": "5f1d…`
const DIGEST_FOLLOWS = `(?=(?:",\\s{0,80}"value)?["']?\\s?[:=\\t]>?[^\\n{]{0,60}?(?:${DIGEST.source}|[\\w+/-]{43}))`;

const SIGNING_NAME = `(?:[a-z\\d]{1,20}-){1,6}${SIGNATURE_WORD}|(?:webhook|svix)-(?:id|timestamp)|x-[a-z-]{1,60}-timestamp`;
const ANY_NAME = `(?:[a-z\\d]{1,20}-){1,6}[a-z\\d]{1,20}|authorization(?!\\W{1,20}(?:value\\W{1,9})?(?:bearer|basic))`;

/** Where no signature header has a value, the first of these that matches is the anchor. */
const LESSER_ANCHORS = [
  new RegExp(`(?<=HTTP_|^|[^a-z\\d_-]|\\\\n)(${SIGNING_NAME})`, 'i'),
  /(?<=HTTP_)(\w{1,60}_(?:SIGNATURE|TIMESTAMP|ID)\w{0,20})/,
  /\b(HmacSignature|hmacsignature)\b/,
  // Any header that holds something as long as a digest: `X-Acme-Token: t=1783380000,s=5f1d…`. A date is no name.
  new RegExp(`(?<![\\w-])(?!sha-\\d|\\d{4}-\\d\\d-)(${ANY_NAME})${DIGEST_FOLLOWS}`, 'i'),
  // A variable, such as `sig`. Bare hex under a quoted key is more often a field of the body.
  /(?<![\w-]|(?:computed|calculated|generated|expected|my|our) )(sig\w{0,20}|header)(?=["']? ?[:=]>? ?b?["']?(?:ts?=\d|v\d[,=]|sha\d{1,3}[= ]\w{20}|(?<!": ?")(?:[\da-f]{64}|[\w+/]{43}=|ME[QUY]CI[\w+/]{85})))/i,
];

// It is a field of a log's record, though, where the body stands beside it as a string.
const FLAT_RECORD = /^[^{]*\{[^{]*"(?:raw_?)?body": ?"/i;
const SIGNATURE_FIELD = new RegExp(`\\b(sig(?:nature)?)(?=":)${DIGEST_FOLLOWS}`);

/** A key whose value is a list of headers. It shows a request whatever those headers are called. */
export const HEADERS_KEY = /\b[Hh]eaders(?:\\?["'])?(?:\s?(?::|=>?)\s?[{[]|\]? ?=>\s{0,80}(?:[Aa]rray|$))/;
const ANY_HEADER = new RegExp(
  `([Cc]ontent-(?:[Tt]ype|[Ll]ength)|[Uu]ser-[Aa]gent|CONTENT[_-]TYPE|(?:(?<![\\w-])(?:[Xx]-[\\w-]{1,60}|[A-Za-z]{1,20}-[Hh]ash)|(?<![^\\n])[Hh]ost)(?=["']?[:\\t]))|${HEADERS_KEY.source}`,
);

/** A signature in a body or a query: `"signature":`, `hmac=`. */
export const SIGNED_FIELD = /(?:signature|hmac|\bsign|\bhash)\w{0,9}["']?\s?[:=]/i;

/** The header name that the reading starts from. What stands before it tells the format and the wrappers. */
export interface Anchor {
  index: number;
  name: string;
}

/** The name of an anchor on the key of a list of headers. No header can have it. */
export const HEADER_LIST = ':';

const hyphenated = (name: string) => name.toLowerCase().replaceAll('_', '-');

/** The start of the name that runs up to a position, without an escape, a colour code or HTTP_ in front. */
function nameStart(text: string, position: number): number {
  const from = Math.max(0, position - 100);
  const [, name = ''] =
    /(?:\\[nrt]|[[;]\d{1,2}m|[^\w-]|^)-*(?:HTTP_)?([\w-]*)$/.exec(text.slice(from, position)) ?? [];
  return position - name.length;
}

/** The next signature header that has a value, at or after a position. */
export function nextSignature(text: string, position: number): (Anchor & { end: number }) | undefined {
  for (let match = matchAt(SIGNATURE_WITH_VALUE, text, position); match; ) {
    const index = nameStart(text, match.index);
    const end = match.index + match[0].length;
    const isHeader = index < match.index && !(index > 0 && matchAt(BODY_FIELD, text, index - 1));
    if (isHeader && !namesOwnDigest(text.slice(index, end)))
      return { index, end, name: hyphenated(text.slice(index, end)) };
    match = matchAt(SIGNATURE_WITH_VALUE, text, end);
  }
  return undefined;
}

function anchorOf(pattern: RegExp, text: string): Anchor | undefined {
  const match = pattern.exec(text);
  return match ? { index: match.index, name: hyphenated(match[1] ?? HEADER_LIST) } : undefined;
}

/** The name that is likeliest to be a signature's, and the first name of any header. */
export function anchorsIn(text: string): { likeliest?: Anchor; first?: Anchor } {
  const first = anchorOf(ANY_HEADER, text);
  let likeliest: Anchor | undefined = nextSignature(text, 0);
  for (const pattern of LESSER_ANCHORS) likeliest ??= anchorOf(pattern, text);
  if (!likeliest && FLAT_RECORD.test(text)) likeliest = anchorOf(SIGNATURE_FIELD, text);
  return { likeliest: likeliest ?? first, first };
}

export const isSignatureName = (name: string) => SIGNATURE_NAME.test(name) && !name.includes('_');

export const isKnownName = (name: string) => WHOLE_KNOWN_NAME.test(name) && !name.includes('_');

/** The header that a printed key stands for: WSGI, Rack and PHP write `HTTP_X_SIGNET_SIGNATURE`. */
export function headerName(key: string): string {
  if (key.length > 200) return '';
  if (!/[_.]/.test(key)) return key.toLowerCase();
  const name = hyphenated(key.replace(/^HTTP_|^[\w.]*headers?\./i, ''));
  return key.startsWith('HTTP_') || isKnownName(name) ? name : key.toLowerCase();
}

export const expectsJson = (headers: HeaderList) => /[/+]json/i.test(headerValue(headers, 'content-type'));

/** What programs and people call a body, as a key or as a label. */
export const BODY_NAME =
  /(?:raw_?request_?|[a-z]{1,9}[._]?)?(?:raw_?)?(?:body|payload)(?:[._]?(?:raw|text|str|string|bytes|buffer|json|base64|b64|hex)){0,2}|(?:raw|post|raw_post|form|request)[ ._]?(?:data|content|vars)/i;

/** What frameworks call a parsed body, as in Rails's `Parameters: {…}`. */
export const PARSED_BODY_LABEL = /\b(?:params|parameters|json|form)\b(?=$| ?[:=] ?\{)/i;

/** Whether a body's name promises the bytes from before any parsing. */
export const namesRawBody = (name: string) => /raw|b(?:ase)?64|hex|bytes|buffer/i.test(name);

/** The start of a line of JSON, after any prefix, up to its brace. */
export const JSON_LINE = /^[^{"'\n]*(?=\{")/;

/** The key or the label in front of a body. */
export const BODY_LABEL = new RegExp(`(?<![\\w/-])(?:${BODY_NAME.source})(?:["']| \\(\\w+\\))?\\s?[:=]`, 'i');
