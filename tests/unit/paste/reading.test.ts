import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { howRead, readPaste } from '../../../src/paste/index.ts';
import { FORMATS, WRAPPERS } from './formats.ts';
import { BODIES, bodyOf, expectRequest, HEADERS, LINES, rawHttp, SIGNATURE, SIGNED } from './request.ts';

const body = BODIES.compact;
const json = JSON.stringify;
const noteIds = (text: string) => readPaste(text).notes.map(({ id }) => id);
const HEX = '5ef315f48b40ef8209edbbd805d3030f30518af1ec9cd23c1614a41608ccb468';

describe('headers', () => {
  test('keep their values and their repeats, and lose their case and folding', () => {
    const text =
      'POST / HTTP/1.1\r\nX-Signet-Signature:  "a1, b" \r\nX-SIGNET-SIGNATURE: [c]\r\nX-Long: a\r\n\tb: c\r\nx_odd:\r\n';
    expect(readPaste(text).headers).toEqual([
      ['x-signet-signature', '"a1, b"'],
      ['x-signet-signature', '[c]'],
      ['x-long', 'a b: c'],
      ['x_odd', ''],
    ]);
  });

  test.each(['[REDACTED]', '***', '<signature>', 't=1780930983, v1=61ff…', ''])(
    'keep the value %j',
    (value) => {
      expect(readPaste(`PulsePigeon-Signature: ${value}\nhost: a`).headers).toEqual([
        ['pulsepigeon-signature', value],
        ['host', 'a'],
      ]);
    },
  );

  test('show where a print cut a value', () => {
    expect(readPaste("{ 'webhook-signature': 'v1,uy+M'... 75 more characters }").headers).toEqual([
      ['webhook-signature', 'v1,uy+M…'],
    ]);
  });

  test("keep a repeat from API Gateway's lists", () => {
    const event = {
      headers: { 'Stripe-Signature': 't=2' },
      multiValueHeaders: { 'Stripe-Signature': ['t=1', 't=2'] },
    };
    expect(readPaste(json(event)).headers.map(([, value]) => value)).toEqual(['t=1', 't=2']);
  });

  test("leave out a server's settings", () => {
    const text =
      "{'SECRET_KEY': 'x', 'CONTENT_TYPE': 'a/b', 'HTTP_CONTENT_TYPE': 'a/b', 'HTTP_SVIX_ID': 'msg_1'}";
    expect(readPaste(text).headers).toEqual([
      ['content-type', 'a/b'],
      ['svix-id', 'msg_1'],
    ]);
  });

  test('of an unknown sender are read too', () => {
    expect(readPaste("{ 'x-acme-signature': 'a1', host: 'b' }").headers).toEqual([
      ['x-acme-signature', 'a1'],
      ['host', 'b'],
    ]);
  });

  test('are never taken from the body', () => {
    const quoting = json({ headers: { 'stripe-signature': `t=1,v1=${HEX}` } });
    expect(readPaste(`POST / HTTP/1.1\nHost: a\n\n${quoting}`).headers).toEqual([['host', 'a']]);
    expect(expectRequest(rawHttp(quoting), quoting).notes).toEqual([]);
    expectRequest(json({ body: quoting, headers: HEADERS }), quoting);
  });
});

