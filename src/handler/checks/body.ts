// Where the checked bytes came from, and what was done to them on the way.

import { textOf } from '../follow/literals.ts';
import { textPiece } from '../follow/operators.ts';
import { realOptions } from '../follow/options.ts';
import { leavesOf } from '../follow/parts.ts';
import { ALONE, type Step, stepOf } from '../follow/steps.ts';
import { type Data, isFrom, type Value } from '../follow/values.ts';
import { changedText, wrapped, wrongCharset } from './body-text.ts';
import { type Case, type Fault, fault, type Judgement, judgeAll, note, senderName } from './notes.ts';
import { bodyFault } from './replacement.ts';

export const checkedByChunk = (at: Case, line: number) =>
  bodyFault(
    at,
    'body-not-read',
    line,
    'The check runs on each chunk as it arrives here, so a body that comes in several chunks never matches.',
  );

/** The step that writes a value as JSON, if its text is only converted afterwards. What it was before does not matter. */
export function writeOf(value: Value): Step | undefined {
  const last = value.kind === 'data' ? value.steps.findLast(({ does }) => does !== 'convert') : undefined;
  return last?.does === 'write' && last.with[0] === 'json' ? last : undefined;
}

function neverRead(at: Case, value: Data, step: Step): Fault {
  const [by] = step.with;
  const say = (line: number, message: string) => bodyFault(at, 'body-not-read', line, message);
  if (step.does === 'not-awaited')
    return fault(
      'body-not-read',
      value.line,
      'This read of the body is not awaited, so the check gets a promise, and not the bytes.',
      'Put await in front of it.',
      'message',
    );
  if (step.does === 'missing')
    return say(
      step.line,
      'Nothing in the code stores the raw body on the request, so the check gets undefined.',
    );
  if (step.does === 'wrong-type')
    return say(
      step.line,
      `${by} is given no type, so it skips this request, and the check does not get the body.`,
    );
  if (step.does === 'one-read')
    return say(
      step.line,
      'One read of a stream may give only the start of the body, so the check does not get all of it.',
    );
  if (by === 'copy')
    return fault(
      'body-not-read',
      step.line,
      'After this copy the stream stands at its end, and nothing moves it back, so the check gets an empty body.',
      "Use the stream's ToArray(), or set its Position to 0 before it is read.",
      'message',
    );
  if (by === 'form')
    return say(
      step.line,
      'For a form, the framework parses the body here and gives no bytes, so the check gets an empty body.',
    );
  if (by === 'framework')
    return say(
      value.line,
      "The framework's own parser has already read this stream, so the check does not get the body.",
    );
  const later = value.line === step.line ? 'the check' : `the read on line ${value.line}`;
  return say(
    step.line,
    `${by || 'This line'} reads the body's stream to its end, so nothing is left for ${later}.`,
  );
}

function writtenAgain(at: Case, value: Data, write: Step): Judgement {
  const { run, sender, notes } = at;
  const [format, isCanonical] = write.with;
  if (isFrom(value, 'body') && !stepOf(value, 'parse', 'mounted-parser', 'unseen')) {
    return bodyFault(
      at,
      'body-wrapped',
      write.line,
      'The body is already text or bytes. Writing it as JSON here wraps it in quotes and escapes, so it is not what was signed.',
    );
  }
  // A sender that we do not know may sign a canonical form, and this code may be writing that.
  if (!sender && (isCanonical || format === 'form' || stepOf(value, 'field'))) return 'unknown';
  if (sender?.writesAsJavaScript && run.setting.dialect.id === 'javascript' && !stepOf(value, 'field')) {
    notes.advice.push({
      id: 'fragile-body',
      line: write.line,
      message:
        'The parsed body is written again here. That works only while the sender writes JSON exactly as JavaScript does. The raw body is safer.',
    });
    return 'unknown';
  }
  const signs = sender ? `${sender.name} signs` : 'Nearly every sender signs';
  return bodyFault(
    at,
    format === 'form' ? 'form-reencoded' : 'json-reserialized',
    write.line,
    `The parsed body is written again here, which can change its spacing, its escapes and its order. ${signs} the bytes that it sent.`,
  );
}

