// The body among the fields of a print.

import { toText } from '../../core/bytes.ts';
import type { HeaderList } from '../../core/request.ts';
import { declaredLength } from '../syntax/http.ts';
import { isSureBodyKey, itemNamed, type Literal, LiteralReader, matchBodyKey } from '../syntax/literal.ts';
import { lineAt, lineEnd, lineStart, matchAt, matchEnd, type Range, skipSpace } from '../syntax/text.ts';
import { type FoundBody, leaveOut, type Source } from './candidate.ts';
import { type Finding, heldAgainst, likeliest } from './findings.ts';
import { findBodyAround } from './loose-body.ts';
import { fieldListsOn, type Path } from './print-path.ts';
import { orBase64, printedBodies } from './printed-body.ts';
import { valuesOf } from './printed-headers.ts';

const MOST_BODY_KEYS = 8;

/** What follows an item with no key of its own, or with no separator. It may be the rest of the value. */
function strayAfter(item: Literal, { items }: Literal, source: string): Range {
  const next = items[items.indexOf(item) + 1];
  const word = matchAt(/\w[^\s,;)\]}]{0,200}/y, source, item.end);
  return next && next.key === undefined ? next : { start: item.end, end: word ? matchEnd(word) : item.end };
}

/** A flag or a size beside the body may say that the log kept only a part. It is then used only if it matches. */
function orCut(body: FoundBody, [record, field]: Literal[]): FoundBody[] {
  const flag = itemNamed(record, /truncated$/i) ?? itemNamed(field, 'inputTruncated');
  const size = body.state === 'exact' ? Number(itemNamed(record, 'bodySize')?.text) : Number.NaN;
  const cut: FoundBody = { ...body, state: 'cut' };
  if (size > body.bytes.length || /^true$/i.test(flag?.text ?? '')) return [cut, { ...body, guess: 'cut' }];
  // A size of -1 is unknown, and a tool may count characters.
  return [size >= 0 && size < toText(body.bytes).length ? { ...body, guess: 'size' } : body];
}

/** A logger may write one field twice, as pino-http does. */
const isSameText = (a: Literal, b: Literal) => a === b || (a.kind === 'string' && a.text === b.text);

function findingsIn(list: Literal, path: Path, source: string): Finding[] {
  // With "Raw body" on, n8n keeps the bytes apart, in base64.
  const binary = itemNamed(itemNamed(itemNamed(list, 'binary'), 'data'), 'data');
  if (binary?.kind === 'string')
    return [{ name: 'base64', bodies: printedBodies(binary, source, 'base64', false) }];
  const flag = itemNamed(list, /^is_?base64|^(?:body_?)?encoding$/i);
  const isBase64 = flag && valuesOf(flag).some((value) => /^(?:true|1|base64)$/i.test(value));
  const mayBeBody = ({ key = '' }: Literal) => matchBodyKey(key) && !/^res|header/i.test(key);
  const items = list.items.filter((each) => mayBeBody(each) && !path.includes(each));
  return items.slice(0, MOST_BODY_KEYS).map((item) => {
    const name = item.key ?? '';
    const strays = [
      strayAfter(item, list, source),
      ...items.slice(MOST_BODY_KEYS, MOST_BODY_KEYS + 1),
      ...items.filter((other) => other.key === name && !isSameText(other, item)),
    ];
    const bodies = printedBodies(item, source, isBase64 ? 'base64' : name, item.keyIsBare);
    return {
      name,
      bodies: bodies.flatMap((body) => orCut(leaveOut(body, source, strays, 'stray'), [list, item])),
      weakness: matchBodyKey(name)?.[1] ? 'field' : undefined,
    };
  });
}

/** The likeliest body among the fields of the lists on a path. Any other that says something else is set aside. */
function bodiesOn(path: Path, source: string, headers: HeaderList): FoundBody[] {
  const findings = path.flatMap((list) => findingsIn(list, path, source));
  const best = likeliest(findings, headers);
  const rivals = findings.filter((each) => each !== best && (!each.weakness || best?.weakness));
  const bodies = orBase64(heldAgainst(best?.bodies ?? [], rivals, source), headers);
  // A vague key is the body only for want of a better one.
  const isVague = best?.weakness && findings.some(({ weakness }) => !weakness);
  return isVague ? bodies.map((body) => ({ ...body, guess: body.guess ?? 'stray' })) : bodies;
}

/** Reads a further print as the record that holds the body: a log line like the first, `{ body }`, or ASGI's. */
function recordReader(firstRecord: string, text: string, headers: HeaderList) {
  const [opening] = /^\{\s*"[^"]+"/.exec(firstRecord) ?? [];
  return (node: Literal) => {
    const isMessage = node.items.length === 1 || itemNamed(node, 'type')?.text === 'http.request';
    // Any line of a log may have some `data`.
    const isMeant = ({ state }: FoundBody) =>
      state === 'exact' || node.items.some(({ key }) => isSureBodyKey(key));
    if (opening && text.startsWith(opening, node.start))
      return bodiesOn([node], text, headers).filter(isMeant);
    if (!isMessage || !itemNamed(node, /body$/i)) return undefined;
    const bodies = bodiesOn([node], text, headers);
    if (!matchAt(/\{\s*"/y, text, node.start)) return bodies;
    // JSON may be the body itself, unless Content-Length fits what it holds.
    const fits = bodies[0]?.bytes.length === declaredLength(headers);
    return fits ? bodies.map((body) => ({ ...body, at: node })) : undefined;
  };
}

/** A record with no brackets round it, such as `headers={…} body="…"`, is the line that holds its fields. */
export function fieldsAround(text: string, { start, end }: Range): Literal {
  return new LiteralReader(text.slice(0, lineEnd(text, end)), lineStart(text, start)).list('', start, 0);
}

/** The body in the record that holds the headers, or else before or after it. */
export function bodiesNear(source: Source, found: Literal, lists: Path, headers: HeaderList): FoundBody[] {
  const { text } = source;
  const bodies = bodiesOn(fieldListsOn(lists), text, headers);
  if (bodies.length > 0) return bodies;
  const record = lists.findLast(({ cut }) => !cut) ?? found;
  if (record.start === 0 && skipSpace(text, record.end) === text.length) return [];
  const fields = record.key ? bodiesOn([fieldsAround(text, record)], text, headers) : [];
  if (fields[0]?.state === 'exact' && !fields[0].guess) return fields;
  const firstRecord = record === found ? '' : text.slice(record.start, record.start + 40);
  return findBodyAround(source, record, { headers, asRecord: recordReader(firstRecord, text, headers) });
}

/** The body among the fields of the indented print that has a field at a position, as a printed error has. */
export function bodiesBeside(text: string, position: number): FoundBody[] {
  const [indent] = /^ {0,40}/.exec(lineAt(text, position)) ?? [];
  const open = [...text.slice(0, position).matchAll(new RegExp(`\\{(?=\\r?\\n${indent}\\S)`, 'g'))].at(-1);
  const print = open && new LiteralReader(text, open.index).value(0);
  return print && !print.cut && print.end > position ? bodiesOn([print], text, []) : [];
}
