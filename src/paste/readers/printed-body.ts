// The bytes that a printed value stands for.

import { toText } from '../../core/bytes.ts';
import { parseJson } from '../../core/json/parse.ts';
import { minimalString, writeJson } from '../../core/json/write.ts';
import type { HeaderList } from '../../core/request.ts';
import { fromBase64 } from '../syntax/base64.ts';
import { formEncodings } from '../syntax/forms.ts';
import { declaredLength } from '../syntax/http.ts';
import { itemNamed, type Literal, LiteralReader } from '../syntax/literal.ts';
import { namesRawBody } from '../syntax/names.ts';
import { unknownTypes, withoutCall, writeAsJson } from '../syntax/parsed-value.ts';
import { byteCharacter, textAsBytes } from '../syntax/raw-bytes.ts';
import { replaceEach } from '../syntax/rewrite.ts';
import type { Range } from '../syntax/text.ts';
import { type FoundBody, leaveOut, textBody } from './candidate.ts';

export function parsedBody(text: string, at: Range): FoundBody {
  return { ...textBody(text, at), state: 'parsed' };
}

function fromHex(text: string): Uint8Array | undefined {
  const byte = ([, pair]: RegExpExecArray) => (pair ? byteCharacter(Number.parseInt(pair, 16)) : '');
  return /[^\da-f\s]/i.test(text) ? undefined : textAsBytes(replaceEach(text, /\s+|(\w\w)/g, byte));
}

export const encodingNamed = (name: string) =>
  /b(?:ase)?-?64/i.test(name) ? 'base64' : /hex/i.test(name) ? 'hex' : undefined;

/** Undoes the base64 or hex that a body's name, or a flag beside it, declares. */
export function decodedBody(text: string, name: string, at: Range, isCut: boolean): FoundBody {
  const notation = encodingNamed(name);
  const bytes = notation && (notation === 'hex' ? fromHex(text) : fromBase64(text));
  const state = isCut ? 'cut' : 'exact';
  if (bytes) return { bytes, state, at, notation };
  if (!notation || isCut) return { ...textBody(text, at), state };
  return { ...textBody(text, at, 'unreadable'), note: 'body-not-decoded' };
}

/** We advise logging a body as base64, and people seldom label it. So a text that decodes to a body is taken for one. */
export function orBase64(bodies: FoundBody[], headers: HeaderList): FoundBody[] {
  const [first] = bodies;
  const length = declaredLength(headers);
  if (first?.state !== 'exact' || first.notation || first.bytes.length === length) return bodies;
  const bytes = /^[\w+/-]{4}/.test(toText(first.bytes.subarray(0, 4))) && fromBase64(toText(first.bytes));
  if (!bytes) return bodies;
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const isBody =
    isGzip || /^\s*(?:\{\s*["}]|\[\s*[{"\]]|<[?\w]{2}|[\w%.-]+=[\w%&])/.test(toText(bytes.subarray(0, 100)));
  if (!isBody && bytes.length !== length) return bodies;
  return [{ ...first, bytes, notation: 'base64', guess: 'by-look' }, ...bodies];
}

/** HAR, Postman and Lambda@Edge keep the text one level down. */
const holdsBody = (node: Literal, name: string) =>
  name === 'postData' || itemNamed(node, 'mode')?.text === 'raw' || !!itemNamed(node, 'inputTruncated');

