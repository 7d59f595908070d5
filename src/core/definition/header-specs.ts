// The headers that a definition reads or writes.
import { headerNames } from '../interpreter/places.ts';
import { signatureHeaderNames } from '../interpreter/signatures.ts';
import { writeEntries } from '../interpreter/write-place.ts';
import { type HeaderList, headerValue } from '../request.ts';
import {
  ANY_NUMBER,
  type Definition,
  type EnvelopeName,
  type HeaderPlace,
  type Place,
  type TimeUnit,
} from './definition.ts';
import { isHeaderPlace, isMessageSignature, pairsIn, placesOf, sendsSecret } from './traits.ts';

export interface HeaderSpec {
  /** As the sender's docs write it. */
  name: string;
  /** The value's shape, such as `t=<seconds>,v1=<hex>`. */
  shape: string;
  /** Other names for it, by the family of names that each belongs to. */
  aliases?: Record<string, string>;
}

const TIME_SHAPES: Partial<Record<TimeUnit, string>> = {
  rfc3339: 'RFC 3339 time',
  'seconds-or-milliseconds': 'seconds',
};

const ENVELOPE_SHAPES = {
  jws: 'token',
  rfc9421: 'label=:base64:',
  cavage: 'keyId, algorithm, headers and signature',
};

/** The headers that an envelope's standard reads, beside the signature's. */
const ENVELOPE_HEADERS: Partial<Record<EnvelopeName, Record<string, string>>> = {
  rfc9421: { 'Signature-Input': '<label=(components);parameters>', 'Content-Digest': 'sha-256=:<base64>:' },
  cavage: { Date: '<HTTP date>', Digest: 'SHA-256=<base64>' },
};

function shapeOf(definition: Definition, place: Place): string {
  const { envelope = 'fields', signature, timestamp, messageId, keyId, keyUrl, encoding } = definition;
  if (isHeaderPlace(place) && place.base64Json) return 'base64 of JSON';
  if (place === keyId) return 'key id';
  if (place === keyUrl) return 'certificate URL';
  if (place === signature && envelope !== 'fields') return ENVELOPE_SHAPES[envelope];
  if (place === signature) return sendsSecret(definition) ? 'secret' : encoding.replace(/-.*/, '');
  if (place === timestamp) return TIME_SHAPES[timestamp.unit] ?? timestamp.unit;
  return place === messageId ? 'message id' : 'value';
}

/** Each header once, in the order in which signing writes them. */
export function headerSpecs(definition: Definition): HeaderSpec[] {
  const specs = new Map<string, HeaderSpec>();
  const add = (place: HeaderPlace, shape: string) => {
    const { header: name, aliases } = place;
    const current = specs.get(name.toLowerCase())?.shape ?? '';
    specs.set(name.toLowerCase(), { name, aliases, shape: writeEntries(place, current, [shape]) });
  };
  const { envelope = 'fields', signature, sends = {} } = definition;
  for (const [header, shape] of Object.entries(ENVELOPE_HEADERS[envelope] ?? {})) add({ header }, shape);
  for (const place of headerPlacesOf(definition)) add(place, `<${shapeOf(definition, place)}>`);
  for (const place of signature.others?.filter(isHeaderPlace) ?? []) {
    if (!place.header.includes(ANY_NUMBER)) add(place, `<${shapeOf(definition, signature)}>`);
  }
  for (const [header, value] of Object.entries(sends))
    if (!specs.has(header.toLowerCase())) add({ header }, value);
  return [...specs.values()];
}

export function headerPlacesOf(definition: Definition): HeaderPlace[] {
  const { keyId, keyUrl, checks = [] } = definition;
  return [keyId, keyUrl, ...checks, ...placesOf(definition)].filter((place) => !!place).filter(isHeaderPlace);
}

/** The headers that a message signature names. Any word of it that is a header's name is taken for one. */
function namedBySignature(definition: Definition, headers: HeaderList): string[] {
  if (!isMessageSignature(definition)) return [];
  const lists = ['signature-input', ...signatureHeaderNames(definition, headers)];
  const words = new Set(
    lists.flatMap((name) => headerValue(headers, name).toLowerCase().split(/["\s]/, 1000)),
  );
  return headers.map(([name]) => name).filter((name) => words.has(name));
}

/** The lower-case names of all the headers that verifying this request reads. */
export function signedHeaderNames(definition: Definition, headers: HeaderList): string[] {
  const lists = pairsIn(definition.message).flatMap(({ from }) =>
    typeof from === 'object' && 'header' in from ? [from.header] : [],
  );
  const choosers = (definition.variants ?? []).flatMap(({ when }) => ('header' in when ? [when.header] : []));
  return [
    ...headerPlacesOf(definition).flatMap(headerNames),
    ...signatureHeaderNames(definition, headers),
    ...Object.keys(ENVELOPE_HEADERS[definition.envelope ?? 'fields'] ?? {}),
    ...namedBySignature(definition, headers),
    ...lists.flatMap((name) => [name, ...headerValue(headers, name).split(',', 100)]),
    ...choosers,
    ...Object.keys(definition.sends ?? {}),
  ].map((name) => name.toLowerCase());
}
