// A request whose parts stand among the other lines of a log, or of a question.
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { readPaste } from '../../../src/paste/index.ts';
import { WRAPPERS } from './formats.ts';
import { BODIES, bodyOf, HEADERS, LINES, SIGNATURE } from './request.ts';

const headersFor = (body, type = 'application/json') =>
  `Headers: ${JSON.stringify({ ...HEADERS, 'content-type': type, 'content-length': Buffer.byteLength(body) })}`;
const logOf = (...messages) =>
  messages.map((message) => `2026-07-06 23:20:07.786 | INFO     | app:hook:11 - ${message}\n`).join('');

test('a final newline that Content-Length counts is kept', () => {
  const body = `${BODIES.compact}\n`;
  expect(bodyOf(logOf(headersFor(body), `Body: ${body}`, 'Check failed for tenant 7'))).toBe(body);
});

test('a line of base64 is the body, also where more lines follow', () => {
  const headers = headersFor(BODIES.form, 'application/x-www-form-urlencoded');
  expect(bodyOf(logOf(headers, btoa(BODIES.form), 'Check failed for tenant 7'))).toBe(BODIES.form);
});

test.each([
  'and my server responds with:',
  'The app returned:',
  'It replies with:',
  'My server answers 401 with:',
  'I get back a 401:',
])('what follows %j is not the body', (heading) => {
  expect(
    bodyOf(`${headersFor(BODIES.compact)}\n\n${heading}\n\n\`\`\`json\n{"error":"no"}\n\`\`\``),
  ).toBeUndefined();
});

const [DIGEST] = SIGNATURE.split(' ');
test.each([
  [`calculated hmac: ${DIGEST}`, DIGEST],
  [`expectedSignature: ${SIGNATURE}`, SIGNATURE],
  [`Mismatch: computed=${DIGEST} received=v1,other`, DIGEST],
  ['Expected signature: one that matches the payload', undefined],
])('the line %j below a request gives what the code computed', (line, computed) => {
  expect(readPaste(logOf(headersFor(BODIES.compact), `Body: ${BODIES.compact}`, line)).computed).toBe(
    computed,
  );
});

test.each(['I get a 401:', 'It answers 401 to this request:'])('%j hides no request', (heading) => {
  expect(bodyOf(`${heading}\n${LINES}\n\n${BODIES.compact}`)).toBe(BODIES.compact);
  expect(readPaste(`${heading}\n${SIGNATURE}`).bareSignature).toBe(SIGNATURE);
});

test.each(['docker compose', 'Heroku', 'colours'])("an error's fields are read inside %s", (wrapper) => {
  const header = `t=1783380000,v1=${'5f1d'.repeat(16)}`;
  const error = Object.assign(new Error('No signatures found'), { header, payload: BODIES.indented });
  const log = WRAPPERS[wrapper](inspect(error));
  expect([readPaste(log).bareSignature, bodyOf(log)]).toEqual([header, BODIES.indented]);
});

test('colours do not make a second request of a body that has a field called headers', () => {
  const field = (name, value) => `\x1b[35m${name}\x1b[39m: ${JSON.stringify(value, null, 2)}`;
  const paste = readPaste(`${field('headers', HEADERS)}\n${field('body', { headers: { to: 'a' } })}`);
  expect([paste.notes, paste.laterRequests]).toEqual([[], []]);
});
