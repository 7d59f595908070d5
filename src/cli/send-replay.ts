// `send --replay`: turns saved requests into ones to send. A saved request may be a stranger's forgery,
// so it gets a real signature only if it already had one, or if the person asks for that.
import { hideInHeader } from '../core/credentials.ts';
import type { Values } from '../core/definition/definition.ts';
import { describeUnsignedBody } from '../core/definition/describe.ts';
import { signedHeaderNames } from '../core/definition/header-specs.ts';
import { sendsSeveralSignatures } from '../core/definition/traits.ts';
import { publicKeyOf } from '../core/interpreter/keys.ts';
import { queryFields, splitUrl } from '../core/interpreter/url.ts';
import { headerValue, type WebhookRequest } from '../core/request.ts';
import { verifyWith } from '../core/verify.ts';
import { BODY_NOT_COVERED, signAgain, signingSecrets } from '../delivery/sign-again.ts';
import { evidenceOf } from '../diagnose/identify/evidence.ts';
import { lineUp } from '../diagnose/identify/suspects.ts';
import { Series } from '../diagnose/logs/series.ts';
import { guessesIn, type LoggedPaste, wholeUrls } from '../paste/index.ts';
import { getScheme } from '../senders/choice.ts';
import { findScheme } from '../senders/index.ts';
import type { Scheme } from '../senders/scheme.ts';
import { UsageError } from './command.ts';
import { readLog } from './input.ts';
import { printError } from './output.ts';
import { requireValues } from './values.ts';

export interface Signing {
  publicUrl: string;
  secrets: string[];
  scheme?: Scheme;
  values: Values;
  keyId?: string;
}

export interface ReplayOptions extends Signing {
  isAsIs: boolean;
  signsUnverified: boolean;
  keepsCredentials: boolean;
}

/** A request that is not sent, and the reason as a sentence. */
export interface Skipped {
  skipped: string;
}

const TO_SIGN_ANYWAY = 'If you trust it, add --unverified to sign it anyway.';

const skip = ({ line }: LoggedPaste, reason: string): Skipped => ({
  skipped: `The request on line ${line} was not sent. ${reason}`,
});

const namedSchemes = (paste: LoggedPaste, { scheme, secrets }: Signing) =>
  lineUp(evidenceOf(paste, { scheme, secrets })).named;

/** The recipe that can be worked out for a request, if any. */
async function workedOutSchemes(paste: LoggedPaste, { secrets }: Signing, series: Series): Promise<Scheme[]> {
  // Forgeries early in the file must not use up the searches before a genuine request comes.
  if (series.recipes.length === 0) series.rest();
  const { scheme, definition } = (await series.examine(evidenceOf(paste, { secrets }), {})).report;
  const found = definition ? getScheme(definition) : findScheme(scheme ?? undefined);
  return found ? [found] : series.recipes.slice(0, 1);
}

/** Checks the very bytes that would be signed, strictly but at any age. A private key checks by its public half. */
async function findSigner(
  schemes: Scheme[],
  request: WebhookRequest,
  urls: string[],
  { secrets, values }: Signing,
) {
  let isUncovered = false;
  for (const scheme of schemes) {
    const { definition } = scheme;
    requireValues(scheme, values);
    const keys = await Promise.all(
      secrets.map(async (secret) => (await publicKeyOf(definition, secret)) ?? secret),
    );
    for (const url of urls) {
      const results = await Promise.all(
        keys.map((key) =>
          verifyWith(definition, { ...request, url }, { secrets: [key], values, tolerance: null }),
        ),
      );
      const matched = secrets.filter((_, index) => results[index]?.ok);
      if (matched.length > 0)
        return { signer: { scheme, secrets: signingSecrets(definition, matched, secrets) } };
      isUncovered ||= results.some((result) => !result.ok && result.code === 'not-covered');
    }
  }
  return { isUncovered };
}

