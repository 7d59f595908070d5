// The prefix is learnt from the anchor's line, so no logger's format has to be known.
import { REQUEST_LINE } from '../syntax/http.ts';
import { BODY_NAME, KNOWN_NAME, PARSED_BODY_LABEL, PROGRAM } from '../syntax/names.ts';
import { rewrite, type Unwrapper } from '../syntax/rewrite.ts';
import { anyOf, lineEnd, lineStart, matchAt } from '../syntax/text.ts';

export const LOG_PREFIXES = 'log prefixes';

const LEVEL = /\b(?:trace|debug|info|notice|log|warn|warning|error|dbg|inf|wrn|err|stdout|stderr)\b/gi;
const OPEN_PRINT = /["'`{]|map\[|\[[^\]]*$|\([^)]*$|(?<!\S)--?h|\[\d+\] =>/;
const BODY_WORD = new RegExp(`\\b(?:${BODY_NAME.source})\\b`);
const PROGRAM_WORD = new RegExp(`\\b(?:${PROGRAM.source})\\b`);
const PRINT_START = new RegExp(
  anyOf(OPEN_PRINT, PROGRAM_WORD, BODY_WORD, KNOWN_NAME, PARSED_BODY_LABEL, /\b(?:method|url|path)=/),
  'i',
);

/** A pattern for a word of a prefix, as it may stand on another line: with other digits, or another level. */
const wordPattern = (word: string) =>
  word
    .replace(/[^\w\s]/g, '\\$&')
    .replace(/\d(?:\d|\\[.,](?=\d))*/g, '\\d[\\d.,]{0,30}')
    .replace(LEVEL, LEVEL.source);

// Python's default, `INFO:root:`, has no space after it.
const PYTHON_PREFIX = '[A-Z]{4,8}:[\\w.]+:';

function prefixPattern(lead: string): string | undefined {
  if (new RegExp(`^${PYTHON_PREFIX}`).test(lead)) return PYTHON_PREFIX;
  const prefix = /^.*[\s:\]|]/.exec(lead.split(PRINT_START, 1)[0] ?? '')?.[0] ?? '';
  if (!/\w/.test(prefix) || !(/[\d|\]:]/.test(prefix) || prefix.search(LEVEL) >= 0)) return undefined;
  // A line loses as many of the words as it shares, and one space: any more is its own indentation.
  const ending = /\s$/.test(prefix) ? '(?!\\S)' : '';
  const written = prefix.trim().split(/\s+/, 24);
  const words = written.map((word) => wordPattern(word) + ending);
  return `[ \\t]*${words.reduceRight((rest, word) => `${word}(?:[ \\t]+${rest})?`)}${ending && '[ \\t]?'}`;
}

const PART_OF_HEAD = new RegExp(`^(?:${REQUEST_LINE.source}|${KNOWN_NAME.source}|host:)`, 'i');
const NEARBY = 4000;

/** Whether the anchor's header has a longer prefix than another has. The rest may be a header whose value quotes it. */
function takesTooMuch(text: string, anchor: number, lead: string, prefix: RegExp): boolean {
  const wordsLost = (line: string) => prefix.exec(line)?.[0].match(/\S+/g)?.length ?? 0;
  if (lead.replace(prefix, '').trim()) return false;
  const lines = text.slice(Math.max(0, anchor - NEARBY), anchor + NEARBY).split('\n');
  const headLines = lines.filter((line) => PART_OF_HEAD.test(line.replace(prefix, '')));
  return headLines.some((line) => wordsLost(line) < wordsLost(lead));
}

/** Undefined unless the anchor's line starts as another line does. The readers step over a lone prefix. */
export const logPrefixes: Unwrapper = (text, anchor, removed) => {
  // They come off only once: a second one would be the body's own.
  if (removed.includes(LOG_PREFIXES)) return undefined;
  const start = lineStart(text, anchor);
  const lead = text.slice(start, Math.min(anchor, start + 300));
  const source = prefixPattern(lead);
  if (!source) return undefined;
  const pattern = new RegExp(`(?<![^\\n])${source}`, 'gi');
  const first = matchAt(pattern, text, 0);
  if (!first || !matchAt(pattern, text, lineEnd(text, first.index))) return undefined;

  // docker compose interleaves the lines of every service.
  const service = /^([\w.-]+) +\|/.exec(lead)?.[1];
  const otherService = `(?<![^\\n])(?!${service} )[\\w.-]+ +\\|[^\\n]*\\n?`;
  return {
    wrapper: LOG_PREFIXES,
    ...rewrite(text, service ? new RegExp(`${otherService}|${pattern.source}`, 'gi') : pattern),
    isDoubtful: takesTooMuch(text, anchor, lead, new RegExp(`^${source}`, 'i')),
  };
};
