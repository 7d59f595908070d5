// The second stage: which schemes the request may follow.

import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import type { Place } from '../../core/definition/definition.ts';
import { headerSpecs } from '../../core/definition/header-specs.ts';
import { bodyFormOf, isHeaderPlace, placesOf, sendsSecret } from '../../core/definition/traits.ts';
import { contradictsBody } from '../../core/interpreter/checks.ts';
import { signedItems } from '../../core/interpreter/items.ts';
import { findHeader, PlaceReader, placeName } from '../../core/interpreter/places.ts';
import { placesInSignatureHeader, signaturesIn } from '../../core/interpreter/signatures.ts';
import { FIRST_MILLISECOND_COUNT } from '../../core/interpreter/time.ts';
import { type HeaderList, headerValues, isForm } from '../../core/request.ts';
import type { Paste } from '../../paste/index.ts';
import { detectSchemes, hasClue } from '../../senders/detect.ts';
import { customScheme, schemes, WORKED_OUT } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Source } from '../search/attempt.ts';
import { Body } from '../search/body.ts';
import type { Evidence } from './evidence.ts';
import { LONGEST_HEADER, type LooseClaim, labelledTimestamps, readLoosely, valuesAt } from './loose-claim.ts';
import { mentionIn } from './mention.ts';

/** The request, read as one scheme's. Where each item of the body is signed, `body` is the item in question. */
export interface Suspect extends Source {
  /** The paste's headers, with a bare signature and the variables beside it under this scheme's names. */
  headers: HeaderList;
  reader: PlaceReader;
  claim: LooseClaim;
  /** Set where another item of the body verifies, which clears the secret. Both count from 0. */
  items?: { failing: number; matching: number };
}

/** Whether the URL gives a hash of the body, and this body has another. */
export const lacksHashInUrl = ({ scheme, reader }: Suspect) => contradictsBody(scheme.definition, reader);

/** A place's name, as this request would have it: beside `svix-id`, the signature's header is `svix-signature`. */
export function placeNameIn({ scheme, headers }: Suspect, place: Place): string {
  if (!isHeaderPlace(place) || headerValues(headers, place.header).length > 0) return placeName(place);
  const aliases = placesOf(scheme.definition)
    .filter(isHeaderPlace)
    .flatMap((each) => Object.entries(each.aliases ?? {}));
  const [family = ''] = aliases.find(([, name]) => headerValues(headers, name).length > 0) ?? [];
  return placeName({ header: place.aliases?.[family] ?? place.header });
}

export interface Lineup {
  /** Those that the person chose or the request shows, the likeliest first. */
  named: Scheme[];
  /** Those whose header's name is too common to show who sent it. */
  possible: Scheme[];
  /** Those whose other headers are there, without their signature. */
  unsigned: Scheme[];
  /** Whether the sender may be one that we do not know, although `named` has a scheme. */
  isDoubtful: boolean;
}

/** A bare value is tried as one of these first, so that adding a sender never changes whose it is taken to be. */
const FIRST_SCHEMES = schemes.slice(0, 8);

function fitsValue({ definition }: Scheme, value: string): boolean {
  const [time = ''] = labelledTimestamps(value);
  const inSignatureHeader = placesInSignatureHeader(definition);
  const { timestamp } = definition;
  const needsTime = inSignatureHeader.some((place) => place === timestamp);
  const fitsUnit = timestamp?.unit !== 'milliseconds' || Number(time) >= FIRST_MILLISECOND_COUNT;
  return (
    inSignatureHeader.length > 0 &&
    signaturesIn(definition, value).length > 0 &&
    needsTime === (time !== '') &&
    (!needsTime || fitsUnit)
  );
}

