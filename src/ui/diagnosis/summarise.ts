import { type Result, succeed } from '../../core/failure.ts';
import type { Group } from '../../diagnose/logs/groups.ts';
import { type LogSummary, summariseLog } from '../../diagnose/logs/summary.ts';
import { readPastes } from '../../paste/index.ts';
import { getScheme } from '../../senders/choice.ts';
import type { Listeners } from '../jobs/serve.ts';
import type { Form } from './form.ts';
import { circumstancesOf } from './form-input.ts';

/** A log's summary, with every delivery of each group, so that any one can be opened. */
export interface LogOverview extends LogSummary {
  members: { index: number; line: number }[][];
}

export async function summarise(
  form: Form,
  { onProgress }: Listeners<LogOverview>,
): Promise<Result<LogOverview>> {
  const { scheme, ...given } = circumstancesOf(form);
  const members = new Map<Group, LogOverview['members'][number]>();
  let read = 0;
  const summary = await summariseLog(
    [readPastes(form.request)],
    { ...given, scheme: (scheme && getScheme(scheme)) || undefined },
    {
      onDelivery({ line, text }, group, index) {
        if (!members.has(group)) members.set(group, []);
        members.get(group)?.push({ index, line });
        read += text.length;
        if (index % 200 === 0) onProgress(read / form.request.length);
      },
    },
  );
  return succeed({ ...summary, members: summary.groups.map((group) => members.get(group) ?? []) });
}