describe('a raw body', () => {
  test.each(['\n', '\r\n', '  \n\n'])('loses the %j that Content-Length leaves out', (added) => {
    expect(bodyOf(rawHttp(body) + added)).toBe(body);
    expect(bodyOf(rawHttp(`${body}\n`) + added)).toBe(`${body}\n`);
  });

  test('keeps a newline where no length is given', () =>
    expect(bodyOf(`${LINES}\n\n${body}\n`)).toBe(`${body}\n`));

  test.each([5, 5000])('is whole when Content-Length says %i', (length) => {
    expect(bodyOf(rawHttp(`${body}\n`, length))).toBe(`${body}\n`);
  });

  const lookalikes = [
    'Body: hello',
    "b'abc'",
    '```\ncode\n```',
    '> quoted\n> twice',
    '2026-06-06T00:19:12Z app[web.1]: a\n2026-06-06T00:19:12Z app[web.1]: b',
    '\x1b[32mgreen\x1b[0m',
    '\uFEFF{}',
    '\n\n{}',
    '3\nabc\n0\n\n',
    "curl -H 'a: b' -d c",
    '{"a": 1}\n{"a": 2}',
    '"{\\"a\\":1}"',
  ];
  test.each(lookalikes)('%j is not taken for notation', (text) => {
    expectRequest(rawHttp(text), text);
    expectRequest(`POST / HTTP/1.1\n${LINES.replace('application/json', 'text/plain')}\n\n${text}`, text);
    for (const wrap of [
      WRAPPERS.Heroku,
      WRAPPERS.quote,
      (inner: string) => `\`\`\`http\n${inner}\n\`\`\`\nThanks`,
    ]) {
      expectRequest(wrap(rawHttp(text)), text);
    }
  });

  test('keeps bytes that are not UTF-8', () => {
    for (const bytes of [gzipSync(body), Buffer.from('{"a":"é"}', 'latin1')]) {
      const file = Buffer.concat([Buffer.from(rawHttp('', bytes.length)), bytes, Buffer.from('\n')]);
      expect(readPaste(file).body?.bytes).toEqual(new Uint8Array(bytes));
    }
  });

  test('is joined from its chunks, counted in bytes', () => {
    const head = `POST / HTTP/1.1\nTransfer-Encoding: chunked\n${LINES}\n\n`;
    expectRequest(`${head}3;x=y\r\né\n\r\nA\r\n0123456789\r\n0\r\nTrailer: a\r\n\r\n`, 'é\n0123456789');
    expectRequest(`${head}2\nab\n9\ncd`, 'abcd', 'cut');
    expectRequest(head + body, body);
  });
});

describe('what is missing', () => {
  test.each([
    LINES,
    `${LINES}\n\n`,
    `${LINES}\n\nAny ideas?`,
    rawHttp('', 20),
    `${json(HEADERS)}\nBody: undefined`,
    json({ headers: HEADERS, body: null }),
    `${json(HEADERS)}\nError verifying payload: no match`,
    FORMATS['curl -v and the body']('').replace('> \n\n', '> \n'),
  ])('no body in %#', (text) => {
    expectRequest(text, undefined);
  });

  test('an empty body is a body', () => expectRequest(json({ headers: HEADERS, body: '' }), ''));

  test.each(['@event.json', '"$BODY"', '"$(cat event.json)"', '@-'])('curl -d %s', (data) => {
    const text = FORMATS.curl('X').replace("--data-raw 'X'", `-d ${data}`);
    expect(expectRequest(text, undefined).notes).toMatchObject([{ id: 'body-elsewhere' }]);
  });

  test.each([
    '<Buffer 7b 22 … 312 more bytes>',
    '{ data: [Object] }',
    '{"a":"b...',
    '{"a": 1, ... (truncated)',
    'b\'{"a":',
    "{'a': {...}}",
  ])('%s is cut', (print) => {
    expect(readPaste(`${LINES}\nBody: ${print}`)).toMatchObject({
      body: { state: 'cut' },
      notes: [{ id: 'body-cut' }],
    });
  });

  test('notes name a second request, bad base64 and deep nesting', () => {
    const [first, other] = [FORMATS.Node(body), FORMATS.Node('{}').replace(SIGNATURE, 'v1,0ther')];
    expect(expectRequest(`${first}\n${other}`, body).notes).toMatchObject([{ id: 'several-requests' }]);
    expect(noteIds(json({ headers: SIGNED, body: '{}', isBase64Encoded: true }))).toEqual([
      'body-not-decoded',
    ]);
    expect(noteIds(`{"headers":${json(SIGNED)},"body":${'['.repeat(600)}${']'.repeat(600)}}`)).toContain(
      'too-deep',
    );
  });
});

test('a parsed body keeps its key order and number spelling', () => {
  const event = `[{"headers": ${json(HEADERS)}, "body": {"b": 1.0, "10": [1e3, 9007199254740993], "a": "\\u00e9"}}]`;
  expectRequest(event, '{"b":1.0,"10":[1e3,9007199254740993],"a":"é"}', 'parsed');
});

test.each([
  ["-d a=1 -d 'b=2'", 'a=1&b=2'],
  ["--data-urlencode 'text=a b/é'", 'text=a+b%2F%C3%A9'],
  ["--data-raw '@x'", '@x'],
  ["--data-binary @- <<'EOF'\na\n'b\nEOF", "a\n'b\n"],
  ['-d @- <<EOF\na\nb\nEOF', 'ab'],
  ["--data-binary @- <<< 'a b'", 'a b\n'],
  ['-d "{""a"":1}"', '{"a":1}'],
])('curl %s', (data, sent) => {
  expect(bodyOf(`curl -H "webhook-signature: v1,a1" localhost ${data}`)).toBe(sent);
});

