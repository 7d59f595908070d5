// A form that a paste shows only as its decoded fields.

import { bytesAsText, textAsBytes } from './raw-bytes.ts';
import { replaceEach } from './rewrite.ts';

export type Field = readonly [name: string, value: string];

/** Encoders disagree on a space, and on which punctuation they leave as it is. The likeliest comes first. */
const ENCODERS = [
  { space: '+', keeps: '' },
  { space: '+', keeps: '*' },
  { space: '+', keeps: '~' },
  { space: '+', keeps: '*~' },
  { space: '%20', keeps: '~' },
  { space: '%20', keeps: "*~!'()" },
];

export function percentEncoded(text: string, { space, keeps } = { space: '+', keeps: '~' }): string {
  return replaceEach(bytesAsText(textAsBytes(text)), /[^\w.-]/g, ([byte]) => {
    if (byte === ' ') return space;
    if (keeps.includes(byte)) return byte;
    return `%${(byte.charCodeAt(0) & 0xff).toString(16).toUpperCase().padStart(2, '0')}`;
  });
}

/** The form as each encoder would write it. */
export function formEncodings(fields: readonly Field[]): string[] {
  const encoded = (encoder: (typeof ENCODERS)[number]) =>
    fields.map((field) => field.map((text) => percentEncoded(text, encoder)).join('=')).join('&');
  return [...new Set(ENCODERS.map(encoded))];
}
