import type { Paste, SpanKind } from '../../paste/index.ts';

/** An error or a question stands before or after a request, so the middle of a long text is not searched. */
export function edgesOf(text = ''): string {
  const EDGE = 20_000;
  return text.length <= 2 * EDGE ? text : `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}`;
}

const textOf = ({ spans = [] }: Paste, isWanted: (kind: SpanKind) => boolean) =>
  edgesOf(spans.flatMap(({ kind, text }) => (isWanted(kind) ? text : [])).join('\n'));

/** The whole paste, whatever each part of it is. */
export const allTextOf = (paste: Paste) => textOf(paste, () => true);

export const codeOf = (paste: Paste) => textOf(paste, (kind) => kind === 'code');

/** Where an error may be quoted. With no signature beside it, what looks like a body may be a line of a log. */
export const wordsOf = (paste: Paste) =>
  paste.spans && paste.headers.length === 0 && !paste.bareSignature
    ? textOf(paste, (kind) => kind !== 'code')
    : edgesOf(paste.words);

/** All that the person wrote or copied round the request: errors, logs, code, settings and prose. */
export const surroundingsOf = (paste: Paste) =>
  paste.headers.length === 0
    ? [edgesOf(paste.words), codeOf(paste)].join('\n').trim()
    : textOf(paste, (kind) => kind !== 'request' && kind !== 'response');

/** What came of the request: the response, an error, or the person's account. A log also tells of other requests. */
export const reactionsIn = (paste: Paste) =>
  textOf(paste, (kind) => kind === 'response' || kind === 'error' || kind === 'prose');
