import type { Definition, Values } from '../../core/definition/definition.ts';
import {
  bodyFormOf,
  headerFamilies,
  placesOf,
  sendsSeveralSignatures,
  signsMethod,
  signsUrl,
} from '../../core/definition/traits.ts';
import { HooksleuthError } from '../../core/failure.ts';
import type { SchemeChoice } from '../../senders/choice.ts';
import { publisher } from '../../senders/publisher.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import type { Custom } from '../custom/form.ts';
import { type BodyDraft, textBody } from '../fields/body-draft.ts';
import { contentTypeFor, hasKeyIdField, headerFields } from './headers.ts';
import { carriedSignature, carriedStamps, type Stamps, stampEdits } from './stamps.ts';

/** The playground's fields, as they are on screen. */
export interface Draft {
  scheme: Scheme;
  /** Set for a scheme of the person's own. */
  custom?: Custom;
  /** For a public-key scheme, a private key signs and a public key checks. */
  secrets: string[];
  /** Where it is known. The two halves of an Ed25519 pair look alike. */
  keyKinds: Record<string, 'private' | 'public'>;
  timestamp: string;
  id: string;
  /** Empty for the key's own id, or else a made-up one. */
  keyId: string;
  /** What the receiver knows and the request lacks. */
  values: Values;
  /** The time and the id that the body or the URL holds, for a scheme that has them there. */
  carried: Stamps;
  url: string;
  method: string;
  /** Those that the request has before it is signed. */
  headers: Record<string, string>;
  body: BodyDraft;
  /** Empty for the scheme's own names. */
  headerNames: string;
  expected: string;
  /** What the person chose, and did not just take from the example. */
  chosen: { timestamp: boolean; id: boolean };
}

/** What differs from the scheme's example. The scheme is given by its id. */
export type Edits = Partial<
  Omit<Draft, 'scheme' | 'chosen' | 'carried'> & {
    scheme: string;
    /** Laid over `headers`. Each counts only while the scheme has a field for it. */
    typedHeaders: Record<string, string>;
  }
>;

/** On our site, the one main scheme that has an id, a timestamp and several secrets. */
const OPENING_SCHEME = publisher?.id ?? 'standard-webhooks';

/** `schemes` are those that the page was given. Its Custom scheme counts until the form is edited. */
export function schemeFor(
  { scheme: id = OPENING_SCHEME, custom }: Edits,
  schemes: readonly Scheme[],
): Pick<Draft, 'scheme' | 'custom'> {
  const scheme = schemes.find((each) => each.id === id);
  if (!scheme) throw new HooksleuthError('unknown-scheme', `This page has no scheme ${id}.`);
  if (id !== WORKED_OUT.id) return { scheme };
  const own = custom ?? { scheme, form: { base: scheme.definition, changed: {} } };
  return { scheme: own.scheme, custom: own };
}

function headersFor(scheme: Scheme, edits: Edits, body: BodyDraft): Draft['headers'] {
  const { definition, example } = scheme;
  const { 'content-type': _, ...exampleHeaders } = example.headers;
  const given = { 'content-type': contentTypeFor(scheme, body), ...(edits.headers ?? exampleHeaders) };
  const withTyped = { ...given, ...edits.typedHeaders };
  const shown = headerFields(definition, withTyped);
  return {
    ...given,
    ...Object.fromEntries(Object.entries(withTyped).filter(([name]) => shown.includes(name))),
  };
}

/** The example's body and URL, with its time and its id written in where they belong there and are not yet. */
function exampleCarriers({ definition, example }: Scheme) {
  const given = { body: textBody(example.body), url: example.url ?? '' };
  const { timestamp, id } = carriedStamps(definition, given);
  const lacking = { timestamp: timestamp ? undefined : example.timestamp, id: id ? undefined : example.id };
  const { body = given.body, url = given.url } = stampEdits(definition, given, lacking);
  return { body, url };
}

/** A field that the person has not touched follows the scheme's example. One that the scheme lacks counts for nothing. */
export function toDraft(edits: Edits, schemes: readonly Scheme[]): Draft {
  const { scheme, custom } = schemeFor(edits, schemes);
  const { example, definition } = scheme;
  const usual = exampleCarriers(scheme);
  const { secrets = [example.signingSecret], body = usual.body } = edits;
  const url = readsUrl(definition) ? (edits.url ?? usual.url) : '';
  const carried = carriedStamps(definition, { body, url });
  const isOnlyQuery = !signsUrl(definition) && url !== '' && body.content.length === 0;
  const isChosen = (name: keyof Stamps) =>
    (name in carried ? (edits.body ?? edits.url) : edits[name]) !== undefined;
  return {
    scheme,
    custom,
    secrets: sendsSeveralSignatures(definition) ? secrets : secrets.slice(0, 1),
    keyKinds: { [example.secret]: 'public', [example.signingSecret]: 'private', ...edits.keyKinds },
    timestamp: edits.timestamp ?? carried.timestamp ?? example.timestamp ?? '',
    id: edits.id ?? carried.id ?? example.id ?? '',
    keyId: (hasKeyIdField(definition) && edits.keyId) || '',
    values: { ...example.values, ...edits.values },
    carried,
    url,
    method:
      (signsMethod(definition) ? edits.method : undefined) ??
      (isOnlyQuery ? 'GET' : example.method) ??
      'POST',
    headers: headersFor(scheme, edits, body),
    body,
    headerNames: headerFamilies(definition).find((family) => family === edits.headerNames) ?? '',
    expected: edits.expected ?? carriedSignature(definition, { body, url }),
    chosen: { timestamp: isChosen('timestamp'), id: isChosen('id') },
  };
}

/** The URL is signed, or some of the sender's requests have their signed values in its query. */
export const readsUrl = (definition: Definition) =>
  signsUrl(definition) ||
  bodyFormOf(definition) === 'form-payload' ||
  placesOf(definition).some(({ or = [] }) => or.some((place) => 'query' in place));

/** False for a redirect, whose signed values are all in its URL. */
export const hasBody = ({ scheme, body }: Draft) =>
  scheme.example.method !== 'GET' || signsMethod(scheme.definition) || body.content.length > 0;

/** What a link or the library takes for the draft's scheme. */
export const choiceOf = ({ scheme, custom }: Draft): SchemeChoice => (custom ? scheme.definition : scheme.id);
