// A receiver for all eight senders on node:crypto, sharing no code with the product. `faults` breaks it.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { freePort } from './free-port.ts';

export const SECRET = `whsec_${Buffer.from('the new secret of a loopback test?>').toString('base64')}`;
export const OLD_SECRET = `whsec_${Buffer.from('the old secret of a loopback test').toString('base64')}`;

export type Fault =
  | 'never-compares'
  | 'optional-signature'
  | 'ignores-age'
  | 'ignores-future'
  | 'refuses-future'
  | 'five-minutes'
  | 'refuses-duplicates'
  | 'dates-by-envelope'
  | 'needs-order'
  | 'latin1'
  | 'reprints-timestamp'
  | 'other-body-form'
  | 'one-secret'
  | 'first-signature'
  | 'last-signature';

interface Claim {
  prefix: (timestamp: string) => string;
  timestamp?: string;
  signatures: string[];
  id?: string;
}

function readClaim(scheme: string, headers: IncomingHttpHeaders): Claim {
  const get = (name: string) => String(headers[name] ?? '');
  const after = (label: string, entries: string[]) =>
    entries
      .filter((entry) => entry !== '' && entry.startsWith(label))
      .map((entry) => entry.slice(label.length));
  const dotted = (timestamp: string) => `${timestamp}.`;
  const fields = (name: string) => ({
    prefix: dotted,
    timestamp: after('t=', get(name).split(','))[0] ?? '',
    signatures: after('v1=', get(name).split(',')),
  });
  const claims: Record<string, Claim> = {
    pulsepigeon: fields('pulsepigeon-signature'),
    pigeonfiles: { ...fields('x-pigeonfiles-signature'), id: get('x-pigeonfiles-delivery-id') },
    stripe: fields('stripe-signature'),
    signet: {
      prefix: dotted,
      timestamp: get('x-signet-timestamp'),
      signatures: after('', [get('x-signet-signature')]),
    },
    'standard-webhooks': {
      prefix: (timestamp) => `${get('webhook-id')}.${timestamp}.`,
      timestamp: get('webhook-timestamp'),
      signatures: after('v1,', get('webhook-signature').split(' ')),
      id: get('webhook-id'),
    },
    slack: {
      prefix: (timestamp) => `v0:${timestamp}:`,
      timestamp: get('x-slack-request-timestamp'),
      signatures: after('v0=', [get('x-slack-signature')]),
    },
    github: {
      prefix: () => '',
      signatures: after('sha256=', [get('x-hub-signature-256')]),
      id: get('x-github-delivery'),
    },
    shopify: {
      prefix: () => '',
      signatures: after('', [get('x-shopify-hmac-sha256')]),
      id: get('x-shopify-webhook-id'),
    },
  };
  return claims[scheme] as Claim;
}

const byName = ([a], [b]) => (a < b ? -1 : 1);

function writeSorted(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeSorted)}]`;
  if (typeof value !== 'object' || value === null || JSON.isRawJSON(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .sort(byName)
    .map(([key, each]) => `${JSON.stringify(key)}:${writeSorted(each)}`)}}`;
}

// Enough of Python's form for bodies whose numbers are already written as Python writes them.
function canonical(body: string): string {
  const value = JSON.parse(body, (_, each, { source }) =>
    typeof each === 'number' ? JSON.rawJSON(source) : each,
  );
  return writeSorted(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function mac(scheme: string, secret: string, message: string): string {
  const key = scheme === 'standard-webhooks' ? Buffer.from(secret.slice(6), 'base64') : secret;
  const encoding = ['standard-webhooks', 'shopify'].includes(scheme) ? 'base64' : 'hex';
  return createHmac('sha256', key).update(message).digest(encoding);
}

/** Listens on a free loopback port until the test ends. */
export async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/webhooks`;
}

/** The address of a server that has just stopped. */
export const closedUrl = async () => `http://127.0.0.1:${await freePort()}/`;

export async function startReceiver(scheme: string, options: { fault?: Fault; tolerance?: number } = {}) {
  const { fault } = options;
  const tolerance = options.tolerance ?? (scheme === 'pulsepigeon' && fault !== 'five-minutes' ? 3600 : 300);
  const stored: { id: string; body: string }[] = [];

  function isAuthentic(claim: Claim, raw: Buffer): boolean {
    if (claim.signatures.length === 0) return false;
    if (fault === 'never-compares') return true;
    let body = raw.toString(fault === 'latin1' ? 'latin1' : 'utf8');
    if (scheme === 'pulsepigeon') body = fault === 'other-body-form' ? body : canonical(body);
    else if (fault === 'other-body-form') body = JSON.stringify(JSON.parse(body));
    const timestamp =
      fault === 'reprints-timestamp' ? String(Number(claim.timestamp)) : (claim.timestamp ?? '');
    const readsOne = fault === 'first-signature' || fault === 'last-signature';
    const signatures = readsOne
      ? [claim.signatures.at(fault === 'first-signature' ? 0 : -1)]
      : claim.signatures;
    const secrets = fault === 'one-secret' || readsOne ? [SECRET] : [SECRET, OLD_SECRET];
    return secrets.some((secret) => signatures.includes(mac(scheme, secret, claim.prefix(timestamp) + body)));
  }

  function isFresh(timestamp: number): boolean {
    const age = Date.now() / 1000 - timestamp;
    if (age > 0) return age <= tolerance || fault === 'ignores-age';
    const unbounded = fault === 'ignores-future' || ['pigeonfiles', 'stripe'].includes(scheme);
    return fault === 'refuses-future' ? age > -60 : unbounded || -age <= tolerance;
  }

  function statusFor(headers: IncomingHttpHeaders, raw: Buffer): number {
    const claim = readClaim(scheme, headers);
    if (fault === 'optional-signature' && claim.signatures.length === 0) return 204;
    if (!isAuthentic(claim, raw)) return 401;
    if (claim.timestamp !== undefined && !isFresh(Number(claim.timestamp))) return 400;
    const body = raw.toString();
    const event = scheme === 'slack' ? { id: body } : JSON.parse(body);
    if (fault === 'dates-by-envelope' && !isFresh(Date.parse(event.timestamp) / 1000)) return 400;
    if (fault === 'needs-order' && event.type === 'session.revoked') return 404;
    const id = claim.id ?? event.event_id ?? event.id;
    if (!id) return 422;
    if (stored.some((each) => each.id === id)) return fault === 'refuses-duplicates' ? 409 : 200;
    stored.push({ id, body });
    return 204;
  }

  const url = await listen(async (request, response) => {
    const raw = await buffer(request);
    const isHandshake = scheme === 'slack' && raw.includes('"url_verification"');
    if (isHandshake && isAuthentic(readClaim(scheme, request.headers), raw))
      response.end(JSON.parse(String(raw)).challenge);
    else response.writeHead(statusFor(request.headers, raw)).end();
  });
  return { url, stored };
}
