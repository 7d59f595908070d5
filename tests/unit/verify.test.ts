import { createHmac } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyInputs } from '../../src/formats/vector-file.ts';
import { HooksleuthError, sign, verify } from '../../src/index.ts';
import { vectorFiles, vectorsOf } from '../vector-files.ts';

const LIMIT = 32 * 1024 * 1024;
const nested = (depth: number) => '{"a":'.repeat(depth) + 1 + '}'.repeat(depth);

function request(scheme: string, slug = 'compact-json') {
  return { scheme, ...verifyInputs(vectorsOf(scheme).find((each) => each.slug === slug)) };
}

/** The files of the first eight schemes, which share the cases that these tests start from. */
const firstFiles = vectorFiles.filter(({ vectors }) => vectors.some(({ slug }) => slug === 'compact-json'));

async function outcome(input) {
  const result = await verify(input);
  return result.ok ? result.secretIndex : result.code;
}

test('the first code that applies wins', async () => {
  const good = request('pulsepigeon');
  const faults = [
    ['stale', { now: good.now + 3601 }],
    ['signature-mismatch', { body: '{}' }],
    ['bad-body', { body: '{' }],
    ['bad-secret', { secrets: [''] }],
    ['malformed-header', { headers: { 'pulsepigeon-signature': 't=1' } }],
    ['missing-header', { headers: {} }],
    ['too-large', { body: nested(513) }],
  ] as const;
  let input = good;
  for (const [code, fault] of faults) {
    input = { ...input, ...fault };
    expect(await outcome(input)).toBe(code);
  }
});

test('a missing header comes before another one that is malformed', async () => {
  expect(await outcome({ ...request('signet'), headers: { 'x-signet-timestamp': 'soon' } })).toBe(
    'missing-header',
  );
});

describe('limits', () => {
  test('a body of exactly 32 MiB verifies', async () => {
    const body = new Uint8Array(LIMIT).fill(0xff);
    const headers = {
      'x-hub-signature-256': `sha256=${createHmac('sha256', 's').update(body).digest('hex')}`,
    };
    expect(await outcome({ scheme: 'github', secrets: ['s'], headers, body })).toBe(0);
  });

  test.each([
    ['one byte more', () => new Uint8Array(LIMIT + 1), '32 MiB'],
    ['text that is over the limit only as UTF-8', () => 'é'.repeat(LIMIT / 2 + 1), '32 MiB'],
    ['513 levels of JSON', () => nested(513), '512'],
    ['a million open brackets', () => '['.repeat(1e6), '512'],
  ])('%s is refused, naming the limit', async (_, makeBody, limit) => {
    const refusal = { code: 'too-large', message: expect.stringContaining(limit) };
    const body = makeBody();
    expect(await verify({ ...request('pulsepigeon'), body })).toMatchObject(refusal);
    await expect(sign({ scheme: 'pulsepigeon', secret: 's', body })).rejects.toMatchObject(refusal);
  });

  test('depth counts only where the body is parsed', async () => {
    const body = nested(513);
    const headers = await sign({ scheme: 'signet', secret: 's', body });
    expect(await outcome({ scheme: 'signet', secrets: ['s'], headers, body })).toBe(0);
  });

  test.each(firstFiles)('$scheme refuses long header values without throwing', async ({ scheme }) => {
    const good = request(scheme);
    for (const name of Object.keys(good.headers)) {
      for (const value of ['9'.repeat(4e6), 't=1,'.repeat(1e6), `t=${'1'.repeat(4e6)}`, 'v1, '.repeat(1e6)]) {
        const code = await outcome({ ...good, headers: { ...good.headers, [name]: value } });
        expect(['malformed-header', 'signature-mismatch']).toContain(code);
      }
    }
  });
});

test('an unusable secret beside one that does not match is named by its number', async () => {
  const input = request('signet', 'zero-mac');
  expect(await verify({ ...input, secrets: [input.secrets[0], ''] })).toEqual({
    ok: false,
    code: 'bad-secret',
    message: 'No secret matches, and secret 2 cannot be used. The secret is empty.',
  });
});

