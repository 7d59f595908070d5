import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import { vectorsOf } from '../vector-files.ts';
import { DiagnosePage } from './pages/diagnose.ts';
import { PlaygroundPage } from './pages/playground.ts';

const mac = (message: string | Buffer) => createHmac('sha256', 'k').update(message).digest('hex');
const github = (body: string | Buffer) => `x-hub-signature-256: sha256=${mac(body)}`;

let playground: PlaygroundPage;
test.beforeEach(({ page }) => {
  playground = new PlaygroundPage(page);
});

async function openGithub() {
  await playground.open('?scheme=github');
  await playground.enter({ secrets: ['k'], body: '' });
}

test('opens on a working example, with the inputs and the signature on one laptop screen', async () => {
  await playground.open();
  const webhook = new Webhook(await playground.secrets.inputValue());
  const sent = new Date(Number(await playground.timestamp.inputValue()) * 1000);
  const expected = webhook.sign(await playground.id.inputValue(), sent, await playground.body.inputValue());
  expect((await playground.headers())['webhook-signature']).toBe(expected);
  for (const part of [playground.scheme, playground.body, playground.output]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('each public name finds one control, even by a loose match', async ({ page }) => {
  await playground.open();
  for (const name of ['Scheme', 'Secret', 'Timestamp', 'Message id', 'Body', 'Signature headers']) {
    await expect(page.getByLabel(name)).toHaveCount(1);
  }
});

test('shows only the fields that a scheme signs', async () => {
  await playground.open('?scheme=shopify');
  await expect(playground.scheme).toHaveValue('shopify');
  for (const absent of [playground.timestamp, playground.id, playground.button('Add secret')]) {
    await expect(absent).toHaveCount(0);
  }
  await playground.enter({ scheme: 'stripe', secrets: ['k', 'k'], timestamp: '1', body: 'a' });
  await expect(playground.id).toHaveCount(0);
  await expect(playground.output).toHaveText(`stripe-signature: t=1,v1=${mac('1.a')},v1=${mac('1.a')}`);
  await playground.enter({ scheme: 'pigeonfiles' });
  await expect(playground.output).toHaveText(`x-pigeonfiles-signature: t=1,v1=${mac('1.a')}`);
});

test('a generated secret, "Now" and the svix names give a request that the official library accepts', async () => {
  await playground.open();
  const demo = await playground.secrets.inputValue();
  await playground.button('Generate').click();
  await playground.button('Now').click();
  await expect(playground.secrets).not.toHaveValue(demo);
  const headers = await playground.headers();
  const webhook = new Webhook(await playground.secrets.inputValue());
  expect(webhook.verify(await playground.body.inputValue(), headers)).toHaveProperty('type');
  await playground.enter({ headerNames: 'svix' });
  expect(await playground.headers()).toHaveProperty('svix-signature', headers['webhook-signature']);
});

test('shows each step', async ({ page }) => {
  await playground.open('?scheme=pulsepigeon');
  await playground.enter({ secrets: ['k'], timestamp: '7', body: '{"b": 1.0, "a": "é"}' });
  const canonical = '{"a":"\\u00e9","b":1.0}';
  await expect(page.locator('.hs-steps pre')).toHaveText([
    '6b',
    canonical,
    `7.${canonical}`,
    mac(`7.${canonical}`),
  ]);
  await expect(playground.timestamp).toHaveAccessibleDescription('Thu, 01 Jan 1970 00:00:07 UTC');

  await playground.enter({ scheme: 'signet', body: 'a\u200b\n' });
  await expect(page.locator('.hs-mark')).toHaveText(['U+200B', 'LF']);
  await playground.button('Hex').click();
  await expect(page.locator('pre [data-part]')).toHaveText(['37', '2e', '61 e2 80 8b 0a']);
});

for (const [field, scheme, typed, message] of [
  ['Secret', 'standard-webhooks', 'whsec_not base64', /must be base64/],
  ['Secret', 'signet', '', /empty/],
  ['Timestamp', 'signet', '12:30', /digits only/],
  ['Message id', 'standard-webhooks', '', /empty/],
  ['Body', 'pulsepigeon', '{"a":', /JSON/],
] as const) {
  test(`${field} "${typed}" gets a message at its field, and no signature`, async () => {
    await playground.open(`?scheme=${scheme}`);
    await playground.field(field).fill(typed);
    await expect(playground.field(field)).toHaveAccessibleDescription(message);
    await expect(playground.field(field)).toHaveAttribute('aria-invalid', 'true');
    await expect(playground.output).toBeEmpty();
    await expect(playground.button('Copy as curl')).toBeDisabled();
  });
}

test('compares an expected signature', async ({ page }) => {
  await openGithub();
  for (const [pasted, comparison] of [
    [github(''), 'same'],
    [` ${mac('')} `, 'same'],
    [Buffer.from(mac(''), 'hex').toString('base64url'), 'respelt'],
    [`${mac('')}0`, 'different'],
    [mac('other'), 'different'],
  ] as const) {
    await playground.field('Expected signature').fill(pasted);
    await expect(page.locator('[data-comparison]')).toHaveAttribute('data-comparison', comparison);
  }
});

test('a timestamp or an id alone is no match', async ({ page }) => {
  await playground.open();
  for (const line of Object.entries(await playground.headers())) {
    await playground.field('Expected signature').fill(line.join(': '));
    const verdict = line[0] === 'webhook-signature' ? '✓ It matches.' : 'There is no signature in this.';
    await expect(page.locator('[data-comparison]')).toContainText(verdict);
  }
});

test('a time in the body and the Timestamp field are one value', async ({ page }) => {
  const body = `{"signature":{"timestamp":"17","token":"abc","signature":"${mac('17abc')}"}}`;
  await playground.open('?scheme=mailgun');
  await playground.enter({ secrets: ['k'], timestamp: '5', body });
  await playground.field('Expected signature').fill(mac('17abc'));
  await expect(page.getByText('It matches')).toBeVisible();
  await expect(playground.timestamp).toHaveValue('17');

  await page.goto('/schemes/linear/');
  await playground.enter({ secrets: ['k'], timestamp: '18' });
  await expect(playground.body).toHaveValue(/"webhookTimestamp":18}$/);
  await expect(playground.output).toContainText(mac(await playground.body.inputValue()));
});

test("a copy has the body's type, the receiver's query, and no method from the scheme before", async () => {
  await playground.open('?scheme=contentful');
  await playground.field('Method').fill('PUT');
  await playground.enter({ scheme: 'twilio', body: '{}' });
  await playground.field('Receiver URL').fill('http://localhost/in?token=1');
  await expect(playground.field('content-type')).toHaveValue('application/json');
  await expect(playground.output).toContainText('bodySHA256');
  const copied = await playground.copy('Copy as raw HTTP');
  expect(copied).toMatch(/^POST \/in\?bodySHA256=\w{64}&token=1 HTTP.*content-type: application\/json/s);
});

test('switching format loses nothing, and Undo brings back a body that a button replaced', async () => {
  await openGithub();
  await playground.enter({ body: 'helloworld' });
  await playground.button('Base64').click();
  await playground.button('Text').click();
  await expect(playground.body).toHaveValue('helloworld');
  for (const button of ['Base64', 'Reset']) {
    await playground.button(button).click();
    await expect(playground.body).not.toHaveValue('helloworld');
    await playground.body.press('ControlOrMeta+Z');
    await expect(playground.body).toHaveValue('helloworld');
    await expect(playground.button('Text')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('a public key checks the expected signature, and signs nothing', async ({ page }) => {
  await playground.open('?vector=sendgrid/plain-delivery');
  await expect(page.getByText('It matches')).toBeVisible();
  await expect(playground.output).toBeEmpty();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
  await playground.body.fill('[]');
  await expect(page.getByText('It does not match')).toBeVisible();
});

test('a refused vector says why, and keeps its secret in the diagnosis, edited or not', async ({ page }) => {
  const { slug, secrets } = vectorsOf('signet').find(({ code }) => code === 'signature-mismatch');
  await playground.open(`?vector=signet/${slug}`);
  await expect(page.getByText('refuses it with signature-mismatch. The signature does not')).toBeVisible();
  await page.getByRole('link', { name: 'Find out why' }).click();
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-code', 'signature-mismatch');
  await expect(playground.secrets.first()).toHaveValue(secrets[0]);

  await page.goBack();
  await expect(page.getByText('It does not match')).toBeVisible();
  await playground.body.fill('edited');
  const diagnosis = new DiagnosePage(await playground.openInNewTab('Find out why'));
  await expect(diagnosis.body).toHaveValue('edited');
  await expect(diagnosis.secrets).toHaveValue(secrets[0]);
});

test('a pasted CRLF survives typing, deleting and undoing', async ({ page }) => {
  await openGithub();
  await playground.paste(playground.body, 'a\r\nb\r\n');
  await expect(playground.output).toHaveText(github('a\r\nb\r\n'));
  await page.keyboard.press('Backspace');
  await expect(playground.output).toHaveText(github('a\r\nb'));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(playground.output).toHaveText(github('a\r\nb\r\n'));
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('xyz');
  await expect(playground.output).toHaveText(github('xyza\r\nb\r\n'));
});

test('inserted text replaces the line endings that were there', async () => {
  await openGithub();
  for (const body of ['a\r\nb\rc\0', 'a\nb\nc\0', '\r\n', '\ufeff\n\n', 'line\r\n'.repeat(5000)]) {
    await playground.body.fill(body);
    await expect(playground.output).toHaveText(github(body));
  }
});

test('takes the body as base64 or a file, and keeps its bytes between formats', async () => {
  const bytes = Buffer.of(0xff, 0x00, 0x0d, 0x0a);
  await openGithub();
  await playground.openFile(playground.body, bytes);
  await expect(playground.output).toHaveText(github(bytes));
  await playground.body.press('x');
  await playground.button('Base64').click();
  await expect(playground.body).toHaveValue('/wANCg==');
  await playground.body.fill('YQ');
  await expect(playground.output).toHaveText(github('a'));
  await playground.body.fill('{}');
  await expect(playground.body).toHaveAccessibleDescription(/not base64/);
  await expect(playground.output).toBeEmpty();
});

test('loads a vector from the list or the address', async ({ page }) => {
  const { vectors } = JSON.parse(readFileSync('vectors/standard-webhooks.json', 'utf8'));
  const rotation = vectors.find(({ sign }: { sign?: { secrets: string[] } }) => sign?.secrets.length === 2);
  await playground.open(`?vector=standard-webhooks/${rotation.slug}`);
  await expect.poll(() => playground.headers()).toEqual(Object.fromEntries(rotation.headers));
  await expect(page.getByText('It matches')).toBeVisible();

  const refused = vectors.find(({ code }: { code?: string }) => code === 'signature-mismatch');
  await playground.field('Load a vector').selectOption(refused.slug);
  await expect(page.getByText('It does not match')).toBeVisible();

  await playground.open('?vector=signet/absent');
  await expect(page.getByText('There is no vector of that name')).toBeVisible();
});

test('copies curl and raw HTTP, and saves raw HTTP that a clipboard cannot hold', async ({ page }) => {
  await openGithub();
  await playground.enter({ body: 'é' });
  await expect(playground.output).toHaveText(github('é'));
  expect(await playground.copy('Copy as curl')).toContain(`-H '${github('é')}' \\\n  --data-raw 'é'`);
  expect(await playground.copy('Copy as raw HTTP')).toContain(`${github('é')}\r\ncontent-length: 2\r\n\r\né`);

  await playground.enter({ body: Buffer.of(0xff) });
  const download = page.waitForEvent('download');
  await playground.button('Save as raw HTTP').click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/content-length: 1\r\n\r\nÿ$/);
});

test('masking hides the secret and its key bytes', async ({ page }) => {
  await openGithub();
  await playground.button('Mask').click();
  await expect(playground.secrets).toHaveCSS('-webkit-text-security', 'disc');
  await expect(page.locator('.hs-steps pre').first()).toHaveText('Masked');
});

test('a reload keeps the chosen scheme, and a loaded definition sets a typed design aside', async ({
  page,
}) => {
  await playground.open('?scheme=stripe');
  await playground.enterScheme('custom');
  await page.reload();
  const design = playground.field('Signed string');
  await design.fill('mine:{body}');

  const chooser = page.waitForEvent('filechooser');
  await playground.button('Load definition').click();
  await (await chooser).setFiles('dist/site/schemes/github.json');
  await expect(design).toHaveValue('{body}');
  await playground.button('Bring it back').click();
  await expect(design).toHaveValue('mine:{body}');
});
