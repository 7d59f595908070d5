// A token that has no telling name or shape still reaches no report and no link.
import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { reproduce } from '../../../src/diagnose/reproduce.ts';
import { diagnose } from '../../../src/index.ts';

const SECRET = 'k9Xq2vT7mPz4Lw8RbN3cYh6D';
const TOKEN = 'Zq8Lm3Xv7Rt1Kp5Wn9Bd';
const mac = (text, encoding: 'hex' | 'base64' = 'hex') =>
  createHmac('sha256', SECRET).update(text).digest(encoding);
const github = (body, joined = '', type = 'application/json') =>
  `POST /hooks HTTP/1.1\ncontent-type: ${type}\nx-hub-signature-256: sha256=${mac(body)}${joined}\n\n${body}`;

const PASTES = {
  ...Object.fromEntries(
    [' ', ',', '', '\n  ', '; token='].map((gap) => [
      `${JSON.stringify(gap)} after the signature`,
      github('{}', gap + TOKEN),
    ]),
  ),
  'after a signature in base64': `x-shopify-hmac-sha256: ${mac('{}', 'base64')}${TOKEN}\n\n{}`,
  'after the time': `x-slack-request-timestamp: 1783380000 ${TOKEN}\nx-slack-signature: v0=${mac('v0:1783380000:a=1')}\n\na=1`,
  'under a label, after the time': `x-slack-request-timestamp: 1783380000,k=${TOKEN}\nx-slack-signature: v0=${mac('v0:1783380000:a=1')}\n\na=1`,
  'under a label, after the type': github('{}', '', `application/json; k=${TOKEN}${TOKEN}`),
  'after the type': github('{}', '', `application/json ${TOKEN}`),
  'after JSON': `${github('{"a":1}')} ${TOKEN}`,
  'after XML': `${github('<a>1</a>', '', 'text/xml')}\n${TOKEN}`,
  'after text': `${github('hello', '', 'text/plain')}\nmy key is ${TOKEN}\n`,
  'below the declared end': `${github('hello', '\ncontent-length: 5', 'text/plain')}\n${TOKEN} is my key`,
};

test.each(Object.entries(PASTES))('a token %s', async (_, request) => {
  for (const secrets of [[], [SECRET]]) {
    const shared = await reproduce({ request, secrets });
    const body = Buffer.from(shared.body ?? '').toString();
    expect(JSON.stringify([await diagnose({ request, secrets }), shared, body])).not.toContain(TOKEN);
  }
});

test('a body that ends in a long word is shared once its length is declared', async () => {
  const body = `order ${TOKEN}`;
  const request = github(body, `\ncontent-length: ${body.length}`, 'text/plain');
  expect(Buffer.from((await reproduce({ request, secrets: [] })).body).toString()).toBe(body);
});