describe.each(firstFiles)('$scheme', ({ scheme, vectors }) => {
  test('a Headers object gives the same answers', async () => {
    for (const vector of vectors) {
      const input = { ...request(scheme, vector.slug), headers: new Headers(vector.headers) };
      expect(await outcome(input), vector.slug).toBe(vector.code ?? vector.secretIndex);
    }
  });

  test('an unusable secret does not lock out a good one, and is named when nothing matches', async () => {
    const good = request(scheme);
    expect(await outcome({ ...good, secrets: [undefined, '', ...good.secrets] })).toBe(2);
    expect(await outcome({ ...request(scheme, 'zero-mac'), secrets: [...good.secrets, ''] })).toBe(
      'bad-secret',
    );
    expect(await outcome({ ...good, secrets: [] })).toBe('bad-secret');
  });

  test('no request makes it throw, quote the secret or accept another body', () => {
    const good = request(scheme);
    const text = fc.string({ unit: 'binary' });
    const near = (value: string) =>
      fc
        .tuple(fc.nat(value.length), fc.nat(3), text)
        .map(([at, cut, added]) => value.slice(0, at) + added + value.slice(at + cut));
    const values = Object.entries(good.headers).map(([name, [value]]) => [
      name,
      fc.oneof(
        fc.constant(value),
        fc.constant(value),
        near(value),
        fc.array(near(value)),
        fc.constant(undefined),
      ),
    ]);
    const bodies = fc.oneof(fc.uint8Array(), text, fc.json());
    return fc.assert(
      fc.asyncProperty(fc.record(Object.fromEntries(values)), bodies, async (headers, body) => {
        const result = await verify({ ...good, headers, body });
        expect(result).toEqual({ ok: false, code: expect.any(String), message: expect.any(String) });
        expect(result.message).not.toContain(good.secrets[0]);
      }),
      { seed: 20260802, numRuns: 500 },
    );
  });
});

describe('options', () => {
  const good = request('signet');

  test.each([
    [{ now: good.now + 1e6, tolerance: null }, 0],
    [{ now: good.now + 1000, tolerance: 1000 }, 0],
    [{ now: good.now + 1, tolerance: 0 }, 'stale'],
    [{ now: good.now - 1, tolerance: 0 }, 'future'],
    [{ now: 0 }, 'future'],
  ])('%j gives %s', async (options, expected) => {
    expect(await outcome({ ...good, ...options })).toBe(expected);
  });

  test('a body may be text, or a view into a larger buffer', async () => {
    const padded = Buffer.concat([Buffer.from('xx'), good.body, Buffer.from('xx')]);
    expect(await outcome({ ...good, body: padded.subarray(2, -2) })).toBe(0);
    expect(await outcome({ ...good, body: Buffer.from(good.body).toString() })).toBe(0);
  });

  test.each([{ amount: 1200 }, undefined, null])('a parsed or unread body, %j, is bad-body', async (body) => {
    expect(await outcome({ ...good, body })).toBe('bad-body');
  });

  test.each([
    [{ scheme: 'constructor' }, 'unknown-scheme'],
    [{ now: Number.NaN }, 'bad-option'],
    [{ tolerance: Number.NaN }, 'bad-option'],
    [{ tolerance: '300' }, 'bad-option'],
    [{ tolerance: -1 }, 'bad-option'],
    [{ secrets: 'one' }, 'bad-option'],
    [{ headers: undefined }, 'bad-option'],
    [{ headers: 'x-signet-timestamp: 1' }, 'bad-option'],
  ])("the caller's own mistake %o rejects with %s", async (mistake, code) => {
    await expect(verify({ ...good, ...mistake })).rejects.toMatchObject({ name: 'HooksleuthError', code });
  });
});

describe('sign', () => {
  const good = { scheme: 'standard-webhooks', secret: 'whsec_c2VjcmV0', body: '{}' };

  test('defaults to now and to a fresh id', async () => {
    const [first, second] = [await sign(good), await sign(good)];
    expect(first['webhook-id']).not.toBe(second['webhook-id']);
    expect(await outcome({ ...good, secrets: [good.secret], headers: first })).toBe(0);
  });

  test.each([
    [{ scheme: 'nope' }, 'unknown-scheme'],
    [{ secret: '' }, 'bad-secret'],
    [{ secret: [] }, 'bad-secret'],
    [{ secret: undefined }, 'bad-secret'],
    [{ secret: 'whsec_not base64' }, 'bad-secret'],
    [{ scheme: 'signet', secret: ['a', 'b'] }, 'bad-secret'],
    [{ timestamp: 1.5 }, 'bad-timestamp'],
    [{ timestamp: -1 }, 'bad-timestamp'],
    [{ timestamp: '' }, 'bad-timestamp'],
    [{ timestamp: '1\n' }, 'bad-timestamp'],
    [{ id: '' }, 'bad-id'],
    [{ id: 'a\r\nx-admin: 1' }, 'bad-id'],
    [{ headerNames: 'other' }, 'bad-option'],
    [{ body: { a: 1 } }, 'bad-body'],
    [{ scheme: 'pulsepigeon', body: 'a=1' }, 'bad-body'],
  ])('%j rejects with %s', async (mistake, code) => {
    const error = await sign({ ...good, ...mistake }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HooksleuthError);
    expect(error.code).toBe(code);
  });
});
