// The playground's logic for key pairs, tokens, message signatures, field lists and static tokens.
import { createHash, createHmac, generateKeyPairSync, sign } from 'node:crypto';
import { inspect } from 'node:util';
import { SignJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { toText } from '../../../src/core/bytes.ts';
import { joinSegments } from '../../../src/core/interpreter/message.ts';
import { schemes } from '../../../src/senders/index.ts';
import { textBody } from '../../../src/ui/fields/body-draft.ts';
import { runOnce } from '../../../src/ui/jobs/task.ts';
import { toDraft } from '../../../src/ui/playground/draft.ts';
import { openLinkTask, shareTask } from '../../../src/ui/playground/link-tasks.ts';
import { playgroundSchemes } from '../../../src/ui/playground/page-schemes.ts';
import { signDraft } from '../../../src/ui/playground/sign-draft.ts';
import { shownSegments } from '../../../src/ui/playground/steps/shown-segments.ts';
import { tokenRows } from '../../../src/ui/playground/steps/token-rows.ts';
import { vectorsOf } from '../../vector-files.ts';

const draftOf = (edits) => toDraft(edits, playgroundSchemes);
const signed = (edits) => signDraft(draftOf(edits));
const pem = (key) => key.export({ format: 'pem', type: key.type === 'public' ? 'spki' : 'pkcs8' });
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 });
const p256 = generateKeyPairSync('ec', { namedCurve: 'P-256' });

test('every sender opens on an example that is signed, with nothing expected', async () => {
  for (const { id: scheme } of schemes) {
    const { faults, signing, comparison } = await signed({ scheme });
    expect({ faults, comparison }, scheme).toEqual({ faults: {}, comparison: undefined });
    expect(signing.digests, scheme).toHaveLength(1);
  }
});

test('every sender makes a link, which opens on a match', async () => {
  for (const { id: scheme, example } of schemes) {
    const link = await runOnce(shareTask, draftOf({ scheme }));
    expect.soft(link.message, scheme).toBeUndefined();
    if (!link.ok) continue;
    expect(link.value.contents, scheme).not.toContain(example.signingSecret);
    const { signing, comparison } = await signed(
      (await runOnce(openLinkTask, link.value.fragment)).value.fields,
    );
    expect(signing.digests, scheme).toHaveLength(1);
    expect
      .soft(comparison?.verdict, scheme)
      .toBe(draftOf({ scheme }).scheme.definition.encoding === 'text' ? undefined : 'same');
  }
});

describe('an expected signature, as other programs print it', () => {
  const forms = {
    json: (headers) => JSON.stringify(headers),
    node: (headers) => inspect(headers),
    entries: (headers) => JSON.stringify(headers, null, 2).slice(1, -1),
    curl: (headers) =>
      Object.entries(headers)
        .map((pair) => `-H '${pair.join(': ')}'`)
        .join(' \\\n'),
  };

  test.each(['signet', 'standard-webhooks', 'sendgrid', 'vonage', 'rfc9421', 'mastodon'])(
    'is read for %s, and is no match for another body',
    async (scheme) => {
      const { headers } = (await signed({ scheme })).signing;
      for (const [form, print] of Object.entries(forms)) {
        const expected = print(headers);
        expect((await signed({ scheme, expected })).comparison.verdict, form).toBe('same');
        const changed = await signed({ scheme, expected, body: textBody('{}') });
        expect(['different', 'refused'], form).toContain(changed.comparison.verdict);
      }
    },
  );

  test('may stand in quotes, unless they are in the header or around a static token', async () => {
    const digest = createHmac('sha256', 'k').update('a').digest('hex');
    const verdict = async (scheme, expected) =>
      (await signed({ scheme, secrets: ['k'], body: textBody('a'), expected })).comparison.verdict;
    expect(await verdict('github', `"sha256=${digest}"`)).toBe('same');
    expect(await verdict('github', `x-hub-signature-256: "sha256=${digest}"`)).toBe('misplaced');
    expect(await verdict('gitlab', '"k"')).toBe('misplaced');
  });
});

describe('a key', () => {
  test.each([
    ['paypal', pem(p256.publicKey), /RSA key.*This is a public P-256 key/],
    ['plaid', pem(rsa.privateKey), /P-256 key.*This is a private RSA key/],
    ['vonage', pem(rsa.publicKey), /needs a shared secret\. This is a public RSA key/],
    ['wise', 'my-api-token', /RSA key.*Nor is it a public key/],
    ['plaid', JSON.stringify({ ...p256.publicKey.export({ format: 'jwk' }), expired_at: 1 }), /withdrawn/],
  ])('that %s cannot use is named at its field', async (scheme, secret, message) => {
    expect((await signed({ scheme, secrets: [secret] })).faults.secrets[0]).toMatch(message);
  });

  test('that is public shows what is signed, and signs nothing', async () => {
    const { signing, working } = await signed({ scheme: 'rfc9421', secrets: [pem(rsa.publicKey)] });
    expect([signing, working.signatures]).toEqual([undefined, []]);
    expect(toText(joinSegments(working.segments))).toContain('alg="rsa-pss-sha512"');
  });

  test('of another kind than the request names is said to be so', async () => {
    const { headers, url, body } = vectorsOf('rfc9421').find(({ slug }) => slug === 'rsa-v1-5-sha256-named');
    const expected = headers.map((pair) => pair.join(': ')).join('\n');
    const fields = { scheme: 'rfc9421', url, body: textBody(body), expected, secrets: [pem(p256.publicKey)] };
    expect((await signed(fields)).comparison.reason).toMatch(/RSA.*a public P-256 key cannot check/);
  });
});

