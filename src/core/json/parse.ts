import { type Bytes, toBytes, toExactText } from '../bytes.ts';
import { fail, type Result, succeed } from '../failure.ts';
import { MAX_JSON_DEPTH } from '../limits.ts';

/**
 * JSON as a flat list of tokens (keys, scalars and opening brackets) that point into the text. Nothing is
 * converted, so `1.0` stays `1.0`, and a large document costs eight bytes a token.
 */
export interface JsonDocument {
  text: string;
  count: number;
  depth: number;
  starts: Uint32Array;
  /** For a key or scalar, where it ends in the text. For a bracket, the index of the token after its contents. */
  ends: Uint32Array;
}

// Python's json module also reads NaN and the infinities.
const SCALAR = /-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?|true|false|null|NaN|-?Infinity/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;

class JsonFault extends Error {}
class TooDeep extends Error {}

class Parser implements JsonDocument {
  text: string;
  count = 0;
  depth = 0;
  starts: Uint32Array;
  ends: Uint32Array;
  position = 0;

  constructor(text: string) {
    this.text = text;
    // Most documents have fewer tokens than this, so the lists seldom have to grow.
    const room = Math.min(16 + (text.length >> 3), 65_536);
    this.starts = new Uint32Array(room);
    this.ends = new Uint32Array(room);
  }

  document(): void {
    this.value(0);
    if (!Number.isNaN(this.peek())) throw new JsonFault('expected the end of the text');
  }

  /** The code of the next character that is not white space. NaN at the end. */
  private peek(): number {
    for (; ; this.position++) {
      const code = this.text.charCodeAt(this.position);
      if (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09) return code;
    }
  }

  private take(code: number): boolean {
    const found = this.peek() === code;
    if (found) this.position++;
    return found;
  }

  private value(depth: number): void {
    const first = this.peek();
    const token = this.addToken();
    const isContainer = first === OPEN_OBJECT || first === OPEN_LIST;
    if (isContainer) this.container(first === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_LIST, depth + 1);
    else if (first === QUOTE) this.string();
    else this.match(SCALAR, 'expected a value');
    this.ends[token] = isContainer ? this.count : this.position;
  }

  private container(close: number, depth: number): void {
    if (depth > MAX_JSON_DEPTH) throw new TooDeep();
    this.depth = Math.max(this.depth, depth);
    this.position++;
    if (this.take(close)) return;
    do {
      if (close === CLOSE_OBJECT) {
        if (this.peek() !== QUOTE) throw new JsonFault('expected a key in double quotes');
        this.value(depth);
        if (!this.take(COLON)) throw new JsonFault('expected ":"');
      }
      this.value(depth);
    } while (this.take(COMMA));
    if (!this.take(close)) throw new JsonFault(`expected "," or "${String.fromCharCode(close)}"`);
  }

  private string(): void {
    const { text } = this;
    this.position++;
    for (;;) {
      let { position } = this;
      let code = text.charCodeAt(position);
      while (code >= 0x20 && code !== QUOTE && code !== BACKSLASH) code = text.charCodeAt(++position);
      this.position = position;
      if (code === QUOTE) break;
      if (code !== BACKSLASH)
        throw new JsonFault(Number.isNaN(code) ? 'a string never ends' : 'raw control character in a string');
      this.match(ESCAPE, 'unknown escape');
    }
    this.position++;
  }

  private match(pattern: RegExp, problem: string): void {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text)) throw new JsonFault(problem);
    this.position = pattern.lastIndex;
  }

  private addToken(): number {
    if (this.count === this.starts.length) {
      this.starts = doubled(this.starts);
      this.ends = doubled(this.ends);
    }
    this.starts[this.count] = this.position;
    return this.count++;
  }
}

function doubled(array: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(array.length * 2);
  larger.set(array);
  return larger;
}

function lineAndColumn(text: string, position: number): string {
  let line = 1;
  let lineStart = 0;
  for (let index = 0; index < position; index++) {
    if (text.charCodeAt(index) !== 0x0a) continue;
    line++;
    lineStart = index + 1;
  }
  return `line ${line}, column ${position - lineStart + 1}`;
}

export function parseJson(text: string): Result<JsonDocument, 'bad-body' | 'too-large'> {
  const parser = new Parser(text);
  try {
    parser.document();
    return succeed(parser);
  } catch (error) {
    if (error instanceof TooDeep) {
      return fail('too-large', `The JSON is nested deeper than the limit of ${MAX_JSON_DEPTH} levels.`);
    }
    if (!(error instanceof JsonFault)) throw error;
    return fail(
      'bad-body',
      `The body is not JSON: ${error.message} at ${lineAndColumn(text, parser.position)}.`,
    );
  }
}

/** Reads a body as Python's json.loads reads bytes: strict UTF-8, after at most one byte order mark. */
export function parseJsonBody(body: Bytes): Result<JsonDocument, 'bad-body' | 'too-large'> {
  const text = toExactText(toBytes(body));
  if (text === undefined) return fail('bad-body', 'The body is not JSON: it is not valid UTF-8.');
  return parseJson(text.startsWith('\ufeff') ? text.slice(1) : text);
}

/** The value of standard JSON within the limit on depth, or else undefined. `parseJson` also takes Python's NaN. */
export function jsonValueOf(text: string): unknown {
  try {
    return parseJson(text).ok ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export const firstCharacter = (json: JsonDocument, token: number) =>
  json.text.charAt(json.starts[token] ?? 0);

export function isContainer(json: JsonDocument, token: number): boolean {
  const first = firstCharacter(json, token);
  return first === '{' || first === '[';
}

/** The index of the token that follows this one and all its contents. */
export const nextToken = (json: JsonDocument, token: number) =>
  isContainer(json, token) ? (json.ends[token] ?? 0) : token + 1;

/** A key or scalar, exactly as written. */
export const tokenText = (json: JsonDocument, token: number) =>
  json.text.slice(json.starts[token], json.ends[token]);

export const stringValue = (written: string): string =>
  written.includes('\\') ? JSON.parse(written) : written.slice(1, -1);

export function itemTokens(json: JsonDocument, list: number): number[] {
  const items: number[] = [];
  const end = nextToken(json, list);
  for (let item = list + 1; item < end; item = nextToken(json, item)) items.push(item);
  return items;
}

/** An object's keys. Each one's value is the token after it. */
export function keyTokens(json: JsonDocument, object: number): number[] {
  const keys: number[] = [];
  const end = nextToken(json, object);
  for (let key = object + 1; key < end; key = nextToken(json, key + 1)) keys.push(key);
  return keys;
}