/** The schemes in whose header this value could stand. */
function schemesForValue(whole: string, headers: HeaderList): Scheme[] {
  const value = whole.slice(0, LONGEST_HEADER);
  const opening = (text: string) =>
    labelledTimestamps(text.replace('<', '0')).length > 0 ? 't=' : /^\w{2,6}[=,]/.exec(text)?.[0];
  const opensAlike = ({ definition }: Scheme) =>
    opening(value) && opening(headerSpecs(definition).at(-1)?.shape ?? '') === opening(value);
  const hasTellingShape = ({ definition }: Scheme) =>
    new Set(ALGORITHMS[definition.algorithm].lengths).size > 1 ||
    (isForm(headers) && bodyFormOf(definition) === 'sorted-form');
  // Any text fits a static token, so a bare value never shows one.
  const fits = (scheme: Scheme) =>
    !scheme.needsClue && !sendsSecret(scheme.definition) && fitsValue(scheme, value);
  const groups = [
    FIRST_SCHEMES.filter(fits),
    schemes.filter((scheme) => /^\w{1,6}=./.test(value) && fits(scheme)),
    schemes.filter((scheme) => hasTellingShape(scheme) && fits(scheme)),
    FIRST_SCHEMES.filter(opensAlike),
  ];
  return groups.find(({ length }) => length > 0) ?? [];
}

/** A recipe that signs only the body says nothing about who sent it, so it loses the sender's name. */
const anonymous = (scheme: Scheme) =>
  scheme.definition.message.length > 1 ? scheme : customScheme({ ...scheme.definition, ...WORKED_OUT });

/** `sender` is the one that the text round the request speaks of. It decides only what the request leaves open. */
export function lineUp(
  { scheme, paste, body, urls: [url] }: Evidence,
  sender = mentionIn(paste)?.sender,
): Lineup {
  const { headers, bareSignature } = paste;
  const only = (named: Scheme[]) => ({ named, possible: [], unsigned: [], isDoubtful: false });
  if (scheme) return only([scheme]);
  if (bareSignature !== undefined) {
    const fitting = schemesForValue(bareSignature, headers);
    const isSenders =
      sender && (fitting.includes(sender) || fitsValue(sender, bareSignature.slice(0, LONGEST_HEADER)));
    const others = fitting.filter((each) => each !== sender);
    return { ...only(isSenders ? [sender] : fitting), possible: isSenders ? others : [], isDoubtful: true };
  }
  const { named, possible, unsigned, isDoubtful } = detectSchemes({ url, headers, body: body.bytes });
  if (sender && possible.includes(sender) && !named.some((each) => hasClue(each, headers)))
    return { ...only([sender, ...named]), isDoubtful: named.length === 0 || isDoubtful };
  return { named, possible: named.length > 0 ? possible : possible.map(anonymous), unsigned, isDoubtful };
}

/** The paste's headers, with a bare signature and the variables beside it put under this scheme's names. */
export function headersFor({ definition }: Scheme, { headers, bareSignature }: Paste): HeaderList {
  if (bareSignature === undefined) return headers;
  const { signature, timestamp, messageId } = definition;
  const variable = (pattern: RegExp) => headers.find(([name]) => pattern.test(name))?.[1];
  const named = (place: Place | undefined, value: string | undefined) =>
    place &&
    isHeaderPlace(place) &&
    value &&
    (place === signature || !place.separator) &&
    findHeader(headers, place).length === 0
      ? [[place.header.toLowerCase(), value] as const]
      : [];
  return [
    ...headers,
    ...named(messageId, variable(/^(?:msg|message|webhook)?_?id$/)),
    ...named(timestamp, variable(/^\w*timestamp$|^ts$/)),
    ...named(signature, bareSignature),
  ];
}

/** `item` counts only where each item of the body has a signature of its own. */
export function suspectOf(scheme: Scheme, evidence: Evidence, url = evidence.urls[0], item = 0): Suspect {
  const { method, paste, values } = evidence;
  const request = { method, url, headers: headersFor(scheme, paste), body: evidence.body.bytes };
  const items = scheme.definition.each && signedItems(scheme.definition, request);
  const body = items?.ok ? new Body(items.value[item]?.body ?? '') : evidence.body;
  const reader = new PlaceReader({ ...request, body: body.bytes }, values);
  const [keyId] = valuesAt(scheme.definition.keyId, reader);
  return { ...request, scheme, body, values, keyId, reader, claim: readLoosely(scheme.definition, reader) };
}
