import { expect } from '@playwright/test';
import { ToolPage } from './tool.ts';

export interface PlaygroundInput {
  scheme?: string;
  secrets?: string[];
  timestamp?: string;
  id?: string;
  body?: string | Uint8Array;
  /** Such as `svix`. */
  headerNames?: string;
}

export class PlaygroundPage extends ToolPage {
  readonly timestamp = this.field('Timestamp');
  readonly id = this.field('Message id');
  readonly output = this.field('Signature headers');

  open(query = '') {
    return this.visit(`/playground/${query}`);
  }

  /** Fields that are left out stay as they are. */
  async enter({ scheme, secrets, timestamp, id, body, headerNames }: PlaygroundInput) {
    if (scheme) await this.enterScheme(scheme);
    if (secrets) await this.enterSecrets(secrets);
    if (timestamp !== undefined) await this.timestamp.fill(timestamp);
    if (id !== undefined) await this.id.fill(id);
    if (body !== undefined) await this.enterBody(body);
    if (headerNames) await this.button(`${headerNames}-* names`).click();
  }

  /** The headers for the fields as they now stand. */
  async headers(): Promise<Record<string, string>> {
    await expect(this.output).toHaveAttribute('aria-busy', 'false');
    const text = (await this.output.textContent()) ?? '';
    return Object.fromEntries(
      Array.from(text.matchAll(/^([^:]+): (.*)$/gm), ([, name, value]) => [name, value]),
    );
  }
}
