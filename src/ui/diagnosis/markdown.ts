import { answerOf } from '../../diagnose/report/answer.ts';
import type { Finding } from '../../diagnose/report.ts';
import type { Diagnosis } from './diagnosis.ts';
import { FRESHNESS, fixTitle, readingFacts, shownHeaders, VERDICTS } from './wording.ts';

/** Messages may quote the paste, which must stay text in a ticket. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_<>[\]&|~]/g, '\\$&');

const item = (text: string) => `- ${plain(text)}`;

/** Indented, since no pasted text can close an indented block as it could a fence. */
const block = (text: string) => (text ? text.split(/[\r\n]/).map((line) => `    ${line}`) : []);

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [`### ${title}`, lines.join('\n').trimEnd()] : [];

/** A report for a ticket. It holds neither the secret, the body nor the code. `causesUrl` ends with a slash. */
export function toMarkdown({ report, reading }: Diagnosis, causesUrl: string): string {
  const answer = answerOf(report);
  const advice = ({ fix = '', snippet, page }: Finding) => [
    `${plain(fix)}${page ? ` <${causesUrl}${page}/>` : ''}`,
    '',
    ...(snippet ? [...block(snippet.code), ''] : []),
  ];
  const blocks = [
    `**${plain(answer.headline)}**`,
    `Verdict: ${VERDICTS[report.verdict].name}`,
    ...section(fixTitle(answer), answer.fixes.flatMap(advice)),
    ...section(answer.isProven ? 'The proof' : 'Why', answer.reasons.map(item)),
    ...section('What was read', [
      ...readingFacts(reading, report).map((fact) => item(fact.join(': '))),
      ...answer.undone.map(item),
    ]),
    ...section('Worth knowing', [
      ...(answer.freshness ? [item(`${FRESHNESS[report.freshness].name}: ${answer.freshness}`)] : []),
      ...answer.notes.map(({ message, fix = '' }) => item(`${message} ${fix}`.trim())),
    ]),
    ...section('Ruled out', report.ruledOut?.map(item) ?? []),
    ...section('Headers', block(shownHeaders(report.understood))),
    'Diagnosed by Hooksleuth. The secret and the values in the body are left out.',
  ];
  return `${blocks.join('\n\n')}\n`;
}
