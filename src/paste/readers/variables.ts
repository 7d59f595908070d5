// A paste that names no header: a signature's value, a body, or the variables that a verifier printed.

import { toText } from '../../core/bytes.ts';
import { withHeader } from '../../core/request.ts';
import { openLevels } from '../syntax/brackets.ts';
import { undoEscapes } from '../syntax/escapes.ts';
import { JSON_OPENING, namesOwnDigest, SIGNED_FIELD } from '../syntax/names.ts';
import { matchAt, matchEnd, type Range, skipSpace } from '../syntax/text.ts';
import { readAt } from './body-at.ts';
import { type Candidate, leaveOut, type Source, textBody } from './candidate.ts';
import { findBody, findBodyAround } from './loose-body.ts';
import { bodiesToEnd } from './message-body.ts';
import { bodiesBeside } from './print-fields.ts';

// `t=1783380000,v1=5f1d…`, `ts=1783380000;h1=5f1d…`, `v1,qL3x…` or `sha256=5f1d…`
const LABELLED_DIGEST =
  /(?<![\w&?])(?:ts?=\d{1,20}[,;] ?[a-z]{1,9}\d?(?==)|t=\d{1,20}, ?v\d|v\d[ab]?,[\w+/]{20}|(?:v\d|sha\d{1,3})=[\w+/]{20})(?:[\w+/=,.…*<>[\]-]|;(?=\w{1,9}=)| (?=v\d|t=)){0,2000}/g;
