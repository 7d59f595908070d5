// Splits a POSIX, cmd or PowerShell script into commands and words. It undoes quoting and runs nothing.

import { escapedCharacter, findUnescaped, undoEscapes } from './escapes.ts';
import { cutOut, type Rewritten, replaceEach, rewrite } from './rewrite.ts';
import { Cursor, lineEnd, matchAt, matchEnd, type Range } from './text.ts';

interface Piece {
  text: string;
  /** It holds something that the shell would replace, such as `$name`, `*` or `{a,b}`. */
  expands: boolean;
}

export interface Word extends Piece, Range {
  /** Its closing quote is missing. */
  isOpen?: boolean;
}

export interface Command {
  words: Word[];
  /** A here-document. */
  input?: Word;
  pipedFrom?: Command;
}

const MOST_WORDS = 10_000;
const POSIX = {
  space: /(?:[ \t\r\u00a0]+|\\[ \t\r]*\n)/y,
  plain: /[^\s'"\\|;<$]+|\\.|./sy,
  stops: /\\.|"/gs,
  escape: /\\(\r?\n|["\\$`])/g,
};
const POWERSHELL = {
  space: /(?:[ \t\r\u00a0]+|`[ \t\r]*\n)/y,
  plain: /@\{[^}]*|[^\s'"|;<$]+|./sy,
  stops: /`.|""|"/gs,
  escape: /[`"](.)|\$\(\[char\](\d{1,5})\)/gs,
};

/** "Copy as cURL (cmd)" puts a caret before every special character, quotes included. */
function withoutCarets(text: string, region: Range): Rewritten {
  const isCopied = / \^"/.test(text.slice(region.start, region.start + 2000));
  const carets = isCopied ? /\^(?:[ \t]*\r?\n(\r?\n)?|(.))/gs : /(?<= )\^[ \t]*\r?\n/g;
  return rewrite(text, carets, ([, lineBreak, character]) => character ?? (lineBreak ? '\n' : ''), region);
}

const EXPANSION = /(?<![\\`])\$(?!\(\[char)[\w{(@*#?$!-]/;
const CMD = { ...POSIX, stops: /\\.|""|"/gs, escape: /[\\"](["\\])/g };

function dialectOf(opening: string) {
  const isPowerShell =
    /(?<![^\n])Invoke-|\s`[ \t]*\r?\n|^curl\.exe[^^]*?['`]/.test(opening) && !/^[^\n]*\\\s*\n/.test(opening);
  if (isPowerShell) return POWERSHELL;
  return /^[^'\n]*(?: \^(?:"|[ \t]*\r?\n)|"\{"")/.test(opening) ? CMD : POSIX;
}

class ScriptReader extends Cursor {
  private readonly placeBefore: Rewritten['placeBefore'];
  private readonly dialect: typeof POSIX;
  private command: Command = { words: [] };
  private readonly commands = [this.command];
  /** A here-document whose text starts on the next line. */
  private awaited?: { command: Command; delimiter: string; isQuoted: boolean };

  constructor(text: string, start: number) {
    const region = { start, end: text.length };
    const dialect = dialectOf(text.slice(start, start + 2000));
    const script = dialect === CMD ? withoutCarets(text, region) : cutOut(text, region);
    super(script.text);
    [this.dialect, this.placeBefore] = [dialect, script.placeBefore];
  }

  read(): Command[] {
    for (let count = 0; count < MOST_WORDS && this.position < this.source.length; count++) {
      if (this.take(this.dialect.space) || this.redirection() || this.separator()) continue;
      if (this.source[this.position] === '#') this.position = lineEnd(this.source, this.position);
      else this.command.words.push(this.word());
    }
    return this.commands;
  }

  private redirection(): boolean {
    const [, quote, delimiter] = this.take(/<<-? ?([\\"']?)(\w{1,80})["']?/y) ?? [];
    if (delimiter) this.awaited = { command: this.command, delimiter, isQuoted: !!quote };
    else if (this.take(/<<< */y)) {
      const word = this.word();
      this.command.input = { ...word, text: `${word.text}\n` };
    } else return false;
    return true;
  }

  private separator(): boolean {
    const separator = this.take(/\|\s*(?:\\\s+)?|[;\n]|&&/y)?.[0];
    if (!separator) return false;
    if (separator === '\n') this.hereDocument();
    // An option that starts a line continues a command whose line continuations were lost.
    if (this.peek(/[ \t]*--?\w/y)) return true;
    this.command = { words: [], pipedFrom: separator.startsWith('|') ? this.command : undefined };
    this.commands.push(this.command);
    return true;
  }

  private hereDocument(): void {
    const { awaited, source: script, position } = this;
    if (!awaited) return;
    const closing = new RegExp(`\\n[ \\t]*${awaited.delimiter}[ \\r]*(?![^\\n])`, 'g');
    const close = matchAt(closing, script, position - 1);
    const end = close ? close.index + 1 : script.length;
    const text = script.slice(position, end);
    const expands = !awaited.isQuoted && /[$`]|\\[\\\n]/.test(text);
    awaited.command.input = { text, expands, isOpen: !close, ...this.placeBefore({ start: position, end }) };
    this.position = close ? matchEnd(close) : script.length;
    this.awaited = undefined;
  }

  private word(): Word {
    const texts: string[] = [];
    const start = this.position;
    let expands = false;
    do {
      const piece = this.piece();
      texts.push(piece.text);
      expands ||= piece.expands;
    } while (this.peek(/(?!\\[ \t\r]*\n|`[ \t\r]*\n)[^\s|;<]/y));
    const end = Math.min(this.position, this.source.length);
    const isOpen = end < this.position;
    return { text: texts.join(''), expands, isOpen, ...this.placeBefore({ start, end }) };
  }

  /** One quoted or unquoted run of a word. */
  private piece(): Piece {
    const quote = this.take(/\$'|['"]/y)?.[0];
    if (quote === '"') return this.doubleQuoted();
    if (quote === "$'") return { text: undoEscapes(this.quoted(/\\.|'/gs)), expands: false };
    if (quote && this.dialect === POWERSHELL)
      return { text: replaceEach(this.quoted(/''|'/g), /''/g, () => "'"), expands: false };
    if (quote) return { text: this.quoted(/'/g), expands: false };
    const plain = this.take(this.dialect.plain)?.[0] ?? '';
    const isPattern = this.dialect === POSIX && /^(?!\\).*[*?[{]/.test(plain);
    const expands = isPattern || plain === '$' || /^[^\\].*`|^`./.test(plain);
    return { text: plain.replace(/^\\(?=.)/s, ''), expands };
  }

  private doubleQuoted(): Piece {
    const { dialect } = this;
    const inside = this.quoted(dialect.stops);
    const text = replaceEach(inside, dialect.escape, ([, escaped = '', code]) => {
      if (code) return String.fromCharCode(Number(code));
      return dialect === POWERSHELL ? escapedCharacter(escaped) : escaped.trim();
    });
    const runsCommand = dialect === POSIX && /(?<!\\)`/.test(inside);
    return { text, expands: runsCommand || (dialect !== CMD && EXPANSION.test(inside)) };
  }

  private quoted(stops: RegExp): string {
    const start = this.position;
    this.position = findUnescaped(this.source, start, stops) + 1;
    return this.source.slice(start, this.position - 1);
  }
}

export const splitScript = (text: string, start: number) => new ScriptReader(text, start).read();
