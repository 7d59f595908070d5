// Made-up senders with field lists, hashed keys, tokens and key pairs.
import { constants, sign } from 'node:crypto';
import { expect, test } from 'vitest';
import { diagnose, verify } from '../../../src/index.ts';
import { ids } from './deliveries.ts';
import { EVENT, ed25519, FORM, hash, hmac, http, NOW, p256, rsa, rsaSign, SHARED, token } from './signers.ts';

const md5 = (text) => hash(text, 'hex', 'md5');
const signed = (name, key, text) => sign(name, Buffer.from(text), key).toString('base64');
const bodyFor = (amount) => EVENT.replace('1900', amount);
const inHeader = (make) => async (amount) => ({
  headers: { 'X-Acme-Time': `${NOW}`, 'X-Acme-Signature': await make(bodyFor(amount)) },
  body: bodyFor(amount),
});
const inForm = (make) => (amount) => ({
  headers: FORM,
  body: `status=paid&note=&order=a+1&amount=${amount}&city=Oslo&day=3&sign=${make(amount)}`,
});
const cavage = (header, label, algorithm, make) => (amount) => {
  const [date, digest] = [new Date(NOW * 1000).toUTCString(), `SHA-256=${hash(bodyFor(amount), 'base64')}`];
  const signature = make(`date: ${date}\ndigest: ${digest}`);
  const value = `${label}keyId="k1",algorithm="${algorithm}",headers="date digest",signature="${signature}"`;
  return {
    url: 'https://shop.example/in',
    headers: { date, digest, [header]: value },
    body: bodyFor(amount),
  };
};
const PSS = { key: rsa.privateKey, padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: 32 };

test.each([
  [
    'sorted fields, a labelled key and MD5',
    inForm((n) => md5(`amount=${n}&city=Oslo&day=3&order=a 1&status=paid&key=${SHARED}`).toUpperCase()),
  ],
  [
    'sorted and encoded fields',
    inForm((n) => hmac(SHARED, `amount=${n}&city=Oslo&day=3&note=&order=a+1&status=paid`, 'sha512')),
  ],
  ['sorted values', inForm((n) => hmac(SHARED, `${n}|Oslo|3|a 1|paid`))],
  ['four listed fields', inForm((n) => hash(`paid:a 1:${n}:3:${SHARED}`))],
  [
    'sorted JSON fields',
    (n) => ({ headers: {}, body: `{"b":${n},"a":"x","sign":"${md5(`a=x&b=${n}${SHARED}`)}"}` }),
  ],
  ['MD5 in a header', inHeader((body) => `md5=${hmac(SHARED, body, 'md5')}`)],
  ['a hashed key', inHeader((body) => hmac(hash(SHARED, 'buffer'), `${NOW}.${body}`))],
  ['a token', inHeader((body) => token({ iss: 'acme', iat: NOW, checksum: hash(body, 'base64') }))],
  [
    'a token under a key pair',
    inHeader((body) => token({ h: hash(body) }, 'ES256', p256.privateKey)),
    p256.pem,
  ],
  ['RSA', inHeader((body) => `v1=${rsaSign(`${NOW}.${body}`, 'sha512')}`), rsa.pem],
  ['draft-cavage in Authorization', cavage('Authorization', 'Signature ', 'rsa-sha256', rsaSign), rsa.pem],
  [
    'draft-cavage with an HMAC',
    cavage('Signature', '', 'hmac-sha256', (text) =>
      Buffer.from(hmac(SHARED, text), 'hex').toString('base64'),
    ),
  ],
  ['RSA-PSS', inHeader((body) => signed('sha256', PSS, body)), rsa.pem],
  ['ECDSA', inHeader((body) => signed('sha256', p256.privateKey, NOW + body)), p256.pem],
  [
    'a bare Ed25519 key',
    inHeader((body) => signed(null, ed25519.privateKey, `${NOW}|${body}`)),
    ed25519.publicKey.export({ format: 'jwk' }).x,
  ],
])('works out %s, and the recipe holds for the next delivery', async (_, deliver, secret = SHARED) => {
  const { verdict, definition } = await diagnose({ request: await deliver('1900'), secrets: [secret] });
  expect(verdict).toBe('valid');
  const next = { ...(await deliver('2500')), scheme: definition, secrets: [secret], now: NOW };
  expect(await verify(next)).toMatchObject({ ok: true });
  expect(await verify({ ...next, body: next.body.replace('2500', '2501') })).toMatchObject({ ok: false });
});

// Signed by node:crypto.
test.each([
  ['starts as a prefix would', ''],
  ['has a prefix too', 'pk_'],
])('works out a bare Ed25519 key that %s', async (_, prefix) => {
  const key = 'ms_tdKV-kRbYNoSEmKNwPxDy_lGLmH8nu2j9KOAxjoI';
  const signature =
    '7sRtQ1Wdq2MllbNV/ygaUcmICS/Pl1cuiXSTI0UMzT+duKwv07Ei9LOoIQng2xthFJGbSu/rSGFXJ2N/d1wJCQ==';
  const request = await inHeader(() => signature)('1900');
  const secrets = [prefix + key];
  const { verdict, definition } = await diagnose({ request, secrets });
  expect(verdict).toBe('valid');
  const wantsHex = await diagnose({ request, secrets, scheme: { ...definition, key: { encoding: 'hex' } } });
  expect(ids(wantsHex.causes)).toEqual(['secret-encoding']);
});

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const header = part({ alg: 'ES256', x5c: ['MIIB'] });

test.each([
  [
    "Apple's chain",
    http({}, JSON.stringify({ signedPayload: `${header}.${part({ a: 1 })}.${'A'.repeat(86)}` })),
  ],
  ['an RSA signature with no public key', http({ 'X-Acme-Signature': rsaSign(EVENT) })],
  [
    'a token whose payload is left out',
    http({ 'Tl-Signature': `${part({ alg: 'ES256' })}..${'A'.repeat(86)}` }),
  ],
  ['sorted fields in XML', http({}, `<xml><mch_id>1</mch_id><sign>${md5('')}</sign></xml>`)],
])('recognises %s, and does not blame the secret', async (_, request) => {
  const { verdict, summary, hints } = await diagnose({ request, secrets: [SHARED] });
  expect([verdict, hints[0].id]).toEqual(['incomplete', 'unchecked-signature']);
  expect(summary).toMatch(/may well be valid/);
  expect(ids(hints)).not.toContain('wrong-secret');
});

test('a public key is never taken for the key of an HMAC', async () => {
  const request = http({ 'X-Acme-Signature': hmac(rsa.pem, EVENT) });
  expect((await diagnose({ request, secrets: [rsa.pem] })).verdict).not.toMatch(/^(?:valid|explained)$/);
});

test("a gateway's token is not taken for the signature", async () => {
  const Authorization = `Bearer ${await token({ sub: 'gateway' }, 'RS256', rsa.privateKey)}`;
  const request = http({ Authorization, 'X-Acme-Signature': hmac(SHARED, EVENT) });
  expect(await diagnose({ request, secrets: [SHARED] })).toMatchObject({
    verdict: 'valid',
    definition: { algorithm: 'hmac-sha256' },
  });
});