// In base64, an ECDSA signature always opens like `MEUCI`, so it needs no label.
const ECDSA_SIGNATURE = /(?<![\w+/])ME[QUY]CI[\w+/]{85,91}={0,2}/g;
const DIGEST_VALUE = /[\da-f]{40,128}|[\w+/-]{27}=|[\w+/-]{43}=?|[\w+/-]{86}(?:==)?|t=[^\n"'`]{1,500}/;
// The value ends its line, alone or after a label: `receivedSignature 5f1d…`, `hmac header: sha256 5f1d…` or `[Invalid signature=qL3x…=]`.
const PLAIN_DIGEST = new RegExp(
  `(?<![^\\n])(?:[^\\n]{0,120}(?<!\\?\\w\\S{0,120})(?:sig\\w*|hmac(?:_?header)?|digest)(?:(?: [a-z]{1,20})? ?[:=] ?| )| {0,3}[*-] )?["'\`]?((?:sha\\d{1,3} )?(?:${DIGEST_VALUE.source}))["'\`\\])>]{0,3}[ \\t]*(?![^\\r\\n])`,
  'gi',
);
// `mySignature` or `local hmac`. These may also mean the sender's, if there is no other.
const PERHAPS_OWN =
  /(?<![a-z])(?:my|our|local|server)[ _]?(?:sig|hmac|digest)|(?:sig\w{0,9}|hmac|digest)[ _]local/i;
// `requestTimestamp=1783380000`, `timestamp = '1783380000'`, or a log line of the number alone.
const TIMESTAMP = /timestamp\w{0,20}(?: ?[:=] ?| )["']?(\d{10,13})\b|(?:INFO|DEBUG)\W{1,3}(\d{10})[ \t]*$/gim;
// Invalid request signature detected (signature: v0=5f1d…, timestamp: 1783380000, body: token=a1&text=hi)
const BOLT_LINE = /signature detected \(signature: (v0=\w+), timestamp: (\d+), body: (.*)\)(",?)?[ \t]*$/my;
const SEARCHED = 4000;

/** What a program calls the signature once it has taken it out of its header. */
export const SIGNATURE_VARIABLE = /^(?:sig\w*|header)$/;

/** The first part of the text that is not blanked out. */
function openingOf({ visible }: Source): Range & { text: string } {
  const start = skipSpace(visible);
  return { start, end: start + SEARCHED, text: visible.slice(start, start + SEARCHED) };
}

/** The sender's signature, and the one that the person's own code made. Their labels tell them apart. */
function signaturesIn(source: Source) {
  const { start, text } = openingOf(source);
  const values = [LABELLED_DIGEST, ECDSA_SIGNATURE, PLAIN_DIGEST].flatMap((pattern) =>
    [...text.matchAll(pattern)].map((match) => {
      const value = match[1] ?? match[0];
      // The label may stand on the line above, as a heading.
      const lead = text.slice(0, match.index + match[0].lastIndexOf(value)).slice(-69);
      const [label = ''] = /[^\n,;]{0,60}\W{0,9}$/.exec(lead) ?? [];
      const at = { start: start + match.index, end: start + matchEnd(match) };
      return { ...at, label, text: value.trim().replace(/[,\]]$/, '') };
    }),
  );
  const others = values.filter(({ label }) => !namesOwnDigest(label));
  const sent = others.find(({ label }) => !PERHAPS_OWN.test(label)) ?? others[0];
  const isOwn = ({ label }: { label: string }) => namesOwnDigest(label) || PERHAPS_OWN.test(label);
  const own = values.find((value) => value !== sent && isOwn(value));
  return { sent, computed: own?.text };
}

/** Adds the verifier's other arguments, where they are printed too: the timestamp, the URL and a form's fields. */
function withArguments(candidate: Candidate, source: Source): Candidate {
  const { text } = openingOf(source);
  let { headers, bodies } = candidate;
  const fields = candidate.container ? [] : bodiesBeside(source.text, candidate.headersAt?.start ?? 0);
  if (fields[0]?.state === 'exact') bodies = fields;
  // A timestamp between braces is a field of the body.
  const time = [...text.matchAll(TIMESTAMP)].find(({ index }) => openLevels(text.slice(0, index)) === 0);
  if (time && !headers.some(([name]) => /timestamp$|^ts$/.test(name)))
    headers = withHeader(headers, 'timestamp', time[1] ?? time[2] ?? '');
  // A verifier that takes `params` takes a form's decoded fields. Beside a body, they are a route's.
  const hasBody = /^\w{0,12}(?:body|payload)/im.test(source.visible);
  const params = !hasBody && /^params ?[:=]\s*/im.exec(source.visible);
  if (params) {
    headers = withHeader(headers, 'content-type', 'application/x-www-form-urlencoded');
    bodies = readAt(source, matchEnd(params), 'params', { headers }).bodies;
  }
  const url = candidate.url ?? /\burl ?[:=] ?["']?(https?:\/\/[^\s"']+)/i.exec(text)?.[1];
  return { ...candidate, headers, bodies, url };
}

/** Slack's Bolt for Python logs the whole request on one line when it refuses it. */
export function readBoltLine({ text }: Source): Candidate | undefined {
  const match = matchAt(BOLT_LINE, text, Math.max(0, text.indexOf('signature detected (')));
  if (!match) return undefined;
  const [line, signature = '', timestamp = '', body = '', endsString] = match;
  const start = match.index + line.indexOf(', body: ') + ', body: '.length;
  const at = { start, end: start + body.length };
  const found = textBody(endsString ? undoEscapes(body) : body, at, 'no-end');
  return {
    format: "Bolt's log line",
    headers: Object.entries({ 'x-slack-signature': signature, 'x-slack-request-timestamp': timestamp }),
    headersAt: { start: match.index, end: start },
    bodies: [leaveOut(found, text, [{ start: matchEnd(match), end: text.length }])],
  };
}

/** `printed` is the same text as a reader of headers saw it, in which one "header" is a variable such as `sig`. */
export function readVariables(source: Source, printed?: Candidate): Candidate {
  const { text, visible } = source;
  const opening = openingOf(source);
  const isData = JSON_OPENING.test(opening.text);
  const { sent, computed } = isData ? { sent: undefined, computed: undefined } : signaturesIn(source);
  const bareSignature = printed?.headers.find(([name]) => SIGNATURE_VARIABLE.test(name))?.[1];
  // Deep in a print that holds no other body, `signature` is a field of the body.
  const isField =
    !printed?.bodies.length && openLevels(visible.slice(0, (printed?.headersAt?.start ?? 0) + 1)) > 1;
  const isRecord = printed && (printed.headers.length > 1 || (printed.container && printed.bodies[0]));
  if (printed && bareSignature && !isField && (isRecord || !sent))
    return withArguments({ ...printed, bareSignature, computed }, source);
  if (sent) {
    const bodies = findBodyAround(source, sent, { headers: [] });
    const value = { format: 'signature value', headers: [], bareSignature: sent.text, headersAt: sent };
    return withArguments({ ...value, computed, bodies }, source);
  }
  // `{'live': …`, `{ live: …` and `{"live"=>…` are prints of a parsed body.
  const isJson = isData && !/^\[?\s*\{\s*(?:u?'|\w+:|"[^"]*" ?=>)/.test(opening.text);
  const isAlone = skipSpace(text) === opening.start;
  const whole = { start: 0, end: text.length };
  const found = isJson && isAlone ? bodiesToEnd(source, 0, []) : findBody(source, whole, { headers: [] });
  // Data beside code is more often its output, unless it carries a signature.
  const bodies = visible === text ? found : found.filter(({ bytes }) => SIGNED_FIELD.test(toText(bytes)));
  return { format: bodies.length > 0 ? 'body alone' : 'unrecognised text', headers: [], computed, bodies };
}
