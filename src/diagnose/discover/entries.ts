// Takes a header's or a field's text apart into values, each with the label and the list that it stands in.
import type { Picker } from '../../core/interpreter/places.ts';

export interface Entry extends Picker {
  value: string;
}

const DIGEST =
  /^(?:[\da-f]{40}|[\da-f]{64}|[\da-f]{96}|[\da-f]{128}|[\w+/-]{27}=?|[\w+/-]{43}=?|[\w+/-]{64}|[\w+/-]{86}(?:==)?)$/i;

export const looksLikeDigest = (text: string) => DIGEST.test(text);

// MD5, or the longer signature of a key pair. Many ids and tokens look the same.
const OTHER_SIGNATURE = /^(?:[\da-f]{32}|[\w+/-]{22}==|[\w+/-]{90,2048}={0,2})$/i;

export const mayBeSignature = (text: string) => DIGEST.test(text) || OTHER_SIGNATURE.test(text);

// `v1=`, `HMAC-SHA256 `, `v1,`, `signature="`, `{"sig": "`, `sha256(`, or only an opening quote
const LABEL = /^[{["' ]{0,3}(?:(?:[\w.-]{1,30} )?(?:[a-z][\w.-]{0,29}|\d)["']?(?:[=:,$(}] ?| )["'[]{0,2})?/i;
// `0x`, `v1_` or `sha256-`. An id such as `evt_…` begins in the same way, so only these words count.
const JOINED_LABEL = /^(?:0x|(?:v\d{1,2}|sig|hmac|(?:hmac[-_]?)?sha-?\d{1,3})[-_/.])/i;
// The key's id in `HMAC Yp3VzK8dQw1NsT6h:5f1d…`. It may be a credential, which a definition must not hold.
const TOKEN = /(?=[a-z]{0,15}\d)[a-z\d]{16}/i;
const CLOSING_MARKS = /["')\]}]{1,4}$/;

const NAMES_METHOD =
  /^(?:v?\d{1,2}[a-z]?|[hs]\d?|(?:[\w-]*[-_])?(?:sha|hmac|hs|mac|sig|hash|digest)[a-z_-]*\d{0,3})$/i;

/**
 * Whether the label before a digest may be a key's id or a salt, which the next delivery changes.
 * Such a digest is found by its position, which is right whether the label changes or not.
 */
function mayChange(label: string): boolean {
  const [, word = '', mark] = /([\w.-]+)([:$=,| ]) ?$/.exec(label) ?? [];
  if (!word || NAMES_METHOD.test(word)) return false;
  return mark === ':' || mark === '$' || /\d/.test(word) || /^[a-f]{6,}$/i.test(word);
}

/** An empty label is left out, as a definition leaves it out. */
function labelled(text: string, label: RegExp): Entry {
  const written = label.exec(text)?.[0] ?? '';
  const isBeforeDigest = mayBeSignature(text.slice(written.length));
  const prefix = TOKEN.test(written) || (isBeforeDigest && mayChange(written)) ? '' : written;
  const suffix = prefix && CLOSING_MARKS.exec(text.slice(prefix.length))?.[0];
  const value = text.slice(prefix.length, suffix ? -suffix.length : undefined);
  return { ...(prefix && { prefix }), ...(suffix && { suffix }), value };
}

/** The reading of the text that gives a digest, if one does. */
export function unlabel(text: string): Entry {
  const usual = labelled(text, LABEL);
  const readings = [{ value: text }, usual, labelled(text, JOINED_LABEL)];
  return readings.find(({ value }) => mayBeSignature(value)) ?? usual;
}

const SEPARATORS = [', ', ',', '; ', ';', '&', ' ', '|', '.', ':', '$', '#', '~', '='];
// These marks are part of base64, so they separate only after a time or before hex: `1783380000/3b19…`.
const MARK_OUTSIDE_BASE64 = /(?<=^\d{10,19})[/_-]|[/_-](?=[\da-f]{64,128}$)/;
const MOST_ENTRIES = 20;

const UUID = /(?<![\da-f])[\da-f-]{32,36}(?![\da-f])/i;

/** Whether the value is a digest or holds none, which shows that a list was split at the right mark. */
const isClean = (value: string) => mayBeSignature(value) || !/[\w+/-]{27}/.test(value.replace(UUID, ''));

/** The entries of a header that holds a digest. Any other header is one value, and a bearer token is a second. */
export function entriesOf(whole: string): Entry[] {
  const single = unlabel(whole);
  if (mayBeSignature(single.value)) return [single];
  const splitsWell = (separator: string) => {
    const values = whole.split(separator).map((entry) => unlabel(entry).value);
    return values.length > 1 && values.some(mayBeSignature) && values.every(isClean);
  };
  const separator = [...SEPARATORS, ...(MARK_OUTSIDE_BASE64.exec(whole) ?? [])].find(splitsWell);
  if (!separator) return [{ value: whole }, ...(single.prefix === 'Bearer ' ? [single] : [])];
  const spaces = /^. $/.test(separator) && !/[\w:] /.test(whole);
  return whole.split(separator, MOST_ENTRIES).map((text, position) => {
    const entry = unlabel(text);
    const isNamed = /\w/.test(entry.prefix ?? '');
    return { separator, ...(spaces && { spaces }), ...(!isNamed && { position }), ...entry };
  });
}