describe('a paste that names no header', () => {
  test.each([
    `t=1780723986,v1=${HEX}`,
    `t=1780723986, v1=${HEX}`,
    SIGNATURE,
    `sha256=${HEX}`,
    `v0=${HEX}`,
    HEX,
    'uy+MkWEl/BDWHIsOZOyZpDeZU+RJdq0pVthJMbM16tY=',
  ])('%s', (value) => {
    for (const text of [
      value,
      `\uFEFF\n ${value} \r\n`,
      `"${value}"`,
      `Signature: ${value}`,
      `\`\`\`\n${value}\n\`\`\``,
    ]) {
      expect(readPaste(text)).toMatchObject({
        format: 'signature value',
        wrappers: [],
        headers: [],
        bareSignature: value,
        notes: [],
      });
    }
    expect(bodyOf(`${value}\n\n${body}`)).toBe(body);
  });

  test('a body alone', () => {
    const text = json({ webhook_id: 12, content_type: 'a', digest: `sha256=${HEX}` });
    expect(readPaste(text)).toMatchObject({ format: 'body alone', headers: [] });
    expect(bodyOf(text)).toBe(text);
  });

  test.each(['', ' \n', 'Hello there'])('%j', (text) => {
    expect(readPaste(text)).toMatchObject({
      format: 'unrecognised text',
      wrappers: [],
      headers: [],
      notes: [],
    });
  });
});

describe('the time of receipt', () => {
  const seconds = Date.UTC(2026, 5, 6, 0, 19, 12) / 1000;
  test.each([
    [`2026-06-06T02:19:12.5+02:00 app[web.1]: ${json(HEADERS)}`, 'the log line'],
    [`[06/Jun/2026:00:19:12 +0000] request\n${LINES}`, 'the log line'],
    [`2026/06/06 00:19:12 headers:\n${LINES}`, 'the log line (UTC assumed)'],
    [
      json({ startedDateTime: '2026-06-06T00:19:12.000Z', request: { headers: HEADERS } }),
      'the startedDateTime field',
    ],
    [json({ headers: HEADERS, requestContext: { timeEpoch: seconds * 1000 + 5 } }), 'the timeEpoch field'],
    [json({ time: seconds * 1000, req: { headers: HEADERS } }), 'the time field'],
  ])('%#', (text, source) => expect(readPaste(text).receivedAt).toEqual({ seconds, source }));

  test.each([
    `x-triggered-at: 2026-06-06T00:19:12Z\n${LINES}`,
    json({ body: { timestamp: seconds }, headers: HEADERS }),
    WRAPPERS.journald(LINES),
  ])('is not invented %#', (text) => {
    expect(readPaste(text).receivedAt).toBeUndefined();
  });
});

test('curl -v gives the values that the command holds as variables', () => {
  const trace = FORMATS['curl -v and the body']('').replace('> \n\n', '> \n');
  expectRequest(`$ curl -v -H "webhook-signature: $SIGNATURE" -d 'a=1' localhost\n${trace}`, 'a=1');
});

test('lines may end in CR alone', () => expectRequest(rawHttp(body).replaceAll('\n', '\r'), body));

test('a body of many values is read from an event, before or after the headers', () => {
  const large = json({ items: Array.from({ length: 60_000 }, (_, index) => index) });
  expectRequest(`{"body": ${large}, "headers": ${json(HEADERS)}}`, large, 'parsed');
  expectRequest(`${json(HEADERS)}\nBody: ${large}\nDone`, large);
});

test('a print of too many values names the limit', () => {
  expect(noteIds(`${json(HEADERS)}\n{'a': [${'0,'.repeat(1_000_001)}]}`)).toEqual(['too-many-values']);
});

