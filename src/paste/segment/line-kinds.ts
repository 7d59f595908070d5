// What one line is, judged by its shape alone.

import { REQUEST_LINE, STATUS_LINE } from '../syntax/http.ts';
import { BODY_NAME, COLOUR, COMMAND } from '../syntax/names.ts';
import { anyOf } from '../syntax/text.ts';
import { otherLanguageOf } from './other-languages.ts';

export type SpanKind = 'request' | 'response' | 'code' | 'error' | 'log' | 'config' | 'prose';

export const ENOUGH_OF_A_LINE = 300;

const STRING_OR_COMMENT = /(?<!\w)[bfru]?(["'`])(?:\\.|(?!\1)[^\\])*(?:\1|\\?$)|\s(?:\/\/|#) .*/gs;
/** Four plain words in a row, in a line that does not end as a statement does. */
const SENTENCE = /(?:\b(?!(?:not|and|or|in|is|if|for|as|await|new)\b)[a-z']+ ){4}(?!.*(?:[{(;]|\):)$)/;

/** The mark of a diff's added line, or a backtick that opens several lines. */
const MARKUP = /^\+ |^`(?!.*`)/;

const STATEMENT = anyOf(
  /^(?:<\?php|#! ?\/|\/\/|\/\*|@[\w.]+(?:\(|$)|#\[|\[[A-Z][a-z]\w+(?:\(.*\))?\]$)/,
  /^(?:(?:export|default|async|final) )*(?:(?:const|let|var) [\w{[(].*[=;(]|function\b.*\(|(?:def|func) [\w(])/,
  /^(?:(?:export|final) )*(?:(?:class|module|interface|type) [A-Z][\w:]*(?:$| ?[:({<=]| extends| implements)|type \w+ (?:struct|interface))/,
  /^(?:public|private|protected|internal|static|export default) .*(?:[({;=]|class )/,
  /^(?:from [\w.]+ import |(?:import|require(?:_\w+)?|using|use|package|namespace) (?:.*[;({]|.*""|[\w.]+(?:, [\w.]+)*)$)/,
  /^(?:\} ?)?(?:if|elif|else|unless|for|foreach|while|try|catch|except|rescue|with)\b(?:(?: not)?(?: \w+(?: as \w+)?)?:$| [A-Z]\w+Error$|.*(?:[({[=]|::|\w\.\w))/,
  /^(?:return|raise|throw|await|echo|halt|defer) .*(?:[;(.[]|"")| do(?: \|.*\|)?$|^[a-z_]+ :[a-z_]+(?:,|$)|^\$\w+.* \.?= /,
  // A method's head, with types: `string Sign(string key) {`.
  /^(?:[\w<>[\],.?]+ ){1,3}\w+\((?:@[A-Z].*|[\w<>[\],.?]+ [a-z].*|\) ?\{)$/,
  // A call. `Headers({…})` and `array(2) {` are prints, so a plain name needs a variable among its arguments.
  /^[$@\\]?\w+(?:(?:\??\.|->|::|\\)\w+)+(?:<[\w, ]+>)?\(|^(?:async )?\w+\((?:[$@]?[a-z_][A-Za-z_]*[.,)[:-]|.*\);$)/,
  // A chain of calls that goes on from the line above.
  /^\.[a-z]\w*\(/,
  // An assignment of something that the program works out.
  /^(?:[\w<>[\],.?]+ ){0,3}@?[\w.[\]]+(?:: \w+)? +(?::=|\+?=) +(?:await |new |f""|(?!map\[|\w+\([{[]|\w+\(""\)$)[$@\\]?[A-Za-z_]\w*(?:\.[A-Za-z]|->|::|[([]))/,
);

const syntaxOf = (line: string) =>
  line
    .replace(MARKUP, '')
    .replace(STRING_OR_COMMENT, (_, quote) => (quote ? '""' : ''))
    .trim();

/** The name of the language that this code is in, where that is one that we do not follow. */
export const otherLanguageOfCode = (code: string) =>
  otherLanguageOf(code.split('\n').map((line) => syntaxOf(line.slice(0, ENOUGH_OF_A_LINE))));

/** Whether the line is a statement in one of the languages that receivers are written in. */
export function isCode(line: string): boolean {
  const syntax = syntaxOf(line);
  const isStatement = STATEMENT.test(syntax) || otherLanguageOf([syntax]) !== undefined;
  return isStatement && (syntax.startsWith('/') || !SENTENCE.test(syntax));
}

const LEVEL = /(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)\b/;
const LOG = anyOf(
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|(?:[A-Z][a-z]{2} [ \d]\d,? (?:\d{4} )?)?\d\d:\d\d:\d\d)/,
  new RegExp(`^(?:\\[|\\w+\\.)?${LEVEL.source}`),
  /^(?:\* [A-Za-z]\S* .*(?:sent off|bytes)|[{}] \[\d+ bytes)/,
  /^(?:info|warn|fail|dbug|[\w.-]+\[[\w.]+\]): |^(?:time|level|ts)=|^[\w.-]+ +\| |^[\d.:]{3,40} - |^\{\s*"(?:level|severity|@?time\w*|ts|msg|message|log)"/,
);

export const STACK_FRAME = /^(?:#\d+ [/{]|File ".*", line |(?:at|in) \S.*:\d+)/;
const ERROR = anyOf(
  /(?:^|[\s[])[\w.$\\:]*(?:Error|Exception)(?:s?\\[\w\\]+)?(?: \[\w+\])?(?::|$| \(| in )/,
  /^(?:Error\b|Traceback |Caused by|Uncaught |panic:|(?:PHP )?(?:Fatal error|Warning):)/,
  STACK_FRAME,
);

const REQUEST = anyOf(
  new RegExp(`^(?:> )?${REQUEST_LINE.source}|^(?:\\$ )?${COMMAND.source}`),
  /^(?:POST|PUT|PATCH|GET|DELETE) (?:https?:\/)?\/\S*$|^[Rr]equest [Hh]eaders/,
);

/** A line that starts with a header's name or a body's label. A response has such lines too. */
export const MESSAGE_PART = new RegExp(
  `^(?:[a-z\\d]+(?:-[a-z\\d]+)+|(?:HTTP|CONTENT)_\\w+|host|date|via|server|accept|authorization|headers?|${BODY_NAME.source}) ?[:=\\t]`,
  'i',
);

/** A line that may open a response, or may only stand between two requests. */
export const STATUS_HEADING = anyOf(
  // `Status: 401`, `Response 401` or `HTTP 400 Bad Request`. In lower case, it is a field of a log's record.
  /^(?:(?:Response|HTTP)(?: [Ss]tatus)?|Status)(?: ?[Cc]ode)?(?:: ?| \(?)[2-5]\d\d\)?(?: [A-Z][A-Za-z]+){0,3}:?$|^<Response \[\d{3}\]>$/,
  // `My server answers 401 with:` or `I get back a 401:`, and not `It answers 401 to this request:`.
  /^[\w ,.']{1,80} (?:respon(?:ds?|ded|se)|(?:replie|answere?|returne?)[sd]|(?:gets?|got|getting|gives)[a-z ]{1,12}[45]\d\d)\b(?!.*\b(?:to|for|on|when|request|payload|headers?|signature)\b)[\w ,]{0,40}(?::|with)$/,
);

/** A line of JSON whose only headers are those of a response. */
export const RESPONSE_RECORD =
  /^(?=[^{]{0,200}\{[^{]*"res(?:ponse)?":\s?\{(?:[^{}"]|"(?:[^"\\]|\\.){0,2000}"){0,200}?"headers?":)(?!.*"(?:req|request)":|(?:.*?"headers?":){2})/;
const RESPONSE_HEADING =
  /^(?:[Rr]esponse(?: [Hh]eaders| [Bb]ody)?(?::|$)|(?:The|Its|My) response\b[\w ]{0,30}:$|(?:→|->|<-) \d{3}\b|[2-5]\d\d(?: [A-Z][A-Za-z]+){1,3}$)/;
const CONFIG =
  /^(?:export )?[A-Z][A-Z\d_]+=|^(?:location|server|upstream)\b.*\{$|^proxy_\w+ |^\[[a-z][\w.]*\]$/;

/** The first that fits decides. */
const LINE_KINDS: [SpanKind, { test(line: string): boolean }][] = [
  ['response', anyOf(STATUS_LINE, STATUS_HEADING, RESPONSE_RECORD, RESPONSE_HEADING)],
  ['request', REQUEST],
  ['code', { test: isCode }],
  ['error', { test: (line) => !/^[{["']/.test(line) && ERROR.test(line) }],
  ['log', LOG],
  ['request', MESSAGE_PART],
  ['config', CONFIG],
  ['prose', /^[*_`(]*[\p{L}.][^\s={]* (?!=)[^={]*(?:\p{L}{2}|:$)|^[\p{L}*][\p{L}*.]*[:?!]$/u],
];

/** Undefined for a line that takes its kind from its neighbours, such as `}`, `a: 1,` or `…`. */
export const kindOfLine = (line: string) => LINE_KINDS.find(([, shape]) => shape.test(line))?.[0];

/** Whether a line that follows a body is plainly no part of it: a response, a log line, an error or a new request. */
export const isNextEntry = (line: string) =>
  ['response', 'log', 'error'].includes(kindOfLine(line) ?? '') ||
  /^computed:/i.test(line) ||
  REQUEST.test(line);

/** Whether a line opens with words, and not with data that could be more of a body above it. */
export const opensWithWords = (line: string) => /^[^={["<]+$|^\w+ [\w/]/.test(line.replace(COLOUR, ''));
