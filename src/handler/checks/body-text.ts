// What was done to the text of a body that was read whole and never parsed.

import { stepOf } from '../follow/steps.ts';
import type { Data } from '../follow/values.ts';
import type { Case, Fault, Judgement } from './notes.ts';
import { bodyFault } from './replacement.ts';

const LINE_BREAKS = ['\n', '\r', '\r\n'];

export function changedText(at: Case, value: Data): Judgement | undefined {
  const dropped = (line: number) =>
    bodyFault(
      at,
      'line-endings',
      line,
      "The body's line breaks are dropped or changed here, and they are part of what was signed.",
    );
  const lines = stepOf(value, 'lines');
  if (lines) {
    if (!stepOf(value, 'join')?.with[0]) return dropped(lines.line);
    at.notes.advice.push({
      id: 'fragile-body',
      line: lines.line,
      message:
        'The body is read line by line here. That loses any carriage return, and a line break at its end.',
    });
    return 'unknown';
  }
  const replace = stepOf(value, 'replace');
  if (replace) return LINE_BREAKS.includes(String(replace.with[0])) ? dropped(replace.line) : 'unknown';
  const trim = stepOf(value, 'trim');
  if (trim && stepOf(value, 'line-kept')) return dropped(trim.line);
  if (trim)
    return bodyFault(
      at,
      'trailing-newline',
      trim.line,
      'The body is trimmed here, so one that ends in a line break no longer matches.',
      'Check the body as it came, with nothing trimmed.',
    );
  const unescaped = stepOf(value, 'unescaped');
  return (
    unescaped &&
    bodyFault(
      at,
      at.run.setting.posts === 'form' ? 'form-reencoded' : 'body-wrapped',
      unescaped.line,
      "The body's escapes are changed here, and they are part of what was signed.",
    )
  );
}

export function wrongCharset(at: Case, value: Data): Fault | undefined {
  const steps = value.steps.filter(({ does }) => does === 'charset' || does === 'recoded');
  // Latin-1 there and back again changes nothing, and a form holds only ASCII.
  const isRoundTrip =
    steps.every((step) => step.with[0] === 'Latin-1') &&
    (steps.length === 2 || stepOf(value, 'unseen-charset'));
  const last = steps.at(-1);
  if (!last || isRoundTrip || (at.run.setting.posts === 'form' && last.with[0] !== 'UTF-16'))
    return undefined;
  return bodyFault(
    at,
    'charset',
    last.line,
    `The body goes through ${last.with[0] ?? 'Latin-1'} here. The sender signed UTF-8, so any body with an accent or an emoji no longer matches.`,
    'Check the bytes as they came, or use UTF-8 at every step.',
  );
}

export function wrapped(at: Case, value: Data): Fault | undefined {
  const described = stepOf(value, 'described');
  if (described?.with[0] === 'stream') {
    const message =
      "The body's stream is turned into text here without being read, so the check gets only its name.";
    return bodyFault(at, 'body-not-read', described.line, message);
  }
  if (described) {
    const example = at.run.setting.dialect.id === 'python' ? ", such as b'…'" : '';
    return bodyFault(
      at,
      'body-wrapped',
      described.line,
      `The body's bytes are put into text here without being decoded, so the check gets a description of them${example}.`,
      'Decode the bytes first, or join bytes to bytes.',
    );
  }
  if (stepOf(value, 'decode')) return undefined;
  const encoded = stepOf(value, 'encode');
  if (encoded)
    return bodyFault(
      at,
      'body-wrapped',
      encoded.line,
      `The body is written in ${encoded.with[0]} here, and the sender signed its plain bytes.`,
    );
  const isBase64 = at.run.noticed.has('decodes-body') || /isBase64Encoded\W{1,4}true/i.test(at.around);
  if (!isBase64 || !stepOf(value, 'maybe-base64')) return undefined;
  return bodyFault(
    at,
    'body-wrapped',
    value.line,
    'Where isBase64Encoded is true, this body is still in base64 when it reaches the check. The sender signed the decoded bytes.',
  );
}
