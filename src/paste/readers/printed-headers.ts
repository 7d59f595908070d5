// Headers in a program's print: a map, pairs, `{name, value}` records, `name: value` strings or a flat list.

import type { HeaderList } from '../../core/request.ts';
import { itemNamed, type Literal, matchBodyKey } from '../syntax/literal.ts';
import { headerName } from '../syntax/names.ts';

const MOST_HEADERS = 2000;
/** Every list is tried as the headers, so looking deeper for a value would cost its depth squared. */
const DEEPEST_VALUE = 4;

/** PHP numbers the items of a list. */
const nameOf = ({ key }: Literal) => (key === undefined || /^\d+$/.test(key) ? undefined : key);

export function valuesOf(node: Literal, depth = 0): string[] {
  if (node.kind !== 'list') return [node.cut ? `${node.text}…` : node.text];
  if (depth === DEEPEST_VALUE) return [];
  const value = itemNamed(node, /^values?$/i);
  const items = value ? [value] : node.items.filter((item) => !nameOf(item));
  return items.flatMap((item) => valuesOf(item, depth + 1));
}

type Entry = [key: string, values: string[]];

const isSmall = ({ items }: Literal) => items.length < 10 && items.every((item) => item.items.length < 10);

/** The header that one item stands for, if it holds both the name and the value. */
function entryOf(item: Literal): Entry | undefined {
  const key = nameOf(item);
  if (key) return isSmall(item) && !matchBodyKey(key) ? [key, valuesOf(item)] : undefined;
  const named = itemNamed(item, /^(?:name|key)$/i);
  if (named) return [named.text, valuesOf(item)];
  const [first, second] = item.items;
  if (first?.kind === 'string' && second && !nameOf(first)) return [first.text, valuesOf(second)];
  const [, name, value] = (item.kind === 'string' && /^([\w-]+): ([^\n]*)$/.exec(item.text)) || [];
  return name && value ? [name, [value]] : undefined;
}

const isBareString = (item: Literal | undefined): item is Literal => item?.kind === 'string' && !nameOf(item);

function entriesOf(items: readonly Literal[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < items.length; index++) {
    const [item, next] = [items[index], items[index + 1]];
    const entry = item && entryOf(item);
    if (entry) entries.push(entry);
    else if (isBareString(item) && isBareString(next)) {
      entries.push([item.text, [next.text]]);
      index++;
    }
  }
  return entries;
}

export function headersOf(list: Literal): HeaderList {
  const entries = entriesOf(list.items.slice(0, MOST_HEADERS));
  // Beside its headers, a server's environment holds settings, which may be secret.
  const isEnvironment = entries.some(([key]) => key.startsWith('HTTP_'));
  const isHeader = (key: string) =>
    key.startsWith('HTTP_CONTENT_')
      ? !entries.some(([own]) => `HTTP_${own}` === key)
      : /^[\w.-]+$/.test(key) && (!isEnvironment || /^(?:HTTP|CONTENT)_/.test(key));
  const headers: [string, string][] = [];
  for (const [key, values] of entries)
    if (isHeader(key)) for (const value of values) headers.push([headerName(key), value]);
  return headers;
}
