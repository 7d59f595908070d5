import { useMemo } from 'preact/hooks';
import type { Tally } from '../../diagnose/logs/groups.ts';
import { deliveries, describeAnswer, describeRoute } from '../../diagnose/logs/wording.ts';
import { formatCount } from '../fields/describe-bytes.ts';
import { SelectField, TextField } from '../fields/Field.tsx';
import { readableDate } from '../fields/readable-date.ts';
import { useJob } from '../jobs/use-job.ts';
import type { Form } from './form.ts';
import { task } from './task.ts';
import { VERDICTS } from './wording.ts';

/** A longer list would stall the page. Any other delivery opens by its number. */
const MOST_LISTED = 200;

function describeTally({ count, firstTime, lastTime }: Tally): string {
  const [first, last] = [firstTime, lastTime].map((time) => readableDate(time ?? Number.NaN));
  const counted = deliveries(count);
  if (!first) return counted;
  return first === last ? `${counted}, at ${first}` : `${counted}, from ${first} to ${last}`;
}

interface Props {
  form: Form;
  onOpen(delivery: number): void;
}

/** Every request in the paste, grouped by verdict and cause. */
export function LogGroups({ form, onOpen }: Props) {
  const { request, secrets, values, scheme, definition, url } = form;
  const { last, pending, progress } = useJob(
    task('summarise'),
    useMemo(() => form, [request, secrets, values, scheme, definition, url]),
  );
  if (pending || !last?.ok) {
    return (
      <label class="hs-progress">
        {last?.ok === false && !pending ? last.message : 'Checking every request in the paste.'}
        <progress value={progress} />
      </label>
    );
  }
  const { total, groups, members, shortened } = last.value;
  const chosen = form.delivery ?? 0;
  return (
    <section class="hs-stack hs-log" aria-label="Every request">
      <h2 class="hs-heading">{formatCount(total)} deliveries in this paste</h2>
      <p class="hs-help">
        These groups are by signature. Lateness shows only where the log has times of receipt.
      </p>
      <ul class="hs-findings">
        {groups.map((group, index) => (
          <li key={index} data-group={group.verdict}>
            <p>
              <span class="hs-badge" data-tone={VERDICTS[group.verdict].tone}>
                {VERDICTS[group.verdict].name}
              </span>{' '}
              {describeTally(group)}
            </p>
            {group.verdict !== 'valid' && <p>{describeAnswer(group)}</p>}
            {[...group.routes.map(describeRoute), ...group.undone, ...group.cautions].map((line) => (
              <p key={line} class="hs-help">
                {line}
              </p>
            ))}
            {secrets.length > 1 &&
              group.secrets.map((secret) => (
                <p key={secret.index} class="hs-help">
                  Secret {secret.index + 1}: {describeTally(secret)}
                </p>
              ))}
            <SelectField
              label="Open one of them"
              value={members[index]?.some((each) => each.index === chosen) ? String(chosen) : ''}
              onChange={(value) => value && onOpen(Number(value))}
            >
              <option value="">Choose…</option>
              {members[index]?.slice(0, MOST_LISTED).map((each) => (
                <option key={each.index} value={each.index}>
                  Number {each.index + 1}, on line {each.line}
                </option>
              ))}
            </SelectField>
          </li>
        ))}
      </ul>
      {total > MOST_LISTED && (
        <TextField
          label="Or open by number"
          value={String(chosen + 1)}
          onChange={(text) =>
            Number(text) >= 1 && Number(text) <= total && onOpen(Math.floor(Number(text)) - 1)
          }
        />
      )}
      {shortened > 0 && (
        <p class="hs-help">{formatCount(shortened)} got a shorter search. Opening one searches in full.</p>
      )}
      <h2 class="hs-heading">Delivery number {chosen + 1}</h2>
    </section>
  );
}
