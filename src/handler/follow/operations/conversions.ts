// Operations that give the same content in another form: a charset, an encoding, a parsed tree or a unit of time.

import type { Literal } from '../../syntax/tree.ts';
import { wordsOf } from '../../syntax/vocabulary.ts';
import { isParsed } from '../access.ts';
import { literalOf, numberOf, pathOf, textOf } from '../literals.ts';
import { textPiece } from '../operators.ts';
import { either, optionsOf } from '../options.ts';
import { bodyWith } from '../request.ts';
import { type StepName, step, stepOf, withStep } from '../steps.ts';
import { constant, type Data, type Form, isFrom, NOTHING, UNKNOWN, type Value } from '../values.ts';
import { append } from './buffers.ts';
import { add, change } from './change.ts';
import type { Operation, Use } from './index.ts';

const NOTATIONS: [word: string, does: StepName, as: string][] = [
  ['base64url', 'encode', 'base64url'],
  ['base64', 'encode', 'base64'],
  ['hex', 'encode', 'hex'],
  ['utf8', 'convert', ''],
  ['ascii', 'charset', 'ASCII'],
  ['latin1', 'charset', 'Latin-1'],
  ['binary', 'charset', 'Latin-1'],
  ['88591', 'charset', 'Latin-1'],
  ['1252', 'charset', 'Latin-1'],
  ['utf16', 'charset', 'UTF-16'],
  ['unicode', 'charset', 'UTF-16'],
];

/** The formats that write one byte as hex: `toString(16)` and `ToString("x2")`. */
const BYTE_FORMATS: Record<string, string> = { 16: 'hex', x2: 'hex', X2: 'hex-upper' };

const CHARSET_WORDS = ['charset', 'encoding'];

/** The step for a named charset or encoding, such as `'hex'` or `StandardCharsets.UTF_8`. */
export function notationOf(name: Value | undefined): [StepName, string] | undefined {
  if (!name || literalOf(name) === null) return ['convert', ''];
  const byteFormat = BYTE_FORMATS[String(literalOf(name))];
  if (byteFormat) return ['encode', byteFormat];
  // As in `Charset.forName("ISO-8859-1")`.
  const given =
    isFrom(name, 'outside') && wordsOf(name.origin.path).some((word) => CHARSET_WORDS.includes(word))
      ? textOf(name.origin.args?.[0])
      : undefined;
  const letters = wordsOf(given ?? textOf(name) ?? pathOf(name) ?? '').join('');
  const found = NOTATIONS.find(([word]) => letters.includes(word));
  return found && [found[1], found[2]];
}

function encoded(value: Data, line: number, as: Literal, form: Form): Data {
  const bytes = value.form === 'words' ? { ...value, steps: [] } : value;
  return withStep(bytes, step('encode', line, as), form);
}

export function convert(use: Use, value: Data, to: Form, name: Value | undefined): Data {
  const { run, line } = use;
  // Node ignores the encoding of what is already bytes.
  if (to !== 'text' && (value.form === 'bytes' || value.form === 'array')) return { ...value, form: to };
  const [does, as] = notationOf(name) ?? [isFrom(value, 'body') ? 'convert' : 'cut', ''];
  if (does === 'encode' && to === 'text') return encoded(value, line, as, to);
  if (does !== 'encode') {
    const isUnsure =
      does === 'charset' && to !== 'text' && !value.form && run.setting.dialect.id === 'javascript';
    return withStep(value, step(isUnsure ? 'convert' : does, line, as), to);
  }
  if (stepOf(value, 'maybe-base64')) run.noticed.add('decodes-body');
  return withStep(value, step('decode', line, as), to);
}

const converting =
  (to: Form): Operation =>
  (use) => {
    const names = optionsOf(use.arg('with') ?? NOTHING);
    const isFixedList = use.subject.kind === 'list';
    return isFixedList
      ? UNKNOWN
      : change(use, (value) => either(names.map((name) => convert(use, value, use.row.form ?? to, name))));
  };

/** `str(x)` and `x.toString()`, which describe bytes unless they are given a charset. */
const describe: Operation = (use) => {
  const { run, subject, line } = use;
  if (use.arg('with')) return converting('text')(use);
  if (subject.kind === 'stream') return bodyWith(line, 'text', step('described', line, 'stream'));
  if (subject.kind === 'sink') return change(use, (value) => ({ ...value, form: 'text' }));
  const isWholeTree = isFrom(subject, 'body') && subject.steps.at(-1)?.does === 'parse';
  if (isWholeTree && run.setting.dialect.printsJson) return add(use, 'write', 'json', null);
  return converting('text')({ ...use, subject: textPiece(run, subject, line) });
};

/** Whether these options make Python's `json.dumps` write what PulsePigeon signs. Undefined if it cannot be told. */
function isCanonical({ run, named, args }: Use): boolean | undefined {
  const { id } = run.setting.dialect;
  if (id !== 'python') return (id === 'javascript' || id === 'ruby') && args.length <= 1 ? false : undefined;
  if (args.length > 1) return undefined;
  const separators = named.get('separators');
  if (separators && separators.kind !== 'list') return undefined;
  const isCompact = separators?.items.map(textOf).join('') === ',:';
  return (
    isCompact && literalOf(named.get('sort_keys')) === true && literalOf(named.get('ensure_ascii')) !== false
  );
}

export const CONVERSIONS = {
  toText: converting('text'),
  toBytes: converting('bytes'),
  describe,
  encode: (use) => change(use, (value) => encoded(value, use.line, use.row.as ?? '', use.row.form ?? 'text')),
  decode: (use) =>
    change(use, (value) => convert(use, { ...value, form: 'text' }, 'bytes', constant(use.row.as ?? ''))),
  parse: (use) => {
    if (use.row.as === 'form' && isFrom(use.subject, 'body')) use.run.noticed.add('reads-form');
    return change(use, (value) => {
      // `new URLSearchParams(parsed)` is on its way to be written as a form.
      if (use.row.as === 'form' && isParsed(value)) return withStep(value, step('write', use.line, 'form'));
      return withStep(
        { ...value, form: undefined },
        step(isFrom(value, 'body') ? 'parse' : 'cut', use.line, use.row.as ?? ''),
      );
    });
  },
  write: (use) =>
    change(use, (value) =>
      withStep(
        value,
        step('write', use.line, use.row.as ?? '', isCanonical(use) ?? null),
        use.row.form ?? 'text',
      ),
    ),
  /** Go's encoder writes JSON into its buffer. With no argument, the method writes its object as a form. */
  encodeAny: (use) => {
    const { run, subject, line } = use;
    const given = use.arg('message');
    if (!given) return add(use, 'write', 'form', null);
    if (subject.kind !== 'sink') return undefined;
    append(run, subject, add({ ...use, subject: given }, 'write', 'json', null), line);
    return NOTHING;
  },
  /** Parses JSON and writes it again, in one call. */
  rewrite: (use) =>
    change(use, (value) =>
      withStep(withStep(value, step('parse', use.line)), step('write', use.line, 'json')),
    ),
  scale: (use) => add(use, 'scale', use.row.as ?? 1),
  /** A time that is given as seconds and, in `with`, nanoseconds. */
  instant: (use) =>
    numberOf(use.subject) === 0
      ? add({ ...use, subject: use.arg('with') ?? UNKNOWN }, 'scale', 1e-9)
      : use.subject,
} satisfies Record<string, Operation>;
