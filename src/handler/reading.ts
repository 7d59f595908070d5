// What reading a handler's code gives. Every line number counts from 1 in the whole paste.

import type { Language } from '../senders/sdk.ts';

export type { Language };

/** A stretch of source code in a paste. */
export interface CodeSpan {
  text: string;
  /** The line on which it starts. */
  line: number;
  /** The word after its opening fence, such as `ts`. */
  label?: string;
}

/** What the rest of the paste says. */
export interface Surroundings {
  /** A scheme's id. The code's own SDK and header names count for more. */
  sender?: string;
  /** The prose, errors and logs around the code. */
  text?: string;
}

/** In the order in which findings are given. What fails every delivery comes first. */
export const FINDING_IDS = [
  'body-not-read',
  'body-parsed',
  'json-reserialized',
  'form-reencoded',
  'body-wrapped',
  'header-lookup',
  'other-secret',
  'secret-extra-text',
  'secret-encoding',
  'hash-algorithm',
  'canonical-form',
  'signed-string',
  'url-altered',
  'digest-encoding',
  'header-syntax',
  'timestamp-altered',
  'line-endings',
  'trailing-newline',
  'charset',
  'result-ignored',
  'fails-open',
] as const;

export type FindingId = (typeof FINDING_IDS)[number];

/** Lines of a file in `src/receivers/`, which the tests run. */
export interface Snippet {
  file: string;
  code: string;
}

/** A mistake that makes genuine deliveries fail, or lets forged ones in. It is seen in the code, not proven. */
export interface HandlerFinding {
  id: FindingId;
  line: number;
  /** What happens on that line. */
  message: string;
  fix: string;
  /** The lines to use instead, in the person's framework. */
  replacement?: Snippet;
}

/** Worth a look, but not known to break anything. */
export interface Advice {
  id: 'not-constant-time' | 'secret-in-code' | 'fragile-body' | 'url-unsure' | 'secret-unsure';
  line: number;
  message: string;
}

export type RecipeAspect = 'key' | 'message' | 'hash' | 'encoding' | 'label' | 'url' | 'time-unit';

export interface RecipePart {
  kind: 'text' | 'body' | 'timestamp' | 'id' | 'url' | 'method' | 'unknown';
  /** The characters of a `text` part. For the others, what to call them. */
  text: string;
  differs: boolean;
}

/** The recipe that a hand-made check follows. What could not be followed is left out. */
export interface CodeRecipe {
  line: number;
  /** The id of the scheme that it was compared with. */
  sender?: string;
  message: RecipePart[];
  /** Such as "HMAC-SHA256". */
  hash?: string;
  /** Such as "hex". */
  encoding?: string;
  /** The text that the code puts in front of its digest. */
  label?: string;
  /** Completes "The key is …". */
  key?: string;
  differs: RecipeAspect[];
}

export interface WrittenSecret {
  line: number;
  /** The secret itself, so that it can be hidden. It must never go into a report. */
  text: string;
}

export interface HandlerReading {
  language: Language;
  /** Set where the code parses only in part and shows no check, as code in a similar language would. */
  isLanguageUnsure?: boolean;
  /** Left out where nothing in the code shows one. */
  framework?: { id: string; name: string };
  /** The ids of the schemes that the code points to, likeliest first. */
  senders: string[];
  /** The line of the first signature check. Left out where none was found, and so nothing was judged. */
  checkLine?: number;
  /** Likeliest first. */
  findings: HandlerFinding[];
  advice: Advice[];
  /** Whether the body was followed all the way to the check, and is what the sender signed. */
  isBodyRight: boolean;
  /** What was followed and is right, a sentence each. */
  checked: string[];
  /** What could not be seen or followed, a sentence each. */
  unseen: string[];
  recipe?: CodeRecipe;
  secrets: WrittenSecret[];
}
