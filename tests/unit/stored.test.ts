// What version 0.1.0 wrote. People hold such files and links, so never change the samples.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { valueOrThrow } from '../../src/core/failure.ts';
import { readLink } from '../../src/formats/share-link.ts';
import { verifyInputs } from '../../src/formats/vector-file.ts';
import { diagnose, readRequests, verify } from '../../src/index.ts';
import { toDraft } from '../../src/ui/playground/draft.ts';
import { fieldsFromLink } from '../../src/ui/playground/open-case.ts';
import { playgroundSchemes } from '../../src/ui/playground/page-schemes.ts';
import { signDraft } from '../../src/ui/playground/sign-draft.ts';
import { vectorsOf } from '../vector-files.ts';

const stored = JSON.parse(readFileSync('tests/cases/stored/0.1.0.json', 'utf8'));

test('a capture file gives every delivery, byte for byte', async () => {
  const requests = [...readRequests(stored.capture)];
  expect(requests.map(({ body }) => Buffer.from(body).toString('base64'))).toEqual([
    'eyJhIjoiWm/DqyJ9Cg==',
    'AP+A',
  ]);
  for (const request of requests) {
    const result = await verify({ ...request, scheme: 'signet', secrets: [stored.secret], tolerance: null });
    expect(result).toMatchObject({ ok: true });
  }
});

test.each(Object.entries(stored.links))(
  'the link %s opens in the playground',
  async (_, { fragment, verdict }) => {
    const fields = await fieldsFromLink(valueOrThrow(await readLink(fragment)));
    const { comparison } = await signDraft(toDraft(fields, playgroundSchemes));
    expect(comparison.verdict).toBe(verdict === 'valid' ? 'same' : 'different');
  },
);

test.each(Object.entries(stored.links))('the link %s keeps its verdict', async (_, { fragment, verdict }) => {
  const link = await readLink(fragment);
  if (!link.ok) throw new Error(link.message);
  const { headers, body, url, method, ...rest } = link.value;
  const report = await diagnose({ ...rest, request: { headers, body, url, method } });
  expect(report.verdict).toBe(verdict);
});

/** The senders' definitions have been corrected since. A stored one must keep the answer that it gave. */
const EARLIER_CODES = {
  'contentful/far-ahead': 'future',
  'paddle/far-ahead': 'future',
  'mailgun/inbound-form': 'bad-body',
  'mailgun/inbound-multipart': 'bad-body',
  'mailgun/parent-signature': 'signature-mismatch',
  'twilio/other-port-added': 'signature-mismatch',
  'zoom/ai-services-label': 'malformed-header',
};

describe.each(stored.definitions)('the definition of $id', (definition) => {
  test.each(vectorsOf(definition.id))('gives the answer of $slug', async (vector) => {
    const result = await verify({ ...verifyInputs(vector), scheme: definition });
    const code = EARLIER_CODES[`${definition.id}/${vector.slug}`] ?? vector.code;
    expect(result).toMatchObject(code ? { ok: false, code } : { ok: true });
  });
});