/** The scheme and the secrets to sign with, or the reason not to sign. */
async function chooseSigner(
  paste: LoggedPaste,
  request: WebhookRequest,
  options: ReplayOptions,
  series: Series,
) {
  const { secrets, publicUrl, signsUnverified } = options;
  const urls = [...wholeUrls(paste.url, paste.headers), publicUrl];
  const named = namedSchemes(paste, options);
  const schemes = named.length > 0 ? named : await workedOutSchemes(paste, options, series);
  const { signer, isUncovered } = await findSigner(schemes, request, urls, options);
  const guesses = guessesIn(paste);
  if (signer && guesses.length > 0 && !signsUnverified)
    return `Its signature matches only if we guess how to read it. ${guesses.join(' ')} ${TO_SIGN_ANYWAY}`;
  if (signer) return signer;

  const [scheme] = schemes;
  const withheld = paste.notes.find(({ id }) => id === 'capture-withheld');
  if (!scheme && withheld) return `${withheld.message} To sign it anyway, give --scheme and --unverified.`;
  if (!scheme) return 'It does not show its scheme. Give --scheme, or send it with --as-is.';
  if (!signsUnverified) {
    const problem = isUncovered
      ? BODY_NOT_COVERED
      : 'It is not valid under any secret given, so it may be forged.';
    return [problem, withheld?.message ?? [], TO_SIGN_ANYWAY].flat().join(' ');
  }
  return secrets.length === 1 || sendsSeveralSignatures(scheme.definition)
    ? { scheme, secrets }
    : `None of the ${secrets.length} secrets matches it. Which should sign it? Give only that secret.`;
}

/** The saved request's credentials were meant for another server. Those that the scheme reads must stay. */
function withoutCredentialHeaders(request: WebhookRequest, schemes: Scheme[]): WebhookRequest {
  const read = schemes.flatMap(({ definition }) => signedHeaderNames(definition, request.headers));
  const headers = request.headers.filter(
    ([name, value]) => read.includes(name) || hideInHeader(name, value) === value,
  );
  return { ...request, headers };
}

function isWhole({ method, headers, body, notes }: LoggedPaste, { scheme }: Signing): boolean {
  if (headers.length === 0 && !scheme) return false;
  return body
    ? body.state !== 'cut' && body.state !== 'unreadable'
    : notes.length === 0 && (method === 'GET' || headerValue(headers, 'content-length') === '0');
}

/** Where the signature is in the query, the saved query is the event, so it goes along. */
function replayUrl(paste: LoggedPaste, options: Signing): string {
  const saved = queryFields(paste.url);
  const isInQuery = namedSchemes(paste, options).some(({ definition: { signature } }) =>
    [signature, ...(signature.or ?? [])].some((place) => 'query' in place && saved.has(place.query)),
  );
  const { origin, path } = splitUrl(options.publicUrl);
  return isInQuery ? origin + path + splitUrl(paste.url ?? '').query : options.publicUrl;
}

async function prepare(
  paste: LoggedPaste,
  options: ReplayOptions,
  series: Series,
): Promise<WebhookRequest | Skipped> {
  const { method, headers, body, notes } = paste;
  if (!isWhole(paste, options)) {
    const skipped = skip(
      paste,
      `It is not whole. ${notes[0]?.message ?? 'It needs its headers and its body.'}`,
    );
    // One bad line of a capture file says nothing about the others.
    if (notes.some(({ id }) => id.startsWith('capture-'))) return skipped;
    throw new UsageError(skipped.skipped);
  }
  const request = { method, url: replayUrl(paste, options), headers, body: body?.bytes ?? new Uint8Array() };
  const toSend = (schemes: Scheme[]) =>
    options.keepsCredentials ? request : withoutCredentialHeaders(request, schemes);
  if (options.isAsIs) return toSend(namedSchemes(paste, options));

  const signer = await chooseSigner(paste, request, options, series);
  if (typeof signer === 'string') return skip(paste, signer);
  const unsigned = request.body.length > 0 && describeUnsignedBody(signer.scheme.definition);
  if (unsigned) printError(`Note on line ${paste.line}: ${unsigned}`);
  return signAgain(signer.scheme, toSend([signer.scheme]), signer.secrets, options);
}

export async function* savedRequests(
  path: string,
  options: ReplayOptions,
): AsyncIterable<WebhookRequest | Skipped> {
  const series = new Series();
  for await (const batch of readLog(path))
    for (const paste of batch) yield await prepare(paste, options, series);
}
