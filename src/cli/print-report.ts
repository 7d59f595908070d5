import { type Answer, answerOf } from '../diagnose/report/answer.ts';
import type { Finding, Report } from '../diagnose/report.ts';
import { findScheme } from '../senders/index.ts';
import { printLabelled, printLine, type Tone } from './output.ts';

export const VERDICTS: Record<Report['verdict'], [Tone, string]> = {
  valid: ['good', 'Valid.'],
  explained: ['warn', 'Explained.'],
  unexplained: ['bad', 'Unexplained.'],
  incomplete: ['warn', 'Incomplete.'],
};

export const senderName = ({ scheme, definition }: Pick<Report, 'scheme' | 'definition'>) =>
  definition ? 'unknown sender' : (findScheme(scheme)?.name ?? scheme ?? 'no known scheme');

function printFix(label: string, { fix = '', snippet }: Pick<Finding, 'fix' | 'snippet'>): void {
  printLabelled('strong', label, snippet ? `${fix} For ${snippet.platform}:` : fix);
  for (const line of snippet?.code.split('\n') ?? []) printLine(`  ${line}`);
}

function describeReading(report: Report, undone: string[]): string {
  const { handler, understood } = report;
  const { format, bodyLength, headerCount } = understood;
  if (handler && headerCount === 0)
    return `source code (${handler.framework?.name ?? handler.language}); ${senderName(report)}.`;
  if (headerCount === 0 && report.code === 'missing-header')
    return `no signed request; ${senderName(report)}.`;
  const body = bodyLength === null ? 'no body' : `${bodyLength}-byte body`;
  return [`${format}; ${senderName(report)}; ${body}.`, ...undone].join(' ');
}

function printDetails(report: Report, answer: Answer, isVerbose: boolean): void {
  const { ruledOut = [], freshness, suggestedReceivedAt: suggested } = report;
  const tried = isVerbose
    ? `${ruledOut.join('; ')}.`
    : `${ruledOut.length} kinds of mistake. --verbose lists them.`;
  if (ruledOut.length > 0) printLabelled('strong', 'Ruled out:', tried);
  if (answer.freshness) printLabelled('strong', 'Freshness:', answer.freshness);
  if (suggested && freshness === 'unknown')
    printLine(`  To use the time found in ${suggested.source}, add --received-at ${suggested.seconds}`);
  printLabelled('strong', 'Read as:', describeReading(report, answer.undone));
}

export function printReport(report: Report, isVerbose: boolean): void {
  const answer = answerOf(report);
  const { headline, fixes, isProven, reasons, notes } = answer;
  printLabelled(...VERDICTS[report.verdict], headline);
  if (fixes.length + reasons.length > 0) printLine();
  for (const fix of fixes) printFix(isProven ? 'Fix:' : 'Next:', fix);
  for (const reason of reasons) printLabelled('strong', isProven ? 'Proof:' : 'Why:', reason);
  if (notes.length > 0) printLine();
  for (const { message, fix = '', snippet } of notes)
    printFix('Note:', { fix: `${message} ${fix}`.trim(), snippet });
  printLine();
  printDetails(report, answer, isVerbose);
}
