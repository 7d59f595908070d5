// Whether the code's digest and the header's signature are in the same form when they are compared.

import { textOf } from '../follow/literals.ts';
import { realOptions } from '../follow/options.ts';
import { leavesOf } from '../follow/parts.ts';
import type { HandMadeCheck } from '../follow/run.ts';
import { stepOf } from '../follow/steps.ts';
import { type Data, isFrom } from '../follow/values.ts';
import type { Sender } from '../senders.ts';
import { type Case, fault, type Judgement, judgeAll, note } from './notes.ts';
import { DIGEST, encode, playSteps, replay, sampleHeader, signatureOf } from './replay.ts';

const FORM_NAMES: [encoding: string, name: string][] = [
  ['hex', 'hex'],
  ['hex-upper', 'upper-case hex'],
  ['hex-dashed', 'hex with dashes'],
  ['base64', 'base64'],
  ['base64-unpadded', 'base64 with no padding'],
  ['base64-line', 'base64 with a line break at its end'],
  ['base64url', 'base64url'],
  ['base64url-padded', 'padded base64url'],
];

/** What the code has made of its digest, in words. */
export function formOf(digest: Data): string | undefined {
  const [text] = playSteps([DIGEST], digest.steps) ?? [];
  if (text === undefined) return undefined;
  if (text === DIGEST) return 'raw bytes';
  if (stepOf(digest, 'described')) return "a description of bytes, such as b'…'";
  const named = FORM_NAMES.find(([encoding]) => encode(DIGEST, encoding) === text)?.[1];
  return (
    named ??
    digest.steps
      .filter(({ does }) => does === 'encode')
      .map((step) => step.with[0])
      .reverse()
      .join(' of ')
  );
}

/** The fixed text that the code puts beside its digest. */
export const labelOf = ({ mine }: HandMadeCheck) => leavesOf(mine).map(textOf).join('');

function wrongEncoding(sender: Sender, digest: Data, offered: Data): Judgement {
  const wanted = sender.recipe?.encoding;
  const spelling = wanted === 'hex' ? 'lower-case hex' : wanted;
  const decoded = stepOf(offered, 'decode');
  if (decoded && !wanted?.startsWith(String(decoded.with[0]))) {
    return fault(
      'digest-encoding',
      decoded.line,
      `The signature is decoded from ${decoded.with[0]} here. ${sender.name} writes it in ${wanted}.`,
      `Decode it from ${wanted}.`,
      'encoding',
    );
  }
  const line =
    digest.steps.findLast(({ does }) => does === 'encode' || does === 'described')?.line ?? digest.line;
  const theirs = decoded
    ? "The header's signature has been decoded to raw bytes"
    : `${sender.name} sends ${spelling}`;
  const fix = decoded
    ? "Compare the digest's raw bytes."
    : `Write the digest's raw bytes in ${spelling}, with nothing added.`;
  return fault(
    'digest-encoding',
    line,
    `The code's digest is ${formOf(digest)}. ${theirs}, so the two never match.`,
    fix,
    'encoding',
  );
}

function wrongLabel(sender: Sender, { line }: HandMadeCheck): Judgement {
  const shape = sender.shapes.get(sender.header?.toLowerCase() ?? '');
  return fault(
    'header-syntax',
    line,
    `${sender.name}'s header reads ${shape}. The two sides that are compared here do not hold the same part of that, so they never match.`,
    'Take everything but the signature itself off the header, and compare that with the bare digest.',
    'label',
  );
}

