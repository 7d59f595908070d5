// How `verify` reports on one request, or on a whole log.

import type { Failure } from '../core/failure.ts';
import type { Verification } from '../core/verify.ts';
import { countOf } from '../core/wording.ts';
import type { Note, PassedOver } from '../paste/index.ts';
import { WORKED_OUT } from '../senders/index.ts';
import type { Scheme } from '../senders/scheme.ts';
import { printLabelled, printLine } from './output.ts';

export interface Checked {
  line: number;
  scheme?: Scheme;
  result: Verification;
  /** It is refused only because the reading is not exact. */
  isGuess: boolean;
  notes: Note[];
}

const senderOf = ({ scheme }: Checked) => (scheme?.id === WORKED_OUT.id ? undefined : scheme?.name);

function printRefusal(checked: Checked, { code, message }: Failure, place = ''): void {
  const sender = senderOf(checked);
  printLabelled('bad', `${place}Not valid (${code}).`, `${sender ? `${sender}: ` : ''}${message}`);
}

const isOutOfTime = (result: Verification) => !result.ok && ['stale', 'future'].includes(result.code);

const SAVED_REQUEST = 'For a saved request, give its time of receipt with --now, or use --tolerance none.';

export const EXACT_INPUT =
  'Only an exact reading passes. Give raw HTTP with its Content-Length, JSON with the body as a string, or a capture file.';

export function printPassedOver({ requests }: PassedOver): void {
  if (requests > 0)
    printLine(`Not checked: ${countOf(requests, 'other request')}, unsigned and not sent as a delivery is.`);
}

export function printOne(checked: Checked, secretCount: number): void {
  const { result, notes } = checked;
  if (result.ok) {
    const secret = secretCount > 1 ? `secret ${result.secretIndex + 1} of ${secretCount}` : 'the secret';
    printLabelled(
      'good',
      'Valid.',
      ['The', senderOf(checked), `signature matches ${secret}.`].filter(Boolean).join(' '),
    );
  } else printRefusal(checked, result, checked.isGuess ? `Line ${checked.line}: ` : '');
  for (const note of notes) printLabelled('warn', 'Note:', note.message);
  if (checked.isGuess) printLine(EXACT_INPUT);
  else if (!result.ok)
    printLine(
      isOutOfTime(result)
        ? SAVED_REQUEST
        : 'To look for the cause, run "npx hooksleuth diagnose" on the same request.',
    );
}

/** What is kept of a log of any length. */
export interface Totals {
  total: number;
  failed: number;
  passedOver: PassedOver;
  first?: Checked;
  firstFailures: Checked[];
  /** The first note of each kind, its line, how many requests have one, and whether their words differ. */
  notes: Map<string, Note & { line: number; count: number; varies: boolean }>;
}

const MOST_FAILURES_SHOWN = 20;

export function addUp(totals: Totals, checked: Checked): void {
  totals.total++;
  totals.first ??= checked;
  if (!checked.result.ok && totals.failed++ < MOST_FAILURES_SHOWN) totals.firstFailures.push(checked);
  for (const note of checked.notes) {
    const first = totals.notes.get(note.id) ?? { ...note, line: checked.line, count: 0, varies: false };
    first.count++;
    first.varies ||= note.message !== first.message;
    totals.notes.set(note.id, first);
  }
}

export function printMany({ total, failed, firstFailures, notes }: Totals): void {
  for (const checked of firstFailures)
    if (!checked.result.ok) printRefusal(checked, checked.result, `Line ${checked.line}: `);
  for (const { count, message, line, varies } of notes.values()) {
    const which = varies ? `line ${line}, and a like one on ${count - 1} more` : countOf(count, 'request');
    printLabelled('warn', `Note on ${which}:`, message);
  }
  if (failed === 0) {
    printLabelled('good', 'Valid.', `All ${countOf(total, 'request')} match.`);
    return;
  }
  printLabelled(
    'bad',
    'Not valid.',
    `${failed.toLocaleString('en-GB')} of ${countOf(total, 'request')} failed.`,
  );
  if (firstFailures.some(({ isGuess }) => isGuess)) printLine(EXACT_INPUT);
  printLine(
    firstFailures.every(({ result }) => isOutOfTime(result))
      ? SAVED_REQUEST
      : 'To group them by cause, run "npx hooksleuth diagnose --all" on the same input.',
  );
}

/** One request's result, as ever. For several, the first failure's, with the counts beside it. */
export function totalsAsJson({ total, failed, first, firstFailures, notes, passedOver }: Totals) {
  const failures = firstFailures.map(({ line, result }) => ({ line, ...result }));
  const noted = [...notes.values()].map(({ id, message }) => ({ id, message }));
  return {
    ...(firstFailures[0] ?? first)?.result,
    ...(total > 1 && { total, failed, failures }),
    ...(passedOver.requests > 0 && { passedOver: passedOver.requests }),
    ...(noted.length > 0 && { notes: noted }),
  };
}
