// Logs as a server writes them: several senders and paths, other traffic, and an end that may be cut off.
import { createHmac } from 'node:crypto';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { passesGate } from '../../../src/diagnose/logs/groups.ts';
import { summariseLog } from '../../../src/diagnose/logs/summary.ts';
import { describeAnswer } from '../../../src/diagnose/logs/wording.ts';
import { howRead, readPastes } from '../../../src/paste/index.ts';

const SECRET = 'k9Xq2vT7mPz4Lw8RbN3cYh6D';
const json = JSON.stringify;
const mac = (text, encoding = 'hex') => createHmac('sha256', SECRET).update(text).digest(encoding);
const groupsOf = async (log) => (await summariseLog([readPastes(log)], { secrets: [SECRET] })).groups;
const passes = async (log) => (await groupsOf(log)).every(passesGate);

const post = (path, type, signing, body) => ({
  method: 'POST',
  path,
  headers: { 'Content-Type': `application/${type}`, 'Content-Length': `${body.length}`, ...signing },
  body,
});
const github = (body) =>
  post('/hooks/github', 'json', { 'X-Hub-Signature-256': `sha256=${mac(body)}` }, body);
const shopify = (body) => post('/shop', 'json', { 'X-Shopify-Hmac-Sha256': mac(body, 'base64') }, body);
const slack = (body) =>
  post(
    '/slack',
    'x-www-form-urlencoded',
    { 'X-Slack-Request-Timestamp': '1783380000', 'X-Slack-Signature': `v0=${mac(`v0:1783380000:${body}`)}` },
    body,
  );

const pairs = ({ headers }, write) => Object.entries(headers).map(([name, value]) => write(name, value));
const raw = (each) =>
  [`POST ${each.path} HTTP/1.1`, ...pairs(each, (name, value) => `${name}: ${value}`), '', each.body].join(
    '\r\n',
  );
const dict = (each) => `{${pairs(each, (name, value) => `'${name}': '${value}'`).join(', ')}}`;

const PRINTERS = {
  'console.log': inspect,
  'pino-pretty': (each) =>
    `[23:20:07.224] INFO (7): webhook\n${Object.entries(each)
      .map(([name, value]) => `${name}: ${json(value, null, 2)}`)
      .join('\n')
      .replace(/^/gm, '    ')}`,
  "Python's logging": (each) =>
    `2026-07-06 23:20:07,345 INFO app: {'method': 'POST', 'path': '${each.path}', 'headers': ${dict(each)}, 'body': ${inspect(each.body, { breakLength: Number.POSITIVE_INFINITY })}}`,
  structlog: (each) =>
    `2026-07-06T23:20:07Z [info     ] webhook   body=${json(each.body)} headers=${dict(each)} method=POST path=${each.path}`,
  slog: (each) =>
    `time=2026-07-06T23:20:07Z level=INFO msg=request method=POST path=${each.path} headers="map[${pairs(each, (name, value) => `${name}:[${value}]`).join(' ')}]" body=${json(each.body)}`,
  "Go's dump": (each) => `2026/07/06 23:20:07 ${raw(each)}`,
  "Go's quoted dump": (each) => `2026/07/06 23:20:07 ${json(raw(each))}`,
};

describe.each(Object.entries(PRINTERS))('%s', (_, print) => {
  const logOf = (...requests) => requests.map((each) => print(each)).join('\n');

  test('passes with JSON and forms in turn, and shows each path', async () => {
    const groups = await groupsOf(
      logOf(github('{"a":1}'), slack('a=1&b=2'), shopify('{"a":2}\n'), slack('a=3&b=4')),
    );
    expect(groups).toMatchObject([{ verdict: 'valid', exact: true, count: 4 }]);
    expect(groups[0].routes.map(({ path }) => path)).toEqual(['/hooks/github', '/slack', '/shop']);
  });

  test('reads no request in a body that quotes one', async () => {
    const comment = `It fails:\nPOST /in HTTP/1.1\nX-Hub-Signature-256: sha256=${mac('{}')}\n\n{}`;
    expect(await groupsOf(logOf(github(json({ comment }))))).toMatchObject([
      { verdict: 'valid', exact: true, routes: [{ path: '/hooks/github' }] },
    ]);
  });

  test('fails once it stops anywhere between a method and the end of its body', () => {
    const log = logOf(github('{"a":1}'), shopify('{"a":2}'));
    const isSigned = ({ body }) => ['{"a":1}', '{"a":2}'].includes(`${body && Buffer.from(body.bytes)}`);
    const isWhole = (text) => [...readPastes(text)].every((each) => isSigned(each) && howRead(each).exact);
    expect(isWhole(log)).toBe(true);
    for (let end = log.lastIndexOf('POST') + 4; end < log.lastIndexOf(':2}'); end++)
      expect(isWhole(log.slice(0, end)), log.slice(0, end)).toBe(false);
  });

  test.each([
    '2026/07/06 23:20:07 "GET /health HTTP/1.1" 200 -',
    '\x1b[0mPOST /other \x1b[32m200\x1b[0m 5.8 ms - 11\x1b[0m',
    `outgoing call ${inspect({ method: 'POST', url: 'https://crm.example/orders', status: 201 }, { breakLength: 1 })}`,
    'time=2026-07-06T23:20:07Z level=INFO msg=done method=GET path=/health status=200',
    '[23:20:07.224] INFO (7): call\n    method: "POST"\n    url: "https://crm.example/orders"\n    status: 201',
  ])('takes no path from the finished request %j', async (other) => {
    const log = [other, logOf(github('{"a":1}')), other, logOf(shopify('{"a":2}'))].join('\n');
    expect(await groupsOf(log)).toMatchObject([
      { verdict: 'valid', exact: true, routes: [{ path: '/hooks/github' }, { path: '/shop' }] },
    ]);
  });

  test('passes with a last line that says how the request ended', async () => {
    expect(await passes(`${logOf(github('{"a":1}'))}\n2026/07/06 23:20:07 POST /hooks/github 200`)).toBe(
      true,
    );
  });
});

