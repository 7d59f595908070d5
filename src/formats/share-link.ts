// The format is described, and frozen, in /reference/share-links/.

import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { concatBytes, toBytes, toText } from '../core/bytes.ts';
import { pipeWithin } from '../core/compression.ts';
import { placeOfCredential, publicPlaces } from '../core/credentials.ts';
import { checkDefinition } from '../core/definition/check.ts';
import type { Values } from '../core/definition/definition.ts';
import { sendsBearerToken, sendsSecret, signsUrl } from '../core/definition/traits.ts';
import { type Failure, fail, type Result, succeed } from '../core/failure.ts';
import { signatureHeaderNames } from '../core/interpreter/signatures.ts';
import { redactorFor } from '../core/redact.ts';
import type { HeaderList } from '../core/request.ts';
import { tokensIn } from '../senders/body-tokens.ts';
import type { SchemeChoice } from '../senders/choice.ts';
import { customScheme, findScheme } from '../senders/index.ts';
import { relevantHeaders } from '../senders/relevant-headers.ts';
import type { Scheme } from '../senders/scheme.ts';
import { isDemoSecret, MOST_DEMO_SECRETS, rebuildFromDemo, referToDemo } from './demo-reference.ts';

export interface SharedCase {
  /** An id, or the definition of a scheme that has none. */
  scheme: SchemeChoice;
  headers: [name: string, value: string][];
  body?: Uint8Array;
  url?: string;
  method?: string;
  values?: Values;
  /** The scheme's demo secret, perhaps damaged. Empty where the real secret is needed. */
  secrets: string[];
  computed?: string;
  /** The playground's expected signature. Left out, it is the signature in `headers`. Empty if withheld. */
  expected?: string;
  receivedAt?: number;
  tolerance?: number;
}

const seconds = v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)));
const text = v.optional(v.string());

const FIRST_FIELDS = {
  scheme: v.string(),
  headers: v.array(v.strictTuple([v.string(), v.string()])),
  demo: v.pipe(v.array(v.strictTuple([v.string(), v.string(), v.string()])), v.maxLength(MOST_DEMO_SECRETS)),
  computed: text,
  receivedAt: seconds,
  tolerance: seconds,
};

const MANIFESTS = {
  1: v.object(FIRST_FIELDS),
  2: v.object({
    ...FIRST_FIELDS,
    definition: v.optional(v.unknown()),
    url: text,
    method: text,
    values: v.optional(v.record(v.string(), v.string())),
    expected: text,
  }),
};

type Manifest = v.InferOutput<(typeof MANIFESTS)[2]>;

export type LinkCode = 'bad-link' | 'too-large' | 'holds-secret' | 'holds-credential';

const MAX_LINK_LENGTH = 65_536;
const MAX_UNPACKED_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

const prefixOf = (version: number) => `#share=${version}.`;

const oversized = (advice: string) =>
  fail('too-large', `A link holds at most 65,536 characters, and 1 MiB once unpacked. ${advice}`);
const damaged = fail('bad-link', 'This link is damaged or cut short. Ask for it again, and copy all of it.');

// They show the public URL of a request that came through a proxy.
const PROXY_HEADER = /^(?:host|forwarded|x-forwarded-(?:proto|host|port|prefix))$/;

/** The only headers that a link may carry. */
export function headersToShare(scheme: Scheme, headers: HeaderList): [string, string][] {
  const names = relevantHeaders(scheme, headers).map(([name]) => name);
  const isShared = (name: string) =>
    names.includes(name) || (signsUrl(scheme.definition) && PROXY_HEADER.test(name));
  return headers.filter(([name]) => isShared(name)).map(([name, value]) => [name, value]);
}

/** Why the case cannot go into a link, or undefined if it can. `secrets` are the person's own. */
export function refuseToShare(
  scheme: Scheme,
  { headers, url, body, computed, expected, values, secrets: demo }: SharedCase,
  secrets: readonly string[],
): Failure<LinkCode> | undefined {
  const { definition, example, group } = scheme;
  const texts = {
    'the body': body,
    'the computed signature': computed,
    'the expected signature': expected,
    'your values': values && JSON.stringify(values),
    'the definition': group === 'custom' ? JSON.stringify(definition) : undefined,
  };
  const own = redactorFor(secrets.filter((secret) => !isDemoSecret(scheme, secret)));
  const signatures = signatureHeaderNames(definition, headers);
  // A very short secret would be found in a signature by chance.
  const isInHeader = ([name, value]: [string, string]) =>
    signatures.includes(name) ? own.holdsLongSecret(value) : own.holdsSecret(value);
  if (headers.some(isInHeader) || [url, ...Object.values(texts)].some((text) => own.holdsSecret(text ?? '')))
    return fail('holds-secret', 'The request itself holds your secret, so it cannot go into a link.');

  // The example's made-up values are no one's credentials.
  const given = {
    url: url === example.url ? undefined : url,
    headers: headers.filter(
      ([name, value]) =>
        example.headers[name] !== value && !(sendsSecret(definition) && isDemoSecret(scheme, value)),
    ),
  };
  // A bearer token is harmless only where the demo secret signed it.
  const bearer =
    sendsBearerToken(definition) && demo.length === 0 && headers.find(([name]) => signatures.includes(name));
  const place =
    (bearer ? `the ${bearer[0]} header` : undefined) ??
    placeOfCredential(given, publicPlaces(definition, headers)) ??
    Object.entries(texts).find(([, text]) => own.isPrivate(text ?? ''))?.[0];
  if (!place) return undefined;
  return fail(
    'holds-credential',
    `There is a token, a key or a password in ${place}, so this case cannot go into a link. Share a test delivery without it.`,
  );
}

