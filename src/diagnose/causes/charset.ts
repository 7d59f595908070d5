import { toExactText, toText } from '../../core/bytes.ts';
import { replaceUnits } from '../../core/json/write.ts';
import { bodyStep, type Cause, type Step } from '../search/cause.ts';
import {
  BEYOND_ASCII,
  latin1Text,
  latin1ToWindows1252,
  lowBytes,
  utf16Bytes,
  windows1252ToLatin1,
} from '../text/single-byte.ts';
import { utf16Of } from '../text/utf16.ts';

/** What the text was before its UTF-8 was read one byte to a character, if that is what happened to it. */
function undoMojibake(text: string): { original: string; reading: string } | undefined {
  // Each character has become two or more, the first of them in this range.
  if (!/[\u00c2-\u00f4][^\0-\x7f]/.test(text)) return undefined;
  const latin1 = windows1252ToLatin1(text);
  const original = /[\u0100-\uffff]/.test(latin1) ? undefined : toExactText(lowBytes(latin1));
  return original ? { original, reading: latin1 === text ? 'Latin-1' : 'Windows-1252' } : undefined;
}

function* repairs(text: string): Iterable<Step> {
  let found = undoMojibake(text);
  for (const times of ['', ' twice', ' three times']) {
    if (!found) return;
    yield bodyStep(`the body before its UTF-8 was misread as ${found.reading}${times}`, found.original, true);
    found = undoMojibake(found.original);
  }
}

/** One stand-in for each character that does not fit, a surrogate pair counting as one. */
const squeeze = (text: string, beyond: RegExp, standIn: string) =>
  replaceUnits(text, beyond, (unit) => (unit >= '\udc00' && unit <= '\udfff' ? '' : standIn));

const MOST_CUTS = 600;

/** Where a chunk could end in the middle of a character. Round positions come first, as streams often cut there. */
function cutsInsideCharacters(bytes: Uint8Array): number[] {
  const round: number[] = [];
  const other: number[] = [];
  for (let cut = 1; cut < bytes.length; cut++) {
    const continuesCharacter = ((bytes[cut] ?? 0) & 0xc0) === 0x80;
    const cuts = cut % 1024 === 0 ? round : other;
    if (continuesCharacter && cuts.length < MOST_CUTS) cuts.push(cut);
  }
  return [...round, ...other];
}

export const charset: Cause = {
  id: 'charset',
  layer: 'body',
  field: 'body',
  title: 'The body went through the wrong character set',
  fix: 'Hash the bytes as they arrived. If you must turn them into text and back, name UTF-8 both times.',
  tried: 'Latin-1, Windows-1252 and ASCII in place of UTF-8',
  follows: ['json-reserialized'],

  *common({ body: { bytes, text }, bodyIsFinal }) {
    const utf16 = utf16Of(bytes);
    if (utf16)
      yield bodyStep('the body turned from UTF-16 into UTF-8', new TextDecoder(utf16).decode(bytes), true);
    else if (text === undefined) {
      yield bodyStep('the body turned from Windows-1252 into UTF-8', latin1ToWindows1252(latin1Text(bytes)));
      yield bodyStep('the body turned from Latin-1 into UTF-8', latin1Text(bytes));
      yield bodyStep('the body read as UTF-8, with U+FFFD for each invalid byte', toText(bytes));
    } else if (BEYOND_ASCII.test(text)) {
      yield* repairs(text);
      if (!bodyIsFinal) return;
      yield bodyStep("the body cut to one byte a character, as Node's latin1 and ascii do", lowBytes(text));
      yield bodyStep(
        'the body as ASCII, with ? for every other character',
        squeeze(text, /[^\0-\x7f]/g, '?'),
      );
    }
  },

  *rare({ body: { bytes, text }, bodyIsFinal }, { signer }) {
    if (text === undefined) return;
    if (bodyIsFinal)
      yield bodyStep('the body as UTF-16, as .NET’s Encoding.Unicode writes', utf16Bytes(text));
    if (!BEYOND_ASCII.test(text)) return;

    const misread = latin1Text(bytes);
    const eachHighByte = (standIn: string) => replaceUnits(misread, /[\x80-\xff]/g, () => standIn);
    const oneByteEach = (narrowed: string) => lowBytes(squeeze(narrowed, /[\u0100-\uffff]/g, '?'));
    yield bodyStep('the body with its UTF-8 misread as Latin-1', misread);
    yield bodyStep('the body with its UTF-8 misread as Windows-1252', latin1ToWindows1252(misread));
    yield bodyStep('the body as Latin-1, with ? for what does not fit', oneByteEach(text));
    yield bodyStep(
      'the body as Windows-1252, with ? for what does not fit',
      oneByteEach(windows1252ToLatin1(text)),
    );
    // Against the sender's signature, this would pass text that was added later as a fault of encoding.
    if (signer === 'receiver') {
      yield bodyStep(
        'the body as ASCII, with every other character dropped',
        squeeze(text, /[^\0-\x7f]/g, ''),
      );
    }
    yield bodyStep(
      'the body as ASCII, with ? for each UTF-16 unit',
      replaceUnits(text, /[^\0-\x7f]/g, () => '?'),
    );
    yield bodyStep('the body read as ASCII, with ? for every other byte', eachHighByte('?'));
    yield bodyStep('the body read as ASCII, with U+FFFD for every other byte', eachHighByte('\ufffd'));
    yield bodyStep(
      "the body with each byte's top bit cleared, as Node's toString('ascii') does",
      bytes.map((byte) => byte & 0x7f),
    );
  },

  *remote({ body: { bytes, text }, bodyIsFinal }, { signer }) {
    if (text === undefined || !bodyIsFinal || signer !== 'receiver') return;
    for (const cut of cutsInsideCharacters(bytes)) {
      const how =
        'the body with one character split between two chunks, which were each decoded by themselves';
      yield bodyStep(how, toText(bytes.subarray(0, cut)) + toText(bytes.subarray(cut)));
    }
  },
};
