// Where in a print the headers stand, and whether they are the record's own.

import { type HeaderList, headerValue } from '../../core/request.ts';
import type { Guess } from '../reading.ts';
import {
  isSureBodyKey,
  itemNamed,
  type Literal,
  type LiteralReader,
  matchBodyKey,
} from '../syntax/literal.ts';
import { type Anchor, isKnownName, isSignatureName, PARSED_BODY_LABEL } from '../syntax/names.ts';
import type { FoundBody } from './candidate.ts';
import { headersOf } from './printed-headers.ts';
import { printedMethod } from './request-line.ts';

const RESPONSE_KEY = /^res(?:p|ponse)?(?:$|[_.A-Z])/;

/** The parts of a request, beside its headers and its body, in which a sender may write anything. */
const OTHER_PART_KEY = /query|cookie|ur[il]$/i;

/** A print of all the headers has one of these. A record of a few chosen fields has none. */
const TRANSPORT_HEADER = /^(?:host|user-agent|transfer-encoding|content-(?:type|length))$/;

/** From a node out to the lists that hold it. */
export type Path = Literal[];

const isHeadersField = ({ key, kind }: Literal) => kind === 'list' && key?.toLowerCase() === 'headers';

/** Beside `headers`, a field such as `params` is the parsed body. */
const isBodyOf = ({ items }: Literal, { key = '' }: Literal) =>
  matchBodyKey(key) || (PARSED_BODY_LABEL.test(key) && items.some(isHeadersField));

/** The path to the first node that `accepts` takes. It enters no response, and a body only if it is told to. */
function pathTo(node: Literal, accepts: (node: Literal) => unknown, entersBodies = false): Path | undefined {
  if (accepts(node)) return [node];
  for (const item of node.items) {
    if (item.kind !== 'list' && !accepts(item)) continue;
    const isOpen = !RESPONSE_KEY.test(item.key ?? '') && (entersBodies || !isBodyOf(node, item));
    const path = isOpen && pathTo(item, accepts, entersBodies);
    if (path) return [...path, node];
  }
  return undefined;
}

/** `headers`, `rawHeaders` or `req.headers`. The sender chooses every name in it, so none of them is a field of the record. */
const namesHeaders = ({ key = '' }: Literal) => /header/i.test(key);

const hasBody = ({ items }: Literal) => items.some(({ key }) => matchBodyKey(key));

/** The lists that may hold the fields of the record. */
export const fieldListsOn = (path: Path) => (path[0] && namesHeaders(path[0]) ? path.slice(1) : path);

/** The headers of whatever has the fields of a request, though none of them is a signature. */
export function declaredHeaders(record: Literal): Path | undefined {
  const isRequest = (node: Literal) =>
    node.items.some(isHeadersField)
      ? node === record || /^req/i.test(node.key ?? '') || printedMethod(node) || hasBody(node)
      : node.kind === 'list' && printedMethod(node) && hasBody(node);
  const path = pathTo(record, isRequest);
  const [request] = path ?? [];
  return request && path && [request.items.find(isHeadersField) ?? { ...request, items: [] }, ...path];
}

