// A signature header is a list, and a sender or a gateway can add anything to it. Only what we read is shown.
import { HIDDEN_CREDENTIAL } from '../core/credentials.ts';
import type { EnvelopeName } from '../core/definition/definition.ts';
import { headerPlacesOf } from '../core/definition/header-specs.ts';
import { isHeaderPlace } from '../core/definition/traits.ts';
import { headerNames, pickValues } from '../core/interpreter/places.ts';
import { signatureHeaderNames } from '../core/interpreter/signatures.ts';
import type { Scheme } from './scheme.ts';

const ENVELOPE_LABELS: Partial<Record<EnvelopeName, string[]>> = {
  cavage: ['keyid', 'algorithm', 'headers', 'signature', 'created', 'expires'],
};
const TYPE_LABELS = ['charset', 'boundary'];
const DEBUG_LABELS = ['secret', 'payload'];

/** A type often has short parameters, such as `version=2`. */
const SHORTEST_TOKEN = 16;
const LONG_WORD = /[\w+/%-]{22,}|\[hidden\]/g;
/** The diagnosis reads these under any scheme: a time, another version's signature, and one of RFC 9421. */
const TIME_OR_SIGNATURE =
  /^(?:t|ts|timestamp)[=:]"?\d[\d.]*"?$|^(?:[vh]\d[a-z]?|sha\d+)[=:,][\w+/-]{27,}=*$|=:[\w+/]{43,}=*:$/i;

function readLabels({ definition, hasDebugFields }: Scheme): string[] {
  const places = headerPlacesOf(definition);
  const prefixes = [...places, ...(definition.variants ?? [])].map(({ prefix = '' }) => prefix.toLowerCase());
  return [
    ...prefixes.flatMap((prefix) => prefix.match(/[\w.-]+/g) ?? []),
    ...places.flatMap(headerNames),
    ...(ENVELOPE_LABELS[definition.envelope ?? 'fields'] ?? []),
    ...TYPE_LABELS,
    ...(hasDebugFields ? DEBUG_LABELS : []),
  ];
}

/** A label, its mark and its value. A damaged header may have any of the usual separators, or the scheme's own. */
function entryPattern({ definition: { signature } }: Scheme): RegExp {
  const ends = `\\s,;&${signature.separator?.replace(/[^!#$|~]/g, '') ?? ''}`;
  const marks = signature.prefix?.endsWith(',') ? '=:,' : '=:';
  const label = `(?<=^|[${ends}{"'])([a-z_][\\w.-]{0,39})(["']?[${marks}])`;
  return new RegExp(`${label}("[^"]+"|(?!["'=])[^${ends}]+|'[^']+')`, 'gi');
}

/**
 * The text of a signature header, with `[hidden]` for the value under each label that the scheme does not read.
 * Look for credentials first, since this may take away the word that shows one, such as `Bearer`.
 */
export function hideUnreadEntries(scheme: Scheme, text: string, holdsSignature = true): string {
  const labels = readLabels(scheme);
  const byPosition = headerPlacesOf(scheme.definition)
    .filter(({ position }) => position !== undefined)
    .flatMap((place) => pickValues(place, text));
  // With no other, it is the signature under a wrong label.
  const [onlyLongWord, another] = (holdsSignature && text.match(LONG_WORD)) || [];
  return text.replace(entryPattern(scheme), (entry, label: string, mark: string, value: string) => {
    const isRead =
      labels.includes(label.toLowerCase()) ||
      (!holdsSignature && value.length < SHORTEST_TOKEN) ||
      TIME_OR_SIGNATURE.test(entry) ||
      byPosition.includes(entry) ||
      byPosition.includes(value) ||
      mark === scheme.definition.signature.afterKeyId ||
      (!!onlyLongWord && !another && value.includes(onlyLongWord) && !hasOwnLabel(scheme, text));
    return isRead ? entry : label + mark + HIDDEN_CREDENTIAL;
  });
}

const hasOwnLabel = ({ definition: { signature } }: Scheme, text: string) =>
  !!signature.prefix && text.includes(signature.prefix);

/** The same for a request's signature, its time and its type. Any other header is signed whole, and stays as it is. */
export function withoutUnreadEntries(scheme: Scheme, header: readonly [string, string]): [string, string] {
  const [name, value] = header;
  const { timestamp } = scheme.definition;
  const isIn = (names: string[]) => names.includes(name.toLowerCase());
  if (isIn(signatureHeaderNames(scheme.definition, [header])))
    return [name, hideUnreadEntries(scheme, value)];
  const others = ['content-type', ...(timestamp && isHeaderPlace(timestamp) ? headerNames(timestamp) : [])];
  return [name, isIn(others) ? hideUnreadEntries(scheme, value, false) : value];
}
