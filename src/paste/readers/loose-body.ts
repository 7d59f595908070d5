// A body that stands apart from the headers, among labels, log lines and prose.

import { headerValue } from '../../core/request.ts';
import { fencesIn } from '../segment/fences.ts';
import {
  ENOUGH_OF_A_LINE,
  isNextEntry,
  kindOfLine,
  opensWithWords,
  STATUS_HEADING,
} from '../segment/line-kinds.ts';
import { BODY_OPENING, NEXT_LABEL } from '../syntax/body-openings.ts';
import { declaredLength } from '../syntax/http.ts';
import { expectsJson, HEADERS_KEY, nextSignature } from '../syntax/names.ts';
import { lineAt, lineEnd, matchAt, matchEnd, type Range, skipSpace } from '../syntax/text.ts';
import { type Found, readAt, type Search, unquoted } from './body-at.ts';
import { asLongShot, type FoundBody, leaveOut, Source } from './candidate.ts';
import { type Finding, heldAgainst, likeliest } from './findings.ts';
import { framedBody } from './framed-body.ts';
import { orBase64 } from './printed-body.ts';

const ANOTHER_BODY = /^(?:response|res\b|signed|hashed|typeof|expected|computed)/i;
// What a print puts round a body, and the headings of a log: `}`, `);`, "```", `---`, `Headers:`.
const PUNCTUATION_ALONE = /^[-=#*`~'"\s,;:|(){}[\]]{0,400}(?:(?:request )?headers\b[-=#*:\s]{0,80})?$/i;
const MOST_FINDINGS = 40;
const LINES_BELOW = 200;

/** The range takes in the label. */
type Placed = Finding & Range;

function readFenced(source: Source, start: number, label: string, search: Search): Found | undefined {
  const fence = fencesIn(source.text.slice(start)).next().value;
  if (fence?.start !== 0) return undefined;
  const inside = { start: start + fence.inside.start, end: start + fence.inside.end };
  const inner = source.upTo(inside.end);
  const found = readAt(inner, skipSpace(inner.visible, inside.start), label, search);
  const mayHoldLabel = found.weakness === 'text' && !search.inFence;
  const labelled = mayHoldLabel ? findBody(source, inside, { ...search, inFence: true }) : [];
  if (labelled.length > 0) return { bodies: labelled, end: start + fence.end };
  const rest = [{ start: found.end, end: inside.end }];
  const bodies = found.bodies.map((body) => leaveOut(body, inner.text, rest, 'stray'));
  return { bodies, end: start + fence.end, weakness: found.weakness };
}

function findingAt(source: Source, match: RegExpExecArray, search: Search): Placed & { next: number } {
  const name = match[1] ?? '';
  const start = name ? skipSpace(source.visible, matchEnd(match)) : match.index;
  if (ANOTHER_BODY.test(name))
    return { name, bodies: [], start, end: start, next: lineEnd(source.text, start) };
  const isFenced = matchAt(/```|~~~/y, source.text, start);
  const found = (isFenced && readFenced(source, start, name, search)) || readAt(source, start, name, search);
  const { headers } = search;
  // An error's message may end in "payload".
  const isLabel =
    name &&
    (/[:=]/.test(match[0]) ||
      kindOfLine(lineAt(source.text, match.index).slice(0, ENOUGH_OF_A_LINE)) !== 'error');
  const isUnlikely =
    found.weakness === 'text' && (expectsJson(headers) || !(isLabel || isFenced)) && found.bodies[0]?.guess;
  return {
    ...found,
    name,
    bodies: isUnlikely ? [] : orBase64(found.bodies, headers),
    start: search.bodyPlace === 'raw HTTP' ? start : match.index,
    // Free text may hold a better body, so the search goes on inside it.
    next: found.weakness === 'text' && !isFenced ? start : found.end,
  };
}

/** Each text in a region that may be a body, up to the next signed request. */
export function findingsIn(whole: Source, region: Range, search: Search): Placed[] {
  const source = whole.upTo(region.end);
  const { visible } = source;
  const findings: Placed[] = [];
  for (let count = 0, position = region.start; count < MOST_FINDINGS; count++) {
    const match = matchAt(BODY_OPENING, visible, position);
    if (!match) break;
    const passed = visible.slice(position, lineEnd(visible, match.index));
    if (findings.length > 0 && nextSignature(passed, 0)) break;
    const finding = findingAt(source, match, search);
    if (finding.bodies.length > 0) findings.push(withSurroundings(source.text, finding, region, search));
    position = Math.max(finding.next, match.index + 1);
  }
  return findings;
}

/** What the text after a finding is to its body: `apart` from it, a `remark` that is set aside, or perhaps `more` of it. */
function whatFollows(text: string, { name, end }: Placed, body: FoundBody, search: Search) {
  const fits = body.bytes.length === declaredLength(search.headers) && search.bodyPlace !== 'raw HTTP';
  // Among header lines, `Body: …` may be one more header, with the true body below the blank line.
  const mayBeHeader =
    search.followsHeaderLines && /^\S+$/.test(name) && matchAt(/\n\r?\n\s{0,80}\S/g, text, end);
  // On its own line, only a closing quote or the next of several `key=value` fields shows that a body has ended.
  const isField = text[body.at.start - 1] === '=' && matchAt(/,? [\w.]+=/y, text, end);
  if (mayBeHeader || (!isField && matchAt(/(?<!["'`>])[ \t]*[^\s"'`)]/y, text, end))) return 'more';
  const label = fits && matchAt(NEXT_LABEL, text, end)?.[1];
  if (label) return label === name ? 'more' : 'apart';
  const line = matchAt(/\s*\n\s*([^\n]{0,300})/y, text, end)?.[1] ?? '';
  return body.guess || isNextEntry(line) || (fits && opensWithWords(line)) ? 'remark' : 'more';
}

/** The finding, with the text around it set aside. A label shows where it starts. */
function withSurroundings(text: string, finding: Placed, region: Range, search: Search): Placed {
  const { bodyPlace } = search;
  const textIn = (start: number, end: number) =>
    bodyPlace === 'raw HTTP' || !PUNCTUATION_ALONE.test(text.slice(start, end)) ? [{ start, end }] : [];
  const before = finding.name && !bodyPlace ? [] : textIn(region.start, finding.start);
  const bodies = finding.bodies.map((found) => {
    const body = leaveOut(found, text, before, bodyPlace ? 'stray' : found.guess);
    const follows = whatFollows(text, finding, body, search);
    const after = follows === 'apart' ? [] : textIn(finding.end, region.end);
    return leaveOut(body, text, after, follows === 'more' ? 'stray' : body.guess);
  });
  return { ...finding, bodies };
}

const labelledBesides = (chosen: Placed, all: Placed[]) => all.filter((each) => each !== chosen && each.name);

/** The likeliest body in a region. */
export function findBody(source: Source, region: Range, search: Search): FoundBody[] {
  const findings = findingsIn(source, region, search);
  const chosen = likeliest(findings, search.headers);
  return chosen ? heldAgainst(chosen.bodies, labelledBesides(chosen, findings), source.text) : [];
}

/** The body after the headers, unless that is only free text and a better one stands before them. */
function chooseAround(source: Source, headersAt: Range, below: Placed[], search: Search): FoundBody[] {
  const { text, visible } = source;
  const lead = { start: 0, end: headersAt.start };
  // A print with no label, which is still open where the headers start, is the one that they stand in.
  const above = findingsIn(source, lead, { ...search, bodyPlace: undefined }).filter(
    ({ name, end, bodies }) => name || end < lead.end || bodies[0]?.state !== 'cut',
  );
  const [earlier, later] = [likeliest(above, search.headers), likeliest(below, search.headers)];
  const isLaterWeak = later?.weakness === 'text' && search.bodyPlace !== 'raw HTTP';
  const chosen = earlier && (!later || (isLaterWeak && earlier.weakness !== 'text')) ? earlier : later;
  if (!chosen) return [];
  // A body that follows other headers is another request's, which is counted apart.
  const rivals = labelledBesides(chosen, [...above, ...below]).filter(
    ({ start }) => !HEADERS_KEY.test(visible.slice(start < lead.end ? 0 : headersAt.end, start)),
  );
  const passedOver = later && later !== chosen ? [later] : [];
  return heldAgainst(chosen.bodies, rivals, text).map((body) => leaveOut(body, text, passedOver, 'stray'));
}

/** The body of the request whose headers stand at a place. */
export function findBodyAround(source: Source, headersAt: Range, search: Search): FoundBody[] {
  const { text, visible } = source;
  const { headers } = search;
  const gap = matchAt(/[ \t]*(?:\r?\n){1,2}(?=\s*\S)/y, visible, headersAt.end);
  const rest = { start: gap ? matchEnd(gap) : text.length, end: text.length };
  const framed = gap ? framedBody(source, rest.start, headers) : undefined;
  if (framed && !framed.isLongShot) return [framed];

  const below = { start: headersAt.end, end: text.length };
  const linesBelow = text.slice(skipSpace(text, below.start)).split('\n', LINES_BELOW);
  const statusLine = linesBelow.findIndex((line) => STATUS_HEADING.test(line.trim()));
  const findings = findingsIn(source, below, search).filter(({ name }) => name || statusLine !== 0);
  const bodies = chooseAround(source, headersAt, findings, search);
  if (bodies.length > 0) return bodies;
  // Text under a status is the response. Yet a log may give the status first, and then the request's body.
  if (statusLine >= 0)
    return findBody(new Source(text, source.wrappers, text), below, { headers }).map(asLongShot);

  // With neither a label nor a notation, only the headers can vouch for a text. A form's first name holds no space.
  const type = headerValue(headers, 'content-type');
  const isForm = /urlencoded/.test(type);
  const isVouchedFor = isForm ? !matchAt(/[^=]* /y, text, rest.start) : /^text|xml|form/.test(type);
  return gap && isVouchedFor ? [unquoted(source, rest, headers)] : [];
}
