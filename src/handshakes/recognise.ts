// Tells a sender's test of a URL from a delivery.
import { toText } from '../core/bytes.ts';
import type { SinglePlace } from '../core/definition/definition.ts';
import { PlaceReader } from '../core/interpreter/places.ts';
import type { WebhookRequest } from '../core/request.ts';
import { detectSchemes, hasClue } from '../senders/detect.ts';
import type { Handshake, Mark } from '../senders/handshake.ts';
import { type Scheme, schemes } from '../senders/index.ts';
import { uncheckedHandshakes } from '../senders/unchecked-handshakes.ts';

export interface SendersHandshake {
  /** The sender's name. */
  sender: string;
  /** Undefined for a sender that is not in the directory. */
  scheme?: Scheme;
  handshake: Handshake;
}

export interface FoundHandshake extends SendersHandshake {
  request: WebhookRequest;
  /** False where other senders make the same request, and nothing shows this one. */
  isSure: boolean;
}

export const handshakesOf = (scheme: Scheme): SendersHandshake[] =>
  (scheme.handshakes ?? []).map((handshake) => ({
    sender: scheme.name.replace(/ \(.*/, ''),
    scheme,
    handshake,
  }));

const ALL: readonly SendersHandshake[] = [...schemes.flatMap(handshakesOf), ...uncheckedHandshakes];

/** No handshake's body is longer, so a long delivery is never parsed here. */
const LONGEST_BODY = 32 * 1024;

const withShortBody = (request: WebhookRequest): WebhookRequest =>
  request.body.length > LONGEST_BODY ? { ...request, body: new Uint8Array() } : request;

export function valueAt(place: SinglePlace, reader: PlaceReader): string | undefined {
  const text = reader.text(place);
  return (text.ok && text.value) || undefined;
}

export function hasMark(mark: Mark, reader: PlaceReader): boolean {
  if ('body' in mark) return mark.body.test(toText(reader.request.body));
  const value = valueAt(mark, reader);
  const { is = value } = mark;
  return value !== undefined && (is instanceof RegExp ? is.test(value) : is === value);
}

/** A pasted request may not show its method. */
function fitsMethod({ method: wanted, marks }: Handshake, { method }: WebhookRequest): boolean {
  return method ? method.toUpperCase() === (wanted ?? 'POST') : marks.length > 0;
}

export interface SenderHints {
  /** The scheme that the person chose. */
  chosen?: Scheme;
  /** The sender that the text round the request speaks of. */
  mentioned?: Scheme;
}

export function findHandshake(
  given: WebhookRequest,
  { chosen, mentioned }: SenderHints = {},
): FoundHandshake | undefined {
  const request = withShortBody(given);
  const reader = new PlaceReader(request);
  const hasAll = (marks: Mark[] | undefined) => !!marks?.every((mark) => hasMark(mark, reader));
  const { headers } = request;
  const signers = chosen && chosen.group !== 'custom' ? [chosen] : detectSchemes(request).named;
  // A request that one sender signed is no other sender's handshake, whatever it holds.
  const isTaken = signers.length > 0 || headers.some(([name]) => /signature|hmac/.test(name));
  const fitting = ALL.filter(
    ({ scheme, handshake }) =>
      (!isTaken || (scheme && signers.includes(scheme))) &&
      fitsMethod(handshake, request) &&
      !(handshake.unless && hasMark(handshake.unless, reader)) &&
      (hasAll(handshake.marks) || hasAll(handshake.marksAlone)),
  );
  const isShown = (scheme?: Scheme) =>
    !!scheme && (isTaken || scheme === mentioned || hasClue(scheme, headers));
  const shown = fitting.find(
    ({ scheme, handshake }) => isShown(scheme) && (hasAll(handshake.marks) || headers.length === 0),
  );
  if (shown) return { ...shown, request, isSure: true };
  const alone = isTaken
    ? undefined
    : fitting.find(({ handshake }) => hasAll(handshake.marksAlone ?? handshake.marks));
  return alone && { ...alone, request, isSure: !alone.handshake.isCommon };
}

/** The secret that the request hands over, in a list of one or none. */
export function secretsIn(found: FoundHandshake | undefined): string[] {
  const place = found?.handshake.handsOver;
  const secret = place && valueAt(place, new PlaceReader(found.request));
  return secret ? [secret] : [];
}
