import type { Finding, Snippet } from '../../diagnose/report.ts';
import { withBase } from '../base-path.ts';
import { CopyButton } from '../fields/Button.tsx';
import { pathOnThisSite } from '../site-pages.ts';
import type { Diagnosis } from './diagnosis.ts';
import type { Excerpt } from './mark-paste.ts';
import { FIELD_NAMES } from './wording.ts';

const pathOf = ({ link, page }: Finding) => (link && pathOnThisSite(link)) ?? (page && `/causes/${page}/`);

export function ReadMore({ finding }: { finding: Finding }) {
  const path = pathOf(finding);
  return path ? <a href={withBase(path)}>Read more</a> : null;
}

/** Some of a finding's words. Where the finding has its detail as lists too, those take the detail's place. */
export function Statement({ text, finding }: { text: string; finding?: Finding }) {
  const { lists, detail = '' } = finding ?? {};
  const sentence = lists ? text.replace(detail, '').trim() : text;
  return (
    <>
      {sentence && <p>{sentence}</p>}
      {lists?.map(({ title, items }) => (
        <div key={title} class="hs-listed">
          <strong>{title}</strong>
          <ul>
            {items.map((item) => (
              <li key={item}>{item.replace(/^\(\d+\) /, '')}</li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

const CodeExcerpt = ({ excerpt, line }: { excerpt: Excerpt; line: number }) => (
  <pre class="hs-bytes hs-code" translate={false}>
    {excerpt.map(({ number, text }) => {
      const Line = number === line ? 'mark' : 'span';
      return (
        <Line key={number} data-line={number}>
          {`${text}\n`}
        </Line>
      );
    })}
  </pre>
);

const LinesToCopy = ({ platform, code }: Snippet) => (
  <div class="hs-snippet">
    <div class="hs-field-head">
      <span class="hs-help">For {platform}</span>
      <CopyButton look="small" text={() => code}>
        Copy code
      </CopyButton>
    </div>
    <pre class="hs-bytes hs-code" translate={false}>
      {code}
    </pre>
  </div>
);

interface Props extends Pick<Diagnosis, 'excerpts'> {
  findings: Finding[];
  /** Those that the cryptography proved. */
  proven?: Finding[];
  /** Off where the headline or the proof has said it. */
  withMessages?: boolean;
}

/** A proven finding names the field at fault. One from the code shows its line. */
export function Findings({ findings, proven = [], excerpts, withMessages }: Props) {
  return (
    <ul class="hs-findings">
      {findings.map((finding, index) => {
        const { id, message, field, line, fix, snippet } = finding;
        const isProven = proven.some((each) => each.id === id && each.message === message);
        const excerpt = line && excerpts?.[line];
        const isNewLink = findings.findIndex((other) => pathOf(other) === pathOf(finding)) === index;
        return (
          <li key={id + message} data-finding={id} data-basis={isProven ? 'proof' : line && 'code'}>
            {isProven && field && <strong class="hs-caution">At fault: {FIELD_NAMES[field]}</strong>}
            {withMessages && <Statement text={message} finding={finding} />}
            {excerpt && <CodeExcerpt excerpt={excerpt} line={line} />}
            {fix && <p>{fix}</p>}
            {snippet && <LinesToCopy {...snippet} />}
            {isNewLink && <ReadMore finding={finding} />}
          </li>
        );
      })}
    </ul>
  );
}
