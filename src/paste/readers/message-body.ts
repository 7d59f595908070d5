// The body of a request that is written as HTTP writes it: after the headers and a blank line.

import { type HeaderList, headerValue, isForm } from '../../core/request.ts';
import { isNextEntry, kindOfLine } from '../segment/line-kinds.ts';
import { LOG_PREFIXES } from '../segment/log-prefixes.ts';
import { NOTATION } from '../syntax/body-openings.ts';
import { scanBrackets } from '../syntax/brackets.ts';
import { declaredLength } from '../syntax/http.ts';
import { BODY_LABEL, expectsJson, JSON_OPENING } from '../syntax/names.ts';
import { indentOf, rewrite } from '../syntax/rewrite.ts';
import { lineAt, lineEnd, lineStart, matchAt, type Range, skipSpace } from '../syntax/text.ts';
import type { Candidate, FoundBody } from './candidate.ts';
import { asLongShot, bodyBefore, leaveOut, Source, textBody } from './candidate.ts';
import { bytesFrom, framedBody } from './framed-body.ts';
import { findBody, findBodyAround } from './loose-body.ts';
import { orBase64 } from './printed-body.ts';

/** `headersAt` ends where the line after the last header starts. */
export interface Head extends Omit<Candidate, 'bodies'> {
  format: 'raw HTTP' | 'header lines' | 'header table';
  headersAt: Range;
}

const isData = (headers: HeaderList) => expectsJson(headers) || isForm(headers);
const isText = (headers: HeaderList) => headerValue(headers, 'content-type').startsWith('text/');

