import { defineRule, MISMATCHED } from './rule.ts';
import { wrongSecret } from './wrong-secret.ts';

const SHORTENED = /(?:\.\.\.|…) ?[[(<]?(?:truncated|\d{1,9} more (?:bytes|char))/i;
// `Zo?e` and `caf??`, but not `/orders?page=2`.
const LOST_LETTER = /\p{L}\?{1,4}\p{L}(?![\w-]{0,80}=)|\p{L}\?\?/u;
// "I masked the email" or "replaced the name with xxx".
const TELLS_OF_HIDING =
  /\b(?:I|we)\b[^.\n]{0,20}\b(?:redacted|masked|anonymi[sz]ed|obfuscated|scrubbed|replaced [^.\n]{1,40} with \W?(?:xx|\*\*))/i;

/** What a change leaves in the text. A mark that many sound bodies show too is only a guess, so that it never leads. */
export const marksInBody = defineRule({
  id: 'lossy-characters',
  priority: 'sign',
  when: MISMATCHED,
  field: 'body',
  capture: 'request',
  messages: {
    shortened: {
      id: 'body-changed',
      supersedes: [wrongSecret],
      text: 'The body holds a mark such as "…[truncated]". A logger probably cut part of it out.',
    },
    replacement: {
      page: 'charset',
      text: 'The body holds U+FFFD, the replacement character.',
      detail:
        'A wrong character set leaves that, and so does a character that is split between two chunks. What stood there cannot be recovered.',
    },
    accents: {
      id: 'split-accents',
      page: 'charset',
      text: 'The body holds an accent apart from its letter (Unicode NFD). A tool may have split them on the way.',
    },
    questionMark: {
      priority: 'guess',
      page: 'charset',
      text: 'The body holds ? inside a word. A wrong character set can leave that, and what stood there cannot be recovered.',
    },
    masked: {
      id: 'masked-value',
      text: 'A value in the body may have been masked. Some senders do that themselves. If you or a logger did, put it back.',
    },
    longNumber: {
      id: 'rounded-number',
      priority: 'guess',
      page: 'json-reserialized',
      text: 'The body holds an integer of 16 digits or more. If JavaScript parsed it, its last digits may be rounded for good.',
    },
  },
  check({ body: { text = '' }, bodyState, words, hasWholeBody, isBodyAsSent, checksum }, say) {
    if (!hasWholeBody || checksum?.fits) return;
    if (!isBodyAsSent && SHORTENED.test(text)) say('shortened');
    if (TELLS_OF_HIDING.test(words)) say('masked');
    else if (!isBodyAsSent && /"\*{3,200}"/.test(text)) say('masked', {}, { priority: 'guess' });
    if (text.includes('\ufffd')) say('replacement');
    else if (LOST_LETTER.test(text.slice(0, 100_000))) say('questionMark');
    if (/[\u0300-\u036f]/.test(text)) say('accents');
    if (bodyState === 'exact' && /[:,[]\s?-?\d{16,40}[,\]}\s]/.test(text)) say('longNumber');
  },
});
