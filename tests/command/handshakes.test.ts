import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SECRET } from '../unit/diagnose/deliveries.ts';
import { runCommand, saved, temporaryFolder } from '../unit/support/command.ts';
import { listening, post } from '../unit/support/deliver.ts';
import {
  asText,
  META,
  XERO,
  xeroHeaders,
  ZOOM,
  ZOOM_ANSWER,
  zoomHeaders,
} from '../unit/support/handshakes.ts';
import { listen } from '../unit/support/loopback-receiver.ts';

test('a log counts handshakes and probes apart, and they never pass a gate', async () => {
  const log = [xeroHeaders(SECRET), xeroHeaders('another')].map((headers) => asText(headers, XERO));
  const file = saved([...log, asText(['User-Agent', 'WooCommerce/9'], 'webhook_id=3')].join('\n'));
  const { status, stdout } = await runCommand(['diagnose', '--all', '--json', '--secret', SECRET, file]);
  expect(JSON.parse(stdout).groups.map(({ kind, verdict }) => kind ?? verdict)).toEqual([
    'valid',
    'sender-probe',
    'handshake',
  ]);
  expect(status).toBe(1);
});

describe('listen', () => {
  test('answers by itself, and signs nothing for a stranger', async () => {
    const file = `${temporaryFolder()}/saved.jsonl`;
    const values = ['--value', 'verificationToken=own-token', '--value', 'verifyToken=mine'];
    const { url, next } = await listening(...values, '--public-url', 'https://a.example', '--save', file);
    const ask = async (target, headers = [], body = '', method = 'POST') => ({
      ...(await post(url + target, headers, body, method)),
      said: (await next()).headline,
    });
    expect(await ask(META, [], '', 'GET')).toMatchObject({
      status: 200,
      text: '1158201444',
      headers: { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' },
    });
    expect((await ask(META.replace('mine', 'other'), [], '', 'GET')).status).toBe(403);
    expect(JSON.parse((await ask('/in', zoomHeaders(SECRET), ZOOM)).text).encryptedToken).toBe(ZOOM_ANSWER);
    expect(await ask('/in', zoomHeaders('another'), ZOOM)).toMatchObject({ status: 401, text: '' });
    expect(await ask('/in', [], ZOOM)).toMatchObject({ status: 401, text: '' });
    expect(await ask('/in?crc_token=c', [], '', 'GET')).toMatchObject({ status: 501, text: '' });
    expect(await ask('/in', xeroHeaders(SECRET), XERO)).toMatchObject({ status: 200, text: '' });
    expect(await ask('/in', xeroHeaders('another'), XERO)).toMatchObject({ status: 401, text: '' });
    expect(JSON.parse((await ask('/in?challenge_code=c', [], '', 'GET')).text)).toEqual({
      challengeResponse: createHash('sha256').update('cown-tokenhttps://a.example/in').digest('hex'),
    });
    expect((await ask('/in', [], '{"verification_token":"b537207f20cb"}')).said).toContain('Notion');
    const kept = readFileSync(file, 'utf8');
    for (const secret of ['b537207f20cb', 'own-token', '=mine']) expect(kept).not.toContain(secret);
  });

  test("says whether the app's answer satisfies the sender", async () => {
    let answer: (response) => void;
    const { url, next } = await listening(
      '--forward',
      new URL(await listen((_, response) => answer(response))).origin,
    );
    async function said(reply, target, headers = [], body = '') {
      answer = reply;
      await post(url + target, headers, body, body ? 'POST' : 'GET');
      return (await next()).headline;
    }
    const packed = (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('1158201444'));
    expect(await said((response) => response.end('1158201444'), META)).toMatch(/which satisfies Meta\.$/);
    expect(await said(packed, META)).toMatch(/which satisfies Meta\.$/);
    expect(await said((response) => response.end('"1158201444"'), META)).toContain('will not satisfy Meta');
    const refuse = (headers) => (response) => response.writeHead(401, headers).end();
    expect(await said(refuse({}), '/in', xeroHeaders('another'), XERO)).toMatch(/401, which is right\.$/);
    expect(await said(refuse({ 'set-cookie': 'a=b' }), '/in', xeroHeaders('another'), XERO)).toContain(
      'sets a cookie',
    );
    expect(await said((response) => response.end(), '/in', zoomHeaders('another'), ZOOM)).toContain(
      'should have refused',
    );
    expect(await said((response) => response.end(), '/favicon.ico')).toBe(
      'This is no delivery. Your app answered 200.',
    );
  });
});
