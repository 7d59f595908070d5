import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPaste } from '../../../src/paste/index.ts';
import { toCurl, toRawHttp } from '../../../src/ui/playground/export-request.ts';
import { FORMATS, WRAPPERS } from './formats.ts';
import { BODIES, expectRequest, HEADERS, LINES, rawHttp } from './request.ts';

const seeded = { seed: 20_260_606, numRuns: 2000 };
const PIECES = [
  ...'{}[]()<>"\'`\\:=,;|$^ \t\r\n',
  '=>',
  '```',
  'Body: ',
  'b"',
  '<Buffer ',
  'map[',
  'string(3) "',
  '\x1b[0m',
  '> ',
  '\udc80',
  'é',
];
const noise = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
const format = fc.constantFrom(...Object.keys(FORMATS));

test('no damage to a paste makes the reader throw', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(20), noise);
  const property = fc.property(
    format,
    fc.constantFrom(...Object.values(WRAPPERS)),
    fc.array(edit),
    (name, wrap, edits) => {
      let text = wrap(FORMATS[name](BODIES.indented));
      for (const [place, length, inserted] of edits) {
        const start = place % (text.length + 1);
        text = text.slice(0, start) + inserted + text.slice(start + length);
      }
      for (const [header] of readPaste(text).headers) expect(header).toBe(header.toLowerCase());
    },
  );
  await fc.assert(property, seeded);
});

test('any bytes come back from raw HTTP', async () => {
  const property = fc.property(fc.uint8Array({ minLength: 1 }), (bytes) => {
    expect(readPaste(Buffer.concat([Buffer.from(rawHttp('', bytes.length)), bytes])).body?.bytes).toEqual(
      bytes,
    );
  });
  await fc.assert(property, seeded);
});

test('any JSON object comes back from every format', async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), noise);
  const property = fc.property(
    format,
    fc.dictionary(fc.string(), value, { minKeys: 1 }),
    fc.constantFrom(0, 2),
    (name, data, indent) => {
      const body = JSON.stringify({ id: 1, data }, null, indent);
      expectRequest(FORMATS[name](body), body);
    },
  );
  await fc.assert(property, seeded);
});

test('a line of JSON reads the same where it opens the text and where it has to be searched for', async () => {
  const formats = fc.constantFrom('pino', 'base64 field', 'inspector JSON', 'API Gateway, lists alone');
  const property = fc.property(formats, noise, (name, body) => {
    const [declared, found] = ['', '\n'].map((lead) => {
      const { format, method, url, headers, guesses, body: read } = readPaste(lead + FORMATS[name](body));
      return {
        format,
        method,
        url,
        headers,
        guesses,
        body: { ...read, place: undefined, setAside: undefined },
      };
    });
    expect(declared).toEqual(found);
  });
  await fc.assert(property, { ...seeded, numRuns: 300 });
});

test('any text comes back from the formats that quote it', async () => {
  const quoting = fc.constantFrom(
    'Node',
    'HAR',
    'API Gateway v1',
    'pino',
    'logfmt',
    'curl',
    "curl, $'…'",
    'printf into curl',
    'base64 field',
  );
  const property = fc.property(quoting, fc.oneof(noise, fc.string({ unit: 'binary' })), (name, text) => {
    const body = `x${text.toWellFormed()}`;
    expectRequest(FORMATS[name](body), body);
  });
  await fc.assert(property, seeded);
});

// A reader that took quadratic time would need minutes for each of these, and so meet the guard against hangs.
test.each(['[', '"', "'", '`', '\\', ' ', '\n', '```\n', 'a:'])('a long run of %j ends', (unit) => {
  const run = unit.repeat(200_000 / unit.length);
  const starts = [
    `${LINES}\n`,
    `${JSON.stringify(HEADERS)}\nBody: `,
    `{"headers":${JSON.stringify(HEADERS)},"body":`,
    FORMATS.curl('').split('--data')[0],
  ];
  for (const start of starts) {
    expect(readPaste(start + run).headers.length).toBeGreaterThanOrEqual(5);
  }
});

test("any bytes come back from the playground's exports", async () => {
  const bodies = fc.oneof(
    fc.uint8Array({ minLength: 1 }),
    noise.map((text) => new TextEncoder().encode(`-${text}`)),
  );
  const property = fc.property(bodies, (body) => {
    const request = { url: new URL('http://localhost:3000/hooks'), headers: HEADERS, body };
    for (const text of [toCurl(request), toRawHttp(request)])
      expect(readPaste(text).body?.bytes).toEqual(body);
  });
  await fc.assert(property, seeded);
});
