import { textAsBytes } from '../syntax/raw-bytes.ts';
import { matchAt, matchEnd, type Range } from '../syntax/text.ts';

interface Fence extends Range {
  /** What stands between the two fences. */
  inside: Range;
  /** The tag after the opening fence, in lower case. */
  language?: string;
}

const OPENING = /(?<![^\n])[ \t]*(`{3,20}|~{3,20}(?=\w*\s))(?:([\w+#-]*)[ \t]*(\r?\n))?/g;
const HEAD_WITH_LENGTH = /^[^`]*?\ncontent-length: *(\d+)[^`]*?\n\r?\n/i;

/** A body may hold a fence of its own. Then the block's own fence stands where Content-Length says. */
function closingAfterBody(text: string, start: number, closing: RegExp): RegExpExecArray | null {
  const [head = '', length] = HEAD_WITH_LENGTH.exec(text.slice(start, start + 4000)) ?? [];
  let close = length ? matchAt(closing, text, start + head.length) : null;
  for (let tries = 0; close && tries < 20; tries++, close = closing.exec(text)) {
    if (textAsBytes(text.slice(start + head.length, close.index)).length === Number(length)) return close;
  }
  return null;
}

/** The Markdown blocks from a position on. Chat tools let a fence share its line with the text. */
export function* fencesIn(text: string, position = 0): Generator<Fence, undefined> {
  for (let open = matchAt(OPENING, text, position); open; open = matchAt(OPENING, text, position)) {
    const [, mark, tag, lineBreak] = open;
    const start = matchEnd(open);
    const newLine = `(?:\\r?\\n[ \\t]*)${lineBreak ? '' : '?'}`;
    const closing = new RegExp(`${newLine}(?<![\`~])${mark}[\`~]{0,20}[ \\t]*(?![^\\r\\n])`, 'g');
    const close = closingAfterBody(text, start, closing) ?? matchAt(closing, text, start);
    // In a paste with LF line ends, a CR before the closing fence belongs to the body.
    const end = close ? close.index + Number(close[0][0] === '\r' && lineBreak !== '\r\n') : text.length;
    position = close ? matchEnd(close) : text.length;
    const language = tag?.toLowerCase() || undefined;
    yield { start: open.index, end: position, inside: { start, end }, language };
  }
}
