import { type HandlerResult, readHandler } from '../../handler/index.ts';
import { otherLanguageOfCode, type Paste } from '../../paste/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { codeOf, edgesOf } from '../text/surroundings.ts';

/** The name of the language of the paste's code, where that is one that we do not follow. */
export const otherLanguageIn = (paste: Paste) => otherLanguageOfCode(codeOf(paste));

/** Reads the source code in a paste. Undefined where it has none, and then no grammar is loaded. */
export async function readCode({ spans = [] }: Paste, sender?: Scheme): Promise<HandlerResult | undefined> {
  const code = spans.filter(({ kind }) => kind === 'code');
  if (code.length === 0) return undefined;
  const rest = spans.filter(({ kind }) => kind !== 'code').map(({ text }) => edgesOf(text));
  return readHandler(
    code.map(({ text, firstLine, language }) => ({ text, line: firstLine, label: language })),
    { sender: sender?.id, text: edgesOf(rest.join('\n')) },
  );
}
