// The playground's logic, without a browser.
import { createHash, createHmac, generateKeyPairSync, sign } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { toText } from '../../../src/core/bytes.ts';
import { isHeaderPlace, signsMethod } from '../../../src/core/definition/traits.ts';
import { vectorBody } from '../../../src/formats/vector-file.ts';
import { diagnose, verify } from '../../../src/index.ts';
import { findScheme, schemes } from '../../../src/senders/index.ts';
import { emptyCase, fieldsOf } from '../../../src/ui/case/held-case.ts';
import { textBody } from '../../../src/ui/fields/body-draft.ts';
import { toDraft } from '../../../src/ui/playground/draft.ts';
import { editRule } from '../../../src/ui/playground/edit-draft.ts';
import { freshDraft } from '../../../src/ui/playground/fresh-draft.ts';
import { openLink, share } from '../../../src/ui/playground/links.ts';
import { openVector } from '../../../src/ui/playground/open-case.ts';
import { playgroundSchemes } from '../../../src/ui/playground/page-schemes.ts';
import { signDraft } from '../../../src/ui/playground/sign-draft.ts';
import { tokenRows } from '../../../src/ui/playground/steps/token-rows.ts';
import { runVectors } from '../../../src/ui/vectors/run-vectors.ts';
import { vectorFiles, vectorsOf } from '../../vector-files.ts';

const draftAfter = (edits, opened?) =>
  toDraft(fieldsOf(edits.reduce(editRule(playgroundSchemes), { ...emptyCase(), opened })), playgroundSchemes);
const signedAfter = (...edits) => signDraft(draftAfter(edits));
const verdictAfter = async (...edits) => (await signedAfter(...edits)).comparison?.verdict;
const mac = (text: string) => createHmac('sha256', 'k').update(text).digest('hex');

describe.each(vectorFiles)('the vectors of $name', ({ scheme, vectors }) => {
  test('each accepted one matches, and is signed again to the same headers and body', async () => {
    for (const vector of vectors.filter(({ code }) => !code)) {
      const signed = await signDraft(draftAfter([], await openVector(scheme, vector)));
      expect(Object.values(signed.faults).flat().filter(Boolean), vector.slug).toEqual([]);
      expect(signed.comparison?.verdict, vector.slug).toBe('same');
      if (!vector.sign) continue;
      expect(signed.signing.request.headers, vector.slug).toEqual(expect.arrayContaining(vector.headers));
      if (vector.sign.url) expect(signed.signing.request.url, vector.slug).toBe(vector.url);
      expect(Buffer.compare(signed.signing.request.body, vectorBody(vector)), vector.slug).toBe(0);
    }
  });

  test('all pass on the vectors page', async () => {
    const runs = await runVectors({ scheme, vectors });
    expect(runs.filter(({ fault }) => fault).map(({ vector, fault }) => [vector.slug, fault])).toEqual([]);
  });

  test('each refused one says why, and matches only if its signature is good', async () => {
    for (const vector of vectors.filter(({ code }) => code)) {
      const opened = await openVector(scheme, vector);
      expect(opened.notice.text, vector.slug).toMatch(new RegExp(`refuses it with ${vector.code}\\. \\w+ `));
      const { comparison, working } = await signDraft(draftAfter([], opened));
      // The steps are drawn from whatever a damaged token holds.
      if (working?.definition.envelope === 'jws')
        expect(tokenRows(working).header, vector.slug).not.toEqual([]);
      // Linear signs the whole body, so its signature matches even where the time in it cannot be read.
      const isAboutAge =
        /stale|future/.test(vector.code) ||
        (scheme === 'linear' && /^timestamp-(?!tampered)/.test(vector.slug));
      // A token's times are signed claims, which count only with a clock. A private key is at home in the playground.
      const isToken = findScheme(scheme).definition.envelope !== undefined;
      const lacksTime = isToken && /^(expiry|timestamp-field)-missing$/.test(vector.slug);
      const isGood = isAboutAge || lacksTime || vector.slug === 'private-key-given';
      expect.soft(comparison?.verdict === 'same', vector.slug).toBe(isGood);
    }
  });
});

