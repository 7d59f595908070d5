// Where a sender signs decoded fields, people log those fields, and not the request. The request can be written again from them.

import { toBytes, toText } from '../../core/bytes.ts';
import type { JsonPath, Place } from '../../core/definition/definition.ts';
import { formFields } from '../../core/interpreter/forms.ts';
import { PlaceReader } from '../../core/interpreter/places.ts';
import { queryFields } from '../../core/interpreter/url.ts';
import { type JsonDocument, parseJsonBody, stringValue } from '../../core/json/parse.ts';
import { findToken, readField } from '../../core/json/path.ts';
import { writeJson } from '../../core/json/write.ts';
import { isForm } from '../../core/request.ts';
import { formFieldsOf, isSignatureName, type Paste } from '../../paste/index.ts';
import { detectSchemes } from '../../senders/detect.ts';
import { schemes } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { allTextOf } from '../text/surroundings.ts';

/** No sender's fields come near this, and a longer body is not worth parsing twice. */
const LONGEST = 500_000;

const SIGNED_IN_QUERY = schemes.filter(({ definition }) => 'query' in definition.signature);

const GUESS = 'The request was written again from its logged fields.';

const SEVERAL_RECORDS = {
  id: 'several-requests',
  message: 'The event holds more than one record. The first was read.',
};

const rewritten = (paste: Paste, body: string, more: Partial<Paste> = {}): Paste => ({
  ...paste,
  ...more,
  format: 'logged fields',
  body: { ...paste.body, bytes: toBytes(body), state: 'parsed' },
  otherBodies: undefined,
  guesses: [...(paste.guesses ?? []), GUESS],
});

/** A body is held as a value, or as a string of JSON. */
function bodyAt(json: JsonDocument, path: JsonPath): string[] {
  const token = findToken(json, path);
  if (!token.ok || token.value === undefined) return [];
  const written = writeJson(json, { comma: ',', colon: ':' }, token.value);
  return [written.startsWith('"') ? stringValue(written) : written];
}

const holdsSignature = (body: string, { definition }: Scheme) =>
  new PlaceReader({ headers: [], body }).required(definition.signature).ok;

/** From a platform's event, or a call to the sender's API, that holds the request's parts. */
function fromWrapper(paste: Paste, json: JsonDocument, sender: Scheme): Paste[] {
  const { bodies = [], headers: wanted = {} } = sender.loggedAs ?? {};
  const headers = Object.entries(wanted).flatMap(([header, field]) => {
    const value = readField(json, [field]);
    return value.ok && value.value ? [[header.toLowerCase(), value.value] as const] : [];
  });
  return bodies.flatMap((path) => {
    const hasMore = path.includes(0) && bodyAt(json, path.with(path.indexOf(0), 1)).length > 0;
    const notes = hasMore ? [...paste.notes, SEVERAL_RECORDS] : paste.notes;
    return bodyAt(json, path)
      .filter((body) => headers.length > 0 || holdsSignature(body, sender))
      .map((body) => rewritten(paste, body, { headers, notes }));
  });
}

const nameOf = (place: Place) => ('form' in place ? place.form : 'query' in place ? place.query : undefined);

/** A signature that may stand in several places is read wherever it is. */
function hasFieldsOf({ definition: { signature }, alongside }: Scheme, fields: URLSearchParams): boolean {
  const names = [signature, ...(alongside ?? [])].map(nameOf);
  return !signature.or && !!alongside && names.every((name) => name !== undefined && fields.has(name));
}

function fromFields(paste: Paste, fields: URLSearchParams, sender: Scheme): Paste[] {
  if (!hasFieldsOf(sender, fields)) return [];
  return 'query' in sender.definition.signature
    ? [rewritten(paste, '', { method: 'GET', url: `/?${fields}` })]
    : [rewritten(paste, String(fields))];
}

/** `subject=Order 1&sign=kPb+xQ==`, as a form is logged once it is decoded. */
function decodedFields(paste: Paste): URLSearchParams {
  const line =
    allTextOf(paste)
      .split('\n')
      .find((each) => each.split('&', 4).length === 4) ?? '';
  const pairs = line
    .slice(Math.max(0, line.search(/\b\w{1,100}=/)))
    .trim()
    .split(/&(?=\w+=)/);
  return new URLSearchParams(
    pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.replace(/^[^=]*=?/, '')]),
  );
}

/** An answer to the call may follow, after a blank line. */
function jsonIn(text: string): JsonDocument | undefined {
  return [text, text.split(/\n\s*\n/, 1)[0] ?? ''].map((each) => parseJsonBody(each)).find((json) => json.ok)
    ?.value;
}

/** A page's script may post a signed query's fields to its own server, as JSON. */
function fromPostedFields(paste: Paste, senders: readonly Scheme[]): Paste | undefined {
  // A delivery that is signed in its own right may tell of such fields.
  if (paste.headers.some(([name]) => isSignatureName(name))) return undefined;
  const text = toText(paste.body?.bytes ?? '');
  // Looking for the field's name first saves parsing a body that cannot hold it.
  const possible = senders.filter(
    ({ definition: { signature } }) => 'query' in signature && text.includes(`"${signature.query}"`),
  );
  const json = possible.length > 0 ? jsonIn(text) : undefined;
  if (!json) return undefined;
  const fields = new URLSearchParams(formFieldsOf(json));
  const [posted] = possible.flatMap((sender) => fromFields(paste, fields, sender));
  return posted && detectSchemes({ ...paste, body: text }).named.length === 0 ? posted : undefined;
}

/** The paste as the request that it was logged from, or else as it is. */
export function withFieldsAsSent(paste: Paste, chosen?: Scheme): Paste {
  const { body, headers, url } = paste;
  if ((body?.bytes.length ?? 0) > LONGEST) return paste;
  if (headers.length > 0 && !isForm(headers))
    return fromPostedFields(paste, chosen ? [chosen] : SIGNED_IN_QUERY) ?? paste;
  const senders = chosen ? [chosen] : schemes;
  const json = body && jsonIn(toText(body.bytes));
  if (json) {
    const fields = new URLSearchParams(formFieldsOf(json));
    const readings = senders.flatMap((sender) => [
      ...fromWrapper(paste, json, sender),
      ...fromFields(paste, fields, sender),
    ]);
    return readings[0] ?? paste;
  }
  if (headers.length > 0) return paste;
  const [fields, sent] = [url ? queryFields(url) : decodedFields(paste), formFields(body?.bytes ?? '')];
  const misplaced = senders.filter(
    (sender) => 'form' in sender.definition.signature && !hasFieldsOf(sender, sent),
  );
  return misplaced.flatMap((sender) => fromFields(paste, fields, sender))[0] ?? paste;
}