function heldBodies(node: Literal, source: string, name: string): FoundBody[] {
  const text = itemNamed(node, /^(?:text|raw|data)$/);
  const params = itemNamed(node, 'params')?.items ?? [];
  if (text?.text || params.length === 0) {
    const bodies = text ? printedBodies(text, source, itemNamed(node, /encoding$/)?.text ?? '', false) : [];
    // Under a key such as `body`, a parsed body could have this shape too.
    const isDeclared = name === 'postData' || /"cf":\s*\{/.test(source.slice(0, 200));
    return isDeclared ? bodies : bodies.map((body) => ({ ...body, guess: 'by-look' }));
  }
  const part = (param: Literal, key: string) => itemNamed(param, key)?.text ?? '';
  const fields = params.map((each) => [part(each, 'name'), part(each, 'value')] as const);
  // Chrome leaves the values encoded, and Firefox decodes them.
  const asWritten = fields.map((field) => field.join('=')).join('&');
  const mayBeEncoded = !fields.flat().some((each) => /[&=\s]/.test(each));
  return [...formEncodings(fields), ...(mayBeEncoded ? [asWritten] : [])].map((form) =>
    parsedBody(form, node),
  );
}

// `ReadableStream { locked: false }`, `(0xc000123456)` or `{0xc000123456}`
const UNREAD_STREAM = /^[^"'{]*(?:Stream|Reader|Function|Promise)|^\w* ?\{[^"' ]*0x/;

function listBody(node: Literal, source: string, name: string, asText: boolean): FoundBody | undefined {
  const written = source.slice(node.start, node.end);
  const typeName = /\w* ?$/.exec(source.slice(Math.max(0, node.start - 40), node.start))?.[0];
  if (UNREAD_STREAM.test(typeName + written.slice(0, 80)) || written.startsWith('(')) return undefined;
  const asWritten = (state: FoundBody['state']) => ({ ...textBody(written, node, 'no-end'), state });
  if (asText && /^[[\s]*\{\s*"[^"]*"\s*:/.test(written.slice(0, 1000))) return asWritten('exact');
  const json = parseJson(written);
  if (json.ok && asText && (namesRawBody(name) || written !== '{}')) return asWritten('exact');
  if (json.ok)
    return parsedBody(writeJson(json.value, { comma: ',', colon: ':', string: minimalString }), node);
  const { text, state } = writeAsJson(node);
  return state === 'unreadable' ? asWritten(state) : { ...textBody(text, node), state };
}

function stringBody(node: Literal, source: string, name: string): FoundBody {
  const body = decodedBody(node.text, name, node, node.cut);
  if (node.cut) return body;
  if (node.end - node.start === node.text.length)
    return { ...body, guess: body.guess ?? (body.notation ? undefined : 'no-end') };
  const opening = source.slice(node.start, node.start + 8);
  if (/^[bu]?["'`]|^string\(/.test(opening)) return body;
  // `[123, 34, …]` and `{"type": "Buffer", …}` are JSON too, so they may be the body itself, parsed.
  const mayBeJson = /^\{|^\[(?!\])/.test(opening) && !namesRawBody(name);
  return { ...body, notation: body.notation ?? 'a list of bytes', guess: mayBeJson ? 'by-look' : body.guess };
}

/** `asText`: JSON here was written out as the body's text, and not as a part of the print. */
export function printedBodies(value: Literal, source: string, name: string, asText: boolean): FoundBody[] {
  const node = withoutCall(value);
  if (node.kind === 'word')
    return /^(?:-?[\d.]+|true|false)$/.test(node.text) ? [parsedBody(node.text, node)] : [];
  if (!asText && holdsBody(node, name)) return heldBodies(node, source, name);
  const body = node.kind === 'string' ? stringBody(node, source, name) : listBody(node, source, name, asText);
  if (!body) return [];
  // A list that is taken as written keeps all of its words.
  const words = node.kind === 'list' && body.guess ? [] : unknownTypes(value);
  return [leaveOut(body, source, words, 'stray')];
}

/**
 * Takes a text that is one printed value, such as `b'…'`, `<Buffer 7b …>` or `{'a': 1}`, and gives the bytes that it
 * stands for. Undefined unless every character of it is accounted for.
 */
export function readPrintedValue(text: string): Uint8Array | undefined {
  const literal = new LiteralReader(text).value(0);
  const [body] = literal.end === text.length ? printedBodies(literal, text, '', false) : [];
  const isWhole = (body?.state === 'exact' || body?.state === 'parsed') && !body.setAside;
  return isWhole ? body.bytes : undefined;
}
