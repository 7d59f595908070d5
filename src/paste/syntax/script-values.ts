// What the words of a shell script come to, as far as the script itself says. Nothing is run.

import { fromBase64 } from './base64.ts';
import { undoEscapes } from './escapes.ts';
import { bytesAsText } from './raw-bytes.ts';
import { replaceEach } from './rewrite.ts';
import type { Command, Word } from './shell.ts';

const LONGEST_REUSED = 1000;

/** Takes the values that it uses off the list. */
function formatOnce(format: string, values: string[]): string {
  return replaceEach(format, /%[%sb]|([^%]+)/g, ([directive, plain]) => {
    if (plain) return undoEscapes(plain);
    if (directive === '%%') return '%';
    const value = values.shift() ?? '';
    if (directive === '%s') return value;
    // %b writes an octal escape as \0101, where the rest write \101.
    const octal = replaceEach(value, /\\(?:\\|0(?=\d{3}))/g, ([lead]) => (lead === '\\0' ? '\\' : lead));
    return undoEscapes(octal);
  });
}

/** printf uses its format again until no value is left. Undefined where that would repeat a long one. */
function printf([format = '', ...values]: string[]): string | undefined {
  const given = values.length;
  let output = formatOnce(format, values);
  if (values.length === given) return output;
  if (values.length > 0 && format.length > LONGEST_REUSED) return undefined;
  while (values.length > 0) output += formatOnce(format, values);
  return output;
}

function echo(words: string[]): string {
  const flags = /^-[ne]+$/.exec(words[0] ?? '')?.[0] ?? '';
  const text = words.slice(flags ? 1 : 0).join(' ');
  return (flags.includes('e') ? undoEscapes(text) : text) + (flags.includes('n') ? '' : '\n');
}

export class ScriptValues {
  /** Variables that are set to plain text, as `$name`, and files that are written from a here-document, as `@name`. */
  private readonly defined = new Map<string, string | undefined>();
  /** Whether a text was taken as written, although the shell would change it. */
  isUnsure = false;

  /** Takes the commands that come before one, and that command, whose standard input becomes the file `-`. */
  constructor(earlier: Command[], command: Command) {
    for (const { words, input } of earlier) {
      const last = words.at(-1);
      const [assignment, name] = /^(\w+)=/.exec(last?.text ?? '') ?? [];
      // The shell leaves `*` and `?` in an assignment as they are.
      const expands = last?.expands && /[$`]/.test(last.text);
      if (assignment) this.defined.set(`$${name}`, expands ? undefined : last?.text.slice(assignment.length));
      else if (input) this.defined.set(`@${last?.text.replace('>', '')}`, this.word(input));
    }
    this.defined.set('@-', this.inputOf(command));
  }

  /** Undefined for a file that the script does not write. */
  file(name: string): string | undefined {
    return this.use(`@${name.replace('/dev/stdin', '-')}`);
  }

  /** Undefined for a word with a variable that the script does not set. */
  word({ text, expands }: Word): string | undefined {
    if (!expands) return text;
    // In JSON, `$ref` or `$type` is far more often the sender's text than a variable, and so is a price.
    const isText = text.length > LONGEST_REUSED || text.startsWith('{') || !/\$[a-z_{(]/i.test(text);
    const valueOfName = (whole: string, name: string) => this.use(`$${name}`) ?? whole;
    const replaced = isText ? text : text.replace(/\$\{?(\w+)\}?/g, valueOfName);
    this.isUnsure ||= replaced === text || !/^\$\{?\w+\}?$/.test(text);
    return isText || replaced !== text ? replaced : undefined;
  }

  private inputOf({ input, pipedFrom }: Command): string | undefined {
    return input ? this.word(input) : this.outputOf(pipedFrom);
  }

  /** A long value is used once, so that a short script cannot stand for a huge request. */
  private use(name: string): string | undefined {
    const value = this.defined.get(name);
    if (value && value.length > LONGEST_REUSED) this.defined.delete(name);
    return value;
  }

  /** What `printf`, `echo`, `cat` or `base64 -d` would write. */
  private outputOf(command: Command | undefined): string | undefined {
    const words = command?.words.map((word) => this.word(word)) ?? [];
    const [program, ...rest] = words.filter((word) => word !== undefined);
    if (!command || words.includes(undefined)) return undefined;
    const values = rest[0] === '--' ? rest.slice(1) : rest;
    if (program === 'printf') return printf(values);
    if (program === 'echo') return echo(values);
    if (program === 'cat') return command.input && this.word(command.input);
    const decodes = program === 'base64' && /^--?d/i.test(values[0] ?? '');
    if (!decodes || command.pipedFrom?.words[0]?.text === program) return undefined;
    const decoded = fromBase64(this.inputOf(command) ?? '?');
    return decoded && bytesAsText(decoded);
  }
}
