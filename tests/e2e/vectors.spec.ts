import { expect } from '@playwright/test';
import { type Vector, vectorBody } from '../../src/formats/vector-file.ts';
import { findScheme, mainSchemes } from '../../src/senders/index.ts';
import { hasKeyIdField, headerFields } from '../../src/ui/playground/headers.ts';
import { openVector } from '../../src/ui/playground/open-case.ts';
import { vectorFiles } from '../vector-files.ts';
import type { DiagnosePage } from './pages/diagnose.ts';
import { withOpenTools as test } from './pages/kept-open.ts';
import type { PlaygroundPage } from './pages/playground.ts';

/** As text, unless a text field would change it. */
const enterableBody = (vector: Vector) =>
  vector.body === undefined || vector.body.includes('\r') ? vectorBody(vector) : vector.body;

async function signInPlayground(playground: PlaygroundPage, scheme: string, vector: Vector) {
  await playground.enter({ scheme, ...vector.sign, body: enterableBody(vector) });
  expect(await playground.headers()).toEqual(Object.fromEntries(vector.headers));
  // The next vector overwrites every field but this one.
  if (vector.sign.headerNames) await playground.button(`${vector.sign.headerNames}-* names`).click();
}

/** An accepted vector that no signer would write, such as one with an unknown entry in its header. */
async function checkInPlayground(playground: PlaygroundPage, scheme: string, vector: Vector) {
  const { secrets, timestamp, id, expected } = (await openVector(scheme, vector)).fields;
  await playground.enter({ scheme, secrets, timestamp, id, body: enterableBody(vector) });
  await playground.field('Expected signature').fill(expected);
  await playground.headers();
  await expect(playground.page.locator('[data-comparison]')).toHaveAttribute('data-comparison', 'same');
  await playground.field('Expected signature').fill('');
}

async function checkInDiagnosis(diagnosis: DiagnosePage, scheme: string, vector: Vector) {
  const { headers, secrets, now, code } = vector;
  const lines = headers.map(([name, value]) => `${name}: ${value}\n`).join('');
  // An empty body field means "no body", so an empty body has to be stated in the request.
  const request = vector.body === '' ? `POST / HTTP/1.1\n${lines}content-length: 0\n\n` : lines;
  // The secrets go in last, or each half-entered vector would start a search.
  await diagnosis.enterSecrets(['']);
  await diagnosis.enter({ request, body: enterableBody(vector), scheme, receivedAt: now });
  await diagnosis.enterSecrets(secrets);
  if (code) await expect(diagnosis.result).toHaveAttribute('data-code', code);
  else {
    await diagnosis.expectVerdict('valid');
    await expect(diagnosis.result).not.toHaveAttribute('data-code');
  }
}

for (const { name, scheme, vectors } of vectorFiles) {
  const isMain = mainSchemes.some(({ id }) => id === name);
  for (const vector of isMain ? vectors : []) {
    const title = `${scheme}/${vector.slug}`;
    if (vector.sign) test(title, ({ playground }) => signInPlayground(playground, scheme, vector));
    else test(title, ({ diagnosis }) => checkInDiagnosis(diagnosis, scheme, vector));
    if (!vector.sign && !vector.code)
      test(`${title} matches`, ({ playground }) => checkInPlayground(playground, scheme, vector));
  }
  if (isMain) continue;

  // A token has claims of its own, and an ECDSA signature differs each time, so there is none to reproduce.
  if (!vectors.some(({ sign }) => sign)) {
    test(`a sample of ${name} is checked in the playground`, async ({ playground }) => {
      const { slug } = vectors.find(({ result }) => result === 'valid');
      await playground.enter({ scheme });
      await playground.field('Load a vector').selectOption(`${name}/${slug}`);
      await expect(playground.page.getByText('It matches')).toBeVisible();
      await playground.button('Reset').click();
    });
    continue;
  }

  test(`a sample of ${name} is signed in the playground`, async ({ playground }) => {
    const vector = vectors.find(({ sign, body }) => sign && (body || sign.url));
    const { url, sign, headers, body, values } = vector;
    const { secrets, timestamp, id, keyId } = sign;
    await playground.enter({ scheme, secrets, timestamp, id });
    if (body) await playground.enter({ body: enterableBody({ body: sign.body ?? body }) });
    if (url) await playground.field('URL').fill(sign.url ?? url);
    const { definition } = findScheme(scheme);
    const keyIdField = hasKeyIdField(definition) ? 'Key id' : definition.keyId?.header?.toLowerCase();
    if (keyId) await playground.field(keyIdField).fill(keyId);
    const fields = headerFields(definition, Object.fromEntries(sign.headers ?? []));
    const given = (sign.headers ?? []).filter(
      ([header]) => header !== 'content-type' && fields.includes(header),
    );
    for (const [label, value] of [...given, ...Object.entries(values ?? {})])
      await playground.field(label).fill(value);
    const output = playground.page.locator('#signature-headers');
    for (const [header, value] of headers.slice(sign.headers?.length))
      await expect(output).toContainText(`${header}: ${value}`);
    if (sign.body) await expect(output).toHaveText(body);
    if (sign.url) await expect(output).toHaveText(url);
    await playground.button('Reset').click();
  });
}
