import { answerOf } from '../../diagnose/report/answer.ts';
import type { Report } from '../../diagnose/report.ts';
import { formatCount } from '../fields/describe-bytes.ts';
import type { Reading } from './diagnosis.ts';
import type { MarkedSpan } from './mark-paste.ts';
import { Section } from './Section.tsx';
import { readingFacts, shownHeaders } from './wording.ts';
import '../bytes/bytes.css';
import './paste.css';

const KINDS: Record<MarkedSpan['kind'], string> = {
  request: 'Request',
  response: 'Response',
  code: 'Code',
  error: 'Error',
  log: 'Log',
  config: 'Settings',
  prose: 'Words',
};

const ROLES = { headers: 'headers', body: 'body', 'set-aside': 'set aside' };

const SpanView = ({ kind, firstLine, lastLine, pieces }: MarkedSpan) => (
  <li data-span={kind}>
    <p class="hs-help">
      <strong>{KINDS[kind]}</strong> ·{' '}
      {firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine} to ${lastLine}`}
    </p>
    <pre class="hs-bytes" translate={false}>
      {pieces.map(({ text, role }, index) =>
        role ? (
          <mark key={index} data-role={role} data-label={ROLES[role]}>
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </pre>
  </li>
);

/** The paste with its parts marked, and all that reading undid. `report` comes later than the rest. */
export function ReadingView({ reading, report }: { reading: Reading; report?: Report }) {
  const { marked, understood } = reading;
  const headers = shownHeaders(understood);
  const { undone } = report ? answerOf(report) : understood;
  return (
    <Section title="What we read">
      <dl class="hs-facts">
        {readingFacts(reading, report).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {marked && (
        <ol class="hs-spans">
          {marked.spans.map((span) => (
            <SpanView key={span.firstLine} {...span} />
          ))}
        </ol>
      )}
      {marked && marked.spansLeftOut > 0 && (
        <p class="hs-help">
          The paste has more parts than are shown here: {formatCount(marked.spansLeftOut)} more.
        </p>
      )}
      {undone.length > 0 && (
        <div class="hs-listed" data-undone>
          <strong>Undone or set aside</strong>
          <ul>
            {undone.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      {headers && (
        <details>
          <summary>The headers that count</summary>
          <pre class="hs-bytes">{headers}</pre>
        </details>
      )}
    </Section>
  );
}
