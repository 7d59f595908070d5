import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listHeaders } from '../../../src/core/request.ts';
import { reproduce } from '../../../src/diagnose/reproduce.ts';
import { readLink, writeLink } from '../../../src/formats/share-link.ts';
import { diagnose } from '../../../src/index.ts';
import { toDiagnosis } from '../../../src/ui/diagnosis/diagnosis.ts';
import { toMarkdown } from '../../../src/ui/diagnosis/markdown.ts';
import { asPaste, senders } from './all-senders.ts';
import { BODY, mac, SECRET, signet, T } from './deliveries.ts';

/** All that can leave: the report as JSON and Markdown, its bytes, and the link unpacked. */
async function allOutput(input) {
  const report = await diagnose(input);
  const shared = await reproduce(input);
  const link = 'ok' in shared ? shared : await writeLink(shared);
  const bytes = [report.signedBytes, report.pastedBytes, report.computed?.signedBytes];
  return [
    JSON.stringify(report),
    toMarkdown(toDiagnosis(report), '/'),
    ...bytes.map((text) => Buffer.from(text ?? '', 'base64')),
    link.ok ? inflateSync(Buffer.from(link.value.slice(9), 'base64url')) : link.message,
  ].join('\n');
}

const marks = fc.stringMatching(/^[a-z]7[A-Za-z0-9]{18}$/);
const lines = fc.constantFrom(
  (mark) => `{"level":"info","headers":{"authorization":"Bearer ${mark}"}}`,
  (mark) => `{"req":{"cookie":"theme=dark; sid=${mark}"}}`,
  (mark) => `STRIPE_WEBHOOK_SECRET=whsec_${mark}`,
  (mark) => `x-functions-key: ${mark}`,
  (mark) => `retrying https://app:${mark}@example.com/in?token=${mark}`,
);

const PLANTS = {
  'before the request': (vector, line) => ({ request: `${line}\n${asPaste(vector)}` }),
  'after the body': (vector, line) => ({ request: `${asPaste(vector)}\n${line}` }),
  'with no secret given': (vector, line) => ({ request: `${asPaste(vector)}\n${line}`, secrets: [] }),
  'joined to a computed signature': (vector, line) => ({ computed: `${vector.headers.at(-1)?.[1]} ${line}` }),
  'joined to a header': ({ url, headers, body }, line) => ({
    request: { url, body, headers: headers.map(([name, value]) => [name, `${value} ${line}`]) },
  }),
};

const SENDS_CREDENTIAL = ['gitlab', 'telegram', 'flutterwave', 'google-pubsub', 'vonage', 'livekit'];

test.each(senders.filter(({ scheme }) => SENDS_CREDENTIAL.includes(scheme)))(
  "$name's token stays out of a report and a link, whatever secret is given",
  async ({ scheme, definition, vector }) => {
    const [, sent] = vector.headers.find(
      ([name]) => name.toLowerCase() === definition.signature.header.toLowerCase(),
    );
    for (const secrets of [vector.secrets, ['another secret'], []]) {
      const output = await allOutput({ request: asPaste(vector), secrets, values: vector.values });
      expect(output).not.toContain(sent.slice(-16));
    }
    expect(await writeLink({ scheme, headers: listHeaders(vector.headers), secrets: [] })).toMatchObject({
      code: 'holds-credential',
    });
  },
);

test.each(senders.map((sender, seed) => ({ ...sender, seed })))(
  'no report or link for $name holds a credential',
  async ({ scheme, vector, seed }) => {
    const plants = fc.constantFrom(...Object.keys(PLANTS));
    const property = fc.asyncProperty(marks, lines, plants, async (mark, line, plant) => {
      const input = {
        request: asPaste(vector),
        scheme,
        secrets: vector.secrets,
        values: vector.values,
        ...PLANTS[plant](vector, line(mark)),
      };
      const output = await allOutput(input);
      for (const hidden of [mark, ...input.secrets]) expect(output).not.toContain(hidden);
    });
    await fc.assert(property, { seed, numRuns: 2, endOnFailure: true });
    const { secrets, values } = vector;
    const shared = await reproduce({ request: asPaste(vector), scheme, secrets, values });
    expect(shared).toHaveProperty(SENDS_CREDENTIAL.includes(scheme) ? 'code' : 'headers');
  },
);

const MARK = 'q7Zr2Lk9Xw4Tn8Vb';
const URL = `https://example.com/in?token=${MARK}`;

test.each([
  ['a header', `api-key: ${MARK}\nx-signature: ${mac(SECRET, `${MARK}.${BODY}`)}`, undefined],
  ['the URL', `x-square-hmacsha256-signature: ${mac(SECRET, URL + BODY, 'base64')}`, URL],
  [
    'an altered URL',
    `x-square-hmacsha256-signature: ${mac(SECRET, URL + BODY, 'base64')}`,
    URL.replace('s:', ':'),
  ],
])('a credential that is signed in %s stays out', async (_, request, url) => {
  const input = { request, url, body: BODY, secrets: [SECRET] };
  expect((await diagnose(input)).verdict).toMatch(/^(?:valid|explained)$/);
  expect(await allOutput(input)).not.toContain(MARK);
  expect(await reproduce(input)).toMatchObject({ code: 'holds-credential' });
});

