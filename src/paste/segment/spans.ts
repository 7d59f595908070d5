// Splits a paste into spans, each of one kind. It says what the text is, and leaves the reading to others.

import { openLevels } from '../syntax/brackets.ts';
import { anchorsIn, DIGEST } from '../syntax/names.ts';
import { countLines, lineAt, lineEnd, matchAt, matchEnd, type Range } from '../syntax/text.ts';
import { fencesIn } from './fences.ts';
import { ENOUGH_OF_A_LINE, kindOfLine, MESSAGE_PART, type SpanKind, STATUS_HEADING } from './line-kinds.ts';

/** `start` and `end` count characters, and lines count from 1. */
export interface Place extends Range {
  firstLine: number;
  lastLine: number;
}

/** Whole lines of one kind. Blank lines and fences between spans belong to none. */
export interface Span extends Place {
  kind: SpanKind;
  text: string;
  /** The tag of the fence that it stands in, in lower case. */
  language?: string;
}

interface Run extends Range {
  /** Undefined while it holds only lines that could be anything. */
  kind?: SpanKind;
  indent: number;
  openLevels: number;
  /** Its last line gives a response's whole body, so what follows is something else. */
  isEnded?: boolean;
  language?: string;
}

const CONFIG_TAG = /^(?:env|dotenv|ya?ml|toml|ini|nginx|conf|properties|dockerfile|hcl)$/;
const CODE_TAG =
  /^(?:[cm]?[jt]sx?|(?:java|type)script|node|py|python|php|cs|c#|csharp|go|golang|rb|ruby|java|diff)$/;
/** Data that opens a paragraph: a bracket, a quoted text or a long word. */
const DATA = /^(?:[{[<]|b?["']|\S{40})/;

const kindAlone = (line: string) => kindOfLine(line) ?? (DATA.test(line) ? 'request' : undefined);

/** A response's body may open like a line of a log, with "message". Such a line also has a level, a time or a body. */
const goesOn = (line: string) =>
  MESSAGE_PART.test(line) || /^\{"message"(?!.*"(?:level|time|\w*body))/.test(line);

/** A statement in a language that we do not know may read like a sentence, but no sentence ends in a semicolon. */
const isNextStatement = (run: Run, line: string) =>
  run.kind === 'code' && line.endsWith(';') && kindOfLine(line) === 'prose';

/** A line's kind, given the run above it. */
function kindAfter(run: Run | undefined, written: string, afterGap: boolean): SpanKind | undefined {
  const [line, indent] = [written.trim(), written.search(/\S/)];
  if (!run?.kind || run.kind === 'prose' || run.isEnded) return kindAlone(line);
  if (isNextStatement(run, line)) return 'code';
  const isIndented = indent > run.indent;
  if (!afterGap) {
    const isOwn = isIndented || run.openLevels > 0 || (run.kind === 'response' && goesOn(line));
    return isOwn ? run.kind : (kindOfLine(line) ?? run.kind);
  }
  // A body follows a blank line, and code has many.
  if (run.kind === 'request' || run.kind === 'response') return kindOfLine(line) ?? run.kind;
  const kind = kindAlone(line);
  return run.kind === 'code' && (!kind || isIndented) ? 'code' : kind;
}

/** Adds a line to the last run, or starts a run with it. Constants and comments above code are part of the code. */
function addLine(runs: Run[], line: Run): void {
  const last = runs.at(-1);
  const isPreamble = last && !last.kind && line.kind === 'code';
  if (last && (last.kind === line.kind || isPreamble)) {
    [last.kind, last.end, last.indent] = [line.kind, line.end, Math.min(last.indent, line.indent)];
    last.openLevels += line.openLevels;
    last.isEnded = line.isEnded;
  } else runs.push(line);
}

/** A docstring or a block comment reads like prose, and belongs to the code around it. */
function commentAt(text: string, start: number) {
  const comment = matchAt(/"""[\s\S]{0,8000}?"""|\/\*[\s\S]{0,8000}?\*\//y, text, start);
  return comment ? ({ kind: 'code', end: matchEnd(comment) } as const) : undefined;
}

function runsIn(text: string, block: Range, requestParts: readonly Range[]): Run[] {
  const runs: Run[] = [];
  let afterGap = false;
  for (let start = block.start, end = start; start < block.end; start = end + 1) {
    end = Math.min(lineEnd(text, start), block.end);
    const written = text.slice(start, Math.min(end, start + ENOUGH_OF_A_LINE));
    const [line, indent] = [written.trim(), written.search(/\S/)];
    let kind = line ? kindAfter(runs.at(-1), written, afterGap) : undefined;
    afterGap = !line;
    if (!line) continue;
    const part = requestParts.find((each) => each.start < end && start < each.end);
    const request = part && kind !== 'code' && ({ kind: 'request', end: part.end - 1 } as const);
    const known = request || commentAt(text, start + indent);
    if (known) [kind, end] = [known.kind, Math.min(lineEnd(text, known.end), block.end)];
    const isEnded = /^response body: ?\S/i.test(line) && openLevels(line) === 0;
    addLine(runs, { kind, start, end, indent, isEnded, openLevels: kind === 'code' ? openLevels(line) : 0 });
  }
  return runs;
}

/** People tag logs as code too, so a tag counts only where the lines bear it out. */
function runsInFence(runs: Run[], language?: string): Run[] {
  const [first, last] = [runs[0], runs.at(-1)];
  const has = (kind: SpanKind) => runs.some((run) => run.kind === kind);
  const isOutput = first?.kind === 'error' || last?.kind === 'error' || has('log');
  const isCode = CODE_TAG.test(language ?? '') && has('code') && !isOutput;
  const isConfig = CONFIG_TAG.test(language ?? '') && !has('request') && !has('error');
  const kind = isCode ? 'code' : isConfig && 'config';
  const joined: Run[] = kind && first && last ? [{ ...first, end: last.end, kind }] : runs;
  return joined.map((run) => ({ ...run, language }));
}

/** Data in a fence is a response's, if a heading of one line says so. */
function withHeading(text: string, heading: Run | undefined, runs: Run[]): Run[] {
  const isResponse = heading?.kind === 'response' && lineEnd(text, heading.start) >= heading.end;
  const [only, second] = runs;
  const isData = only?.kind === 'request' && !second && DATA.test(lineAt(text, only.start));
  return isResponse && isData ? [{ ...only, kind: 'response' }] : runs;
}

/** `requestParts` are places that a reader has shown to be headers or a body, whatever they look like. */
export function segment(text: string, requestParts: readonly Range[] = []): Span[] {
  const blocks: Run[][] = [];
  let position = 0;
  for (const { start, end, inside, language } of fencesIn(text)) {
    if (requestParts.some((part) => part.start <= start && start < part.end)) continue;
    const above = runsIn(text, { start: position, end: start }, requestParts);
    const fenced = runsInFence(runsIn(text, inside, requestParts), language);
    blocks.push(above, withHeading(text, above.at(-1), fenced));
    position = end;
  }
  blocks.push(runsIn(text, { start: position, end: text.length }, requestParts));

  let previous = { end: 0, lastLine: 1 };
  return blocks.flat().map(({ kind, start, end, language }) => {
    const firstLine = previous.lastLine + countLines(text, previous.end, start);
    const written = text.slice(start, end).trimEnd();
    previous = { end: start + written.length, lastLine: firstLine + countLines(written, 0, written.length) };
    // Data that nothing else claims is a print of a request's parts.
    const fallback = /[{[<=:"']|\S{20}/.test(written) ? 'request' : 'prose';
    return { kind: kind ?? fallback, start, firstLine, ...previous, text: written, language };
  });
}

// `signature': 'sha256=5f1d…`, with a digest that is long enough to be a whole one.
const BEFORE_DIGEST =
  /(?:signature|hmac|\bsig)(?:[-_](?:sha)?\d+)?\W{1,9}(?:[a-z\d]{1,6}[=,][\d,]{0,14} ?){0,3}/;
const WHOLE_SIGNATURE = new RegExp(`${BEFORE_DIGEST.source}(?:${DIGEST.source})`, 'i');

/** A span that writes out a whole signature, as a `fetch` call may, holds a request too. A response's own does not count. */
function holdsNoRequest({ kind, text }: Span): boolean {
  // A status may stand between two requests, and must hide no header of the second.
  const isStatus = kind === 'response' && STATUS_HEADING.test(lineAt(text, 0).trim());
  if (isStatus) return !anchorsIn(text).likeliest && !DIGEST.test(text);
  if (kind === 'response') return !WHOLE_SIGNATURE.test(text.slice(text.search(/\n\r?\n|$/)));
  return (kind === 'code' || kind === 'config') && !WHOLE_SIGNATURE.test(text);
}

/** A Python traceback quotes a line of code under each frame. */
const QUOTED_CODE = /(File "[^"\n]{1,500}", line \d+.{0,200}\r?\n.{0,200}? {4})(.+)/g;
const PINO_PRETTY_RESPONSE = /^ {4}res: \{(?:\r?\n {5}.*){0,200}\r?\n {4}\}/gm;

const blanked = (text: string) => text.replace(/[^\n]+/g, ({ length }) => ' '.repeat(length));

/** The text with code, settings and responses blanked out, so that no reader takes them for a request. */
export function visibleToReaders(text: string): string {
  let visible = '';
  for (const span of segment(text).filter(holdsNoRequest))
    visible += text.slice(visible.length, span.start) + blanked(span.text);
  visible = (visible + text.slice(visible.length)).replace(PINO_PRETTY_RESPONSE, blanked);
  return visible.replace(QUOTED_CODE, (_, frame, code) => frame + blanked(code));
}