function judgeComparison(
  at: Case,
  sender: Sender,
  check: HandMadeCheck,
  digest: Data,
  offered: Data,
): Judgement {
  const strip = stepOf(offered, 'strip-characters');
  if (strip && /[\da-f]/.test(String(strip.with[0]))) {
    const message =
      'This takes off any of these characters, and not a prefix. A signature that starts with one of them loses it, and never matches.';
    return fault('header-syntax', strip.line, message, 'Cut the prefix off by its length.', 'label');
  }
  const [mine, theirs] = [replay(sender, check.mine), replay(sender, offered)];
  const [ownText] = playSteps([DIGEST], digest.steps) ?? [];
  const signature = signatureOf(sender);
  const isOwnTextWrong = ownText !== undefined && ownText.toLowerCase() !== signature.toLowerCase();
  if (!mine || !theirs) {
    // However the header is cut up, it stays in the sender's encoding unless something unknown is called on it.
    const isStillText = !stepOf(offered, 'decode', 'encode', 'opaque') && ownText !== DIGEST;
    return isStillText && isOwnTextWrong ? wrongEncoding(sender, digest, offered) : 'unknown';
  }
  const fold = (text: string) => (check.how === 'any-case' ? text.toLowerCase() : text);
  const isMatch = (a: string, b: string) => (check.how === 'contains' ? b.includes(a) : fold(a) === fold(b));
  if (mine.some((a) => theirs.some((b) => isMatch(a, b)))) return judgeTypes(at, check, offered);

  const isDecoded = stepOf(offered, 'decode');
  const texts = replay(sender, {
    ...offered,
    steps: isDecoded ? offered.steps.slice(0, offered.steps.indexOf(isDecoded)) : offered.steps,
  });
  const isLabelled = !texts?.includes(labelOf(check) + signature);
  const isEncodingWrong = isDecoded ? !isLabelled : ownText !== signature;
  return isEncodingWrong ? wrongEncoding(sender, digest, offered) : wrongLabel(sender, check);
}

/** Two sides with the same content may still be unequal. */
function judgeTypes({ run }: Case, { mine, line, how }: HandMadeCheck, offered: Data): Judgement {
  if (how === 'identity') {
    return fault(
      'digest-encoding',
      line,
      'This comparison asks whether the two sides are the same object, and not whether their contents are equal, so it never matches.',
      "Compare their bytes with your language's constant-time function.",
    );
  }
  // In Python, bytes never equal text, and `compare_digest` raises an error over the pair.
  const forms = [mine.kind === 'data' ? mine.form : undefined, offered.form];
  if (run.setting.dialect.id !== 'python' || !forms.includes('bytes') || !forms.includes('text'))
    return 'right';
  return fault(
    'digest-encoding',
    line,
    'One side of this comparison is bytes and the other is text, so they never match.',
    'Call .decode() on the bytes, or .encode() on the text.',
    'encoding',
  );
}

const PLAIN_STEPS = ['encode', 'convert', 'lower', 'upper'];

/** A digest that is written a byte at a time is played as a whole, which holds only if each byte is simply encoded. */
function isPlainlyWritten({ mine }: HandMadeCheck, digest: Data): boolean {
  const takenApartAt = digest.steps.findIndex(({ does }) => does === 'each' || does === 'pick');
  if (takenApartAt < 0) return true;
  const later = digest.steps.slice(takenApartAt + 1).map(({ does }) => does);
  const isPadded = leavesOf(mine).some((leaf) => textOf(leaf)?.endsWith('0'));
  return later.includes('encode') && later.every((does) => PLAIN_STEPS.includes(does)) && !isPadded;
}

export function checkComparison(at: Case, sender: Sender, check: HandMadeCheck, digest: Data): void {
  if (!check.offered) {
    at.notes.unseen.push(`How the digest on line ${check.line} is compared with the signature.`);
    return;
  }
  const judgement = judgeAll(check.offered, (offered) => {
    const isKnown =
      isFrom(offered, 'header') &&
      sampleHeader(sender, offered.origin.asked) &&
      realOptions(check.mine).length === 1;
    const found = isKnown ? judgeComparison(at, sender, check, digest, offered) : 'unknown';
    return found === 'right' || isPlainlyWritten(check, digest) ? found : 'unknown';
  });
  note(
    at,
    judgement,
    `The digest and the header's signature are compared in the same form.`,
    `Exactly what line ${check.line} compares with the digest.`,
  );
}
