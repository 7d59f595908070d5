// From the Custom form to a definition. Whatever no field shows stays as the loaded definition had it.
import { examineDefinition } from '../../core/definition/check.ts';
import type { Definition, Part, Place } from '../../core/definition/definition.ts';
import { isHeaderPlace, sourcesOf } from '../../core/definition/traits.ts';
import { customScheme, type Scheme } from '../../senders/scheme.ts';
import { WORKED_OUT } from '../../senders/worked-out.ts';
import { type FormFault, formFaultOf } from './faults.ts';
import { type Fields, fieldsFor, inHeader, SIGNATURE_COUNTS } from './fields.ts';
import { readTemplate } from './template.ts';

export interface CustomForm {
  /** The definition that was loaded or worked out. */
  base: Definition;
  /** The fields that the person has changed since. */
  changed: Partial<Fields>;
  /** The `$schema` of the file that it was loaded from. */
  schemaUrl?: string;
}

/** The form, with what it gives. While it has a fault, `scheme` is the one that it started from. */
export interface Custom {
  form: CustomForm;
  scheme: Scheme;
  fault?: FormFault;
}

export const STARTING_FORM: CustomForm = {
  base: {
    formatVersion: 2,
    ...WORKED_OUT,
    algorithm: 'hmac-sha256',
    key: { encoding: 'text' },
    encoding: 'hex',
    signature: { header: 'X-My-Signature' },
    timestamp: { header: 'X-My-Timestamp', unit: 'seconds', tolerance: 300 },
    message: ['timestamp', { text: '.' }, 'body'],
  },
  changed: {},
};

export const fieldsOf = ({ base, changed }: CustomForm): Fields => ({ ...fieldsFor(base), ...changed });

export const isStaticToken = ({ algorithm }: Fields) => algorithm === 'static-token';

const LONGEST_ID = 40;

/** "Café Pay" gives `cafe-pay`. A name with no Latin letter gives ''. */
const idFor = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+/, '')
    .slice(0, LONGEST_ID)
    .replace(/-$/, '');

function messageOf(form: CustomForm): unknown[] {
  if (isStaticToken(fieldsOf(form))) return [];
  const { base, changed } = form;
  return changed.template === undefined ? base.message : readTemplate(changed.template, base.message);
}

/** Whether the scheme has a timestamp, or an id. Its place may be signed some other way than by name, and then stays. */
export function hasStamp(form: CustomForm, stamp: 'timestamp' | 'id'): boolean {
  const { timestamp, messageId, message } = form.base;
  const namesIt = (part: Part) => sourcesOf([part]).includes(stamp);
  const known: unknown[] = [stamp, ...message.filter(namesIt)];
  const hasPlace = !!(stamp === 'id' ? messageId : timestamp) && !isStaticToken(fieldsOf(form));
  return messageOf(form).some((part) => known.includes(part)) || (hasPlace && !message.some(namesIt));
}

const OUTSIDE_HEADERS = { json: undefined, query: undefined, form: undefined, claim: undefined };

/** With no header named, a place in the body or the query stays as it is. */
function placeIn(header: string, base: Place | undefined): Partial<Place> {
  if (!header.trim() && base && !isHeaderPlace(base)) return base;
  return { ...base, ...OUTSIDE_HEADERS, header: header.trim() };
}

function signatureOf(base: Definition['signature'], fields: Fields) {
  const isSeveral = fields.signatures === SIGNATURE_COUNTS[1];
  return {
    ...placeIn(fields.signatureHeader, base),
    prefix: fields.signatureLabel || undefined,
    separator: fields.separator || undefined,
    several: isSeveral === !!base.several ? base.several : isSeveral || undefined,
  };
}

const isSameHeader = (a = '', b = '') => a.trim() !== '' && a.trim().toLowerCase() === b.trim().toLowerCase();

/** A value in the signature's header shares its separator. One in another header keeps its own. */
function stampPlace(header: string, place: Place | undefined, base: Definition, fields: Fields) {
  const before = inHeader(place);
  const own = isSameHeader(before.header, inHeader(base.signature).header) ? undefined : before.separator;
  const separator = isSameHeader(header, fields.signatureHeader) ? fields.separator || undefined : own;
  return { ...placeIn(header, place), separator };
}

function timestampOf(base: Definition, fields: Fields) {
  const seconds = Number(fields.tolerance);
  // Text that is no number stays, for the check to refuse.
  const tolerance = Number.isFinite(seconds) ? seconds : fields.tolerance;
  return {
    ...stampPlace(fields.timestampHeader, base.timestamp, base, fields),
    prefix: fields.timestampLabel || undefined,
    unit: fields.unit,
    tolerance: fields.tolerance.trim() ? tolerance : null,
  };
}

export function definitionOf(
  form: CustomForm,
): { ok: true; value: Definition } | { ok: false; fault: FormFault } {
  const { base } = form;
  const fields = fieldsOf(form);
  const keepsId = fields.name === base.name && base.id !== WORKED_OUT.id;
  const definition = {
    ...base,
    id: keepsId ? base.id : idFor(fields.name) || base.id,
    name: fields.name.trim(),
    algorithm: fields.algorithm,
    key: { ...base.key, encoding: fields.keyEncoding, prefix: fields.keyPrefix || undefined },
    encoding: isStaticToken(fields) ? 'text' : fields.encoding,
    signature: signatureOf(base.signature, fields),
    timestamp: hasStamp(form, 'timestamp') ? timestampOf(base, fields) : undefined,
    messageId: hasStamp(form, 'id') ? stampPlace(fields.idHeader, base.messageId, base, fields) : undefined,
    message: messageOf(form),
  };
  // Writing it as JSON drops whatever is undefined.
  const examined = examineDefinition(JSON.parse(JSON.stringify(definition)));
  return examined.ok ? examined : { ok: false, fault: formFaultOf(examined, fields) };
}

export function customOf(form: CustomForm): Custom {
  const definition = definitionOf(form);
  return definition.ok
    ? { form, scheme: customScheme(definition.value) }
    : { form, scheme: customScheme(form.base), fault: definition.fault };
}
