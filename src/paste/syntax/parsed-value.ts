// A parsed value in another language's notation, as compact JSON. Every word of the print is accounted for.
import type { Literal } from './literal.ts';
import type { Range } from './text.ts';

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const LEFT_OUT = /^(?:Object|Array|\.\.\.|…)$/;
/** What languages write in front of a bracket: `array(2) {`, `map[`, `stdClass Object (`, `bytearray(`. */
const TYPE_NAME =
  /^(?:\(object\) |\[Object: null prototype\] |object\(stdClass\)#\d+ |stdClass Object|map\[string\]|\[\])?(?:array|map|dict|list|string|int|float|bool|bytes|bytearray|interface|Buffer\.from|Uint8Array|Object)?(?:\(\d+\))?\s*[{[(]$/i;

/** Any other word in front of a bracket may be a part of the value, and the JSON leaves it out. */
export function unknownTypes({ kind, text, start, items }: Literal, found: Range[] = []): Range[] {
  if (kind === 'list' && !TYPE_NAME.test(text))
    found.push({ start, end: start + text.slice(0, -1).trimEnd().length });
  for (const item of items) unknownTypes(item, found);
  return found;
}

/** `bytearray(b'…')`, `int(3)` and pprint's `('…')` hold one value. */
export function withoutCall(node: Literal): Literal {
  const [only, second] = node.items;
  return node.text.endsWith('(') && only && only.key === undefined && !second ? withoutCall(only) : node;
}

function writeScalar({ kind, text, start, end }: Literal): string {
  // print_r, Go and Java quote nothing, so a number there is taken for one.
  const isBare = kind === 'word' || end - start === text.length;
  if (isBare && NUMBER.test(text)) return text;
  if (isBare && /^(?:true|false)$/i.test(text)) return text.toLowerCase();
  return isBare && /^(?:null|none|nil)$/i.test(text) ? 'null' : JSON.stringify(text);
}

function isArray({ text, items }: Literal): boolean {
  const isPhpList = /^array/i.test(text) && items.every(({ key }, index) => key === String(index));
  return isPhpList || (items.every(({ key }) => key === undefined) && !/\{$|^map/.test(text));
}

export function writeAsJson(root: Literal) {
  let [isCut, isWhole] = [false, true];

  function write(wrapped: Literal): string {
    const node = withoutCall(wrapped);
    isCut ||= node.cut || (node.kind === 'word' && LEFT_OUT.test(node.text));
    isWhole &&= wrapped.outerKeys === undefined;
    if (node.kind !== 'list') return writeScalar(node);
    if (isArray(node)) return `[${node.items.map(write).join()}]`;
    // In `{ a: 1, admin }`, nothing says what `admin` is.
    isWhole &&= node.items.every(({ key }) => key !== undefined);
    const member = (item: Literal) =>
      (item.key === undefined ? '' : `${JSON.stringify(item.key)}:`) + write(item);
    return `{${node.items.map(member).join()}}`;
  }

  const text = write(root);
  return { text, state: isCut ? 'cut' : isWhole ? 'parsed' : 'unreadable' } as const;
}
