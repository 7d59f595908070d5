// A header a line, or a name and its value on alternate lines: raw HTTP, lists and tables.

import { isCredentialName } from '../../core/credentials.ts';
import type { RequestLine } from '../reading.ts';
import { readHead } from '../syntax/http.ts';
import { matchBodyKey } from '../syntax/literal.ts';
import { HEADER_LIST, headerName, isKnownName, REQUEST_LINE } from '../syntax/names.ts';
import { lineAt, lineStart, matchAt, matchEnd, skipSpace } from '../syntax/text.ts';
import type { Candidate, Reader, Source } from './candidate.ts';
import { bodiesAfter, type Head } from './message-body.ts';

// `- **Name**: value`, `| Name | value |`, `Name => value` or `Name<tab>value`
const ROW = /^(?:[-*•|│┃║]\s*)?[`*]{0,2}(:?[a-z][\w.-]*)[`*]{0,2}(\s*(?:=>|[:=|│┃║])(?:\*\*(?= ))?|\s+|$)/i;
const TABLE_RULE = /^[-+=:|\s\u2500-\u257f]+$/;
const TITLE = /^(?:(?:request.?)?headers?|name|key|value|field)$/i;
const LINES_ABOVE = 200;
const MOST_LINES = 10_000;

type Block = Omit<Head, 'headers'> &
  RequestLine &
  Pick<Candidate, 'guess'> & { headers: [name: string, value: string][] };

/** How the anchor's line is written. The other lines must be written in the same way. */
interface Style {
  separator: string;
  indent: string;
  /** A name and its value stand on alternate lines. */
  alternates: boolean;
  /** A loop over Go's or Node's headers prints each value as a list. */
  inLists: boolean;
}

interface Line {
  start: number;
  written: string;
  /** Trimmed. */
  text: string;
  isPastAnchor: boolean;
}

/** What a rule made of a line: it was dealt with, or it ends the headers. Undefined leaves it to the next rule. */
type Ruling = 'taken' | 'end' | undefined;

