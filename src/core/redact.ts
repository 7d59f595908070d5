// Finds and hides the person's secrets, in any spelling, along with credentials. Reports, share links,
// capture files and the command's output all go through it.
import { base64, base64urlnopad, hex } from '@scure/base';
import { type Bytes, toBytes, toText } from './bytes.ts';
import { credentialsIn, hideCredentials } from './credentials.ts';
import { KEY_CODERS } from './keys/secret.ts';
import { LONGEST_SECRET } from './limits.ts';
import { peelSecret, unescapeHtml } from './secret-text.ts';

export const HIDDEN = '[secret]';

/** A shorter string occurs in ordinary words and digests by chance. */
const SHORTEST_TELLING = 8;

/** The secret as someone might write it: bare, without a prefix or padding, or as its key's bytes. */
function spellingsOf(secret: string): string[] {
  const texts = [secret, ...peelSecret(secret).map((layer) => layer.secret)].flatMap((text) => [
    text,
    text.replace(/^[a-z]{2,8}_/, ''),
  ]);
  const keys = texts.flatMap((text) => [
    toBytes(text),
    KEY_CODERS.base64url.decode(text),
    KEY_CODERS.hex.decode(text),
  ]);
  const encoded = keys
    .filter((key) => !!key)
    .flatMap((key) => [
      hex.encode(key),
      hex.encode(key).toUpperCase(),
      base64.encode(key),
      base64urlnopad.encode(key),
    ]);
  const derived = [...texts, ...encoded, String(new URLSearchParams({ '': secret })).slice(1)].flatMap(
    (text) => [text, text.replace(/={1,2}$/, '')],
  );
  return [secret, secret.trim() || secret, ...derived.filter(({ length }) => length >= SHORTEST_TELLING)];
}

const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

const unescapeBackslashes = (text: string) =>
  text.replace(/\\(?:u([0-9a-f]{4})|x([0-9a-f]{2})|(.))/gi, (_, unit, byte, character) =>
    character ? (CONTROLS[character] ?? character) : String.fromCharCode(Number.parseInt(unit ?? byte, 16)),
  );

const unescapeUrl = (text: string) =>
  text.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, (run) => toText(hex.decode(run.replaceAll('%', ''))));

const UNESCAPES = [
  unescapeBackslashes,
  unescapeHtml,
  unescapeUrl,
  (text: string) => unescapeUrl(text.replaceAll('+', ' ')),
];

/** The text, and what it is once its escapes are undone. JSON inside a form has two layers. */
export function* readingsOf(text: string, layers = 2): Generator<string> {
  yield text;
  if (layers === 0) return;
  const unescaped = new Set(UNESCAPES.map((undo) => undo(text)));
  unescaped.delete(text);
  for (const inner of unescaped) yield* readingsOf(inner, layers - 1);
}

function holdsUnescaped(text: string, test: (text: string) => boolean): boolean {
  for (const reading of readingsOf(text)) if (test(reading)) return true;
  return false;
}

export interface Redactor {
  /** Whether any secret is in it, in any spelling. */
  holdsSecret(input: Bytes): boolean;
  /** Whether it holds a secret that is too long to be there by chance. */
  holdsLongSecret(text: string): boolean;
  /** Whether it holds such a secret, or a credential. */
  isPrivate(input: Bytes): boolean;
  /** For text from a request or a receiver: hides every secret and credential. */
  hide(text: string): string;
  /** For our own sentences. Hiding a short secret that is also one of their words would give it away. */
  hideInSentence(text: string): string;
}

function hideAll(text: string, spellings: readonly string[]): string {
  const holds = (part: string) =>
    holdsUnescaped(part, (inner) => spellings.some((each) => inner.includes(each)));
  if (!holds(text)) return text;
  // Split and joined once, so that a short secret is not found again inside the word that replaces it.
  const pieces = spellings.reduce((rest, spelling) => rest.flatMap((piece) => piece.split(spelling)), [text]);
  return pieces
    .flatMap((piece) => {
      const words = piece.split(/([\s"<>,])/).map((word) => (holds(word) ? undefined : word));
      // An escaped secret with a space or a quote in it spans several words.
      return holds(words.join('')) ? HIDDEN : words.map((word) => word ?? HIDDEN).join('');
    })
    .join(HIDDEN);
}

export function redactorFor(secrets: readonly string[]): Redactor {
  const given = secrets.filter((secret) => typeof secret === 'string' && secret !== '');
  const all = [...new Set(given.flatMap((secret) => spellingsOf(secret.slice(0, LONGEST_SECRET))))];
  all.sort((a, b) => b.length - a.length);
  const telling = all.filter(({ length }) => length >= SHORTEST_TELLING);
  const holdsTelling = (text: string) => telling.some((each) => text.includes(each));
  return {
    holdsSecret: (input) => holdsUnescaped(toText(input), (text) => all.some((each) => text.includes(each))),
    holdsLongSecret: (text) => holdsUnescaped(text, holdsTelling),
    isPrivate: (input) =>
      holdsUnescaped(toText(input), (text) => holdsTelling(text) || credentialsIn(text).length > 0),
    hide: (text) => hideCredentials(hideAll(text, all)),
    hideInSentence: (text) => hideCredentials(hideAll(text, telling)),
  };
}