/** Where a body with no stated length seems to end, if other text follows on a later line. */
function seemingEnd(text: string, start: number, headers: HeaderList): number | undefined {
  if (!isText(headers) && matchAt(/[{[]/y, text, start)) {
    const { end } = scanBrackets(text, start);
    const next = matchAt(/[ \r]*\n\s*(\S[^\n]{0,300})/y, text, end)?.[1];
    // More JSON may be a further line of the same body, and one last character is no remark.
    return next && (/^(?:[^{["\]},]\s*\S|\[\w)/.test(next) || isNextEntry(next)) ? end : undefined;
  }
  const form = !isText(headers) && matchAt(/([\w.%[\]-]{1,300}=\S*)[ \r]*\n\s*\S/y, text, start)?.[1];
  if (form) return start + form.length;
  const next = matchAt(/\n(?:< )?HTTP\/[\d.]+ \d{3}|\ncomputed:/g, text, start);
  return next ? start + text.slice(start, next.index).trimEnd().length : undefined;
}

/** All the text from a position on. Where a response or a remark seems to follow, shorter readings come first. */
export function bodiesToEnd(source: Source, start: number, headers: HeaderList, inLog = false): FoundBody[] {
  const { text } = source;
  const at = { start, end: text.length };
  const whole: FoundBody = { bytes: bytesFrom(source, start), state: 'exact', at };
  const end = seemingEnd(text, start, headers);
  // A length that fits was tried before this, so here a declared one contradicts the guessed end.
  const guess = declaredLength(headers) >= 0 ? 'stray' : 'no-end';
  const upTo = (end: number) =>
    leaveOut(textBody(text.slice(start, end), { start, end }, guess), text, [
      { start: end, end: text.length },
    ]);
  if (end !== undefined) return [upTo(end), upTo(lineEnd(text, end) + 1), whole];
  const [breaks = '', first = ''] =
    ((inLog || source.isAmongOthers) && /(\r?\n)[\r\n]{0,200}$/.exec(text.slice(start).slice(-202))) || [];
  return [...new Set([breaks.length, breaks.length - first.length, 0])].map((dropped) => ({
    ...whole,
    bytes: whole.bytes.subarray(0, whole.bytes.length - dropped),
    at: { start, end: text.length - dropped },
  }));
}

/** The text after the blank line is the body, unless the headers show that it is a print of one, or something else. */
function seemsVerbatim(source: Source, start: number, { format, headers }: Head, inLog: boolean): boolean {
  const opening = source.text.slice(start, start + 300);
  // `payload=%7B%22type%22…` is a form's first field, and no label.
  if (/^[\w.%-]+=[\w%+.-]*(?:&|%|\s*$)/.test(opening) && !inLog) return true;
  if (NOTATION.test(opening)) {
    const mayBeText = !isData(headers) && (format === 'raw HTTP' || isText(headers));
    const [printed] = mayBeText ? findBody(source, { start, end: source.text.length }, { headers }) : [];
    return mayBeText && printed?.bytes.length !== declaredLength(headers);
  }
  if (inLog) return !expectsJson(headers) && !/^[{[]|^\S+=/.test(opening);
  if (JSON_OPENING.test(opening)) return true;
  const line = lineAt(opening, 0).trim();
  const kind = kindOfLine(line);
  if (isData(headers)) return !kind;
  // With no content type, an error or a line of a log is far likelier than a body that looks like one.
  if (!headerValue(headers, 'content-type')) return kind !== 'code' && !isNextEntry(line);
  return kind !== 'response';
}

/** A logger puts its prefix before the first line of a dump, or before each, and a newline after the last. */
const isInLog = ({ text, wrappers }: Source, { format, headersAt }: Head) =>
  wrappers.includes(LOG_PREFIXES) ||
  (format === 'raw HTTP' && kindOfLine(lineAt(text, headersAt.start)) === 'log');

/** Printed headers may end in a blank line, and the next entry of the log give the body. Its length then has to fit. */
function isLoggedApart(next: string, { format, headers }: Head): boolean {
  const isLabelledEntry = kindOfLine(next) === 'log' && BODY_LABEL.test(next) && !JSON_OPENING.test(next);
  return isLabelledEntry && format === 'header lines' && declaredLength(headers) > 0;
}

/** The bodies that the text after a blank line may stand for, where its length is not declared. */
function unframedBodies(source: Source, head: Head, start: number): FoundBody[] {
  const { format, headers, headersAt: at } = head;
  const content = skipSpace(source.text, start);
  const inLog = isInLog(source, head) || isLoggedApart(lineAt(source.text, content).slice(0, 300), head);
  const hasBodyPlace = start > at.end && content < source.text.length;
  const bodyPlace = hasBodyPlace && !inLog ? format : undefined;
  const search = { headers, bodyPlace, followsHeaderLines: start === at.end };
  const printed = () => findBodyAround(source, { start: at.start, end: at.end - 1 }, search);
  if (!hasBodyPlace) return printed();

  // Only in raw HTTP does a second blank line belong to the body.
  const from = format === 'raw HTTP' && head.guess !== 'gap' ? start : lineStart(source.text, content);
  const toEnd = bodiesToEnd(source, from, headers, inLog);
  const asWritten = inLog ? toEnd.map((body) => ({ ...body, guess: body.guess ?? 'no-end' })) : toEnd;
  if (format === 'header table' || !seemsVerbatim(source, content, head, inLog))
    return [...printed(), ...asWritten.map(asLongShot)];
  return format === 'raw HTTP' ? asWritten : orBase64(asWritten, headers);
}

/** `start` is after the blank line, if there is one. */
function bodiesAt(source: Source, head: Head, start: number): FoundBody[] {
  const framedAt = (position: number) => framedBody(source, position, head.headers);
  const framed = framedAt(start) ?? framedAt(skipSpace(source.text, start));
  if (framed && !framed.guess) return [framed];
  return [...(framed ? [framed] : []), ...unframedBodies(source, head, start)];
}

/** The request, with what follows its headers. Where those are indented, the body loses as much. */
export function withBodies(source: Source, head: Head, indent = ''): Candidate {
  const { text, wrappers } = source;
  const { end } = head.headersAt;
  const start = end + (matchAt(/[ \t]*\r?\n/y, text, end)?.[0].length ?? 0);
  if (!indent || start === end || !text.startsWith(indent, start))
    return { ...head, bodies: bodiesAt(source, head, start) };
  const flat = rewrite(text, indentOf(indent), (match) => (match.index < start ? match[0] : ''));
  const bodies = bodiesAt(new Source(flat.text, wrappers, flat.text), head, start);
  return { ...head, bodies: bodies.map((body) => bodyBefore(body, flat)) };
}
