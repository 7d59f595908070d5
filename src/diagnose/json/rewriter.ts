import {
  firstCharacter,
  isContainer,
  type JsonDocument,
  keyTokens,
  tokenText,
} from '../../core/json/parse.ts';
import { keySorter, minimalString, replaceUnits, unicodeEscape, writeJson } from '../../core/json/write.ts';
import { MAX_REQUEST_BYTES } from '../../core/limits.ts';
import type { Escapes } from './escapes.ts';
import type { Layout } from './layouts.ts';
import type { Numbers } from './numbers.ts';
import type { Order } from './orders.ts';
import type { Serialiser } from './serialisers.ts';

/** The text with some tokens replaced, and everything between them untouched. */
export function spliceTokens(
  json: JsonDocument,
  tokens: Iterable<number>,
  replace: (written: string) => string,
) {
  const pieces: string[] = [];
  let copied = 0;
  for (const token of tokens) {
    const start = json.starts[token] ?? 0;
    const end = isContainer(json, token) ? start + 2 : (json.ends[token] ?? 0);
    const written = json.text.slice(start, end);
    const replacement = replace(written);
    if (replacement === written) continue;
    pieces.push(json.text.slice(copied, start), replacement);
    copied = end;
  }
  return pieces.join('') + json.text.slice(copied);
}

function* leaves(json: JsonDocument): Iterable<number> {
  for (let token = 0; token < json.count; token++) if (!isContainer(json, token)) yield token;
}

function applyEscapes(text: string, { characters, upperCase, spelledOut = '' }: Escapes): string {
  const escapeUnit = (unit: string) => {
    const digits = unicodeEscape(unit).slice(2);
    const isUpper = upperCase === 'all' || (upperCase === 'ascii' && unit < '\x80');
    return `\\u${isUpper ? digits.toUpperCase() : digits}`;
  };
  const respell = (written: string) =>
    written[1] === 'u' || spelledOut.includes(written.charAt(1))
      ? escapeUnit(JSON.parse(`"${written}"`))
      : written;
  const respelled = upperCase || spelledOut ? text.replace(/\\(?:u....|.)/g, respell) : text;
  return characters
    ? replaceUnits(respelled, characters, (unit) => (unit === '/' ? '\\/' : escapeUnit(unit)))
    : respelled;
}

/** Remembers an answer for each argument. */
function memo<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/** Laid-out texts are kept for reuse only below this length, so that memory stays flat for a large body. */
const LONGEST_KEPT = 1_000_000;
const MOST_SAMPLED = 2000;
const USUAL_DEPTH = 4;
/** Indents grow with depth, so a small, deep document would otherwise cost as much as a huge one. */
const MOST_GROWTH = 40;

/** Writes one document as other serialisers would, skipping every choice that cannot change it. */
export class Rewriter {
  #json: JsonDocument;
  #laidOut = new Map<string, string>();

  constructor(json: JsonDocument) {
    this.#json = json;
  }

  reorders = memo((order: Order) => {
    const json = this.#json;
    if (!order.keyOrder) return false;
    const sorted = keySorter(json, order.keyOrder);
    for (let token = 0; token < (order.sortDepth ? 1 : json.count); token++) {
      if (firstCharacter(json, token) !== '{') continue;
      const keys = keyTokens(json, token);
      const inOrder = sorted(keys);
      if (keys.some((key, index) => key !== inOrder[index])) return true;
    }
    return false;
  });

  /** Each distinct number that is not a short integer, which every serialiser leaves alone. */
  #floats = memo((_: null) => {
    const floats = new Set<string>();
    for (const token of leaves(this.#json)) {
      const written = /[-\d]/.test(firstCharacter(this.#json, token)) ? tokenText(this.#json, token) : '0';
      if (!/^\d{1,15}$/.test(written) && floats.add(written).size === MOST_SAMPLED) break;
    }
    return [...floats];
  });

  /** The numbers that this spelling changes, before and after. */
  respelled = memo((numbers: Numbers) =>
    this.#floats(null)
      .map((written) => [written, numbers.scalar(written)] as const)
      .filter(([written, rewritten]) => rewritten !== written),
  );

  #spelling = memo((numbers: Numbers | undefined) => (numbers ? this.respelled(numbers).join() : ''));

  /** The distinct characters and escapes in the document that any serialiser treats specially. */
  #specials = memo((_: null) => {
    const specials = new Set<string>();
    for (const [found] of this.#json.text.matchAll(/\\(?:u....|.)|[<>&='+`/@%\u007f-\uffff]/g))
      specials.add(found);
    return `"${[...specials].join(' ')}"`;
  });

  #unescaped = memo((_: null) =>
    this.#specials(null).replace(/\\(?:u....|.)/g, (written) =>
      /^\\ud[89a-f]/i.test(written) ? JSON.parse(`"${written}"`) : minimalString(`"${written}"`).slice(1, -1),
    ),
  );

  /** Two ways of escaping give the same document exactly when they give the same sample. */
  #sample = memo((escapes: Escapes | undefined) =>
    escapes ? applyEscapes(this.#unescaped(null), escapes) : this.#specials(null),
  );

  /** The same serialiser, without the choices that leave this document as it is. */
  effective({ name, layout, escapes, order, numbers }: Serialiser): Serialiser {
    return {
      name,
      layout,
      escapes: this.#sample(escapes) === this.#sample(undefined) ? undefined : escapes,
      order: order && this.reorders(order) ? order : undefined,
      numbers: numbers && this.respelled(numbers).length > 0 ? numbers : undefined,
    };
  }

  /** Equal for two effective serialisers that write the same text. */
  fingerprint({ layout, escapes, order, numbers }: Serialiser): string {
    return `${layout?.name}|${order?.name}|${this.#spelling(numbers)}|${this.#sample(escapes)}`;
  }

  /** Undefined where indenting would make the text far longer than any sender's. */
  write(serialiser: Serialiser): string | undefined {
    const { layout, escapes, order, numbers } = serialiser;
    const { count, depth, text: pasted } = this.#json;
    const indents = count * (depth - USUAL_DEPTH) * (layout?.indent?.length ?? 0);
    if (indents > Math.min(MOST_GROWTH * pasted.length, MAX_REQUEST_BYTES)) return undefined;
    const unescapes = !!escapes && this.#unescaped(null) !== this.#specials(null);
    const name = `${layout?.name}|${order?.name}|${this.#spelling(numbers)}|${unescapes}`;
    const text = this.#laidOut.get(name) ?? this.#layOut(layout, serialiser);
    if (text.length < LONGEST_KEPT) this.#laidOut.set(name, text);
    return escapes ? applyEscapes(text, escapes) : text;
  }

  #layOut(layout: Layout | undefined, { escapes, order, numbers }: Serialiser): string {
    const json = this.#json;
    const string = escapes && minimalString;
    if (!layout) {
      const respell = (written: string) =>
        (written[0] === '"' ? string : numbers?.scalar)?.(written) ?? written;
      return spliceTokens(json, leaves(json), respell);
    }
    const text = writeJson(json, { ...layout, ...order, string, scalar: numbers?.scalar });
    return layout.finish?.(text) ?? text;
  }
}