describe.each(schemes)('$id', ({ id: scheme, definition, example }) => {
  test('no header line matches without the signature, and all of them together do', async () => {
    const { signing } = await signedAfter({ scheme });
    const lines = Object.entries(signing.headers).map(([name, value]) => `${name}: ${value}`);
    const { header = '' } = definition.signature;
    for (const expected of lines.filter((line) => !line.startsWith(`${header.toLowerCase()}:`)))
      expect(await verdictAfter({ scheme, expected }), expected).toBe('unsigned');
    for (const expected of [example.timestamp, example.id, `t=${example.timestamp}`].filter(Boolean))
      expect(await verdictAfter({ scheme, expected }), expected).not.toBe('same');
    const block = ['accept: */*', ...lines, 'user-agent: a b'].join(' ');
    if (header) expect(await verdictAfter({ scheme, expected: block })).toBe('same');
  });

  test('a copy is fresh, and takes nothing unseen from the scheme before', async () => {
    const earlier = { scheme: 'contentful', method: 'PUT', typedHeaders: { 'x-other': '1' } };
    const { request } = (await signDraft(freshDraft(draftAfter([earlier, { scheme }])))).signing;
    expect(request.method).toBe(signsMethod(definition) ? 'PUT' : (example.method ?? 'POST'));
    const headers = Object.fromEntries(request.headers);
    expect(headers).not.toHaveProperty('x-other');
    expect(
      await verify({ ...request, headers, scheme, secrets: [example.secret], values: example.values }),
    ).toMatchObject({
      ok: true,
    });
  });
});

test('a signature that is right for another timestamp is not a match', async () => {
  const fields = { scheme: 'stripe', secrets: ['k'], timestamp: '1', body: textBody('a') };
  expect(await verdictAfter({ ...fields, expected: `t=2,v1=${mac('2.a')}` })).toBe('other-values');
});

describe('a time in the body', () => {
  test("is Mailgun's own, whatever was typed before", async () => {
    const expected = mac('1700000000abc');
    const body = `{"signature":{"timestamp":"1700000000","token":"abc","signature":"${expected}"}}`;
    const edits = [{ timestamp: '5' }, { scheme: 'mailgun' }, { timestamp: '6' }, { body: textBody(body) }];
    expect(draftAfter(edits).timestamp).toBe('1700000000');
    const { signing, comparison } = await signedAfter(...edits, { secrets: ['k'], expected });
    expect([toText(signing.request.body), comparison.verdict]).toEqual([body, 'same']);
  });

  test("is written into Linear's Body field, which is what is signed", async () => {
    const typing = ['', 'x', '17'].map((timestamp) => ({ timestamp }));
    const edits = [
      { scheme: 'linear', secrets: ['k'], body: textBody('{"webhookTimestamp": 1}') },
      ...typing,
    ];
    const body = '{"webhookTimestamp": 17}';
    expect(draftAfter(edits)).toMatchObject({ timestamp: '17', body: { content: body } });
    expect((await signedAfter(...edits)).signing.headers).toEqual({ 'linear-signature': mac(body) });
  });

  test('is a fault where the body has no room for it', async () => {
    const { faults } = await signedAfter({ scheme: 'linear', body: textBody('plain') }, { timestamp: '17' });
    expect(faults.timestamp).toMatch(/could not be written into the body/);
  });
});

test("Twilio's JSON body is sent as JSON, with its hash in the URL", async () => {
  const body = '{"a":"b=c"}';
  const url = `https://example.com/in?bodySHA256=${createHash('sha256').update(body).digest('hex')}`;
  const fields = { scheme: 'twilio', secrets: ['k'], url: 'https://example.com/in', body: textBody(body) };
  const { request } = (await signedAfter(fields)).signing;
  expect(request.url).toBe(url);
  expect(Object.fromEntries(request.headers)).toEqual({
    'content-type': 'application/json',
    'x-twilio-signature': createHmac('sha1', 'k').update(url).digest('base64'),
  });
});

test("Twilio's signature is checked with the body's hash in the URL, and without", async () => {
  const [url, body] = ['https://example.com/in', 'a=1'];
  const fields = {
    scheme: 'twilio',
    secrets: ['k'],
    url,
    body: textBody(body),
    typedHeaders: { 'content-type': '' },
  };
  const verdictOver = (text) =>
    verdictAfter({ ...fields, expected: createHmac('sha1', 'k').update(text).digest('base64') });
  expect(await verdictOver(`${url}a1`)).toBe('same');
  expect(await verdictOver(`${url}?bodySHA256=${createHash('sha256').update(body).digest('hex')}`)).toBe(
    'same',
  );
  expect(await verdictOver(url)).toBe('different');
});

test('a digest with more characters after its padding is another digest', async () => {
  const digest = createHmac('sha256', 'k').update('{}').digest('base64');
  const fields = { scheme: 'shopify', secrets: ['k'], body: textBody('{}') };
  expect(await verdictAfter({ ...fields, expected: digest.slice(0, -1) })).toBe('respelt');
  expect(await verdictAfter({ ...fields, expected: `${digest}AA` })).toBe('different');
});