const token = await new SignJWT({ request_body_sha256: sha256('{}'), extra: 1 })
  .setProtectedHeader({ alg: 'ES256', kid: 'a' })
  .setIssuedAt(17)
  .sign(p256.privateKey);

describe("another program's token", () => {
  const fields = {
    scheme: 'plaid',
    timestamp: '17',
    body: textBody('{}'),
    expected: token,
    secrets: [pem(p256.privateKey)],
  };

  test('is checked, not compared, and its own claims are shown', async () => {
    const { comparison, working } = await signed(fields);
    expect(comparison.verdict).toBe('same');
    expect(tokenRows(working).claims).toEqual([
      { name: 'request_body_sha256', value: `"${sha256('{}')}"`, kind: 'body' },
      { name: 'extra', value: '1', kind: 'text' },
      { name: 'iat', value: '17', kind: 'timestamp' },
    ]);
  });

  test('tells a changed body from another time, a wrong key and a key with another id', async () => {
    const withEdits = async (edits) => (await signed({ ...fields, ...edits })).comparison;
    const keySet = JSON.stringify({ keys: [{ ...p256.publicKey.export({ format: 'jwk' }), kid: 'b' }] });
    expect(await withEdits({ body: textBody('[]') })).toMatchObject({
      verdict: 'refused',
      reason: expect.stringMatching(/body does not have the hash/),
    });
    expect(await withEdits({ timestamp: '18' })).toMatchObject({ verdict: 'other-values' });
    expect(await withEdits({ secrets: undefined })).toMatchObject({
      verdict: 'different',
      reason: undefined,
    });
    expect((await withEdits({ secrets: [keySet] })).reason).toMatch(/No given key has that id/);
    expect((await withEdits({ expected: 'a.b.c' })).verdict).toBe('unchecked');
  });
});

test('a token needs no Bearer in front', async () => {
  const expected = await new SignJWT({ iss: 'Vonage', payload_hash: sha256('{}') })
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(17)
    .sign(Buffer.from('a-secret'));
  const fields = { scheme: 'vonage', secrets: ['a-secret'], timestamp: '17', body: textBody('{}'), expected };
  expect((await signed(fields)).comparison.verdict).toBe('same');
});

test("eBay's signature is checked by itself, or inside its header", async () => {
  const fields = { scheme: 'ebay', secrets: [pem(p256.privateKey)], body: textBody('a') };
  for (const [body, verdict] of [
    ['a', 'same'],
    ['b', 'different'],
  ]) {
    const signature = sign('sha1', Buffer.from(body), p256.privateKey).toString('base64');
    for (const expected of [signature, btoa(JSON.stringify({ kid: 'k', signature }))])
      expect((await signed({ ...fields, expected })).comparison.verdict).toBe(verdict);
  }
});

test('an empty value and a bad key id are faults at their own fields', async () => {
  expect((await signed({ scheme: 'paypal', values: { webhookId: '' } })).faults.values).toHaveProperty(
    'webhookId',
  );
  expect((await signed({ scheme: 'mastodon', keyId: 'a"b' })).faults.keyId).toMatch(/^It goes in a header/);
});

describe('a field list', () => {
  test('is shown in the order in which it is signed', async () => {
    const { working } = await signed({ scheme: 'alipay', body: textBody('b=2&sign_type=RSA2&a=%C3%A9') });
    expect(working.fields.map(({ name, value }) => [name, value])).toEqual([
      ['a', 'é'],
      ['b', '2'],
    ]);
  });

  test('that a plain hash signs is shown with its key, unless that is masked', async () => {
    const { working, signing } = await signed({ scheme: 'payfast', secrets: ['a b'], body: textBody('x=1') });
    const shown = (masked) => toText(joinSegments(shownSegments(working, signing.keys[0], masked)));
    expect([shown(false), shown(true)]).toEqual(['x=1&passphrase=a+b', 'x=1&passphrase=***']);
    expect(working.signatures).toEqual([createHash('md5').update(shown(false)).digest('hex')]);
  });

  test.each(['amazon-sns', 'braintree', 'telegram-login'])(
    'of %s is checked as soon as it is pasted',
    async (scheme) => {
      for (const [slug, verdict] of [
        ['plain-delivery', 'same'],
        ['wrong-secret', 'different'],
      ]) {
        const { secrets, body, url } = vectorsOf(scheme).find((vector) => vector.slug === slug);
        expect((await signed({ scheme, secrets, url, body: textBody(body) })).comparison.verdict).toBe(
          verdict,
        );
      }
    },
  );
});

test('a link holds the values, and no static token or key id', async () => {
  const own = { secrets: ['my-own-token'], expected: 'my-old-token-0123456789' };
  const { contents } = (await runOnce(shareTask, draftOf({ scheme: 'gitlab', ...own }))).value;
  expect(contents).not.toMatch(/my-own|my-old|x-gitlab-token/);

  const draft = draftOf({ scheme: 'google-pubsub', keyId: 'mine', values: { email: 'push@example.org' } });
  const { fields } = (await runOnce(openLinkTask, (await runOnce(shareTask, draft)).value.fragment)).value;
  expect(JSON.stringify(tokenRows((await signed(fields)).working))).not.toContain('mine');
  expect(fields.values.email).toBe('push@example.org');
});
