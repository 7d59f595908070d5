// A link or a vector, as the playground's fields.
import type { Definition } from '../../core/definition/definition.ts';
import { signedHeaderNames } from '../../core/definition/header-specs.ts';
import {
  hasEnvelope,
  headerFamilyOf,
  isHeaderPlace,
  isMessageSignature,
} from '../../core/definition/traits.ts';
import {
  type HeaderList,
  headerValue,
  listHeaders,
  type WebhookRequest,
  withoutHeaders,
} from '../../core/request.ts';
import { inspect, verifyWith } from '../../core/verify.ts';
import type { SharedCase } from '../../formats/share-link.ts';
import { type Vector, vectorBody } from '../../formats/vector-file.ts';
import { getScheme } from '../../senders/choice.ts';
import { type Scheme, WORKED_OUT } from '../../senders/index.ts';
import type { Opened } from '../case/held-case.ts';
import { customOf } from '../custom/form.ts';
import { editable, textBody } from '../fields/body-draft.ts';
import type { Edits } from './draft.ts';
import { contentTypeFor, signatureHeaders, signsContentType, writtenHeaders } from './headers.ts';
import { stampPlaces, valueAt } from './stamps.ts';

/** The headers that go under Expected. A message signature brings all that it lists, but the content type has a field. */
const expectedHeaders = (definition: Definition, headers: HeaderList) =>
  isMessageSignature(definition)
    ? signedHeaderNames(definition, headers).filter((name) => name !== 'content-type')
    : signatureHeaders(definition, headers);

/** A header's value alone, unless its name is needed: to tell several apart, or to have its label checked too. */
function expectedIn({ definition }: Scheme, request: WebhookRequest, withNames: boolean): string | undefined {
  // One in the body or the URL is read from there, so that it follows an edit.
  if (!isHeaderPlace(definition.signature)) return undefined;
  const names = expectedHeaders(definition, request.headers);
  const sent = request.headers.filter(([name]) => names.includes(name));
  const isNamed = withNames || sent.length > 1 || isMessageSignature(definition);
  return sent.map(([name, value]) => (isNamed ? `${name}: ${value}` : value)).join('\n');
}

/** The timestamp and the id that the headers have, or the token or the message signature in them. */
async function stampsIn({ definition, example }: Scheme, request: WebhookRequest) {
  const options = { secrets: [], values: example.values };
  const [claim] = hasEnvelope(definition)
    ? (await inspect(definition, { ...request, url: request.url ?? example.url }, options)).claims
    : [];
  return stampPlaces(definition).flatMap(([name, place]) => {
    if (isHeaderPlace(place)) return [[name, valueAt(definition, request, place)] as const];
    const claimed = 'claim' in place ? claim?.reader.required(place) : undefined;
    return claimed?.ok ? [[name, claimed.value] as const] : [];
  });
}

function fieldsFromRequest(scheme: Scheme, request: WebhookRequest): Edits {
  const { definition } = scheme;
  const { url, method, headers } = request;
  const body = textBody(editable(request.body));
  // The content type follows the body, unless this request's signature depends on another.
  const type = headerValue(headers, 'content-type');
  const isOwnType = signsContentType(definition) && type !== contentTypeFor(scheme, body);
  const left = [
    ...writtenHeaders(definition, headers),
    ...expectedHeaders(definition, headers),
    'content-type',
  ];
  return {
    ...(scheme.group === 'custom'
      ? { scheme: WORKED_OUT.id, custom: customOf({ base: definition, changed: {} }) }
      : { scheme: scheme.id }),
    url,
    method,
    headers: {
      ...Object.fromEntries(withoutHeaders(headers, left)),
      ...(isOwnType && { 'content-type': type }),
    },
    headerNames: headerFamilyOf(definition, headers),
    body,
  };
}

export async function fieldsFromLink(shared: SharedCase): Promise<Edits> {
  const { headers, secrets, body = new Uint8Array(), url, method, values, expected } = shared;
  const scheme = getScheme(shared.scheme);
  const request = { url, method, headers: listHeaders(headers), body };
  const signing = secrets.map((secret) =>
    secret === scheme.example.secret ? scheme.example.signingSecret : secret,
  );
  return {
    ...fieldsFromRequest(scheme, request),
    // A link to a recipe has no time or id, and takes the example's.
    ...Object.fromEntries((await stampsIn(scheme, request)).filter(([, value]) => value)),
    values,
    secrets: signing.length > 0 ? signing : [''],
    expected: expected ?? expectedIn(scheme, request, false),
  };
}

/** A vector that can be signed again opens with what signs it, and any other with what the receiver holds. */
export async function openVector(schemeId: string, vector: Vector): Promise<Opened<Edits>> {
  const { url, method, sign, secretIndex = 0 } = vector;
  const scheme = getScheme(schemeId);
  const request = { url, method, headers: listHeaders(vector.headers), body: vectorBody(vector) };
  const verification = await verifyWith(scheme.definition, request, vector);
  const refusal = verification.ok
    ? ''
    : ` A receiver refuses it with ${verification.code}. ${verification.message}`;
  const secrets = sign?.secrets ?? vector.secrets.slice(secretIndex, secretIndex + 1);
  return {
    fields: {
      ...fieldsFromRequest(scheme, request),
      ...Object.fromEntries(await stampsIn(scheme, request)),
      keyId: sign?.keyId,
      values: vector.values,
      secrets,
      keyKinds: Object.fromEntries(secrets.map((secret) => [secret, sign ? 'private' : 'public'])),
      expected: expectedIn(scheme, request, !verification.ok),
    },
    notice: {
      text: `Vector ${vector.slug}: ${vector.comment}${refusal}`,
      tone: refusal ? 'warn' : undefined,
    },
  };
}
