// Asks the readers what a text may be, and chooses one answer.
import {
  asLongShot,
  bodyBefore,
  type Candidate,
  type FoundBody,
  mainBody,
  type Reader,
  Source,
} from './readers/candidate.ts';
import { readCommand } from './readers/command.ts';
import { undoDisplay } from './readers/dashboards.ts';
import { readHeaderLines, readHttp } from './readers/header-lines.ts';
import { findBodyAround } from './readers/loose-body.ts';
import { QUOTED_STRING, readJsonLine, readPrint } from './readers/print.ts';
import { loneUrl, requestLineAbove } from './readers/request-line.ts';
import { readScattered } from './readers/scattered.ts';
import { readBoltLine, readVariables, SIGNATURE_VARIABLE } from './readers/variables.ts';
import { ENOUGH_OF_A_LINE, kindOfLine } from './segment/line-kinds.ts';
import { strayRequestAt } from './segment/strays.ts';
import { CURL_TRACE, unwrap, unwrapEscapes } from './segment/wrappers.ts';
import { declaredLength } from './syntax/http.ts';
import { type Anchor, anchorsIn, HEADER_LIST } from './syntax/names.ts';
import type { Unwrapped, Unwrapper } from './syntax/rewrite.ts';
import { findFrom, lineAt, lineStart, type Range } from './syntax/text.ts';
import { logTime } from './syntax/time.ts';

const MOST_WRAPPERS = 5;

/** The places that a candidate accounts for. */
export const placesOf = ({ container, headersAt, bodies }: Candidate): Range[] =>
  [container, headersAt, mainBody(bodies)?.at].filter((place) => !!place);

/** The body may stand outside a fence or a quote, or in the command that printed a trace. */
function bodiesOutside(source: Source, anchor: Anchor, inside: Unwrapped, { headers }: Candidate) {
  const around = () => (inside.region ? findBodyAround(source, inside.region, { headers }) : []);
  if (inside.wrapper !== CURL_TRACE) return around();
  const sent = readCommand(source, anchor)?.bodies;
  if (sent?.length) return sent;
  // curl prints the response's body and not the request's, so only the length can vouch for a text below the response.
  const response = findFrom(/\n< HTTP/g, source.text, anchor.index);
  const isSent = ({ at, bytes }: FoundBody) => at.end <= response || bytes.length === declaredLength(headers);
  return around().map((body) => (isSent(body) ? body : asLongShot(body)));
}

const insideOf =
  (unwrapper: Unwrapper): Reader =>
  (source, anchor, readInner) => {
    const inside = unwrapper(source.text, anchor.index, source.wrappers);
    const found = inside && readInner(inside.text, inside.wrapper);
    if (!inside || !found) return undefined;
    const bodies = found.bodies.map((body) => bodyBefore(body, inside));
    if (!mainBody(bodies)) bodies.unshift(...bodiesOutside(source, anchor, inside, found));
    return {
      ...found,
      guess: found.guess ?? (inside.isDoubtful ? 'elsewhere' : undefined),
      headersAt: found.headersAt && inside.placeBefore(found.headersAt),
      container: found.container && inside.placeBefore(found.container),
      bodies,
    };
  };

/** In order. The first that knows the format reads all of it. */
const READERS: Reader[] = [
  insideOf(unwrap),
  readCommand,
  readHeaderLines,
  readPrint,
  insideOf(unwrapEscapes),
  readScattered,
];

/** The start of a digest, a time or a token. */
const VALUE = /^ts?=|(?<![\w+/])(?!sha\d|base64)(?=[\w+/]*\d)[\w+/]{6}|[\w+/]{20}/i;

