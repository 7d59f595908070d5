// Plays the steps that the code takes on a made-up delivery. Text and bytes are both strings of Latin-1 characters.
import { base64, hex } from '@scure/base';
import { realOptions } from '../follow/options.ts';
import type { Step } from '../follow/steps.ts';
import { plainHeaderName } from '../follow/truth.ts';
import type { Data, Value } from '../follow/values.ts';
import type { Sender } from '../senders.ts';

/** Its base64 has a plus sign, a slash and padding, and its hex has letters. */
export const DIGEST = `\xfb\xef\xff${'\x1a\xc3\x07\x9d'.repeat(7)}\x5e`;
export const TIMESTAMP = '1783380000';
export const MESSAGE_ID = 'sample-id';

const bytesOf = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const toHex = (text: string) => hex.encode(bytesOf(text));
const toBase64 = (text: string) => base64.encode(bytesOf(text));
const toUrlSafe = (text: string) => toBase64(text).replaceAll('+', '-').replaceAll('/', '_');

const ENCODERS: Record<string, (text: string) => string> = {
  hex: toHex,
  'hex-upper': (text) => toHex(text).toUpperCase(),
  'hex-dashed': (text) => [...text].map(toHex).join('-').toUpperCase(),
  base64: toBase64,
  'base64-unpadded': (text) => toBase64(text).replaceAll('=', ''),
  'base64-line': (text) => `${toBase64(text)}\n`,
  base64url: (text) => toUrlSafe(text).replaceAll('=', ''),
  'base64url-padded': toUrlSafe,
};

export const encode = (text: string, encoding: string) => ENCODERS[encoding]?.(text);

/** As the most lenient decoder would. Anything but the digest's own spelling decodes to something else. */
function decode(text: string, encoding: string): string {
  const spellings = Object.keys(ENCODERS).filter((name) => name.startsWith(encoding.replace('url', '')));
  return spellings.some((name) => encode(DIGEST, name) === text) ? DIGEST : `not ${text}`;
}

function split(text: string, separator: string, most: unknown): string[] {
  const pieces = text.split(separator);
  if (typeof most !== 'number' || most < 1 || pieces.length <= most) return pieces;
  return [...pieces.slice(0, most - 1), pieces.slice(most - 1).join(separator)];
}

type Played = string | string[];

function playOnText(text: string, { does, with: [a, b] }: Step): Played | undefined {
  switch (does) {
    case 'convert':
    case 'charset':
    case 'each':
      return text;
    case 'number':
      // As `parseInt` does.
      return /^\d+/.exec(text)?.[0] ?? text;
    case 'described':
      return `b'${text}'`;
    case 'encode':
      return encode(text, String(a));
    case 'decode':
      return decode(text, String(a));
    case 'trim':
      return text === DIGEST ? text : text.trim();
    case 'lower':
      return text.toLowerCase();
    case 'upper':
      return text.toUpperCase();
    case 'replace':
      return text.replaceAll(String(a), String(b));
    case 'strip-prefix':
      return text.startsWith(String(a)) ? text.slice(String(a).length) : text;
    case 'slice':
      return text.slice(Number(a), b === undefined ? undefined : Number(b));
    case 'split':
      return split(text, String(a), b);
    case 'partition':
      return split(text, String(a), 2).toSpliced(1, 0, String(a));
    default:
      return undefined;
  }
}

const MOST_CANDIDATES = 32;

/** All that a value may be after one step. Undefined if the step cannot be played. */
function play(value: Played, step: Step): Played[] | undefined {
  if (typeof value === 'string') {
    const next = playOnText(value, step);
    return next === undefined ? undefined : [next];
  }
  if (step.does === 'each') return value;
  return step.does === 'pick' ? [value.at(Number(step.with[0])) ?? ''] : undefined;
}

export function playSteps(start: string[], steps: readonly Step[]): string[] | undefined {
  let candidates: Played[] = start;
  for (const step of steps) {
    const next = candidates.map((candidate) => play(candidate, step));
    if (!next.every((one) => !!one)) return undefined;
    candidates = next.flat();
    if (candidates.length > MOST_CANDIDATES || candidates.some(({ length }) => length > 1000))
      return undefined;
  }
  return candidates.flat();
}

export const signatureOf = (sender: Sender) => encode(DIGEST, sender.recipe?.encoding ?? '') ?? '';

/** The header as the sender would send it. */
export function sampleHeader(sender: Sender, asked: string): string | undefined {
  const values = (name: string) => {
    if (name === 'event id') return MESSAGE_ID;
    return name === 'hex' || name.startsWith('base64') ? signatureOf(sender) : TIMESTAMP;
  };
  return sender.shapes.get(plainHeaderName(asked))?.replace(/<([^>]+)>/g, (_, name: string) => values(name));
}

function startOf(sender: Sender, { origin }: Data): string[] | undefined {
  if (origin.from === 'digest') return [DIGEST];
  if (origin.from === 'literal') return [String(origin.value)];
  if (origin.from === 'header')
    return [sampleHeader(sender, origin.asked)].filter((text) => text !== undefined);
  if (origin.from !== 'joined') return undefined;
  return origin.parts.reduce<string[] | undefined>(
    (heads, part) => {
      const tails = replay(sender, part);
      return tails && heads?.flatMap((head) => tails.map((tail) => head + tail)).slice(0, MOST_CANDIDATES);
    },
    [''],
  );
}

/** Every text that the value may be for the made-up delivery. Undefined if that cannot be told. */
export function replay(sender: Sender, value: Value): string[] | undefined {
  const results = realOptions(value).map((option) => {
    if (option.kind === 'list') return replay(sender, { kind: 'either', options: option.items });
    const start = option.kind === 'data' ? startOf(sender, option) : undefined;
    return option.kind === 'data' && start?.length ? playSteps(start, option.steps) : undefined;
  });
  return results.length > 0 && results.every((one) => !!one) ? results.flat() : undefined;
}
