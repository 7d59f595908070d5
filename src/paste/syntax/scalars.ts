// The values without parts in a program's print: quoted strings, byte lists and PHP's unescaped strings.

import { findUnescaped, undoEscapes } from './escapes.ts';
import { bytesAsText, textAsBytes } from './raw-bytes.ts';
import { findFrom, matchAt, matchEnd } from './text.ts';

interface Scalar {
  text: string;
  end: number;
  cut: boolean;
}

const OPEN_QUOTE = /[bu]?("""|'''|["'`])/y;
const STOPS: Record<string, RegExp> = { '"': /\\.|["\n]/g, "'": /\\.|['\n]/g, '`': /\\.|`/g };
const PHP_STOPS = /\\.|'/g;
const TRIPLE_STOPS = /\\.|"{3}|'{3}/g;
// Node and Ruby join the lines of a string with "+", PHP with ".", and Python's pprint with nothing.
const JOIN = /[ \t]*\+\s*(?=["'`])| \. (?=["'])|[ \t]*\r?\n[ \t]+(?=b?["'])/y;
const MORE = /\.\.\. \d+ more char\w+/y;

function readPiece(text: string, position: number, isPhp: boolean): Scalar | undefined {
  const [open, quote = ''] = matchAt(OPEN_QUOTE, text, position) ?? [];
  if (!open) return undefined;
  const start = position + open.length;
  const end = findUnescaped(text, start, isPhp && quote === "'" ? PHP_STOPS : (STOPS[quote] ?? TRIPLE_STOPS));
  const cut = !text.startsWith(quote, end);
  const hexMeans = open[0] === 'b' || open === '"' ? 'byte' : 'character';
  return { text: undoEscapes(text.slice(start, end), hexMeans), end: cut ? end : end + quote.length, cut };
}

function readString(text: string, position: number): Scalar | undefined {
  // var_export leaves line breaks in its strings.
  const isPhp = text.endsWith('=> ', position) || !!matchAt(/'[{[]\s*\n/y, text, position);
  let piece = readPiece(text, position, isPhp);
  if (!piece) return undefined;
  let joined = '';
  for (;;) {
    const join: RegExpExecArray | null = matchAt(JOIN, text, piece.end);
    const next: Scalar | null | undefined = join && readPiece(text, matchEnd(join), isPhp);
    if (!next || matchAt(/ ?[:=]/y, text, next.end)) break;
    joined += piece.text;
    piece = next;
  }
  const more = matchAt(MORE, text, piece.end);
  const end = more ? matchEnd(more) : piece.end;
  return { text: joined + piece.text, end, cut: piece.cut || !!more };
}

/** `string(5) "hello"`: var_dump escapes nothing, so only the length tells which quote is the last. */
function readDumpedString(text: string, position: number): Scalar | undefined {
  const open = matchAt(/string\((\d+)\) "/y, text, position);
  if (!open) return undefined;
  const start = matchEnd(open);
  let missing = Number(open[1]);
  for (let from = start; ; ) {
    const close = matchAt(/"(?=[ \t]*(?:\r?\n( *\[[^\n]{1,200}\]=>)?|$))/g, text, from);
    if (!close) return { text: text.slice(start), end: text.length, cut: true };
    missing -= textAsBytes(text.slice(from, close.index)).length + 1;
    from = close.index + 1;
    if (missing < 0 || close[1]) return { text: text.slice(start, close.index), end: from, cut: false };
  }
}

export const BYTE_LIST =
  /(<Buffer|ArrayBuffer \{\s*\[Uint8Contents\]: <)|(?:Uint8Array|Buffer)\(\d+\)(?: \[Uint8Array\])? \[|\[\](?:byte|uint8)\{|\{\s*"?type"?: ?["']Buffer["'],\s*"?data"?: ?\[|\[(?=\d+ \d+ \d+ |\s*123,\s*(?:34|1[03]|32),)/y;

const NOT_A_HEX_BYTE = /[^\da-f\s]|\w{3}/i;
const NOT_A_BYTE = /[^\w\s,]|\b(?!(?:0x[\da-f]{1,2}|1?\d?\d|2[0-4]\d|25[0-5])\b)\w/i;

function readByteList(text: string, position: number): Scalar | undefined {
  const open = matchAt(BYTE_LIST, text, position);
  if (!open) return undefined;
  const start = matchEnd(open);
  // Stopping at an opening bracket too keeps a long run of them from being scanned once for each.
  const stop = matchAt(/[\]}>]|\.\.\.|…|([[{<])|$/g, text, start);
  const listed = text.slice(start, stop?.index);
  // Anything but bytes would be lost, so such a list is left to be read as words.
  if (stop?.[1] || (open[1] ? NOT_A_HEX_BYTE : NOT_A_BYTE).test(listed)) return undefined;
  const close = findFrom(/[\]}>]/g, text, start);
  const bytes = new Uint8Array(listed.length);
  let length = 0;
  for (const [number] of listed.matchAll(/\w+/g))
    bytes[length++] = open[1] ? Number.parseInt(number, 16) : Number(number);
  const isWrapped = /\{./s.test(open[0]);
  const outerClose = isWrapped && matchAt(/[\]>]\s*(?:,\s*\[?byteLength\]?: \d+\s*)?\}/y, text, close);
  // With more fields after the bytes, it is an object that only starts like a printed Buffer.
  if (isWrapped && !outerClose && matchAt(/.\s*\S/y, text, close)) return undefined;
  const end = outerClose ? matchEnd(outerClose) : Math.min(close + 1, text.length);
  const cut = close !== stop?.index || close === text.length;
  return { text: bytesAsText(bytes.subarray(0, length)), end, cut };
}

export const readScalar = (text: string, position: number) =>
  readString(text, position) ?? readDumpedString(text, position) ?? readByteList(text, position);
