// Source text to the small tree, through tree-sitter.
import { Language as Grammar, Parser } from 'web-tree-sitter';
import { loadWasm } from '#grammars';
import { fail, type Result, succeed } from '../../core/failure.ts';
import type { Dialect } from '../languages/dialect.ts';
import { likelyLanguages } from '../languages/index.ts';
import type { CodeSpan, Language } from '../reading.ts';
import { sourceOf } from './as-posted.ts';
import { Syntax } from './syntax.ts';
import { block, type Node } from './tree.ts';

export interface Program {
  dialect: Dialect;
  /** One block for each span, in one block. */
  root: Node;
  /** Whether all of the code parsed, with no error. */
  isClean: boolean;
}

/** With more of its text in error than this, code is taken to be in another language. */
const MOST_ERRORS = 0.3;
const LANGUAGES_TRIED = 2;

let runtime: Promise<void> | undefined;
const parsers = new Map<Language, Promise<Parser>>();

async function loadParser(language: Language): Promise<Parser> {
  runtime ??= loadWasm('runtime')
    .then((wasmBinary) => Parser.init({ wasmBinary, locateFile: (file: string) => file }))
    .catch((error) => {
      runtime = undefined;
      throw error;
    });
  const [grammar] = await Promise.all([loadWasm(language), runtime]);
  return new Parser().setLanguage(await Grammar.load(grammar));
}

/** A failure is not kept, so the next paste tries again. */
async function parserFor(language: Language): Promise<Parser | undefined> {
  if (!parsers.has(language)) parsers.set(language, loadParser(language));
  try {
    return await parsers.get(language);
  } catch {
    parsers.delete(language);
    return undefined;
  }
}

/** The parse with the fewest errors, of those that the language's wrappers give. */
function parseSpan(
  parser: Parser,
  { wrappers, elision, rules }: Dialect,
  span: CodeSpan,
): Syntax | undefined {
  const bestOf = (code: string) => {
    let best: Syntax | undefined;
    for (const [before, after] of wrappers) {
      const text = `${before}${code}${after}\n`;
      const tree = parser.parse(text);
      if (!tree) continue;
      const syntax = Syntax.of(tree, { text, firstLine: span.line, rules });
      tree.delete();
      if (!best || syntax.errorLength < best.errorLength) best = syntax;
      if (best.errorLength === 0) break;
    }
    return best;
  };
  const code = sourceOf(span, elision);
  const whole = bestOf(code);
  const closers = whole?.errorLength ? whole.missingClosers() : [];
  if (!whole || closers.length === 0) return whole;
  // The paste stops in the middle. Each open block is closed after a gap, so its unseen end accuses nobody.
  const closed = bestOf(code + closers.map((closer) => `\n${elision}\n${closer}`).join(''));
  return closed && closed.errorLength < whole.errorLength ? closed : whole;
}

export async function parse(code: readonly CodeSpan[]): Promise<Result<Program, 'not-code' | 'no-grammar'>> {
  for (const { dialect, spans } of likelyLanguages(code).slice(0, LANGUAGES_TRIED)) {
    const parser = await parserFor(dialect.id);
    if (!parser) {
      return fail(
        'no-grammar',
        `The code was not read, because the grammar for ${dialect.name} could not be loaded. Your paste is unchanged.`,
      );
    }
    const parsed = spans
      .flatMap((span) => parseSpan(parser, dialect, span) ?? [])
      .filter(({ errorLength, length }) => errorLength <= length * MOST_ERRORS);
    const [first] = parsed;
    if (first)
      return succeed({
        dialect,
        root: block(
          first,
          parsed.map((syntax) => syntax.lowered()),
        ),
        isClean: parsed.filter(({ errorLength }) => errorLength === 0).length === code.length,
      });
  }
  return fail(
    'not-code',
    'The code was not read. It does not parse as JavaScript, TypeScript, Python, PHP, C#, Go, Ruby or Java.',
  );
}
