// The first stage: all that the person gave, read once and not yet judged.

import { assertRequestLineIsText } from '../../core/arguments.ts';
import { type Bytes, toBytes } from '../../core/bytes.ts';
import type { Values } from '../../core/definition/definition.ts';
import { HooksleuthError, type Result, succeed } from '../../core/failure.ts';
import { assertSeconds } from '../../core/freshness.ts';
import { isOverLimit, tooLarge } from '../../core/limits.ts';
import { listHeaders } from '../../core/request.ts';
import { bodyFromBytes, type Paste, type PastedBody, readPaste, wholeUrls } from '../../paste/index.ts';
import { getScheme } from '../../senders/choice.ts';
import { findScheme } from '../../senders/index.ts';
import { publisher } from '../../senders/publisher.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { DiagnoseInput, RequestParts } from '../report.ts';
import { Body } from '../search/body.ts';
import { withFieldsAsSent } from './logged-fields.ts';
import { withItemInList } from './lone-item.ts';
import { withTokenInHeader } from './lone-token.ts';

/** `elsewhere`: a command takes the body from a file or a variable that the paste does not hold. */
export type BodyState = PastedBody['state'] | 'elsewhere' | 'absent';

export interface Evidence {
  paste: Paste;
  method?: string;
  /** The URLs that the request may have come to, likeliest first. */
  urls: string[];
  /** Empty where none was given. */
  body: Body;
  bodyState: BodyState;
  /** Those that are not empty, with their places in the input. */
  secrets: { secret: string; index: number }[];
  /** As they were given, for strict `verify`. */
  givenSecrets: string[];
  values: Values;
  /** Set where the person chose one. */
  scheme?: Scheme;
  computed?: string;
}

/** What goes with a request, beside the request itself. */
export type Circumstances = Pick<DiagnoseInput, 'secrets' | 'values' | 'url' | 'method' | 'computed'> & {
  scheme?: Scheme;
};

export function withBody(evidence: Evidence, body: PastedBody): Evidence {
  return {
    ...evidence,
    paste: { ...evidence.paste, body },
    body: new Body(body.bytes),
    bodyState: body.state,
  };
}

export function evidenceOf(pasted: Paste, given: Circumstances): Evidence {
  const listed = given.scheme && !given.scheme.definition.each ? pasted : withItemInList(pasted);
  const paste = withTokenInHeader(withFieldsAsSent(listed, given.scheme), given.scheme);
  const isElsewhere = paste.notes.some(({ id }) => id === 'body-elsewhere');
  return {
    paste,
    method: given.method || paste.method,
    urls: wholeUrls(given.url || paste.url, paste.headers),
    body: new Body(paste.body?.bytes ?? new Uint8Array()),
    bodyState: paste.body?.state ?? (isElsewhere ? 'elsewhere' : 'absent'),
    secrets: given.secrets
      .map((secret, index) => ({ secret, index }))
      .filter(({ secret }) => secret && typeof secret === 'string'),
    givenSecrets: given.secrets,
    values: given.values ?? {},
    scheme: given.scheme,
    computed: given.computed?.trim() || paste.computed,
  };
}

const isBytes = (value: unknown): value is Bytes => typeof value === 'string' || ArrayBuffer.isView(value);

function checkInput(input: DiagnoseInput): void {
  const { request } = input;
  for (const name of ['receivedAt', 'tolerance', 'now'] as const) assertSeconds(name, input[name]);
  const isInParts = typeof request === 'object' && request !== null && 'headers' in request;
  if (!isBytes(isInParts ? (request.body ?? '') : request) || !isBytes(input.body ?? '')) {
    throw new HooksleuthError(
      'bad-option',
      '"request" must be a string, a Uint8Array or { headers, body }, and a body must be a string or a Uint8Array.',
    );
  }
  if (!Array.isArray(input.secrets)) throw new HooksleuthError('bad-option', '"secrets" must be an array.');
  if (Object.values(input.values ?? {}).some((value) => value !== undefined && typeof value !== 'string'))
    throw new HooksleuthError('bad-option', 'Each of "values" must be a string.');
  assertRequestLineIsText(input);
  if (isInParts) assertRequestLineIsText(request);
}

/** A request that came in its parts, as if it had been pasted. */
export function pasteOf({ method, url, headers: given, body }: RequestParts): Paste {
  const headers = listHeaders(given);
  const pasted = body === undefined ? undefined : bodyFromBytes(toBytes(body), headers);
  return { format: 'request', wrappers: [], method, url, headers, body: pasted, notes: [] };
}

/** A body that is given apart replaces the pasted one, and all that was noted about it. */
export function withGivenBody(paste: Paste, body: Bytes | undefined): Paste {
  if (body === undefined) return paste;
  const notes = paste.notes.filter(({ id }) => id === 'several-requests');
  return { ...paste, body: bodyFromBytes(toBytes(body), paste.headers), otherBodies: undefined, notes };
}

/** Throws a `HooksleuthError` for a fault in the caller's own arguments. */
export function gatherEvidence(input: DiagnoseInput): Result<Evidence, 'too-large'> {
  checkInput(input);
  const { request, body } = input;
  const chosen = input.scheme ? getScheme(input.scheme) : undefined;
  if (isOverLimit(isBytes(request) ? request : (request.body ?? ''))) return tooLarge('request');
  if (isOverLimit(body ?? '')) return tooLarge('body');
  const paste = isBytes(request) ? readPaste(request) : pasteOf(request);
  // On a sender's own site, a request is that sender's, whatever headers it lacks.
  const scheme = chosen ?? (paste.headers.length > 0 ? findScheme(publisher?.id) : undefined);
  return succeed(evidenceOf(withGivenBody(paste, body), { ...input, scheme }));
}