const lines = (...records) => records.map((each) => json(each)).join('\n');

test.each(['', {}])(
  'a health check with the body %j is no delivery, unless it goes where they go',
  async (body) => {
    const logOf = (method, path) => lines(github('{"a":1}'), { method, path, headers: { Host: 'a' }, body });
    expect(await passes(logOf('GET', '/health'))).toBe(true);
    expect(await passes(logOf('POST', '/hooks/github'))).toBe(false);
  },
);

test("an unsigned HAR entry whose body was not kept is no page's request", async () => {
  const entry = ({ path, headers, body }) => ({
    request: {
      method: 'POST',
      url: `https://shop.example${path}`,
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
      postData: body && { text: body },
    },
  });
  const harOf = (...requests) => json({ log: { version: '1.2', entries: requests.map(entry) } });
  expect(await passes(harOf(github('{"a":1}')))).toBe(true);
  const unsigned = { path: '/stripe', headers: { 'Content-Type': 'application/json' } };
  expect(await passes(harOf(github('{"a":1}'), unsigned))).toBe(false);
});

test.each([
  { res: { statusCode: 200, header: 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n' } },
  { response: { body: '{"ok":true}', headers: { 'content-type': 'application/json' } } },
])('the response %j is no delivery, and hides none beside it', async (response) => {
  const request = github('{"a":1}');
  expect(await passes(lines(request, { level: 30, ...response }, request))).toBe(true);
  expect(await passes(lines(request, { ...response, ...request, body: '{"a":9}' }))).toBe(false);
  expect(await passes(lines(request, { ...response, ...request, headers: { Host: 'a' } }))).toBe(false);
});

test('the records after a body that console.log cut short, or with no content type, are counted', () => {
  const bare = { ...github('{"a":1}'), headers: { 'content-length': '7' } };
  const requests = [github(json({ a: 'b'.repeat(20_000) })), shopify('{"a":1}'), bare, slack('a=1')];
  const read = [...readPastes(requests.map((each) => inspect(each)).join('\n'))];
  expect(read.map(({ url }) => url)).toEqual(requests.map(({ path }) => path));
});

test("Docker's records pass below a line that holds no request", async () => {
  const docker = (...texts) => lines(...texts.map((text) => ({ log: `${text}\n`, stream: 'stdout' })));
  const request = github('{"a":1}');
  expect(await passes(docker('ready', json(request), json(request)))).toBe(true);
  expect(await passes(docker('ready', json({ ...request, body: '{"a":9}' }), json(request)))).toBe(false);
});

test('the time of a finished request is not the time of the next', () => {
  const timeBelow = (line) =>
    [...readPastes(`[2026-07-06T23:20:07Z] ${line}\n${inspect(github('{}'))}`)][0].receivedAt?.seconds;
  expect([timeBelow('webhook'), timeBelow('"GET /health HTTP/1.1" 200')]).toEqual([1783380007, undefined]);
});

test('a line of JSON with a body is no part of the response above it', async () => {
  const lost = json({ message: 'webhook', body: '{"a":9}' });
  expect(await passes(`${json(github('{"a":1}'))}\nHTTP/1.1 200 OK\n${lost}`)).toBe(false);
});

test('raw HTTP with both a length and chunks is a guess', async () => {
  expect(await passes(raw(github('{"a":1}')).replace('\r\n', '\r\nTransfer-Encoding: chunked\r\n'))).toBe(
    false,
  );
});

describe('the answer for a group', () => {
  const changed = (each) => ({ ...each, body: each.body.replace('1', '9') });
  const failures = async (...records) =>
    (await groupsOf(lines(...records))).find((each) => !passesGate(each));

  test("blames no secret that fits the same sender's other deliveries", async () => {
    expect((await failures(shopify('{"a":2}'), changed(shopify('{"a":1}')))).summary).not.toContain(
      'wrong secret',
    );
    expect((await failures(github('{"a":2}'), changed(shopify('{"a":1}')))).summary).toContain(
      'wrong secret',
    );
  });

  test('names its line where the senders differ, and each sender that left its signature out', async () => {
    const unsigned = (agent) => post('/in', 'json', { 'User-Agent': agent }, '{"a":1}');
    const group = await failures(
      unsigned('Stripe/1.0 (+https://stripe.com/docs/webhooks)'),
      unsigned('GitHub-Hookshot/7a'),
    );
    expect(describeAnswer(group)).toMatch(/^For line 1: .*Stripe/);
    expect(group.routes.map(({ sender }) => sender)).toEqual(['Stripe', 'GitHub']);
  });
});
