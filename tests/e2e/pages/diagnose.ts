import { expect } from '@playwright/test';
import { ToolPage } from './tool.ts';

export interface DiagnoseFields {
  /** Text is typed; bytes are opened as a file. */
  request?: string | Uint8Array;
  secrets?: string[];
  /** Given apart. An empty one counts as none: put that in the request, as raw HTTP. */
  body?: string | Uint8Array;
  scheme?: string;
  computed?: string;
  receivedAt?: number | string;
  tolerance?: number | string;
}

export class DiagnosePage extends ToolPage {
  readonly request = this.field('Request');
  readonly computed = this.field('Signature my code computed');
  readonly receivedAt = this.field('Received at');
  readonly tolerance = this.field('Tolerance');
  /** Carries data-verdict, data-freshness and data-code, but only for the fields as they now stand. */
  readonly result = this.page.locator('#diagnosis');

  open(query = '') {
    return this.visit(`/diagnose/${query}`);
  }

  /** Fields that are left out stay as they are. */
  async enter({ request, secrets, body, scheme, computed, receivedAt, tolerance }: DiagnoseFields) {
    if (typeof request === 'string') await this.request.fill(request);
    else if (request) {
      await this.request.clear();
      await this.openFile(this.request, request);
      await expect(this.request).not.toHaveValue('');
    }
    if (secrets) await this.enterSecrets(secrets);
    if (body !== undefined) await this.enterBody(body);
    if (scheme) await this.enterScheme(scheme);
    if (computed !== undefined) await this.computed.fill(computed);
    if (receivedAt !== undefined) await this.receivedAt.fill(String(receivedAt));
    if (tolerance !== undefined) await this.tolerance.fill(String(tolerance));
  }

  expectVerdict(verdict: string) {
    return expect(this.result).toHaveAttribute('data-verdict', verdict);
  }
}
