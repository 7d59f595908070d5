import { expect, test } from 'vitest';
import { readPaste, segment } from '../../../src/paste/index.ts';
import { FORMATS, WRAPPERS } from './formats.ts';
import { BODIES, LINES, SIGNATURE } from './request.ts';

const kindsOf = (text: string) =>
  segment(text).map(({ kind, firstLine, lastLine }) => `${kind} ${firstLine}-${lastLine}`);

test('each part of a report is a span of its own kind', () => {
  const report = [
    'Every delivery fails since Monday.',
    'const sig = req.headers["stripe-signature"];',
    'if (!sig) {',
    '  ...',
    '}',
    '',
    'Error: No signatures found',
    '    at verify (/app/hook.js:3:9)',
    '2026-06-06T00:19:12Z INFO restarted',
    'STRIPE_SECRET=whsec_1',
    'POST /hooks HTTP/1.1',
    'Content-Type: application/json',
    '',
    '{"id":1}',
    'HTTP/1.1 400 Bad Request',
    'Content-Type: text/plain',
  ];
  expect(kindsOf(report.join('\n'))).toEqual([
    'prose 1-1',
    'code 2-5',
    'error 7-8',
    'log 9-9',
    'config 10-10',
    'request 11-14',
    'response 15-16',
  ]);
});

test('code stays whole, with its constants, docstrings and tag', () => {
  const code =
    'SKEW = 300\n\ndef check(body):\n    """Checks it.\n\nReturns true if so.\n    """\n    try:\n        go()\n\n    except ValueError:\n        pass';
  expect(segment(code)).toMatchObject([{ kind: 'code', text: code }]);
  expect(segment(`Here:\n\`\`\`Python\n${code}\n\`\`\``)[1]).toMatchObject({
    kind: 'code',
    text: code,
    language: 'python',
    firstLine: 3,
  });
});

test('code that names a header is no request', () => {
  const paste = readPaste('const sig = h.get("svix-signature");\nif (!sig) return { statusCode: 401 };');
  expect([paste.headers, paste.body]).toEqual([[], undefined]);
});

test.each(['raw HTTP', 'labels', 'curl', 'two fences'])(
  'the places of the headers and the body in %s',
  (format) => {
    for (const wrap of [(text) => text, WRAPPERS.Heroku, WRAPPERS.fence]) {
      const text = `Café log:\n${wrap(FORMATS[format](BODIES.form).replace('/json', '/x-www-form-urlencoded'))}`;
      const { headersPlace, body } = readPaste(text);
      expect(text.slice(headersPlace.start, headersPlace.end)).toContain(SIGNATURE);
      expect(text.slice(body.place.start, body.place.end).replaceAll("'", '')).toBe(BODIES.form);
    }
  },
);

test('the words of a paste leave out its body', () => {
  expect(readPaste(`Shopify says no\n${LINES}\n\n{"via":"Stripe"}`).words).toMatch(/^Shopify(?!.*Stripe)/s);
});

test("a Java method's head with annotated parameters is code", () => {
  const code =
    '@PostMapping("/a")\nvoid hook(@RequestBody String raw, @RequestHeader("X-Sig") String sig) throws Exception {\n  check(raw, sig);\n}';
  expect(segment(code).map(({ kind }) => kind)).toEqual(['code']);
});

test('the stack below a message that ends in "payload" stays with its error', () => {
  const error = 'SignatureException: No match for payload\n    at verify (/app/a.js:41:23)';
  expect(readPaste(error)).toMatchObject({ body: undefined, spans: [{ kind: 'error' }], words: error });
});

test('the code that a traceback quotes is no header', () => {
  const traceback = `Traceback (most recent call last):\n  File "app.py", line 8, in hook\n    check(request.headers['Stripe-Signature'],'whsec_Tq8Wn3Zr6Yb1')\nValueError: no match`;
  for (const text of [traceback, WRAPPERS.Heroku(traceback)]) expect(readPaste(text).headers).toEqual([]);
});

test('an error with its stack is no folded header', () => {
  const { spans } = readPaste(`Error: No match\n    at verify (/app/a.js:96:19)\n${LINES}`);
  expect(spans.map(({ kind }) => kind)).toEqual(['error', 'request']);
});