test('without Content-Length, JSON ends at its last bracket, and the longer reading is kept beside it', () => {
  const request = `POST / HTTP/1.1\n${LINES}\n\n${body}`;
  const paste = expectRequest(`${request}\nMore text`, body);
  expect(paste.body.setAside).toMatchObject([{ place: 'beside', firstLine: 9, lastLine: 9 }]);
  expect(paste.otherBodies.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual([
    `${body}\n`,
    `${body}\nMore text`,
  ]);
  expectRequest(`${request}\n\nHTTP/1.1 401 Unauthorized\n\n{}`, body);
  expectRequest(`${LINES}\n\n${body}\n\nAny ideas?`, body);
});

test('a log record between the headers and a labelled body is not the body', () => {
  expectRequest(`${json(HEADERS)}\n{"level":"error","msg":"invalid signature"}\nbody: ${body}`, body);
});

test('a paste that is indented as a whole loses that indentation and no more', () => {
  const { indented } = BODIES;
  const flags = Object.entries(HEADERS).map(([name, value]) => `-H '${name}: ${value}' \\\n`);
  const curl = `curl https://a.example/ \\\n${flags.join('')}--data-raw '${indented.replaceAll("'", "'\\''")}'`;
  for (const text of [curl, `${json(HEADERS, null, 2)}\nraw body ${indented}`]) {
    expectRequest(text.replace(/^/gm, '    '), indented);
    expectRequest(`\n${text.replace(/^/gm, '\t')}\n`, indented);
  }
});

test("the newline after a logged dump is the logger's", () => {
  expectRequest(`2026/06/01 10:00:00 POST / HTTP/1.1\r\n${LINES}\r\n\r\n${body}\n`, body);
});

test('Lambda@Edge keeps the body one level down', () => {
  const headers = Object.fromEntries(Object.entries(HEADERS).map(([key, value]) => [key, [{ key, value }]]));
  const data = Buffer.from(body).toString('base64');
  const request = { body: { action: 'read-only', data, encoding: 'base64', inputTruncated: false }, headers };
  expectRequest(json({ Records: [{ cf: { request } }] }), body);
});

test.each([
  ['curl -G https://a.example/h -d a=1 --data-urlencode b=2', 'GET', 'https://a.example/h?a=1&b=2'],
  ['curl -I https://a.example/h', 'HEAD', 'https://a.example/h'],
  [
    `GET /h?id=1&order_signature=${'5f'.repeat(32)} HTTP/1.1`,
    'GET',
    `/h?id=1&order_signature=${'5f'.repeat(32)}`,
  ],
])('%s has a URL and no header', (text, method, url) => {
  expect(readPaste(text)).toMatchObject({ method, url, headers: [], bareSignature: undefined });
});

test.each([
  `The response body I get:\n\`\`\`json\n{"error":"refused"}\n\`\`\`\nRequest Headers:\n${LINES}`,
  `Error: No payload.\n    at check (app.js:5:37) {\n  type: 'Error',\n  header: 't=1783380000,v1=${'5f'.repeat(32)}',\n  payload: undefined\n}`,
])('a response or an error above the signature is not the body %#', (text) => {
  expect(readPaste(text).body).toBeUndefined();
});

describe.each(['Status: 401', 'Response 401', 'Response (401):', 'HTTP 400 Bad Request', '<Response [403]>'])(
  '%s',
  (status) => {
    const answer = `${status}\n{"error":"refused"}`;

    test('heads a response, which is not the body', () => {
      for (const text of [`${LINES}\n\n${answer}`, `${json(HEADERS)}\n${answer}`, `${answer}\n\n${LINES}`])
        expectRequest(text, undefined);
      expectRequest(`${LINES}\n\n${status}\nContent-Type: application/json\n\n{}`, undefined);
    });

    test('hides no request that stands below it', () => {
      expectRequest(`${status}\n${LINES}\n\n${body}`, body);
      const { otherBodies } = readPaste(`${json(HEADERS)}\n${status}\nBody: ${body}`);
      expect(otherBodies.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual([body]);
    });
  },
);

test.each([
  "'stripe-signature': signature,",
  "headers: {\n  'stripe-signature': req.headers.sig,\n  'content-type': 'application/json',\n}",
  '"X-Hub-Signature-256" => $signature',
])('a name with a variable after it is no header: %j', (text) => {
  expect(readPaste(text).headers).toEqual([]);
});

test('a quoted payload in a printed error is read exactly', () => {
  const fields = { raw: { message: 'No' }, header: `t=1783380000,v1=${HEX}`, payload: body };
  const paste = readPaste(inspect(Object.assign(new Error('No signatures found'), fields)));
  expect([Buffer.from(paste.body.bytes).toString(), howRead(paste).exact]).toEqual([body, true]);
});