function stillParsed(at: Case, value: Data, parse: Step): Judgement {
  if (stepOf(value, 'field')) {
    const message = `Only a field of the parsed body reaches the check. ${senderName(at)} signs the whole body, as it was sent.`;
    return at.sender
      ? bodyFault(at, 'body-parsed', stepOf(value, 'field')?.line ?? parse.line, message)
      : 'unknown';
  }
  const subject =
    parse.does === 'mounted-parser'
      ? `${parse.with[0]} parses the body before the route runs`
      : 'The body is parsed here';
  return bodyFault(
    at,
    'body-parsed',
    parse.line,
    `${subject}, so the check does not get the bytes that were signed.`,
  );
}

const NOT_FOLLOWED = ['opaque', 'cut', 'slice', 'split', 'pick', 'strip-characters', 'length'] as const;

/** JSON that the receiver writes is not the bytes that arrived, whatever it was made from or patched with. */
function judgePartlyFollowed(at: Case, value: Value): Judgement {
  const isOfBody = (leaf: Data) => isFrom(leaf, 'body') || (isFrom(leaf, 'outside') && writeOf(leaf));
  const [body, other] = leavesOf(value).filter(isOfBody);
  const write = body && !stepOf(body, 'opaque') ? stepOf(body, 'write') : undefined;
  if (at.sender && body && write && !other) return writtenAgain(at, body, write);
  const leaves = leavesOf(value).filter((leaf) => !isFrom(leaf, 'literal'));
  const rebuilt = body && leaves.every(isRebuilt) ? stepOf(body, 'opaque') : undefined;
  if (!at.sender || !body || !rebuilt) return 'unknown';
  return writtenAgain(at, body, { ...rebuilt, with: stepOf(body, 'parse')?.with ?? [] });
}

/** Whatever is made from the parsed body alone cannot hold the bytes that parsing threw away. */
function isRebuilt(leaf: Data): boolean {
  const parsedAt = leaf.steps.findIndex(({ does }) => does === 'parse' || does === 'mounted-parser');
  const opaque = leaf.steps.flatMap((step, index) => (step.does === 'opaque' ? { step, index } : []));
  return (
    isFrom(leaf, 'body') &&
    parsedAt >= 0 &&
    // One field may wrap the raw body.
    leaf.steps[parsedAt + 1]?.does !== 'field' &&
    opaque.every(({ step, index }) => index > parsedAt && step.with[0] === ALONE)
  );
}

/** The step that cuts the raw body at a fixed place, if nothing else was done to it. */
function sliceOf({ steps }: Data): Step | undefined {
  const [only, other] = steps.filter(({ does }) => does !== 'convert');
  return only?.does === 'slice' && !other && only.with.some((place) => place !== 0) ? only : undefined;
}

function judgeRawBody(at: Case, value: Value): Judgement {
  const [line, added] = isFrom(value, 'joined') ? value.origin.parts : [];
  if (isFrom(line, 'body') && stepOf(line, 'lines') && added) {
    return bodyFault(
      at,
      'line-endings',
      line.line,
      'The body is read line by line here, and a line break is put after each line. That adds one at its end.',
    );
  }
  const slice = isFrom(value, 'body') ? sliceOf(value) : undefined;
  if (slice && at.sender) {
    const message = `Only a part of the body reaches the check. ${at.sender.name} signs all of it.`;
    return bodyFault(at, 'signed-string', slice.line, message);
  }
  if (!isFrom(value, 'body') || stepOf(value, ...NOT_FOLLOWED)) return judgePartlyFollowed(at, value);
  const unread = stepOf(value, 'used-up', 'missing', 'wrong-type', 'not-awaited', 'one-read');
  if (unread) return neverRead(at, value, unread);
  const write = stepOf(value, 'write');
  if (write) return writtenAgain(at, value, write);
  const parse = stepOf(value, 'mounted-parser', 'parse');
  if (parse) return stillParsed(at, value, parse);
  if (stepOf(value, 'unseen')) return 'unknown';
  // One side of a test of isBase64Encoded is rightly not decoded, so any other fault in it comes first.
  return changedText(at, value) ?? wrongCharset(at, value) ?? wrapped(at, value) ?? 'right';
}

