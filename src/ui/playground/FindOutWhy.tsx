import { useMemo } from 'preact/hooks';
import { signsMethod } from '../../core/definition/traits.ts';
import { withBase } from '../base-path.ts';
import { useHandOver } from '../case/hand-over.ts';
import { type Case, isUntouched } from '../case/held-case.ts';
import { type Form, formFromLink } from '../diagnosis/form.ts';
import { useJob } from '../jobs/use-job.ts';
import type { Comparison } from './compare-signature.ts';
import { choiceOf, type Draft, type Edits } from './draft.ts';
import { explainTask } from './link-tasks.ts';

interface Props {
  draft: Draft;
  comparison: Comparison;
  held: Case<Edits>;
}

const DIAGNOSIS = withBase('/diagnose/');

function ByHandOver({ draft, comparison: { request, secrets }, held }: Props) {
  const method = signsMethod(draft.scheme.definition) ? request.method : undefined;
  const link = useHandOver<Form>(DIAGNOSIS, () => ({
    opened: {
      fields: {
        ...formFromLink({ ...request, method, scheme: choiceOf(draft), secrets }),
        values: draft.values,
      },
    },
    typed: held.typed.secrets ? { secrets } : {},
  }));
  return <a {...link}>Find out why</a>;
}

function ByShareLink(props: Props) {
  const { draft, comparison } = props;
  const { last, pending } = useJob(
    explainTask,
    useMemo(() => ({ draft, comparison }), [draft, comparison]),
  );
  if (pending) return null;
  return last?.ok ? <a href={DIAGNOSIS + last.value.fragment}>Find out why</a> : <ByHandOver {...props} />;
}

/** Opens a mismatch in the diagnosis, with its secrets. Only a case that is public already goes into the address. */
export function FindOutWhy(props: Props) {
  const { held } = props;
  if (!isUntouched(held)) return <ByHandOver {...props} />;
  const vector = held.opened?.name;
  return vector ? <a href={`${DIAGNOSIS}?vector=${vector}`}>Find out why</a> : <ByShareLink {...props} />;
}