/** The path from the headers, or from the string that holds them, out to the whole text. */
export function locateHeaders(reader: LiteralReader, anchor: Anchor): Path | undefined {
  const isAnchor = ([name]: HeaderList[number]) => name.includes(anchor.name) || isSignatureName(name);
  const holdsAnchor = (node: Literal) => node.kind === 'list' && headersOf(node).some(isAnchor);
  const asHeaders = (item: Literal) => headersOf({ ...item, items: [item] });
  const isMessage = ({ kind, start, end, text }: Literal) =>
    kind === 'string' &&
    start < anchor.index &&
    anchor.index < end &&
    text.length < end - start &&
    reader.source[start - 1] !== '\\' &&
    /[\n{[]|: /.test(text);
  // What a record declares comes first: nothing inside the body of a request is a request.
  const pathIn = (record: Literal) =>
    pathTo(record, holdsAnchor) ??
    pathTo(record, isMessage) ??
    (isHeadersField(record) && !record.cut ? [record] : declaredHeaders(record)) ??
    pathTo(record, (node) => holdsAnchor(node) || isMessage(node), true);

  let path: Path | undefined;
  // The text after the headers may be a body in any notation, so the reading stops there.
  const root = reader.list('', 0, 0, (item) => {
    if (item.end > anchor.index && !asHeaders(item).some(isAnchor)) path ??= pathIn(item);
    return path?.[0]?.kind === 'list';
  });
  if (path) return [...path, root];

  // Headers with no brackets round them: logfmt, a loop that prints pairs, or lines copied from a print.
  const mayBelong = ({ key, kind, start }: Literal) =>
    (key || kind === 'list') && Math.abs(start - anchor.index) < 20_000;
  const isHeader = (item: Literal) => asHeaders(item).some((each) => isAnchor(each) || isKnownName(each[0]));
  const items = root.items.filter((item) => mayBelong(item) && isHeader(item));
  const loose = { ...root, items, start: items[0]?.start ?? 0, end: items.at(-1)?.end ?? 0, cut: false };
  return holdsAnchor(loose) ? [loose, root] : undefined;
}

/** Whether a record has any of the parts of a request among its own fields. */
const hasRequestParts = (node: Literal) =>
  printedMethod(node) || hasBody(node) || node.items.some(namesHeaders);

/** Whether the print marks what was found as the request's headers, so that no sender could have put it there instead. */
function areOwnHeaders(found: Literal, parent?: Literal): boolean {
  const namesIn = (items: readonly Literal[]) => headersOf({ ...found, items }).map(([name]) => name);
  // A flat record marks each header, as in `http.request.header.x-signature`.
  if (namesHeaders(found) || namesIn(found.items.filter(namesHeaders)).some(isSignatureName)) return true;
  if (found.kind === 'string' && /^req(?:uest)?$/i.test(found.key ?? '')) return true;
  // Headers with no brackets round them could have come from anywhere.
  if (found.kind === 'list' && !found.text) return false;
  // A sender may name a header `Body`. In a server's environment, that would be `HTTP_BODY`.
  const bodies = found.items.filter(({ key }) => matchBodyKey(key));
  if (itemNamed(found, /^HTTP_/)) return !bodies.some(({ key }) => key?.startsWith('HTTP_'));
  if (bodies.length > 0 && namesIn(found.items).some((name) => TRANSPORT_HEADER.test(name))) return false;
  return !parent || !hasRequestParts({ ...parent, items: parent.items.filter((item) => item !== found) });
}

/** Whether the word before the whole record calls it a body, as `console.log('payload', …)` does. */
function isLabelledAsBody({ key, text }: Literal): boolean {
  const word = text.slice(0, -1).trim();
  return isSureBodyKey(word) || PARSED_BODY_LABEL.test(key ?? word);
}

/** `inside` are the bodies that were read from the same string as the headers. */
export function guessOn(found: Literal, path: Path, inside: FoundBody[]): Guess | undefined {
  const siblings = path[1]?.items ?? [];
  const lists = path.slice(0, -1);
  const record = lists.at(-1) ?? found;
  if (lists.some(({ cut }) => cut)) return 'unclosed';
  if (lists.some(({ key }) => isSureBodyKey(key)) || isLabelledAsBody(record)) return 'nested';
  if (found.kind === 'string' && namesHeaders(found) && inside.length > 0) return 'elsewhere';
  const isInOtherPart = lists.some(({ key = '' }) => OTHER_PART_KEY.test(key));
  if (isInOtherPart || !areOwnHeaders(found, lists[1])) return 'elsewhere';
  // `headers` may stand beside `rawHeaders`, and then names the same signature.
  const signatures = () => headersOf(found).filter(([name]) => isSignatureName(name));
  const repeatsThem = (node: Literal) => signatures().every(([name]) => headerValue(headersOf(node), name));
  const isTwin = (node: Literal) => node.key !== found.key && siblings.includes(node) && repeatsThem(node);
  const isOtherHeaders = (node: Literal) => isHeadersField(node) && node !== found && !isTwin(node);
  // A flat record has no `headers`, so another one is known by its body.
  const isOtherFlat = (node: Literal) => !namesHeaders(found) && hasBody(node) && !path.includes(node);
  return pathTo(record, (node) => isOtherHeaders(node) || isOtherFlat(node)) && 'shared';
}
