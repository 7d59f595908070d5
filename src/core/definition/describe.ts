// A definition in plain words, for reports, pages and generated comments.
import { ALGORITHMS } from '../crypto/algorithms.ts';
import { DIGEST_ENCODINGS } from '../crypto/encodings.ts';
import { BODY_FORMS } from '../interpreter/body-forms.ts';
import { placeName, shortName } from '../interpreter/places.ts';
import { TRANSFORMS } from '../interpreter/transforms.ts';
import { listOf } from '../wording.ts';
import type { Definition, NAMED_PARTS, Pairs, Part, TransformName } from './definition.ts';
import { isInBody, isValuePart, pairsIn, signsWholeBody, sourcesOf, usesPublicKey } from './traits.ts';

const PART_NAMES: Record<(typeof NAMED_PARTS)[number], string> = {
  body: 'the body',
  timestamp: 'the timestamp',
  id: 'the id',
  method: 'the method',
  url: 'the URL',
  path: 'the path',
  'path-and-query': 'the path with its query',
  query: 'the query',
  key: 'the secret',
  envelope: 'what its envelope holds',
};

const TEXT_NAMES = new Map([
  ['.', 'a dot'],
  [':', 'a colon'],
  ['|', 'a bar'],
  [',', 'a comma'],
  [';', 'a semicolon'],
  ['\n', 'a line feed'],
  ['\r\n', 'a CRLF'],
  [' ', 'a space'],
  ['-', 'a hyphen'],
  ['_', 'an underscore'],
  ['&', 'an ampersand'],
  ['+', 'a plus sign'],
  ['/', 'a slash'],
  ['#', 'a hash sign'],
]);

const describeTransforms = (names: readonly TransformName[]) =>
  names.map((name) => TRANSFORMS[name].label).join(', then ');

function describePairs({ from, order, omit, skipEmpty }: Pairs): string {
  if (typeof from === 'object')
    return 'header' in from
      ? `the headers that ${from.header} lists`
      : `the names and values of ${listOf(from.fields)}`;
  const others = omit ? ` other than ${listOf(omit)}` : '';
  return `the ${from === 'json' ? 'body' : from}'s ${order === 'received' ? '' : 'sorted '}names and values${others}${skipEmpty ? ' (without empty ones)' : ''}`;
}

const ENVELOPE_CONTENTS = {
  jws: "a JSON Web Token's header and claims",
  rfc9421: 'the parts of the request that Signature-Input lists (RFC 9421)',
  cavage: 'the headers that the signature lists (draft-cavage)',
};

export function describePart(part: Part): string {
  if (typeof part === 'string') return PART_NAMES[part];
  if ('text' in part) return TEXT_NAMES.get(part.text) ?? `the text ${JSON.stringify(part.text)}`;
  if ('body' in part) return BODY_FORMS[part.body].label;
  if ('value' in part) return `your ${part.value}`;
  if ('pairs' in part) return describePairs(part.pairs);
  if ('of' in part) return `${listOf(part.of.map(describePart))} (${describeTransforms(part.transform)})`;
  const label = 'header' in part && part.separator ? part.prefix : undefined;
  const place = `the ${label ? `${label} entry of the ` : ''}${placeName(part)}`;
  return part.before ? `${place} after ${JSON.stringify(part.before)}` : place;
}

/** Such as "the timestamp, a bar and the body". */
export function describeSigned({ envelope = 'fields', algorithm, message }: Definition): string {
  const { kind } = ALGORITHMS[algorithm];
  const parts = envelope === 'fields' ? message.map(describePart) : [ENVELOPE_CONTENTS[envelope]];
  if (kind === 'key-first' && !message.includes('key')) parts.unshift('the secret');
  if (kind === 'key-last' && !message.includes('key')) parts.push('the secret');
  return listOf(parts);
}

/** Such as "HMAC-SHA512 of the timestamp, a bar and the body, in base64". */
export function describeRecipe(definition: Definition): string {
  const { kind, label } = ALGORITHMS[definition.algorithm];
  if (kind === 'token') return 'The secret itself, with nothing signed';
  const name = { hmac: label, 'public-key': `${label} signature` }[kind as string] ?? `Plain ${label}`;
  return `${name} of ${describeSigned(definition)}, in ${DIGEST_ENCODINGS[definition.encoding].label}`;
}

function describeSecret(definition: Definition): string {
  const { encoding, prefix, keptPrefix } = definition.key;
  if (usesPublicKey(definition)) {
    if (encoding === 'text') return "the sender's public key, as PEM, a certificate or a JWK";
    return `the sender's public key, in ${encoding}${prefix ? ` after ${prefix}` : ''} or as PEM`;
  }
  if (encoding !== 'text') {
    return prefix
      ? `the ${encoding} after the optional ${prefix}, decoded`
      : `the secret decoded from ${encoding}`;
  }
  if (prefix) return `the secret as UTF-8, without its ${prefix}`;
  return keptPrefix ? `the whole secret as UTF-8, ${keptPrefix} included` : 'the secret as UTF-8';
}

/** How the secret becomes key bytes. Completes "The key is …". */
export function describeKey(definition: Definition): string {
  const { transform } = definition.key;
  return describeSecret(definition) + (transform ? `, ${describeTransforms(transform)}` : '');
}

/** What the signature covers of the body, as a sentence. Undefined where it covers all of it. */
export function describeUnsignedBody(definition: Definition): string | undefined {
  if (signsWholeBody(definition)) return undefined;
  const { message, timestamp, messageId } = definition;
  const listed = pairsIn(message).flatMap(({ from }) =>
    typeof from === 'object' && 'fields' in from ? from.fields : [],
  );
  const placed = [timestamp, messageId, ...sourcesOf(message).filter(isValuePart)]
    .filter((place) => !!place)
    .filter(isInBody)
    .map(shortName);
  const fields = [...new Set([...listed, ...placed])];
  return fields.length === 0
    ? 'The signature covers none of the body, so the body could have been changed.'
    : `The signature covers only these fields of the body: ${listOf(fields)}. The rest could have been changed.`;
}

function placeholder(part: Part): string {
  if (typeof part === 'string') return `{${part}}`;
  if ('text' in part) return part.text.replaceAll('\n', '\\n');
  if ('body' in part) return part.body === 'python-json' ? '{canonical JSON}' : `{body as ${part.body}}`;
  if ('value' in part) return `{${part.value}}`;
  if ('pairs' in part)
    return typeof part.pairs.from === 'object' && 'header' in part.pairs.from
      ? '{listed headers}'
      : '{names and values}';
  if ('of' in part)
    return `${part.before ?? ''}${part.transform.reduce((inner, name) => `${name}(${inner})`, describeLayout(part.of))}`;
  const name = shortName(part);
  return `${part.before ?? ''}{${name}}${part.after ?? ''}`;
}

/** As in `{id}.{timestamp}.{body}`. */
export const describeLayout = (message: readonly Part[]): string => message.map(placeholder).join('');