export const TOKEN_IN_BODY = fail(
  'holds-credential',
  'A field of the body, such as token or key, may be a credential. A link can leave it out only if we can sign this case again with the same result, and we cannot. Share the report instead.',
);

/** The URL fragment, with its `#`. It refuses any credential, and any secret that is not a demo one. */
export async function writeLink(shared: SharedCase): Promise<Result<string, LinkCode>> {
  const { body, secrets, computed, receivedAt, tolerance, url, method, values, expected } = shared;
  const scheme = typeof shared.scheme === 'string' ? findScheme(shared.scheme) : customScheme(shared.scheme);
  if (!scheme) return fail('bad-link', 'A link needs a known scheme.');
  const demo = secrets.slice(0, MOST_DEMO_SECRETS).map((secret) => referToDemo(scheme, secret));
  if (!demo.every((reference) => reference !== undefined))
    return fail('bad-link', 'A link can refer only to the public demo secret.');

  const definition = scheme.group === 'custom' ? scheme.definition : undefined;
  const headers = headersToShare(scheme, shared.headers);
  const unsafe = refuseToShare(scheme, { ...shared, headers }, []);
  if (unsafe) return unsafe;
  if (tokensIn(scheme, body ?? '').length > 0) return TOKEN_IN_BODY;
  const manifest: Manifest = {
    scheme: scheme.id,
    headers,
    demo,
    computed,
    receivedAt,
    tolerance,
    definition,
    url,
    method,
    values,
    expected,
  };
  const prefix = prefixOf(2);
  const line = JSON.stringify(manifest);
  const content = body ? concatBytes([toBytes(`${line}\n`), body]) : toBytes(line);
  const room = Math.floor(((MAX_LINK_LENGTH - prefix.length) * 3) / 4);
  const packed =
    content.length <= MAX_UNPACKED_BYTES &&
    (await pipeWithin(room, content, new CompressionStream('deflate')));
  return packed
    ? succeed(prefix + base64urlnopad.encode(packed))
    : oversized('This body is too large for one: send it as a file.');
}

function schemeIn({ scheme, definition }: Manifest): Result<Scheme, LinkCode> {
  if (definition !== undefined) {
    const checked = checkDefinition(definition);
    return checked.ok ? succeed(customScheme(checked.value)) : fail('bad-link', checked.message);
  }
  const known = findScheme(scheme);
  return known
    ? succeed(known)
    : fail('bad-link', 'This link is for a scheme that this version of Hooksleuth lacks.');
}

/** Throws on content that is not a manifest. */
function toCase(content: Uint8Array, version: 1 | 2): Result<SharedCase, LinkCode> {
  const lineEnd = content.indexOf(NEWLINE);
  const manifest: Manifest = v.parse(
    MANIFESTS[version],
    JSON.parse(toText(lineEnd < 0 ? content : content.subarray(0, lineEnd))),
  );
  const found = schemeIn(manifest);
  if (!found.ok) return found;
  const scheme = found.value;
  const { demo, definition, headers, ...rest } = manifest;
  const secrets = demo.map((reference) => rebuildFromDemo(scheme, reference));
  if (!secrets.every((secret) => secret !== undefined)) return damaged;
  return succeed({
    ...rest,
    scheme: definition === undefined ? scheme.id : scheme.definition,
    headers: headersToShare(scheme, headers),
    body: lineEnd < 0 ? undefined : content.slice(lineEnd + 1),
    secrets,
  });
}

/** Reads a URL fragment, with its `#`. Never throws. */
export async function readLink(fragment: string): Promise<Result<SharedCase, LinkCode>> {
  const refusal = oversized('This link is larger, so it was not opened.');
  if (fragment.length > MAX_LINK_LENGTH) return refusal;
  const version = ([1, 2] as const).find((each) => fragment.startsWith(prefixOf(each)));
  if (!version) {
    return /^#share=\d+\./.test(fragment)
      ? fail('bad-link', 'This link is in a newer format than this version of Hooksleuth reads.')
      : damaged;
  }
  try {
    const packed = base64urlnopad.decode(fragment.slice(prefixOf(version).length));
    const content = await pipeWithin(MAX_UNPACKED_BYTES, packed, new DecompressionStream('deflate'));
    return content ? toCase(content, version) : refusal;
  } catch {
    return damaged;
  }
}
