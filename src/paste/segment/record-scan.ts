// Finds where one record of a log ends, a line at a time.

import { MAX_REQUEST_BYTES } from '../../core/limits.ts';
import type { WebhookRequest } from '../../core/request.ts';
import { CAPTURE_OPENING } from '../../formats/capture-file.ts';
import { openLevels, scanBrackets } from '../syntax/brackets.ts';
import { declaredLength, frameOf, REQUEST_LINE, readHead, STATUS_LINE } from '../syntax/http.ts';
import {
  BODY_LABEL,
  COLOUR,
  COMMAND,
  DIGEST,
  HEADERS_KEY,
  JSON_LINE,
  nextSignature,
} from '../syntax/names.ts';
import { readScalar } from '../syntax/scalars.ts';
import { matchAt, matchEnd, skipSpace } from '../syntax/text.ts';
import { kindOfLine, RESPONSE_RECORD } from './line-kinds.ts';

const OPENING = new RegExp(`${REQUEST_LINE.source}|${COMMAND.source}`, 'g');
// A HAR file up to its first entry, or the bracket of a list of objects.
const LIST =
  /[^\n{"']{0,200}?(?:(\{\s*"log"\s*:\s*\{\s*(?="(?:version|creator|browser|pages|comment|entries)")[\s\S]*?"entries"\s*:\s*\[)|\[(?=\s*\{))/y;
const USUAL_HEADER = /["']?(?:content[-_]type|user[-_]agent|content-length(?=['"]))(?=\W{1,9}[\w/-])/gi;
// Code may ask for the same header twice, as in `headers["X-Signature"]`, and shows no request by that.
const isBareLookup = (line: string) => /\w[[(](["'])[\w-]{1,60}\1[\])]/.test(line) && !DIGEST.test(line);
const WHOLE_RECORD = /^\{|^[^{"']*\{".*\}\s*$/;
const showsRequest = (json: string) =>
  /"(?:headers":\s?[{[]|sig(?:nature)?":)/.test(json) && /(?:body|payload)\w{0,9}":/i.test(json);

/** Whether a line of JSON holds both halves of a request. After a label such as `Body:`, it would only be a body. */
function isWholeRequest(line: string): boolean {
  const [prefix] = (line.endsWith('}') && JSON_LINE.exec(line)) || [];
  return (
    prefix !== undefined && !BODY_LABEL.test(prefix) && !RESPONSE_RECORD.test(line) && showsRequest(line)
  );
}

// The last line of a request: one with no name in it, or one that closes a print, a form or a quoted body.
const CLOSING_LINE =
  /^[^:=\t]*$|\}(?:\\[rn]){0,2}[\])"]?\s*$|(?:^|\s)[\w%]+=\S*[&%]\S*\s*$|^b?["'][{[].*["']\s*$/;
// What `aws logs filter-log-events` or `get-log-events` prints, up to its first event.
const CLOUDWATCH = /\{\s*"events": ?\[(?=\s*\{\s*(?:"logStreamName"|"timestamp": ?\d+,\s*"message": ?"))/y;
/** A record ends after this much text that is no part of its request, so that a log may be any length. */
const MOST_OTHER_TEXT = 1 << 20;

/** Where a record ends. `list` is set if a list follows, whose first item comes after `next`. */
export interface Cut {
  /** `other` shows no headers. `cut` is what is left of a HAR file or a list that never closes. */
  kind: 'request' | 'other' | 'HAR' | 'item' | 'cut';
  /** Set where finding the record's end has read all of it. */
  request?: WebhookRequest;
  end: number;
  next?: number;
  list?: 'HAR' | 'item' | 'log';
  /** The body runs this far, if its declared length is right. */
  awaitsUpTo?: number;
}

/** The list of records that opens on a line, and where its first item may start. */
function listAt(text: string, start: number): Pick<Cut, 'list' | 'next'> | undefined {
  const events = matchAt(CLOUDWATCH, text, start);
  if (events) return { list: 'log', next: matchEnd(events) };
  const opening = matchAt(LIST, text, start);
  if (!opening) return undefined;
  const next = matchEnd(opening);
  if (opening[1]) return { list: 'HAR', next };
  const items = text.slice(next, next + MOST_OTHER_TEXT).trimStart();
  const first = items.slice(0, scanBrackets(items, 0).end);
  const holdsRequests = /"headers"\s*:/.test(first) || showsRequest(first);
  return holdsRequests && !BODY_LABEL.test(opening[0]) ? { list: 'item', next } : undefined;
}

/** Reads down from the start of a record until the next one opens. */
export class RecordScan {
  private awaitsUpTo?: number;
  private readonly text: string;
  private readonly bytes: Uint8Array;
  private readonly start: number;
  /** Where the request's own text starts, once it has shown a request line, a command or a header. */
  private openedAt?: number;
  private isCommand = false;
  private hasBody = false;
  /** The request has declared its end, so whatever follows is something else. */
  private isWhole = false;
  private inResponse = false;
  /** The scan goes on from here, after a body whose length is declared. */
  private skipTo: number;
  /** A block is a print, or a run of headers. A record never starts inside one. */
  private block: { start: number; depth: number; isBody?: boolean; listsHeaders?: boolean };
  /** Each header as it was written, with the first block that held it. */
  private readonly headers = new Map<string, number>();
  /** Where a body comes before its headers: its label, and where that label came again. */
  private lead?: { label: string; againAt?: number };

  constructor(text: string, bytes: Uint8Array, start: number) {
    [this.text, this.bytes, this.start, this.skipTo] = [text, bytes, start, start];
    this.block = { start, depth: 0 };
  }

  cut(): Cut {
    const { text } = this;
    for (let start = this.skipTo; start < text.length; ) {
      const [line = ''] = matchAt(/[^\r\n]*/y, text, start) ?? [];
      const next = start + line.length + (text.startsWith('\r\n', start + line.length) ? 2 : 1);
      const isOutsideRequest = this.block.depth === 0 && (this.openedAt === undefined || this.hasBody);
      const list = isOutsideRequest && /[{[]/.test(line) && listAt(text, start);
      if (list) return { ...this.cutAt(start), ...list };
      const end = line ? this.nextRecord(line, start) : undefined;
      if (end !== undefined) return this.cutAt(end);
      this.endLine(line, start, next);
      start = Math.max(next, this.skipTo);
    }
    return this.cutAt(text.length);
  }

  private cutAt(end: number): Cut {
    return { end, kind: this.openedAt === undefined ? 'other' : 'request', awaitsUpTo: this.awaitsUpTo };
  }

  /** Where the next record starts, if this line shows that one does. */
  private nextRecord(line: string, start: number): number | undefined {
    if (this.isFarBelow(line, start)) return start;
    const isCapture = line.startsWith(CAPTURE_OPENING);
    const isBetweenRequests = this.isWhole || (this.openedAt === undefined && !this.block.isBody);
    if (isCapture || (isBetweenRequests && isWholeRequest(line)))
      return this.wholeLine(line, start, isCapture);
    if (WHOLE_RECORD.test(line))
      this.block = { start, depth: 0, isBody: this.block.depth === 0 && this.block.isBody };
    const cut =
      this.opening(line, start) ??
      (this.skipTo > start ? undefined : this.headersOn(line.replace(COLOUR, ''), start));
    return cut === undefined ? undefined : Math.min(cut, this.lead?.againAt ?? cut);
  }

  /** Whether the line lies so far below the request, or the start, that it is no part of this record. */
  private isFarBelow(line: string, start: number): boolean {
    if (start - Math.max(this.skipTo, this.openedAt ?? 0) <= MOST_OTHER_TEXT) return false;
    if (this.isWhole) return true;
    return this.block.depth === 0 && (this.openedAt === undefined || kindOfLine(line) === 'log');
  }

  /** A request that takes one line is stepped over. The text above a capture is never a part of its record. */
  private wholeLine(line: string, start: number, isCapture: boolean): number | undefined {
    if (isCapture ? start > this.start : this.openedAt !== undefined) return start;
    [this.openedAt, this.skipTo, this.hasBody, this.isWhole] = [start, start + line.length, true, true];
    return undefined;
  }

  /** A request line or a command opens a record. */
  private opening(line: string, start: number): number | undefined {
    for (let match = matchAt(OPENING, line, 0); match; match = OPENING.exec(line)) {
      const at = this.startOfOpening(match, start);
      if (at === undefined || at === this.openedAt) continue;
      if (this.openedAt !== undefined) return at;
      Object.assign(this, { openedAt: start, isCommand: !match[1], hasBody: !match[1], inResponse: false });
      if (match[1]) this.skipBody(start + match.index);
    }
    return undefined;
  }

  /** Undefined for one that is quoted in a string, that has no headers, that `curl -v` printed, or that starts a body. */
  private startOfOpening(opening: RegExpExecArray, start: number): number | undefined {
    const { index, input: line, 1: method } = opening;
    const lead = line.slice(Math.max(0, index - 200), index);
    if (method && !matchAt(/\s*[^\n]{0,200}?[\w-]:/y, this.text, start + line.length)) return undefined;
    if (!method && this.openedAt !== undefined && !this.hasBody) return undefined;
    if (method && this.isCommand && /> (?:\W\[0m)?$/.test(lead)) return undefined;
    // A body with no final newline runs straight into the next request line, and commands may be chained.
    if (method ? /[}\]]$/.test(lead) : this.isCommand && /(?:&&|\|\||['"] ?;) ?$/.test(lead))
      return start + index;
    return /["{]/.test(lead) && !/ \| $/.test(lead) ? undefined : start;
  }

  /** Nothing inside a body is a request, so a body that declares its end is stepped over. */
  private skipBody(start: number): void {
    const head = readHead(this.text, start);
    if (!head) return;
    const frame = frameOf(this.bytes.subarray(head.bodyStart), head.headers);
    if (!frame && Number.isNaN(declaredLength(head.headers))) this.skipJson(head.bodyStart);
    const end = head.bodyStart + (frame?.size ?? declaredLength(head.headers));
    if (!frame || frame.isCut) this.awaitsUpTo = end - start < MAX_REQUEST_BYTES ? end : undefined;
    else if (this.text[end - 1] === '\n' || matchAt(/[ \t]*(?![^\r\n])|[A-Z]{3,7}[ /]/y, this.text, end))
      Object.assign(this, { skipTo: end, hasBody: true, isWhole: true });
  }

  /** JSON shows its own end, and may have a field called `headers`. */
  private skipJson(start: number): void {
    const json = matchAt(/\{\s*"|\[\s*\{/y, this.text, start) && scanBrackets(this.text, start);
    if (json?.isClosed) Object.assign(this, { skipTo: json.end, hasBody: true });
  }

  /** Notes a body's label, and gives the part of the line that is not a body. */
  private outsideBody(line: string, start: number, keyAt = line.length): string {
    const label = BODY_LABEL.exec(line) ?? /^(?:printf|echo|cat) /.exec(line);
    if (!label) return this.block.isBody ? '' : line;
    if (this.openedAt === undefined) this.lead ??= { label: label[0] };
    else if (label[0] === this.lead?.label && this.block.depth === 0) this.lead.againAt = start;
    this.hasBody ||= this.openedAt !== undefined || keyAt < line.length;
    // After a bare label, such as `Body:`, even a list of headers is a part of the body.
    const isBare = this.block.depth === 0 && label.index < keyAt && !/[{"']/.test(line.slice(0, label.index));
    // A quoted body shows its own end, and the headers may follow it on the line.
    const mayLead = isBare && !this.block.isBody && keyAt < line.length;
    const quoted = mayLead && readScalar(line, skipSpace(line, matchEnd(label)));
    if (quoted && !quoted.cut) return line.slice(0, label.index) + line.slice(quoted.end);
    this.block.isBody ||= isBare;
    return this.block.isBody ? line.slice(0, label.index) : line;
  }

  /** With no opening line, a request is known by its headers: they come again, or come after a body. */
  private headersOn(whole: string, start: number): number | undefined {
    const [key, followsBody] = [HEADERS_KEY.exec(whole), this.hasBody];
    const line = this.outsideBody(whole, start, key?.index);
    if (STATUS_LINE.test(line) || /re(?:sponse|quest) headers/i.test(line))
      this.inResponse = !/request/i.test(line);
    if (RESPONSE_RECORD.test(line)) return undefined;
    // pino-pretty prints the response as a field. As in a body, nothing in it is a request.
    this.block.isBody ||= this.block.depth === 0 && /^\s+res: \{$/.test(line);
    const names = line === whole && key?.[0].includes('"') ? ['"headers"'] : this.namesIn(line);
    const isLater = this.openedAt !== undefined && this.block.start > this.openedAt;
    const isAgain = (name: string) => (this.headers.get(name) ?? this.block.start) < this.block.start;
    this.block.listsHeaders ||= !!key;
    const isAfterBody = this.block.listsHeaders && followsBody;
    if (isLater && names.some((name) => isAgain(name) || isAfterBody)) return this.block.start;
    for (const name of names) this.headers.set(name, this.headers.get(name) ?? this.block.start);
    if (names.length > 0) this.openedAt ??= this.block.start;
    this.hasBody ||= isLater && whole.includes('{');
    return undefined;
  }

  private namesIn(line: string): string[] {
    const signature = nextSignature(line, 0);
    const usual = this.inResponse ? [] : (line.match(USUAL_HEADER) ?? []);
    if (!signature || isBareLookup(line)) return usual;
    return [...usual, `${/["']/.test(line.charAt(signature.index - 1))} ${signature.name}`];
  }

  private endLine(line: string, start: number, next: number): void {
    const { block } = this;
    // A body that was cut short leaves its braces open, and the print around it still closes at the margin.
    block.depth = this.skipTo > start || line === '}' ? 0 : Math.max(0, block.depth + openLevels(line));
    if (block.depth > 0) return;
    // A blank line after header lines opens the body, with or without a request line.
    if (!line && !this.hasBody && block.start === this.openedAt) this.skipJson(next);
    this.isWhole ||= this.hasBody && block.start === this.openedAt && line.endsWith('}');
    const endsBlock =
      block.isBody || this.skipTo > start || CLOSING_LINE.test(line.slice(-300)) || BODY_LABEL.test(line);
    const isBodyBelow = block.isBody && /:\s*$/.test(line);
    if (endsBlock) this.block = { start: Math.max(next, this.skipTo), depth: 0, isBody: isBodyBelow };
  }
}
