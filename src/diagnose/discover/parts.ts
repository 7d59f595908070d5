// What a request offers to be signed beside its body, and the orders in which those parts may stand.
import { isCredentialName } from '../../core/credentials.ts';
import type { Part, Place, TimeUnit, UrlPart } from '../../core/definition/definition.ts';
import { isHeaderPlace, isInBody } from '../../core/definition/traits.ts';
import { TIME_FORMATS } from '../../core/interpreter/time.ts';
import { URL_FORMS } from '../../core/interpreter/url.ts';
import type { Evidence } from '../identify/evidence.ts';
import { type Ranked, ranked } from './ranked.ts';
import type { Located } from './values.ts';

/** One thing that may be signed. */
export interface Offer {
  kind: 'timestamp' | 'id' | 'method' | 'url' | 'other';
  value: string;
  /** A place, the name of a part of the request line, fixed text, or a whole list of fields. */
  source: Place | UrlPart | 'method' | { text: string } | { parts: Part[] };
  /** Less likely sources that have the same value in this request. */
  twins?: Offer[];
}

const DIGIT_UNITS: Record<number, TimeUnit> = {
  10: 'seconds',
  13: 'milliseconds',
  16: 'microseconds',
  19: 'nanoseconds',
};

/** Undefined for text that is not a time between 2001 and 2065 in a unit that a definition knows. */
export function unitOf(value: string): TimeUnit | undefined {
  if (/^[12]\d+$/.test(value)) return DIGIT_UNITS[value.length];
  return TIME_FORMATS.rfc3339.read(value) === undefined ? undefined : 'rfc3339';
}

// What a client, a proxy or a CDN adds. A sender cannot know these when it signs.
const ADDED_ON_THE_WAY =
  /^(?:accept|connection|content-length|cookie|via|forwarded|x-forwarded|x-real-ip|cf-|cdn-|x-amzn|trace|baggage|sec-|cache-control|transfer-encoding|user-agent)/;
const ID_NAME = /(?:\b|_)id\b|nonce|delivery|uuid|token|salt|idempotency/;

/** Outside a header, a definition can take a label off the signature alone. */
const canBeSigned = ({ place, name }: Located) =>
  isHeaderPlace(place) ? !ADDED_ON_THE_WAY.test(name) : !place.prefix;

/** What a value's distance from the signature adds to its cost. Undefined for one that is far away. */
function distanceOf(place: Place, signature: Place): number | undefined {
  if (!isInBody(signature)) return isHeaderPlace(place) ? 0 : undefined;
  // Beside a signature in the body, the fields of the same object are the likely ones, and then any other.
  if (isInBody(place)) return parentOf(place) === parentOf(signature) ? 0 : 1;
  return isHeaderPlace(place) ? 2 : undefined;
}

/** A report shows a recipe's id, so that must not be a credential. The signature's header is none, whatever its name. */
const isCredential = (place: Place, signature: Place) =>
  isHeaderPlace(place) &&
  isCredentialName(place.header) &&
  !(isHeaderPlace(signature) && signature.header === place.header);

/** How unlikely a value is to be signed. Undefined for one that is not worth trying. */
function rankValue({ place, name, value }: Located, signature: Place): Ranked<Offer> | undefined {
  const distance = distanceOf(place, signature);
  const isNear = distance !== undefined;
  const offer = (kind: Offer['kind'], cost: number) =>
    ranked({ kind, value, source: place }, cost + (distance ?? 0));
  if (!canBeSigned({ place, name, value })) return undefined;
  if (unitOf(value)) return offer('timestamp', isNear ? 0 : 5);
  if (isCredential(place, signature)) return offer('other', 1);
  if (/\bdate\b|time/.test(name) && isNear) return offer('other', 2);
  if (ID_NAME.test(name)) return offer('id', isNear ? 1 + 2 * Number(name === 'x-request-id') : 6);
  if (!isNear) return undefined;
  return offer('other', /event|topic|type$|amount|status/.test(name) && name !== 'content-type' ? 2 : 4);
}

const parentOf = (place: Place) => ('json' in place ? place.json.slice(0, -1).join() : '');

function requestLine({ urls, method = 'POST' }: Evidence): Ranked<Offer>[] {
  const inUrl = (source: UrlPart, url: string, cost: number) =>
    ranked<Offer>({ kind: 'url', value: URL_FORMS[source](url), source }, cost);
  const [first] = urls;
  return [
    ranked<Offer>({ kind: 'method', value: method.toUpperCase(), source: 'method' }, 2),
    ranked<Offer>({ kind: 'method', value: method.toLowerCase(), source: { text: method.toLowerCase() } }, 7),
    ...(first ? [inUrl('path', first, 2), inUrl('path-and-query', first, 2)] : []),
    ...urls.filter((url) => !url.startsWith('/')).map((url, index) => inUrl('url', url, 2 + 3 * index)),
  ];
}

const MOST_OFFERS = 14;

/** Between equals, the name that a signed time usually has comes first. */
const isUsual = ({ source }: Offer) =>
  typeof source === 'object' && /timestamp|signature/.test(JSON.stringify(source));

/** Of two that have the same value, only the likelier is tried, and it keeps the other as its twin. */
export function offersIn(evidence: Evidence, values: Located[], signature: Place): Ranked<Offer>[] {
  const all = [...values.flatMap((value) => rankValue(value, signature) ?? []), ...requestLine(evidence)];
  all.sort((a, b) => a.cost - b.cost || Number(isUsual(b.choice)) - Number(isUsual(a.choice)));
  const offers = all.flatMap((offer) => {
    const [first, ...rest] = all.filter(({ choice }) => choice.value === offer.choice.value);
    const twins = rest.map(({ choice }) => choice);
    return first === offer ? ranked({ ...offer.choice, twins }, offer.cost) : [];
  });
  return offers.slice(0, MOST_OFFERS);
}

/** The parts in their order. `body` stands for the body in whatever form. */
export type Arrangement = (Offer | 'body')[];

const MOST_PARTS = 3;

function sequences(offers: Ranked<Offer>[], length: number): Ranked<Offer[]>[] {
  if (length === 0) return [ranked([], 0)];
  // Nobody signs two times, or the URL and also its path.
  const fits = (offer: Offer, before: Offer[]) =>
    before.every(
      (other) =>
        other !== offer && (other.kind !== offer.kind || offer.kind === 'id' || offer.kind === 'other'),
    );
  return sequences(offers, length - 1).flatMap((before) =>
    offers
      .filter(({ choice }) => fits(choice, before.choice))
      .map(({ choice, cost }) => ranked([...before.choice, choice], before.cost + cost)),
  );
}

/** Up to three parts, with the body last, first, between them or left out. */
export function arrangementsOf(offers: Ranked<Offer>[], signature: Place): Ranked<Arrangement>[] {
  const all = Array.from({ length: MOST_PARTS + 1 }, (_, length) => sequences(offers, length)).flat();
  const withoutBody = (extra: number) =>
    all.slice(1).map(({ choice, cost }) => ranked<Arrangement>(choice, cost + extra));
  // A signature cannot cover the body that it stands in.
  if (isInBody(signature)) return withoutBody(0);
  const withBody = all.flatMap(({ choice, cost }) =>
    Array.from({ length: choice.length + 1 }, (_, at) => {
      const extra = at === choice.length ? 0 : at === 0 ? 2 : 4;
      return ranked((choice as Arrangement).toSpliced(at, 0, 'body'), cost + extra);
    }),
  );
  return [...withBody, ...withoutBody(6)];
}