const LIST_OR_HEADING = /^\s*(?:[-*•]|#+|\d+\.) /;

// `'stripe-signature': signature,` is code, since a print would put quotes round the value too.
const NAME_AND_VARIABLE =
  /-\w+["'] ?(?::|=>) ?(?!undefined|null|nil|true|false)[$a-z][A-Za-z_.]*(?:[,([]|\s*\}|$)/;

/** A sentence or a piece of code that speaks of a header is no request, and its next word is no value. */
function isRemark({ text }: Source, { headers, method, headersAt }: Candidate, { index }: Anchor): boolean {
  if (method || headers.length === 0 || headers.some(([, value]) => VALUE.test(value.slice(0, 200))))
    return false;
  const line = lineAt(text, lineStart(text, index))
    .slice(0, ENOUGH_OF_A_LINE)
    .replace(LIST_OR_HEADING, '')
    .trim();
  const written = headersAt ? text.slice(lineStart(text, headersAt.start), headersAt.end) : '';
  const isSentence = line.split(/ [a-z]+(?![\w-])/i).length > 2 && kindOfLine(line) === 'prose';
  return isSentence || NAME_AND_VARIABLE.test(written);
}

/** Reads a text that stands inside the source. */
const readerInside = (source: Source, read: typeof readRequest) => (text: string, wrapper: string) => {
  const inner = new Source(text, [...source.wrappers, wrapper]);
  const found = source.wrappers.length < MOST_WRAPPERS ? read(inner) : undefined;
  if (!found) return undefined;
  // Places inside a string are lost on the way out, so what it holds besides the request is judged here.
  const isShared = wrapper === QUOTED_STRING && strayRequestAt(inner, placesOf(found)) !== undefined;
  const { wrappers = [], guess } = found;
  return { ...found, wrappers: [wrapper, ...wrappers], guess: isShared ? 'shared' : guess };
};

function readFrom(source: Source, anchor: Anchor): Candidate | undefined {
  // As it is written, since `sig_header` is a variable and `Signature-Input` is not.
  const written = source.text.slice(anchor.index, anchor.index + anchor.name.length);
  const isVariable = SIGNATURE_VARIABLE.test(written.toLowerCase());
  for (const reader of READERS) {
    const candidate = reader(source, anchor, readerInside(source, readRequest));
    if (candidate && isRemark(source, candidate, anchor)) return undefined;
    if (candidate) return withContext(source, { isVariable, ...candidate }, anchor.index);
  }
  return undefined;
}

/** Adds what the text above the headers says: the method and the URL, the time, and the tool that showed them. */
function withContext({ visible }: Source, found: Candidate, position: number): Candidate {
  const above = found.url ? {} : requestLineAbove(visible, position);
  const { method = above.method, url = above.url, receivedAt = logTime(visible, position) } = found;
  const candidate = { ...found, method, url, receivedAt };
  if (found.wrappers?.length) return candidate;
  return undoDisplay(candidate, visible.slice(Math.max(0, position - 4000), position));
}

/** A logger that sorts its fields puts the headers after the body. */
function requestBelow(source: Source, found: Candidate): Candidate | undefined {
  const end = Math.max(...placesOf(found).map((place) => place.end));
  const { likeliest } = anchorsIn(source.visible.slice(end));
  return likeliest && readFrom(source, { ...likeliest, index: end + likeliest.index });
}

/** The request around the signature, unless that stands in the body of another request. */
function readRequest(source: Source): Candidate | undefined {
  const declared = readHttp(source) ?? readJsonLine(source);
  if (declared) return declared;
  const { likeliest, first } = anchorsIn(source.visible);
  if (!likeliest) return readCommand(source, { index: source.text.length });
  const signed = readFrom(source, likeliest);
  const holdsSigned = ({ at, isLongShot }: FoundBody) =>
    !isLongShot && at.start <= likeliest.index && likeliest.index < at.end;
  const below = signed?.guess === 'nested' ? requestBelow(source, signed) : undefined;
  if (below?.bodies.some(holdsSigned)) return below;
  const { start } = signed?.container ?? signed?.headersAt ?? { start: Number.POSITIVE_INFINITY };
  const outer = first && first !== likeliest && first.index < start ? readFrom(source, first) : undefined;
  if (!signed || !outer) return signed ?? outer;
  // One header in the middle of a text may only be a remark about it.
  const opensText = !source.text.slice(0, outer.headersAt?.start).trim();
  const isRequest = first?.name === HEADER_LIST || outer.headers.length > 1 || opensText;
  return isRequest && outer.bodies.some(holdsSigned) ? outer : signed;
}

/** Always gives a reading, though it may be "unrecognised text". */
export function choose(source: Source): Candidate {
  const request = readRequest(source);
  // In a whole request, `Signature` is a header's name like any other.
  if (request && (!request.isVariable || request.format === 'raw HTTP' || request.format === 'curl command'))
    return request;
  const variables = readBoltLine(source) ?? readVariables(source, request);
  // A body over several lines is whole only once their prefixes are off. A prefix may hold a label, so both must agree.
  const anchor = variables.bareSignature && anchorsIn(source.visible).likeliest;
  const inside = anchor && insideOf(unwrap)(source, anchor, readerInside(source, choose));
  if (inside && inside.bareSignature === variables.bareSignature && inside.bodies.length > 0)
    [variables.bodies, variables.wrappers] = [inside.bodies, inside.wrappers];
  const position = variables.headersAt?.end ?? variables.bodies[0]?.at.start ?? source.text.length;
  const found = withContext(source, variables, position);
  const isBare = !found.url && !found.bareSignature && found.headers.length + found.bodies.length === 0;
  return isBare ? { ...found, url: loneUrl(source.visible) } : found;
}