test('a credential deep in a signed body stays out', async () => {
  expect(
    await allOutput(signet(JSON.stringify({ text: 'a '.repeat(9000), access_token: MARK }))),
  ).not.toContain(MARK);
});

test('a link keeps only the digest of a computed signature', async () => {
  const shared = await reproduce({ ...signet(), computed: `${mac(SECRET, `${T}.${BODY}\n`)} for ${MARK}` });
  expect(shared.computed).toMatch(/^[\da-f]{64}$/);
});

const HEX_MARK = '7c'.repeat(32);

test.each(senders.filter(({ definition }) => definition.signature.header))(
  "an entry that $name does not read stays out, whatever its value's shape",
  async ({ scheme, definition: { signature }, vector }) => {
    const { secrets, values } = vector;
    const label = signature.prefix?.endsWith(',') ? 'k,' : 'k=';
    for (const mark of [MARK, HEX_MARK, 'hunter2!']) {
      const headers = vector.headers.map(([name, value]) =>
        name.toLowerCase() === signature.header.toLowerCase()
          ? [name, value + (signature.separator ?? ',') + label + mark]
          : [name, value],
      );
      const output = await allOutput({ request: asPaste({ ...vector, headers }), scheme, secrets, values });
      expect(output).not.toContain(mark);
    }
  },
);

async function opened(input) {
  const { value: link } = await readLink((await writeLink(await reproduce(input))).value);
  const { headers, ...rest } = link;
  return { link, report: await diagnose({ ...rest, request: { headers } }) };
}

test('a link shows where an entry was left out, and still gives the verdict', async () => {
  const entries = `t=${T},v1=${mac(SECRET, `${T}.${BODY}`)},v0=${HEX_MARK}`;
  const input = { request: `stripe-signature: ${entries},k=${MARK}`, body: BODY, secrets: [SECRET] };
  expect((await diagnose(input)).understood.headers).toEqual([['stripe-signature', `${entries},k=[hidden]`]]);
  const { link, report } = await opened(input);
  expect(link.headers[0][1]).toMatch(/,k=\[hidden\]$/);
  expect(report.verdict).toBe('valid');
});

const slack = (signed, body = signed) => ({
  request: `x-slack-request-timestamp: ${T}\nx-slack-signature: v0=${mac(SECRET, `v0:${T}:${signed}`)}`,
  body,
  secrets: [SECRET],
});

test.each([
  `token=${MARK}&text=a+b`,
  `{"token":"${MARK}","type":"event_callback"}`,
  `{"data":{"key":"${MARK}","url":"https://example.com/${MARK}"}}`,
  `payload=${encodeURIComponent(`{"verificationToken":"${MARK}"}`)}`,
])('the token in %s gives way to a stand-in, and the case stays the same', async (body) => {
  const masked = body.replaceAll(MARK, 'hiddenxxxxxxxxxx');
  for (const [end, causes] of [
    ['', []],
    ['\n', ['trailing-newline']],
  ]) {
    const input = slack(body + end, body);
    const own = await diagnose(input);
    expect(toMarkdown(toDiagnosis(own), '/')).not.toContain(MARK);
    expect(atob(own.signedBytes)).toBe(`v0:${T}:${body}${end}`);
    const { link, report } = await opened(input);
    expect(Buffer.from(link.body).toString()).toBe(masked);
    expect(report.causes.map(({ id }) => id)).toEqual(causes);
    expect(report.code).toBe(end ? 'signature-mismatch' : undefined);
  }
});

test('a body with a token is not shared where it cannot be signed again', async () => {
  const input = { ...slack(`token=${MARK}`), secrets: [] };
  expect(await reproduce(input)).toMatchObject({ code: 'holds-credential' });
});

test.each(['PROJ-12', 'photos/2026/IMG_0001.jpg', 'customer_subscription_plan'])(
  'the key %s is no token',
  async (key) => {
    const body = JSON.stringify({ key });
    expect(Buffer.from((await opened(slack(body))).link.body).toString()).toBe(body);
  },
);

test("Mailgun's token is a signed nonce, and is shared", async () => {
  const signature = { timestamp: String(T), token: MARK, signature: mac(SECRET, T + MARK) };
  const { link, report } = await opened({
    request: JSON.stringify({ signature }),
    scheme: 'mailgun',
    secrets: [SECRET],
  });
  expect(Buffer.from(link.body).toString()).toContain(MARK);
  expect(report.verdict).toBe('valid');
});
