// A curl command, or its like in wget or PowerShell.

import type { HeaderList } from '../../core/request.ts';
import type { RequestLine } from '../reading.ts';
import { percentEncoded } from '../syntax/forms.ts';
import { LiteralReader } from '../syntax/literal.ts';
import { type Anchor, COMMAND, PROGRAM } from '../syntax/names.ts';
import { replaceEach } from '../syntax/rewrite.ts';
import { ScriptValues } from '../syntax/script-values.ts';
import { splitScript, type Word } from '../syntax/shell.ts';
import type { Range } from '../syntax/text.ts';
import { type Candidate, leaveOut, type Source, textBody } from './candidate.ts';
import { headersOf } from './printed-headers.ts';

const WHOLE_PROGRAM = new RegExp(`^(?:${PROGRAM.source})$`, 'i');
const BEFORE_COMMAND = /(?:printf|echo) [-'"$%]|cat [<>]|(?:export )?[a-zA-Z_]{1,40}=\$?['"]/;
// At the start of a line, or after a prompt or a log prefix.
const SCRIPT_START = new RegExp(
  `\\b(?=${COMMAND.source}|${BEFORE_COMMAND.source})(?<=(?<![^\\n])(?:(?:[^\\n"'{]|\\b'\\b){0,120}[\\s:>])?)`,
);

interface Option {
  name: string;
  value?: Word;
}

/** The options of curl, wget and PowerShell that take a value, beside those in `BODY_OPTIONS`. */
const TAKES_VALUE =
  /^(?:-[HXAbcCeEKmoOruUwx]|--(?:header|request|method|url|user|user-agent|cookie|referer|output|output-document|max-time|connect-timeout|retry|proxy|cacert|cert|key|resolve|write-out)|-(?:Headers|Method|Uri|ContentType|UserAgent|WebSession))$/;

/** Gives the part of the body that an option's value stands for. Undefined if the paste does not hold it. */
type BodyOption = (value: string, script: ScriptValues) => string | undefined;

const orFile: BodyOption = (value, script) => (value.startsWith('@') ? script.file(value.slice(1)) : value);

const withoutLineBreaks: BodyOption = (value, script) => {
  const text = orFile(value, script);
  return text && value.startsWith('@') ? replaceEach(text, /[\r\n]+/g, () => '') : text;
};

/** Takes `text`, `=text`, `name=text`, `@file` or `name@file`. */
const urlEncoded: BodyOption = (field, script) => {
  const split = field.includes('=') ? field.indexOf('=') : field.indexOf('@');
  const content = field[split] === '@' ? script.file(field.slice(split + 1)) : field.slice(split + 1);
  if (content === undefined) return undefined;
  return (split > 0 ? `${field.slice(0, split)}=` : '') + percentEncoded(content);
};

const BODY_OPTIONS: [names: string[], read: BodyOption][] = [
  [['-d', '--data', '--data-ascii'], withoutLineBreaks],
  [['--data-raw', '--post-data', '--body-data'], (value) => value],
  [['--data-binary', '--json'], orFile],
  [['-T', '--upload-file', '--post-file', '--body-file', '-InFile'], (value, script) => script.file(value)],
  // A multipart form gets a random boundary when it is sent.
  [['-F', '--form', '--form-string'], () => undefined],
  [['--data-urlencode'], urlEncoded],
  [['-Body'], (value) => value.replace(/^\(\[[\w.]+\]::UTF8\.GetBytes\((.*)\)\)$/s, '$1')],
];

const bodyOption = (name: string) => BODY_OPTIONS.find(([names]) => names.includes(name))?.[1];
const takesValue = (name: string) => TAKES_VALUE.test(name) || !!bodyOption(name);

/** The option in a word, and any value that is joined to it. In `-sSd`, only the last letter can take one. */
function splitOption(text: string): [name: string, joined?: string] {
  if (takesValue(text) || /^-[A-Z][a-z]{2}[A-Za-z]*$/.test(text)) return [text];
  const [, long, joined] = /^(--[^=]*)(?:=(.*))?/s.exec(text) ?? [];
  if (long) return [long, joined];
  const letter = [...text.slice(0, 20)].findIndex((each) => takesValue(`-${each}`));
  return letter < 0 ? [text] : [`-${text[letter]}`, text.slice(letter + 1) || undefined];
}

/** A word that is no option has an empty name. */
function* optionsOf(words: Word[]): Iterable<Option> {
  const rest = words.values();
  for (const word of rest) {
    const [name, joined] = word.text.startsWith('-') ? splitOption(word.text) : ['', word.text];
    if (joined !== undefined) yield { name, value: { ...word, text: joined } };
    else yield { name, value: takesValue(name) ? rest.next().value : undefined };
  }
}

/** curl and wget take one header an option. PowerShell takes a table, which may be written out earlier. */
function headersIn({ text, start }: Word, script: string): HeaderList {
  const [, name, value = ''] = /^(?!@\{)([^\s:]+)\s*:(.*)/s.exec(text) ?? [];
  if (name) return [[name.toLowerCase(), value]];
  const table = /^[@$]/.test(text) ? script.lastIndexOf('@{', start) : -1;
  return table < 0 ? [] : headersOf(new LiteralReader(script, table + 1).value(0));
}

/** The body's parts, each after the text that joins it on. A part that the paste does not hold is undefined. */
function bodyParts(giving: Option[], script: ScriptValues, isWindows: boolean): (string | undefined)[] {
  return giving.flatMap(({ name, value }, index) => {
    const written = value && script.word(value);
    // Windows PowerShell needs the quotes in a program's argument escaped a second time.
    const text =
      written && isWindows && /^\{\s*\\"/.test(written) ? replaceEach(written, /\\"/g, () => '"') : written;
    const part = text === undefined ? undefined : bodyOption(name)?.(text, script);
    return [index === 0 || name === '--json' ? '' : '&', part];
  });
}

// https://example.com/hooks, localhost:3000/hooks or $URL
const ADDRESS = /^(?:https?:\/\/|localhost\b|\$|[\w-]+(?:\.[\w-]+)*[.:][\w-]+(?:\/|$))/i;

/** These make curl read more options, change the body, or send more than one request. */
const CHANGES_REQUEST = /^(?:-[K:I]|--(?:config|next|head|variable|crlf|expand-.*))$/;

/** The first command that sends a request, with the script that leads up to it. */
function findCommand({ text, visible }: Source, anchor: number) {
  // PowerShell may set its headers before the command.
  const lead = visible.slice(0, anchor + (text.includes('Invoke-') ? 4000 : 0));
  const start = PROGRAM.test(lead) ? SCRIPT_START.exec(lead)?.index : undefined;
  const commands = start === undefined ? [] : splitScript(text, start);
  const isProgram = (word: Word) => WHOLE_PROGRAM.test(word.text);
  const command = commands.find(({ words }) => words.slice(0, 2).some(isProgram));
  if (!command || start === undefined) return undefined;
  const script = new ScriptValues(commands.slice(0, commands.indexOf(command)), command);
  const [program, ...words] = command.words.slice(command.words.findIndex(isProgram));
  const { input } = command;
  const container = { start, end: Math.max(words.at(-1)?.end ?? 0, input?.end ?? 0) };
  const isOpen = [...words, input].some((word) => word?.isOpen);
  return { container, script, words, input, isOpen, isWindows: /\.exe$/.test(program?.text ?? '') };
}

const spanning = (words: Range[]) => words[0] && { start: words[0].start, end: words.at(-1)?.end ?? 0 };

function requestLineOf(address = '', method?: string, query?: string): RequestLine {
  const url = /^$|^\$/.test(address) ? undefined : address.replace(/^(?!https?:)/i, 'http://');
  if (query === undefined) return { method, url };
  const withQuery = url && query ? `${url}${url.includes('?') ? '&' : '?'}${query}` : url;
  return { method: method ?? 'GET', url: withQuery };
}

export function readCommand(source: Source, anchor: Pick<Anchor, 'index'>): Candidate | undefined {
  const command = findCommand(source, anchor.index);
  if (!command) return undefined;
  const { container, script, words, input } = command;
  const options = [...optionsOf(words)];
  const giving = options.filter(({ name }) => bodyOption(name));
  const parts = bodyParts(giving, script, command.isWindows);
  const isUnsure = script.isUnsure || options.some(({ name }) => CHANGES_REQUEST.test(name));
  const expanded = (word: Word) => ({ ...word, text: script.word(word) ?? word.text });
  const valuesOf = (...names: string[]) =>
    options.flatMap(({ name, value }) => (value && names.includes(name) ? expanded(value) : []));
  const headerWords = valuesOf('-H', '--header', '-Headers');
  const headers = headerWords.flatMap((word) => headersIn(word, source.text));
  const head = options.find(({ name }) => name === '-I' || name === '--head') && 'HEAD';
  const method = valuesOf('-X', '--request', '--method', '-Method').at(-1)?.text.toUpperCase() ?? head;
  if (headers.length + parts.length === 0 && method !== 'HEAD') return undefined;

  const address = valuesOf('', '--url', '-Uri').find(({ text }) => ADDRESS.test(text));
  const isRedirection = ({ text }: Word) => /^\d?[<>]|^[}`]$/.test(text);
  const strays = valuesOf('').filter((each) => each.start !== address?.start && !isRedirection(each));
  // With -G, the data goes into the query, and no body is sent.
  const isGet = words.some((word) => /^(?:--get|-[gkLsSvif]*G\w*)$/.test(word.text));
  const [data, isElsewhere] = [parts.join(''), parts.includes(undefined)];
  const at = spanning(giving.flatMap(({ value }) => value ?? []));
  const body = at && textBody(data, input ?? at, isUnsure ? 'shell' : undefined);
  return {
    format: 'curl command',
    ...requestLineOf(address?.text, method, isGet ? data : undefined),
    headers,
    headersAt: spanning(headerWords),
    container,
    bodies: body && !isGet && !isElsewhere ? [leaveOut(body, source.text, strays, 'stray')] : [],
    guess: command.isOpen ? 'unclosed' : undefined,
    note: isElsewhere ? 'body-elsewhere' : undefined,
  };
}