/** PulsePigeon signs the parsed body, written with sorted keys, no spaces and only ASCII. */
function judgeCanonicalBody(value: Value): Judgement {
  if (!isFrom(value, 'body') || stepOf(value, ...NOT_FOLLOWED, 'replace')) return 'unknown';
  const write = stepOf(value, 'write');
  const fix =
    'Parse the body, and write it as json.dumps(payload, sort_keys=True, separators=(",", ":")) does, with everything outside ASCII escaped.';
  if (!write) {
    if (stepOf(value, 'unseen', 'parse', 'mounted-parser')) return 'unknown';
    return fault(
      'canonical-form',
      value.line,
      'The raw body is hashed as it is. This sender signs its canonical JSON, which is not the bytes that it sends.',
      fix,
      'message',
    );
  }
  const isCanonical = write.with[1];
  // An earlier write may have sorted the keys.
  const isWrittenTwice = value.steps.findLast(({ does }) => does === 'write') !== write;
  if (isCanonical === null || isWrittenTwice) return 'unknown';
  return isCanonical
    ? 'right'
    : fault(
        'canonical-form',
        write.line,
        'The JSON written here is not the canonical form that this sender signs.',
        fix,
        'message',
      );
}

function unseenBody({ run }: Case, value: Value, line: number): string {
  const [first] = realOptions(value);
  const { name } = run.setting.apis.framework;
  if (first?.kind === 'data' && stepOf(first, 'unseen')) {
    return `What parses the body before line ${first.line}. In ${name}, a parser mounted in another file would decide that.`;
  }
  return `Where the bytes that line ${line} checks come from. They pass through code that is not in the paste, or that could not be followed.`;
}

/** Judges what the code takes for the body that the sender signed. */
export function checkBody(at: Case, value: Value, line: number): void {
  const isCanonical = at.sender?.signs === 'canonical-json';
  const judgement = judgeAll(value, (option) =>
    isCanonical ? judgeCanonicalBody(option) : judgeRawBody(at, option),
  );
  const right = isCanonical
    ? 'The body is written in the canonical form that the sender signs.'
    : 'The check gets the body as it arrived, not parsed or written again.';
  note(at, judgement, right, unseenBody(at, value, line));
  at.notes.isBodyRight = judgement === 'right';
  if (judgement === 'right' && !isCanonical && at.run.noticed.has('parser-may-be-late'))
    at.notes.unseen.push(
      'Whether another parser reads the body first. One that is mounted above these lines, or in another file, would.',
    );
  const isLambda = realOptions(value).every(
    (option) => option.kind === 'data' && stepOf(option, 'maybe-base64') && !stepOf(option, 'decode'),
  );
  if (judgement === 'right' && isLambda)
    at.notes.unseen.push(
      'Whether the gateway sends the body in base64. The code does not look at isBase64Encoded.',
    );
}

/** The same, for an SDK, which may be given something that is not data at all. */
export function checkSdkBody(at: Case, value: Value, line: number, readsStream = false): void {
  const say = (message: string) => at.notes.faults.push(bodyFault(at, 'body-not-read', line, message));
  const isUnread = value.kind === 'stream' || (value.kind === 'request' && !value.path);
  if (textOf(value) === '')
    say('The check runs before any of the body has been read into it, so it checks an empty body.');
  else if (isUnread && !readsStream)
    say('The check is given the request or its stream, and not the bytes that are read from it.');
  else checkBody(at, value.kind === 'promise' ? textPiece(at.run, value, line) : value, line);
}
