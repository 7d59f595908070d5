// How a body starts among other text: with a label, or in a notation that can be told by its look.

import { BODY_NAME } from './names.ts';
import { BYTE_LIST } from './scalars.ts';

const PRINTED_BYTES = `(?:bytearray\\(|\\()?b["']|\\(?['\`][{[]|string\\(\\d+\\) "|${BYTE_LIST.source}`;
const PRINT = `${PRINTED_BYTES}|"(?:[{[]|[\\w%]{1,80}=)|'[\\w%]{1,80}=|\\{|\\[\\s{0,80}\\{|\\[Object|map\\[|Array\\s{1,9}\\(|array ?\\(`;
// A form of one field is told from a setting only where it is all that there is.
const FORM = '(?:[\\w%.+-]{1,80}=(?:%[\\dA-F]{2}|[^\\s&]{0,2000}&)|^[a-z_]{1,80}=\\d{1,12}\\s*$)';
/** How base64 starts when it holds JSON or gzip. Any other is known by filling its line. */
const BASE64 = `["']?(?:ey[A-Za-z]|ew[o0]|W3s|Wwo|H4sI)[\\w+/]{8}`;
const BASE64_LINE = '(?<![^\\n])(?=[\\w+/]{16,2000}={0,2}[ \\r]*(?![^\\n]))\\w';
const QUALIFIER =
  ' ?[([][^)\\]\\n]{1,30}[)\\]]| (?:base64|b64|hex|raw|text|string|bytes|as|in|is|was|received)\\b';
const LABEL =
  `(?<![\\w/])((?:\\w{1,12} )?(?:${BODY_NAME.source}|(?<![^\\n])(?:data|content|raw|base64))(?:${QUALIFIER}){0,3})[*\`]{0,2}` +
  `(?: ?(?::|=>|=(?![\\w+.-]*[%&])|->)(?:\\*\\*|[ \\t]*[|>]-?(?=\\r?\\n))?|\\t| [|│]|[ =*#-]{0,80}(?![^\\r\\n])| (?=${PRINT}|${FORM}|${BASE64}|['"]))`;
const UNLABELLED = `(?<![^\\s:\\]])(?:${PRINT}|${FORM}|\`\`\`|<\\?xml|${BASE64}(?![\\w+/-]{0,2000}\\.\\w))`;
const NOT_VERBATIM = `${PRINTED_BYTES}|\`\`\`|\\{\\s*\\w+(?:: |=)`;

/** How a text starts that is a label or a print, and so not the body itself. */
export const NOTATION = new RegExp(`^[-=#* \\t]{0,80}(?:${LABEL})|^(?:${NOT_VERBATIM})`, 'i');
/** Group 1 is the label's name, where there is one. */
export const BODY_OPENING = new RegExp(`${LABEL}|${UNLABELLED}|${BASE64_LINE}`, 'gi');
export const NEXT_LABEL = new RegExp(`[ \\t\\r]*\\n\\s*(?:${LABEL})`, 'iy');
export const PRINT_HERE = new RegExp(`${PRINT}|["'\`]|\\[\\s*["\\d\\]]`, 'y');
