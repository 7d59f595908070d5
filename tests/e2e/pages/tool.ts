import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { expect, type Locator, type Page, test } from '@playwright/test';

/** What the playground and the diagnosis have in common. */
export class ToolPage {
  readonly page: Page;
  readonly scheme: Locator;
  readonly secrets: Locator;
  readonly body: Locator;

  constructor(page: Page) {
    this.page = page;
    this.scheme = this.field('Scheme');
    this.secrets = this.field('Secret');
    this.body = this.field('Body');
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async visit(url: string) {
    await this.page.goto(url);
    await this.started();
  }

  /** Astro takes `ssr` off an island once its script has started. */
  async started() {
    await expect(this.page.locator('astro-island:not([ssr])', { has: this.button('Mask') })).toBeAttached();
  }

  /** An edit costs several times what a look does, so this and the next two leave alone what is already right. */
  async enterScheme(scheme: string) {
    if ((await this.scheme.inputValue()) !== scheme) await this.scheme.selectOption(scheme);
  }

  async enterSecrets(secrets: string[]) {
    const shown = await this.secrets.evaluateAll((fields) => fields.map(({ value }) => value));
    for (const [index, secret] of secrets.entries()) {
      if (index >= shown.length) await this.button('Add secret').click();
      if (secret !== shown[index]) await this.secrets.nth(index).fill(secret);
    }
    for (let last = shown.length; last > secrets.length; last--)
      await this.button(`Remove secret ${last}`).click();
  }

  /** Text is typed; bytes go in as base64. */
  async enterBody(body: string | Uint8Array) {
    const format = this.button(typeof body === 'string' ? 'Text' : 'Base64');
    if ((await format.getAttribute('aria-pressed')) !== 'true') await format.click();
    await this.body.fill(typeof body === 'string' ? body : Buffer.from(body).toString('base64'));
  }

  /** Through the field's "Open file" button. */
  async openFile(field: Locator, content: string | Uint8Array) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.locator('.hs-field', { has: field }).getByRole('button', { name: 'Open file' }).click();
    // Playwright sends a buffer to the page as text, which takes seconds for a large one.
    const path = test.info().outputPath(randomUUID());
    writeFileSync(path, content);
    await (await chooser).setFiles(path);
  }

  async dropFile(target: Locator, content: string | Uint8Array) {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], 'dropped'));
        return transfer;
      },
      [...Buffer.from(content)],
    );
    await target.dispatchEvent('drop', { dataTransfer });
  }

  /** Follows a link that must leave this page open, and returns its tab. */
  async openInNewTab(name: string) {
    const tab = this.page.context().waitForEvent('page');
    await this.page.getByRole('link', { name, exact: true }).first().click();
    return tab;
  }

  /** Through the real clipboard, at the caret. */
  async paste(field: Locator, text: string) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await field.focus();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** Presses a copy button and returns what it put on the clipboard. */
  async copy(name: string) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button(name).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe('');
    return read();
  }

  async shareLink() {
    await this.button('Share').click();
    await expect(this.page.getByText('The body is in the link')).toBeVisible();
    return this.copy('Copy link');
  }
}