describe.each(schemes.filter(({ definition }) => !isHeaderPlace(definition.signature)))(
  'a whole delivery of $id, pasted under Expected',
  ({ id: scheme }) => {
    const carrierOf = (vector) => toText(vectorBody(vector)) || vector.url;
    const verdictOf = async (inFields, pasted) => {
      const opened = await openVector(scheme, inFields);
      return (await signDraft(draftAfter([{ expected: carrierOf(pasted) }], opened))).comparison.verdict;
    };
    const plain = vectorsOf(scheme).find(({ code }) => !code);

    test('matches the same delivery in the fields', async () => {
      expect(await verdictOf(plain, plain)).toBe('same');
    });

    test('is no match if a receiver finds a mismatch in it', async () => {
      const forged = vectorsOf(scheme).filter(
        (vector) => vector.code === 'signature-mismatch' && carrierOf(vector) !== carrierOf(plain),
      );
      expect(forged).not.toEqual([]);
      // A newline at the end is not kept in this field.
      for (const vector of forged.filter((each) => !carrierOf(each).endsWith('\n')))
        expect(await verdictOf(plain, vector), vector.slug).not.toBe('same');
    });
  },
);

test('a pasted body that is signed, but is not the one in the fields, is told apart', async () => {
  const expected = `x=2&signature=${createHash('md5').update('x=2&passphrase=k').digest('hex')}`;
  const fields = { scheme: 'payfast', secrets: ['k'], expected };
  expect(await verdictAfter({ ...fields, body: textBody('x=2') })).toBe('same');
  expect(await verdictAfter({ ...fields, body: textBody('x=1') })).toBe('other-values');
});

test.each(['port-dropped', 'port-added'])('twilio/%s shows the signature that was sent', async (name) => {
  const vector = vectorsOf('twilio').find(({ slug }) => slug === name);
  const { signing } = await signDraft(draftAfter([], await openVector('twilio', vector)));
  expect(vector.headers).toContainEqual(Object.entries(signing.headers)[0]);
});

test('an Ed25519 public key checks and never signs, though a private key looks the same', async () => {
  const pair = generateKeyPairSync('ed25519');
  const { x, d } = pair.privateKey.export({ format: 'jwk' });
  const [publicKey, privateKey] = [x, d].map((key) => Buffer.from(key, 'base64url').toString('hex'));
  const expected = sign(null, Buffer.from('1a'), pair.privateKey).toString('hex');
  const run = (key: string, body: string) =>
    signedAfter({ scheme: 'discord', secrets: [key], timestamp: '1', body: textBody(body), expected });

  expect(await run(publicKey, 'a')).toMatchObject({ signing: undefined, comparison: { verdict: 'same' } });
  expect(await run(publicKey, 'b')).toMatchObject({
    signing: undefined,
    comparison: { verdict: 'different' },
  });
  expect(await run(privateKey, 'a')).toMatchObject({ publicKey, comparison: { verdict: 'same' } });
});

test("a private ECDSA key checks another program's signature", async () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const secrets = [privateKey.export({ format: 'pem', type: 'pkcs8' })];
  const expected = sign('sha256', Buffer.from('1a'), privateKey).toString('base64');
  const fields = { scheme: 'sendgrid', secrets, timestamp: '1', expected };
  expect(await verdictAfter({ ...fields, body: textBody('a') })).toBe('same');
  expect(await verdictAfter({ ...fields, body: textBody('b') })).toBe('different');
});

test('a link leaves out a token in the body and an unread entry, says so, and keeps the mismatch', async () => {
  const token = 'q7Zr2Lk9Xw4Tn8Vb';
  const body = `{"token":"${token}"}`;
  const expected = `t=1783380000,v1=${createHmac('sha256', 'my own secret').update(`1783380000.${body}\n`).digest('hex')},k=hunter2`;
  const draft = draftAfter([
    { scheme: 'stripe' },
    { secrets: ['my own secret'], body: textBody(body), expected },
  ]);
  const { value: link } = await share(draft, new AbortController().signal);
  expect(link.contents).not.toMatch(new RegExp(`${token}|hunter2`));
  const { value: opened } = await openLink(link.fragment);
  for (const said of [link.leftOut, opened.notice.text]) expect(said).toMatch(/is \[hidden\].* by hiddenxxx/);
  const { signing, comparison } = await signDraft(draftAfter([], opened));
  expect(toText(signing.request.body)).toBe('{"token":"hiddenxxxxxxxxxx"}');
  expect((await diagnose({ ...comparison, scheme: 'stripe' })).causes[0].id).toBe('trailing-newline');
});
