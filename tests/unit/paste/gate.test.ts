// A gate passes only when every record was read exactly and is valid. Signatures come from node:crypto.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { passesGate } from '../../../src/diagnose/logs/groups.ts';
import { summariseLog } from '../../../src/diagnose/logs/summary.ts';
import { diagnose } from '../../../src/index.ts';
import { howRead, readPastes, streamPastes } from '../../../src/paste/index.ts';
import { getScheme } from '../../../src/senders/choice.ts';

const SECRET = 'k9Xq2vT7mPz4Lw8RbN3cYh6D';
const json = JSON.stringify;
const base64 = (text) => Buffer.from(text).toString('base64');
const mac = (text) => createHmac('sha256', SECRET).update(text).digest('hex');
const summarise = (log, passedOver?) => summariseLog([readPastes(log, passedOver)], { secrets: [SECRET] });

async function passes(log) {
  const { groups } = await summarise(log);
  return groups.length > 0 && groups.every(passesGate);
}

const cases = readFileSync(new URL('../../cases/gate.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
test.each(cases.map((line) => JSON.parse(line)))('$id', async ({ input, exitsZero }) => {
  expect(await passes(input)).toBe(exitsZero);
});

const TYPE = { 'content-type': 'application/json' };
const signed = (body) => ({ headers: { ...TYPE, 'x-hub-signature-256': `sha256=${mac(body)}` }, body });
const REQUESTS = [1, 2, 3].map((n) => signed(json({ id: `evt_${n}`, name: 'Renée', amount: n })));
const URL_OF_HOOK = 'https://shop.example/hooks';

const lines = (headers) => Object.entries(headers).map((pair) => pair.join(': '));
const raw = (headers, body, eol = '\n') => ['POST /hooks HTTP/1.1', ...lines(headers), '', body].join(eol);
const sized = ({ headers, body }) => ({ ...headers, 'content-length': Buffer.byteLength(body) });
const entry = ({ headers, body }, url = URL_OF_HOOK) => ({
  request: {
    method: body ? 'POST' : 'GET',
    url,
    headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
    postData: body && { text: body },
  },
  response: { status: 200, headers: [{ name: 'x-cdn-signature', value: mac('') }] },
});
const har = (entries) => `{"log":{"version":"1.2","entries":[${entries.join(',')}]}}`;
const flags = (headers, flag) =>
  lines(headers)
    .map((line) => `${flag}'${line}'`)
    .join(' ');

/** How each format writes one request, and how it joins several. */
const LOGS = {
  'raw HTTP': [(each) => raw(sized(each), each.body)],
  'raw HTTP with CRLF, end to end': [(each) => raw(sized(each), each.body, '\r\n'), (all) => all.join('')],
  'raw HTTP with no length': [({ headers, body }) => raw(headers, body)],
  'raw HTTP and responses': [
    (each) => raw(sized(each), each.body),
    (all) => all.join('\n\nHTTP/1.1 200 OK\ncontent-type: text/plain\n\nok\n'),
  ],
  chunks: [
    ({ headers, body }) =>
      raw(
        { ...headers, 'transfer-encoding': 'chunked' },
        `${Buffer.byteLength(body).toString(16)}\r\n${body}\r\n0\r\n\r\n`,
        '\r\n',
      ),
  ],
  'raw HTTP under prefixes': [
    (each) => raw(sized(each), each.body),
    (all) => all.join('\n').replace(/^/gm, 'web-1  | '),
  ],
  'header lines': [({ headers, body }) => [...lines(headers), '', body].join('\n')],
  'a base64 label': [({ headers, body }) => [...lines(headers), `Body (base64): ${base64(body)}`].join('\n')],
  'JSON lines': [(each) => json({ method: 'POST', url: '/hooks', ...each })],
  'JSON lines after a prefix': [(each) => `2026-07-06T23:20:07Z INFO ${json(each)}`],
  'indented JSON': [({ headers, body }) => json({ body, headers }, null, 2)],
  pino: [
    ({ headers, body }) => json({ level: 30, req: { method: 'POST', headers }, rawBody: body }),
    (all) =>
      all.join(
        `\n${json({ level: 30, req: { method: 'GET', url: '/health', headers: { 'user-agent': 'probe' } } })}\n`,
      ),
  ],
  'API Gateway': [({ headers, body }) => json({ headers, body: base64(body), isBase64Encoded: true })],
  'a JSON list': [(each) => json(each, null, 1), (all) => `[${all.join(',\n')}]`],
  HAR: [(each) => json(entry(each)), har],
  'a fenced HAR': [(each) => json(entry(each), null, 2), (all) => `\`\`\`json\n${har(all)}\n\`\`\`\n`],
  'a capture file': [
    ({ headers, body }) =>
      json({
        hooksleuthCapture: 1,
        receivedAt: 1,
        method: 'POST',
        url: '/hooks',
        headers: Object.entries(headers),
        body: base64(body),
      }),
  ],
  Node: [(each) => inspect(each)],
  'Node, with labels': [(each) => `Headers: ${inspect(sized(each))}\nBody: ${each.body}`],
  'pino-pretty': [
    ({ headers, body }) =>
      `[23:20:07.224] INFO (7): webhook\n${`headers: ${json(sized({ headers, body }), null, 2)}\nbody: ${json(body)}`.replace(/^/gm, '    ')}`,
  ],
  "pino-http's repeated field": [
    ({ headers, body }) =>
      `{"req":${json({ method: 'POST', headers })},"rawBody":${json(body)},"rawBody":${json(body)}}`,
  ],
  'pino-http, which repeats a request on each of its lines': [
    ({ headers, body }) => {
      const req = { id: mac(body).slice(0, 8), method: 'POST', headers };
      const fields = [{ msg: 'received' }, { rawBody: body }];
      return fields.map((each) => json({ level: 30, req, ...each })).join('\n');
    },
  ],
  'a raw body, a parsed one and a response under prefixes': [
    (each) =>
      `Headers: ${json(sized(each))}\nRaw body: ${each.body}\nParsed body: { name: 'Renée' }\nResponse body: {"ok":true}`,
    (all) => all.join('\n').replace(/^/gm, '2026-07-06T23:20:07Z INFO '),
  ],
  "structlog's sorted fields": [
    ({ headers, body }) =>
      `2026-07-06T23:20:07Z [info     ] webhook   body=${json(body)} headers=${json(headers)} url=/hooks`,
  ],
  'fields on a line': [
    ({ headers, body }) => `2026-07-06 23:20:07,345 INFO app: headers=${json(headers)} body=${json(body)}`,
  ],
  'fields with their quotes escaped, as morgan writes them': [
    (each) =>
      `2026-07-06T23:20:07.000Z POST /hooks 200 ${json(`headers=${json(sized(each))} body=${json(each.body)}`).slice(1, -1)}`,
  ],
  'the headers and the body as two records': [
    (each) => `${json({ headers: sized(each) })}\n${json({ body: each.body })}`,
  ],
  "Flask's headers, then the body": [
    (each) =>
      `2026-07-06 23:20:07,345 INFO app: Headers: Host: a\r\n${lines(sized(each)).join('\r\n')}\r\n\r\n\n2026-07-06 23:20:07,346 INFO app: Body: ${json(each.body)}`,
  ],
  "Go's quoted dump": [(each) => `2026/07/06 23:20:07 ${json(raw(sized(each), each.body, '\r\n'))}`],
  CloudWatch: [
    (each) =>
      json(
        { timestamp: 1783380000000, message: `2026-07-06T23:20:07.000Z\t8f50\tINFO\t${json(each)}\n` },
        null,
        4,
      ),
    (all) =>
      `{\n"events": [\n{"timestamp": 1783380000000, "message": "START RequestId: 8f50\\n"},\n${all.join(',\n')}\n]}`,
  ],
  curl: [({ headers, body }) => `curl ${URL_OF_HOOK} ${flags(headers, '-H ')} --data-binary '${body}'`],
  'chained wget': [
    ({ headers, body }) => `wget ${URL_OF_HOOK} ${flags(headers, '--header=')} --post-data='${body}'`,
    (all) => all.join(' && '),
  ],
};

describe.each(Object.entries(LOGS))('%s', (_, [write, join = (all) => all.join('\n')]) => {
  const logWith = (index, text) => join(REQUESTS.map((each) => write(each)).with(index, text));

  test('passes as it stands, also as UTF-16', async () => {
    const log = logWith(0, write(REQUESTS[0]));
    for (const file of [log, Buffer.from(`\uFEFF${log}`, 'utf16le')])
      expect((await summarise(file)).groups).toMatchObject([{ verdict: 'valid', exact: true, count: 3 }]);
  });

  test('fails once any one request is changed, unsigned, cut or nested', async () => {
    const inserted = fc.constantFrom('9', ' admin', '\nadmin=true', ',"admin":true');
    const damage = fc.oneof(
      fc.tuple(fc.nat(), inserted).map(([at, text]) => ({ headers, body }) => {
        const split = at % (body.length + 1);
        return write({ headers, body: body.slice(0, split) + text + body.slice(split) });
      }),
      fc.constantFrom(TYPE, { 'content-length': 40 }).map(
        (headers) =>
          ({ body }) =>
            write({ headers, body }),
      ),
      fc.constant(({ headers, body }) =>
        write({
          headers: { ...headers, 'x-hub-signature-256': `${headers['x-hub-signature-256']} Cookie: a` },
          body,
        }),
      ),
      fc.constant(({ headers, body }) => write({ headers, body: json(Buffer.from(body)) })),
      fc.integer({ min: 20, max: 80 }).map((share) => (each) => {
        const text = write(each);
        return text.slice(0, Math.floor((text.length * share) / 100));
      }),
      fc
        .constantFrom(json, inspect, (each) => raw(sized(each), each.body))
        .map((nest) => (each) => write({ headers: TYPE, body: nest(each) })),
    );
    const property = fc.asyncProperty(fc.nat(2), damage, async (index, harm) => {
      const log = logWith(index, harm(REQUESTS[index]));
      expect(await passesQuickly(log), log).toBe(false);
    });
    await fc.assert(property, { seed: 20_261_230, numRuns: 150 });
  });

  test("fails where a header's value holds the signature, or the body that was signed", async () => {
    const { headers, body } = REQUESTS[1];
    const [, signature] = lines(headers);
    const quoted = [`a ${signature}`, `a, ${signature}`, `a ${signature.replace(': ', '=')}`, json(headers)];
    const forged = body.replace(':2', ':9');
    const requests = [
      ...quoted.map((value) => ({ headers: { ...TYPE, 'x-note': value }, body })),
      { headers: { ...TYPE, 'x-note': `a\n ${signature}` }, body },
      { headers: { ...TYPE, 'x-note': json(REQUESTS[1]) }, body: forged },
      ...['Body', 'rawBody', 'data'].map((name) => ({ headers: { ...headers, [name]: body }, body: forged })),
    ];
    const logs = requests
      .flatMap((each) => [
        each,
        { ...each, headers: { ...sized({ ...each, headers: {} }), ...each.headers } },
      ])
      .flatMap((each) => [join([write(each)]), logWith(1, write(each))]);
    for (const log of logs) expect.soft(await passesQuickly(log), log).toBe(false);
  });
});

/** With no search for causes, which a failing gate does not need. */
async function passesQuickly(log) {
  return [...readPastes(log)].every((paste) =>
    [paste.body, ...(paste.otherBodies ?? [])].some(
      (body) =>
        body &&
        howRead({ ...paste, body }).exact &&
        paste.headers.some(([, value]) => value === `sha256=${mac(body.bytes)}`),
    ),
  );
}

test.each(['\nadmin=true', '\n{"admin":true}', 'x', '\nOPTIONS /hooks HTTP/1.1\nhost: a\n\n'])(
  '%j after a declared end fails',
  async (more) => {
    expect(await passesQuickly(LOGS['raw HTTP'][0](REQUESTS[0]) + more)).toBe(false);
  },
);

test.each(['Node, with labels', 'pino-pretty', 'fields on a line'])(
  'the diagnosis finds no request inside an unsigned body in %s',
  async (format) => {
    const request = LOGS[format][0]({ headers: TYPE, body: json({ admin: true, ...REQUESTS[0] }) });
    expect((await diagnose({ request, secrets: [SECRET] })).verdict).toBe('incomplete');
  },
);

test.each([
  ['a flag says that its body is cut', json({ ...REQUESTS[0], bodyTruncated: true })],
  ['its top is cut off', `  body: '{"admin":true}'\n}\n${inspect(REQUESTS[0])}`],
  [
    'a capture contradicts its length',
    LOGS['a capture file'][0]({ ...REQUESTS[0], headers: { ...REQUESTS[0].headers, 'content-length': '9' } }),
  ],
  ...['curl', 'raw HTTP with CRLF, end to end'].map((format) => [
    `it starts inside a signature in ${format}`,
    REQUESTS.map(({ body }) =>
      LOGS[format][0]({
        headers: { 'content-length': Buffer.byteLength(body), ...signed(body).headers },
        body,
      }),
    )
      .join('\n')
      .replace(/^.*?sha256=/s, ''),
  ]),
])('a log fails where %s', async (_, log) => expect(await passes(log)).toBe(false));

test.each(['raw HTTP', 'raw HTTP with CRLF, end to end', 'Node, with labels', 'a base64 label'])(
  'a log of %s fails once its top is cut down to a bare body',
  async (format) => {
    const [write, join = (all) => all.join('\n')] = LOGS[format];
    const { body } = REQUESTS[0];
    const log = join([format.includes('base64') ? base64(body) : body, write(REQUESTS[1])]);
    expect([await passes(write(REQUESTS[1])), await passes(log)]).toEqual([true, false]);
  },
);

test('a log fails once its top is cut inside a base64 body, and a title is no such cut', async () => {
  const [first, second] = REQUESTS.map(LOGS['a base64 label'][0]);
  const tops = [first.slice(-30), first.slice(-30, -1), first.slice(-5), 'Deliveries'];
  const results = await Promise.all(tops.map((top) => passesQuickly(`${top}\n${second}`)));
  expect(results).toEqual([false, false, false, true]);
});

test('a second label passes only with the same body', async () => {
  const log = LOGS['Node, with labels'][0](REQUESTS[0]);
  const [same, other] = REQUESTS.map(
    ({ body }) => `\n2026-07-06 23:20:07 INFO payload: ${inspect(JSON.parse(body))}`,
  );
  expect([await passesQuickly(log + same), await passesQuickly(log + other)]).toEqual([true, false]);
});

test.each(['pino-pretty', 'fields on a line', 'Node, with labels'])(
  'a log of %s fails once it is cut inside the word "headers"',
  async (format) => {
    const [first, second] = REQUESTS.map(LOGS[format][0]);
    const cut = second.replace('20:07', '20:08').replace(/(?<=head)ers.*/is, '');
    expect([await passes(first), await passes(`${first}\n${cut}`)]).toEqual([true, false]);
  },
);

test.each(['header lines', 'Node, with labels'])(
  'a status hides no unsigned request in %s',
  async (format) => {
    const { body } = REQUESTS[1];
    const logOf = (headers) =>
      [REQUESTS[0], { headers, body }]
        .map((each) => LOGS[format][0]({ ...each, headers: sized(each) }))
        .join('\nStatus: 200\n');
    expect(await passes(logOf({}))).toBe(false);
  },
);

test.each([0, 2])(
  'a request in JSON indented by %i is only the body of the header lines above it',
  async (indent) => {
    const body = json({ forwarded: REQUESTS[0], admin: true }, null, indent);
    const request = LOGS['header lines'][0]({ headers: TYPE, body });
    expect((await diagnose({ request, secrets: [SECRET] })).verdict).toBe('incomplete');
  },
);

describe('a record', () => {
  const [request] = REQUESTS;
  const { headers, body } = request;
  const forged = body.replace(':1', ':9');
  const record = (fields) => json({ method: 'POST', url: '/hooks', ...request, ...fields });
  const asPairs = entry(request).request.headers;
  const harWith = (fields) => har([json({ request: { ...entry(request).request, ...fields } })]);

  test.each([
    ['its query', record({ headers: TYPE, query: headers })],
    ['its query, and it has no headers', record({ headers: undefined, query: headers })],
    ['a list called headers in its query', record({ headers: undefined, query: { headers } })],
    ['a field of cookies', `cookies=${json(headers)} body=${json(body)}`],
    ['a whole request in the text of its headers', record({ headers: json(request), body: forged })],
    ['its URL', record({ headers: TYPE, url: `/hooks?${json(request)}`, body: forged })],
    ['its message', record({ headers: '[Redacted]', message: json(request), body: forged })],
    ...['queryString', 'cookies'].map((key) => [`a HAR's ${key}`, harWith({ headers: [], [key]: asPairs })]),
  ])('is a guess, which the diagnosis names, where the signature is in %s', async (_, log) => {
    const { understood } = await diagnose({ request: log, secrets: [SECRET] });
    expect([await passes(log), understood.undone.join()]).toEqual([
      false,
      expect.stringContaining('not marked as the headers'),
    ]);
  });

  test.each([
    [false, 'another text', record({ rawBody: body, body: forged })],
    [false, 'another value', record({ rawBody: body, body: JSON.parse(forged) })],
    [false, 'one more field', record({ rawBody: body, body: { ...JSON.parse(body), admin: true } })],
    [false, 'another text in base64', record({ bodyBase64: base64(forged) })],
    [false, 'the text, and the base64 is signed', record({ bodyBase64: base64(body), body: forged })],
    [false, 'another form', record({ ...signed('a=1&b=x+y'), payload: { a: '9', b: 'x y' } })],
    [true, 'its parsed form', record({ rawBody: body, body: JSON.parse(body) })],
    [true, 'the same JSON, indented', record({ rawBody: body, body: json(JSON.parse(body), null, 2) })],
    [true, 'what no parser has filled', record({ rawBody: body, body: {} })],
    [true, "the form's fields", record({ ...signed('a=1&b=x+y'), payload: { a: '1', b: 'x y' } })],
    [true, 'a shallow print', inspect({ ...signed('{"a":{"b":{"c":1}}}'), payload: { a: { b: { c: 1 } } } })],
  ])('passes (%s) where a second body holds %s', async (expected, _, log) => {
    expect(await passesQuickly(log)).toBe(expected);
  });

  test('passes with its own text under "request", beside its method', async () => {
    expect(await passesQuickly(json({ method: 'POST', request: raw(sized(request), body) }))).toBe(true);
  });

  test("fails where a HAR's size contradicts its body", async () => {
    const sizes = [-1, body.length, Buffer.byteLength(body), 0, 10, 99];
    const results = await Promise.all(sizes.map((bodySize) => passesQuickly(harWith({ bodySize }))));
    expect(results).toEqual([true, true, true, false, false, false]);
  });

  test.each([
    [
      'more bodies than are read',
      json({
        headers,
        ...Object.fromEntries([...'abcdefgh'].map((key) => [`${key}_body`, body])),
        body: forged,
      }),
    ],
    ['half of a character', record({ ...signed('\uFFFD'), body: '\ud800' })],
    ...['a*', '{a,b}'].map((text) => [
      `${text} with no quotes`,
      `curl ${URL_OF_HOOK} ${flags(signed(text).headers, '-H ')} -d ${text}`,
    ]),
    ['a request that is not shown', `${inspect(request)}\n${inspect({ req: request }, { depth: 0 })}`],
    ['an HTTPie command', `${LOGS.curl[0](request)}\nhttp POST shop.example/hooks amount=9`],
    [
      'an unsigned entry for the same host, spelt otherwise',
      har(
        [entry(request), entry({ headers: TYPE, body }, 'https://SHOP.example:443/hooks')].map((each) =>
          json(each),
        ),
      ),
    ],
  ])('fails with %s', async (_, log) => expect(await passesQuickly(log)).toBe(false));
});

test('a worked-out recipe with its signature in the query passes only once it is given', async () => {
  const log = REQUESTS.map(
    ({ body }) => `curl '${URL_OF_HOOK}?x-hub-signature-256=sha256=${mac(body)}' -d '${body}'`,
  ).join('\n');
  const { groups } = await summarise(log);
  expect(groups).toMatchObject([{ verdict: 'valid', exact: false, count: 3 }]);
  const { definition } = await diagnose({ request: log, secrets: [SECRET] });
  const given = await summariseLog([readPastes(log)], { secrets: [SECRET], scheme: getScheme(definition) });
  expect(given.groups.map(passesGate)).toEqual([true]);
});

test("an unknown sender's log passes where its own header signs the whole body", async () => {
  const log = REQUESTS.map(({ body }) => json({ headers: { 'x-acme-mac': mac(body) }, body })).join('\n');
  expect(await passes(log)).toBe(true);
});

describe.each([
  ['signature', (digest) => `sha256=${digest}`],
  ['sig', (digest) => digest],
  ['x-hub-signature-256', (digest) => `sha256=${digest}`],
])('flat records with "%s" beside the body', (key, spell) => {
  const flat = (body, signedBody = body) => json({ [key]: spell(mac(signedBody)), body });
  const [first, second] = REQUESTS.map(({ body }) => body);
  const groupsOf = async (...records) =>
    (
      await summariseLog([readPastes(records.join('\n'))], {
        secrets: [SECRET],
        scheme: getScheme(key === 'sig' ? 'lemon-squeezy' : 'github'),
      })
    ).groups;

  test.each(['', '2026-07-06T23:20:07Z INFO '])('pass after %j, and each is counted', async (prefix) => {
    expect(await groupsOf(prefix + flat(first), prefix + flat(second))).toMatchObject([
      { verdict: 'valid', exact: true, count: 2 },
    ]);
  });

  test.each([flat('{}', second), json({ level: 30, body: second }), json({ [key]: spell(mac(second)) })])(
    'fail beside %s',
    async (bad) => {
      for (const records of [
        [flat(first), bad],
        [bad, flat(first)],
      ])
        expect((await groupsOf(...records)).every(passesGate)).toBe(false);
    },
  );
});

test.each(['Parameters:', 'request.json:', 'req.body:', 'payload'])(
  'a request under the label %s is only a body',
  async (label) => {
    const parts = ['Started POST "/hooks"', `  ${label} ${json(REQUESTS[0])}`, 'Completed 401 Unauthorized'];
    const log = parts.map((part) => `I, [2026-07-06T23:20:07.953355 #7]  INFO -- : ${part}`).join('\n');
    expect(await passesQuickly(log)).toBe(false);
    expect(await passesQuickly(`2026-07-06T23:20:07Z INFO ${parts[1]}`)).toBe(false);
  },
);

test.each([
  ({ body }) => inspect({ signature: `sha256=${mac(body)}`, body }, { breakLength: 200 }),
  ({ body }) =>
    `Error: no match\n    at verify (a.js:1:1) ${inspect({ header: `t=1,v1=${mac(body)}`, payload: body })}`,
])('a second print of a bare signature and a body is not passed over %#', (print) => {
  const isExact = (requests) =>
    [...readPastes(requests.map(print).join('\n'))].every((each) => howRead(each).exact);
  expect([isExact(REQUESTS.slice(0, 1)), isExact(REQUESTS)]).toEqual([true, false]);
});

test("pino-http's line with no body fails unless its own request has shown one", async () => {
  const { headers, body } = REQUESTS[0];
  const line = (id, fields) => json({ level: 30, req: { id, method: 'POST', headers }, ...fields });
  const logs = [1, 2, undefined].map((id) => `${line(id && 1, { rawBody: body })}\n${line(id, { res: {} })}`);
  const other = json({ level: 30, msg: 'query', data: { rows: 1 } });
  expect(await Promise.all([...logs, `${logs[0]}\n${other}`].map(passes))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test.each([
  ['a=1', 'a=1', 'a=9'],
  ['{"a":1}', json('{"a":1}'), '{"a":9}'],
  ['{"a":1}', '{"a":1}\npayload: {}', 'a and b'],
])('a header named Body that shows %s as %j is not the body', async (body, shown, sent) => {
  const head = `${lines(sized(signed(body))).join('\n')}\nBody: ${shown}`;
  expect([await passesQuickly(head), await passesQuickly(`${head}\n\n${sent}`)]).toEqual([true, false]);
});

test('every flat record of a list counts', async () => {
  const flat = ({ body }) => ({ signature: `sha256=${mac(body)}`, body });
  const [first, second] = REQUESTS.map(flat);
  expect(await passesQuickly(json([first, second]))).toBe(true);
  for (const bad of [{ ...second, body: '{}' }, { body: second.body }])
    for (const log of [[first, bad], [bad, first], { events: [first, bad] }, { a: first, b: bad }])
      expect(await passesQuickly(json(log)), json(log)).toBe(false);
});

test.each([
  [false, { msg: 'webhook', body: '{"amount":9}' }],
  [true, { statusCode: 200, body: 'ok' }],
  [true, { res: { body: 'ok' } }],
  [true, { msg: 'job', payload: 'a' }],
])('a log of JSON passes (%s) with the line %j', async (expected, line) => {
  expect(await passesQuickly([REQUESTS[0], line, REQUESTS[1]].map((each) => json(each)).join('\n'))).toBe(
    expected,
  );
});

test("pino-pretty's print of a response is no request", async () => {
  const field = (name, value) => `${name}: ${json(value, null, 2)}`.replace(/^/gm, '    ');
  const res = field('res', {
    statusCode: 200,
    headers: { 'content-type': 'text/html', 'content-length': '2' },
  });
  const log = REQUESTS.flatMap((each, id) =>
    [field('rawBody', each.body), `${res}\n    responseTime: 0`].map(
      (last) => `[23:20:07.224] INFO (7): webhook\n${field('req', { id, headers: sized(each) })}\n${last}`,
    ),
  );
  expect((await summarise(log.join('\n'))).groups).toMatchObject([
    { verdict: 'valid', exact: true, count: 3 },
  ]);
});

test('more chunks after the last one fail', async () => {
  expect(await passesQuickly(`${LOGS.chunks[0](REQUESTS[0])}5\r\nadmin\r\n0\r\n\r\n`)).toBe(false);
});

test('labels after a body that fits its length are no text that was left out', () => {
  const head = `Headers: ${json(sized(REQUESTS[0]))}\nBody: ${REQUESTS[0].body}`;
  const undone = (more) => howRead([...readPastes(head + more)][0]).undone.join();
  expect(undone('\nResponse body: {"ok":true}')).toBe('');
  expect(undone('\nParsed body: { amount: 9 }')).toContain('two bodies that differ');
  for (const more of ['admin=true', ' admin', ',"admin":true}', '\nBody: no JSON'])
    expect(undone(more)).toContain('was left out');
});

test('lines of a JSON log around its deliveries are no cut', async () => {
  const line = json({ event: 'tick' });
  expect(await passes([line, json(REQUESTS[0]), line].join('\n'))).toBe(true);
});

describe('a HAR file', () => {
  const browser = { 'user-agent': 'Mozilla/5.0 (X11)', 'sec-fetch-mode': 'cors' };
  const traffic = [
    entry({ headers: {} }, 'https://shop.example/app.js'),
    entry({ headers: TYPE, body: '{"page":1}' }, 'https://stats.example/collect'),
    entry({ headers: { ...TYPE, ...browser }, body: '{"user":"a"}' }, 'https://shop.example/login'),
  ];
  const mailgun = (token) => ({
    headers: TYPE,
    body: json({ signature: { timestamp: '1783380000', token, signature: mac('1783380000abc') } }),
  });

  test("counts the page's own requests apart", async () => {
    const passedOver = { requests: 0 };
    const { groups } = await summarise(
      har([...traffic, entry(REQUESTS[0])].map((each) => json(each))),
      passedOver,
    );
    expect([groups, passedOver]).toMatchObject([[{ verdict: 'valid', count: 1 }], { requests: 3 }]);
  });

  test('has deliveries that are signed in the body', async () => {
    const of = (...tokens) =>
      har([...traffic, ...tokens.map((token) => entry(mailgun(token)))].map((each) => json(each)));
    expect([await passes(of('abc', 'abc')), await passes(of('abc', 'abd'))]).toEqual([true, false]);
  });

  test('that is cut gives its whole entries, and says so', async () => {
    const log = har(REQUESTS.map((each) => json(entry(each)))).slice(0, -200);
    expect((await summarise(log)).groups).toMatchObject([
      { verdict: 'valid', count: 2 },
      { summary: expect.stringContaining('cut off') },
    ]);
    const { verdict, hints } = await diagnose({ request: log, secrets: [SECRET] });
    expect([verdict, hints.map(({ id }) => id)]).toEqual(['valid', expect.arrayContaining(['list-cut'])]);
  });
});

test.each(['JSON lines', 'raw HTTP'])('35 MB of other lines between two deliveries in %s', async (format) => {
  const filler = Buffer.from(`${json({ level: 30, msg: 'tick '.repeat(2000) })}\n`.repeat(100));
  async function* chunks() {
    yield Buffer.from(`${LOGS[format][0](REQUESTS[0])}\n`);
    for (let count = 0; count < 35; count++) yield filler;
    yield Buffer.from(LOGS[format][0](REQUESTS[1]));
  }
  const { groups } = await summariseLog(streamPastes(chunks()), { secrets: [SECRET] });
  expect(groups).toMatchObject([{ verdict: 'valid', exact: true, count: 2 }]);
  expect(groups[0].sampleLines.at(-1)).toBeGreaterThan(3500);
});

test("groups show each delivery's sender and path, and which came late", async () => {
  const stripe = (url, time) =>
    json({
      time,
      url,
      headers: { 'stripe-signature': `t=1783380000,v1=${mac('1783380000.{}')}` },
      body: '{}',
    });
  const log = [
    stripe('/a?token=x', 1783380005),
    stripe('/a', 1783380900),
    json({ url: '/b', ...REQUESTS[0] }),
  ];
  expect((await summarise(log.join('\n'))).groups[0].routes).toMatchObject([
    { sender: 'Stripe', path: '/a', count: 2, late: { count: 1, longest: 900, sampleLines: [2] } },
    { scheme: 'github', path: '/b', count: 1 },
  ]);
});

test.each(['NaN', '-Infinity'])("a body with Python's %s is read beside a second one", (number) => {
  const rawBody = `{"a":${number}}`;
  const [paste] = readPastes(
    json({ headers: { 'x-hub-signature-256': `sha256=${mac(rawBody)}` }, rawBody, body: { a: null } }),
  );
  expect([Buffer.from(paste.body.bytes).toString(), howRead(paste).exact]).toEqual([rawBody, false]);
});

describe.each(['JSON lines', 'raw HTTP', 'a capture file', 'Node', 'Node, with labels'])(
  'a body that has lost its headers, in %s',
  (format) => {
    const [first, second, third] = REQUESTS.map(LOGS[format][0]);
    const [own, lost] = REQUESTS.map(({ body }) => body);
    const LOG = '2026-07-06T23:20:07Z INFO';

    test.each([lost, `Body: ${lost}`, `${LOG} raw body: {"admin":true}`, `${LOG} event ${lost}`])(
      'fails as %s, wherever it stands',
      async (line) => {
        for (const log of [
          [first, line, third],
          [first, 'Response body: {"ok":true}', line, third],
          [first, `${LOG} Parsed body: ${own}`, line],
        ])
          expect(await passesQuickly(log.join('\n')), log.join('\n')).toBe(false);
      },
    );

    test.each([`${LOG} Body: ${own}`, `${LOG} Response body: ${lost}`, `${LOG} queued {"id":7,"tries":0}`])(
      'is not what %s shows',
      async (line) => expect(await passesQuickly([first, line, second].join('\n'))).toBe(true),
    );
  },
);

test.each(['params', 'json', 'form'])(
  'the diagnosis finds no request under an unsigned one\'s "%s"',
  async (key) => {
    const request = json({ method: 'POST', headers: TYPE, [key]: REQUESTS[0] });
    expect((await diagnose({ request, secrets: [SECRET] })).verdict).toBe('incomplete');
  },
);