const unquoted = (value: string) => value.replace(/^b?(["'`])([^"'`]*)\1,?$/, '$2');

/** `separator` is empty where only white space stands between the name and the value. */
function readRow(written: string) {
  const line = written.replace(/^`([^`]*)`$/, '$1');
  const [lead, name, gap = ''] = ROW.exec(line) ?? [];
  // One space after a plain word is prose.
  if (!lead || !name || (gap === ' ' && !/[-_]/.test(name))) return undefined;
  const separator = gap.trim().replace('**', '');
  const value = line.slice(lead.length).trim();
  return { name, separator, value: /[|│┃║]/.test(separator) ? value.replace(/[|│┃║]$/, '').trim() : value };
}

function styleAt(text: string, anchor: number): Style | undefined {
  const start = lineStart(text, anchor);
  const line = lineAt(text, start);
  const row = readRow(line.trim());
  if (!row || start + line.indexOf(row.name) + row.name.length <= anchor) return undefined;
  // Several headers on one line are a program's print.
  if (/^["']/.test(unquoted(row.value)) || / [a-z]+-[\w-]{2,80}[:=]| body=/i.test(row.value))
    return undefined;
  const below = lineAt(text, skipSpace(text, start + line.length)).trim();
  return {
    separator: row.separator,
    indent: /^[ \t]*/.exec(line)?.[0] ?? '',
    alternates: !row.value && !/^$|^[{[]|^[\w-]+:(?: |$)/.test(below) && !matchBodyKey(below),
    // `[REDACTED]` is not a list.
    inLists: /^[[{].*[\]}]$/.test(row.value) && /\d/.test(row.value),
  };
}

/** Reads down through the lines around the anchor. Each line goes to the first rule that takes it. */
class BlockReader {
  private readonly text: string;
  private readonly style: Style;
  private readonly anchorStart: number;
  private readonly block: Block;
  private readonly isPlain: boolean;
  private position: number;
  /** The blank lines since the last header, and those above that header. */
  private gap = 0;
  private spacing = 0;

  constructor(text: string, anchor: number, style: Style) {
    this.text = text;
    this.style = style;
    this.anchorStart = lineStart(text, anchor);
    this.isPlain = style.separator === ':' && !style.alternates;
    const format = this.isPlain ? 'header lines' : 'header table';
    this.block = { format, headers: [], indent: style.indent, at: { start: this.anchorStart, end: 0 } };
    this.position = this.anchorStart;
    for (let count = 0; count < LINES_ABOVE && this.position > 0; count++) {
      this.position = lineStart(text, this.position - 1);
    }
  }

  read(): Block {
    for (let count = 0; count < MOST_LINES && this.position < this.text.length; count++) {
      const start = this.position;
      const written = lineAt(this.text, start);
      const line = { start, written, text: written.trim(), isPastAnchor: start > this.anchorStart };
      this.position += written.length + 1;
      const ruling =
        this.blank(line) ?? this.opening(line) ?? this.rule(line) ?? this.folded(line) ?? this.row(line);
      if (ruling === 'end') break;
    }
    return { ...this.block, isDoubleSpaced: this.spacing > 0 };
  }

  private get isHttp(): boolean {
    return this.block.format === 'raw HTTP';
  }

  private blank({ text, isPastAnchor }: Line): Ruling {
    if (text) return undefined;
    this.gap++;
    // A gap that is longer than those between the headers stands before the body.
    const isEven = this.isHttp || this.spacing > 0;
    return isPastAnchor && isEven && this.gap > this.spacing ? 'end' : 'taken';
  }

  /** A request line or a heading: whatever came before it is not this request's. */
  private opening({ text, written, start, isPastAnchor }: Line): Ruling {
    if (isPastAnchor) return undefined;
    if (/^request headers/i.test(text)) this.block.headers = [];
    const [, method, url] = REQUEST_LINE.exec(text) ?? /^:method: ?(\w+)/.exec(text) ?? [];
    if (!method || !this.isPlain) return undefined;
    Object.assign(this.block, {
      format: 'raw HTTP',
      headers: [],
      // A body with no final newline runs straight into the next request line.
      at: { start: start + written.lastIndexOf('}', written.indexOf(method)) + 1, end: 0 },
      method,
      url,
      guess: undefined,
    });
    this.gap = 0;
    return 'taken';
  }

  private rule({ text }: Line): Ruling {
    if (this.isPlain || !TABLE_RULE.test(text)) return undefined;
    this.block.at.end = this.position;
    return 'taken';
  }

  /** An indented line continues the header above it, unless it plainly is a header of its own. */
  private folded({ start, written, text }: Line): Ruling {
    const { block, style } = this;
    const last = block.headers.at(-1);
    if (!last || !this.isPlain || start !== block.at.end || start === this.anchorStart) return undefined;
    const isIndented = matchAt(/[ \t]+[^\s{[]/y, written, style.indent.length);
    if (!isIndented || /^\s/.test(this.text.charAt(block.at.start + style.indent.length))) return undefined;
    const name = /^([\w-]{1,80}):/.exec(text)?.[1]?.toLowerCase() ?? '';
    if (isKnownName(name) || isCredentialName(name)) return undefined;
    last[1] += ` ${text}`;
    block.at.end = this.position;
    return 'taken';
  }

  private row(line: Line): Ruling {
    const { separator, alternates } = this.style;
    const row = readRow(line.text);
    const name = this.isHttp ? (row?.name.toLowerCase() ?? '') : headerName(row?.name ?? '');
    const isRow =
      row?.separator === separator && (alternates || separator || row.value) && !matchBodyKey(name);
    if (!row || !isRow) return this.otherText(line, name);
    if (line.isPastAnchor && this.gap > 0 && !this.belongsAfterGap(name)) return 'end';
    if (!line.isPastAnchor && TITLE.test(name)) return 'taken';
    const value = this.valueOf(row.value);
    if (value === undefined) return line.isPastAnchor && !name.includes('-') ? 'end' : 'taken';
    this.add(line, name, value);
    return 'taken';
  }

  private otherText({ text, isPastAnchor }: Line, name: string): Ruling {
    const { block, isHttp } = this;
    const isOddHeader = isHttp && /^[^\s{["]+: /.test(text) && !matchBodyKey(name);
    if (isPastAnchor && !isOddHeader) return 'end';
    // Above the anchor, what came before other text was probably not a header.
    if (isHttp) block.at.end = this.position;
    else block.headers = block.headers.filter(([each]) => isKnownName(each));
    return 'taken';
  }

  private belongsAfterGap(name: string): boolean {
    const isAwaited = isKnownName(name) && !this.block.headers.some(([each]) => each === name);
    return isAwaited || (this.spacing > 0 && name.includes('-'));
  }

  /** Undefined for a heading, or for a name whose next line starts something else. */
  private valueOf(value: string): string | undefined {
    if (value || !this.style.alternates) return value;
    const next = matchAt(/\s*([^\n]*)/y, this.text, this.position);
    const below = next?.[1]?.trim() ?? '';
    if (!next || isKnownName(headerName(below)) || /^\{|:$/.test(below)) return undefined;
    this.position = matchEnd(next) + 1;
    return below;
  }

  private add({ start }: Line, name: string, written: string): void {
    const { block, isHttp } = this;
    if (isHttp && this.gap > 0) block.guess = 'gap';
    if (block.headers.length > 0) this.spacing = this.gap;
    else if (!isHttp) block.at.start = start;
    const listed = this.style.inLists ? written.replace(/^[[{] ?(.*?) ?[\]}]$/, '$1') : written;
    const value = isHttp ? written : unquoted(listed);
    if (name === ':path') block.url = value;
    if (name === ':authority') block.headers.push(['host', value]);
    if (!name.startsWith(':')) block.headers.push([name, value]);
    block.at.end = this.position;
    this.gap = 0;
  }
}

function withBodies(source: Source, block: Block): Candidate {
  const { format, method, url, headers, guess, at } = block;
  return { format, method, url, headers, guess, headersAt: at, bodies: bodiesAfter(source, block) };
}

/** A well-formed request that opens the text. It declares all of its parts, so nothing has to be searched for. */
export function readHttp(source: Source): Candidate | undefined {
  const start = skipSpace(source.text);
  const head = readHead(source.text, start);
  return head && withBodies(source, { ...head, format: 'raw HTTP', at: { start, end: head.end } });
}

export const readHeaderLines: Reader = (source, { index, name }) => {
  const style = name === HEADER_LIST ? undefined : styleAt(source.text, index);
  const block = style && new BlockReader(source.visible, index, style).read();
  if (!block?.headers.length) return undefined;
  block.at.end = Math.min(block.at.end, source.text.length);
  return withBodies(source, block);
};
