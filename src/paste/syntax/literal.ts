// One tolerant reader for data as JSON, JavaScript, Python, Go, Ruby, PHP and Java print it. It never fails:
// what it does not understand becomes a word.

import { parseJson } from '../../core/json/parse.ts';
import { MAX_JSON_DEPTH } from '../../core/limits.ts';
import { scanBrackets } from './brackets.ts';
import { undoEscapes } from './escapes.ts';
import { BODY_NAME } from './names.ts';
import { readScalar } from './scalars.ts';
import { Cursor, matchAt } from './text.ts';

export interface Literal {
  kind: 'string' | 'word' | 'list';
  /** A string's value, a word as written, or a list's type name and opening bracket. */
  text: string;
  key?: string;
  keyIsBare: boolean;
  /** Keys that stood in front of `key`, as in `INFO: headers: {…}`. */
  outerKeys?: string;
  items: readonly Literal[];
  start: number;
  end: number;
  /** The print does not hold all of it. */
  cut: boolean;
}

const GAP = /[\s,;]*/y;
// `Headers {`, `http.Header{`, `[]string{`, `map[`, `array(2) {`, `[Object: null prototype] {`, `Array\n(`.
const OPEN =
  /(?:(?:array|object\([\w\\]{1,80}\)#\d+ )\(\d+\) (?=\{)|(?:\w{1,40} Object|Array)\s*(?=\()|\(object\) array|\[Object: null prototype\] |(?:map\[string\])?(?:\[\])?[a-z][\w.]{0,60}(?:\(\d+\)(?= \{))? ?)?[{[(]/iy;
const WORD = /https?:\/\/[^\s,[\]{}()<>"']+|[^\s,;:=[\]{}()<>"'`][^\s,;:=[\]{}()<>"]*|[\s\S]/y;
// Most of a log is members like `"key":"value",` and `"key":30,`. One pattern reads them as the longer way would.
const JSON_MEMBER = /"([^"\\\n]*)": ?(?:("(?:[^"\\\n]*\\.){0,2000}[^"\\\n]*"|\d+)(?=[,}])|(?=[{[]))/y;
const SEPARATOR = /[ \t]*(?:=>|[:=])/y;
const PHP_KEY = /\["?([^[\]\n"]{1,200})(?:"[^[\]\n]{0,80})?\](?: => ?|(=>\s*))/y;
const PHP_VALUE_END = /\r?\n *(?:\[[^\]\n]{1,200}\] =>|\) *(?![^\r\n]))|$/g;
// Java and logfmt do not quote: a value runs to the next key. `v1=` after a comma is still a signature.
const BARE_VALUE_END = /,? (?!v\d=)[\w.-]{2,80}[:=]|,?[ \r]?\n|[\]}]|$/g;
// Java's `{id=evt_1, note=two words}` quotes nothing, so a value runs to the next key or the closing brace.
const JAVA_VALUE = /(?![{["']|\w+[{[(])/y;
const JAVA_VALUE_END = /, (?!v\d=)[\w.-]{1,80}=|[}\r\n]|$/g;
const BODY_KEY = new RegExp(`^(?:${BODY_NAME.source}|(data|content|raw|json))$`, 'i');
/** Keeps the tree of a huge print within memory. */
const MOST_ITEMS = 1_000_000;
const LARGE_BODY_MARKS = 50_000;
const NO_ITEMS: readonly Literal[] = [];

/** Group 1 is set for a vague key, such as `data`, which is the body only if there is no surer one. */
export const matchBodyKey = (key = '') => BODY_KEY.exec(key.slice(key.lastIndexOf('.') + 1));

export const isSureBodyKey = (key?: string) => !!matchBodyKey(key) && !matchBodyKey(key)?.[1];

export class LiteralReader extends Cursor {
  /** The limit that ended the reading early, if one did. */
  limit?: 'too-deep' | 'too-many-values';
  private room = MOST_ITEMS;
  private scannedTo = 0;

  /** The items up to a closing bracket, or up to the end of the text or the first that `isLast` accepts. */
  list(text: string, start: number, depth: number, isLast?: (item: Literal) => boolean): Literal {
    const items: Literal[] = [];
    let cut = true;
    if (depth > MAX_JSON_DEPTH) this.limit = 'too-deep';
    while (!this.limit && this.take(GAP) && this.position < this.source.length) {
      if (depth > 0 && this.take(/[\]})]/y)) {
        cut = false;
        break;
      }
      const item = this.jsonMember(depth) ?? this.entry(depth, text === '{');
      items.push(item);
      if (--this.room === 0) this.limit = 'too-many-values';
      if (isLast?.(item)) break;
    }
    if (this.limit) this.position = this.source.length;
    return this.node('list', text, start, cut, items);
  }

  value(depth: number): Literal {
    const start = this.position;
    const scalar = readScalar(this.source, start);
    if (scalar) return this.leaf('string', scalar.text, scalar.end, scalar.cut);
    const open = this.take(OPEN);
    if (open) return this.list(open[0], start, depth + 1);
    const word = matchAt(WORD, this.source, start)?.[0] ?? '';
    return this.leaf('word', word, start + word.length);
  }

  /** A value that is used as a whole. A large one in JSON is stepped over, which is far quicker. */
  body(depth: number): Literal {
    const { source, position } = this;
    if (position < this.scannedTo || !matchAt(/[{[]/y, source, position)) return this.value(depth);
    const { end, marks } = scanBrackets(source, position);
    this.scannedTo = end;
    const isLargeJson = marks > LARGE_BODY_MARKS && parseJson(source.slice(position, end)).ok;
    return isLargeJson ? this.leaf('list', source.charAt(position), end) : this.value(depth);
  }

  private jsonMember(depth: number): Literal | undefined {
    const match = this.take(JSON_MEMBER);
    if (!match) return undefined;
    const [, key = '', scalar = ''] = match;
    const start = this.position - scalar.length;
    const kind = scalar.startsWith('"') ? 'string' : 'word';
    const text = kind === 'string' ? undoEscapes(scalar.slice(1, -1)) : scalar;
    const item = scalar ? this.node(kind, text, start) : this.valueOf(key, false, depth);
    item.key = key;
    return item;
  }

  private entry(depth: number, inBraces: boolean): Literal {
    const phpKey = this.take(PHP_KEY);
    if (phpKey) {
      const isBare = !phpKey[2] && !this.peek(/(?:Array|\w+ Object)\s*\n *\(/y);
      const value = isBare ? this.bareValue(PHP_VALUE_END) : this.value(depth);
      value.key = phpKey[1];
      return value;
    }
    let item = this.value(depth);
    // In `INFO: headers: {…}`, only the last key counts.
    while (item.kind !== 'list') {
      const separator = this.take(SEPARATOR)?.[0];
      if (!separator) break;
      const { text: key, kind, key: outerKeys } = item;
      const isJava = inBraces && separator === '=' && kind === 'word' && this.peek(JAVA_VALUE);
      item = isJava ? this.bareValue(JAVA_VALUE_END) : this.valueOf(key, kind === 'word', depth);
      [item.key, item.keyIsBare, item.outerKeys] = [key, kind === 'word', outerKeys];
    }
    return item;
  }

  private valueOf(key: string, keyIsBare: boolean, depth: number): Literal {
    this.take(/\s*/y);
    if (this.peek(/[,\]})]/y)) return this.leaf('word', '', this.position);
    const isBody = matchBodyKey(key);
    const bareStart = isBody ? /[\w%]+=/y : /\[?(?!b?["'`]|Object\]|Array\])[\w*+/]/y;
    const mayBeBare = keyIsBare && (isBody || /^\w+[-_][a-z]/i.test(key));
    if (!mayBeBare || !this.peek(bareStart) || this.peek(/\w+(?:[[{(]| \{)/y))
      return isBody && isSureBodyKey(key) ? this.body(depth) : this.value(depth);
    const [, inBrackets] = this.take(/\[([^\]\n]*)\]?/y) ?? [];
    if (inBrackets === undefined) return this.bareValue(BARE_VALUE_END);
    return this.leaf('string', inBrackets, this.position);
  }

  private bareValue(ending: RegExp): Literal {
    const end = this.peek(ending)?.index ?? this.position;
    return this.leaf('string', this.source.slice(this.position, end), end);
  }

  private leaf(kind: Literal['kind'], text: string, end: number, cut = false): Literal {
    const start = this.position;
    this.position = end;
    return this.node(kind, text, start, cut);
  }

  /** One that ends at the position. Every field is set at once, since objects of one shape are far quicker to read. */
  private node(kind: Literal['kind'], text: string, start: number, cut = false, items = NO_ITEMS): Literal {
    const end = this.position;
    return { kind, text, items, start, end, cut, key: undefined, keyIsBare: false, outerKeys: undefined };
  }
}

export const itemNamed = (list: Literal | undefined, name: string | RegExp) =>
  list?.items.find(({ key }) => key && (typeof name === 'string' ? key === name : name.test(key)));
