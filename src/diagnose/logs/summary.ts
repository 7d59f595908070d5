// Judges each delivery of a log, and adds it to its group.

import type { Definition } from '../../core/definition/definition.ts';
import { describeUnsignedBody } from '../../core/definition/describe.ts';
import { AGE_NOT_CHECKED } from '../../core/freshness.ts';
import { type LoggedPaste, NOT_READ, type Paste } from '../../paste/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { type Circumstances, type Evidence, evidenceOf } from '../identify/evidence.ts';
import { checkStrictly, type StrictCheck } from '../prove/strict.ts';
import { type Entry, type Group, Groups, KINDS_OF_TEST } from './groups.ts';
import { joinGroups } from './join.ts';
import { Series } from './series.ts';

export interface LogSummary {
  total: number;
  /** How many failures got only a brief search, because full ones for others like them had found nothing. */
  shortened: number;
  /** The largest first. */
  groups: Group[];
}

/** Judges the deliveries that are not plainly valid, perhaps on another thread. */
export interface Delegate {
  take(paste: LoggedPaste): Promise<void>;
  summary(): Promise<LogSummary>;
}

export interface LogOptions {
  delegate?: Delegate;
  signal?: AbortSignal;
  /** Called for each delivery that the delegate does not take, with the group that it went into. */
  onDelivery?(paste: LoggedPaste, group: Group): void;
}

/** Why a recipe that was worked out may fit a request that has lost its own signature. */
function doubtAbout(recipe: Definition): string | undefined {
  if (describeUnsignedBody(recipe)) return 'does not sign the whole body';
  return 'query' in recipe.signature ? 'takes its signature from the URL' : undefined;
}

function withRecipe(paste: Paste, recipe: Definition | undefined): Paste {
  const doubt = recipe && doubtAbout(recipe);
  if (!doubt) return paste;
  const guess = `The recipe was worked out, and ${doubt}. If it is right, give it as the scheme.`;
  return { ...paste, guesses: [...(paste.guesses ?? []), guess] };
}

/** Most deliveries are valid, and need no report. */
function validEntry({ scheme, evidence }: StrictCheck, secretIndex: number, series: Series): Entry {
  return {
    verdict: 'valid',
    summary: `The signature is valid. ${AGE_NOT_CHECKED}`,
    causes: [],
    scheme: scheme.id,
    secretIndex,
    known: scheme,
    paste: withRecipe(evidence.paste, series.recipes.includes(scheme) ? scheme.definition : undefined),
  };
}

async function examinedEntry(
  evidence: Evidence,
  known: Scheme | undefined,
  series: Series,
  signal?: AbortSignal,
): Promise<Entry> {
  const { paste } = evidence;
  if (paste.format === NOT_READ)
    return { verdict: 'incomplete', summary: paste.notes[0]?.message ?? '', causes: [], scheme: null, paste };
  const { report, isBrief } = await series.examineLikeOthers(evidence, { signal });
  return {
    ...report,
    causes: report.causes.map(({ id }) => id).sort(),
    isBrief,
    kind:
      report.verdict === 'incomplete' ? KINDS_OF_TEST.find((id) => id === report.hints[0]?.id) : undefined,
    known,
    paste: withRecipe(paste, report.definition),
  };
}

const isEmpty = ({ format, text }: LoggedPaste) => format !== NOT_READ && text.every((byte) => byte <= 0x20);

/** Only the senders' signatures are judged, and not what the receiver logged as its own. */
const withoutComputed = (paste: Paste) => (paste.computed ? { ...paste, computed: undefined } : paste);

export async function summariseLog(
  batches: AsyncIterable<Iterable<LoggedPaste>> | Iterable<Iterable<LoggedPaste>>,
  given: Circumstances,
  { delegate, signal, onDelivery }: LogOptions = {},
): Promise<LogSummary> {
  const [series, groups] = [new Series(), new Groups(given.secrets)];
  let shortened = 0;

  async function judge(paste: LoggedPaste): Promise<void> {
    const evidence = evidenceOf(withoutComputed(paste), given);
    const strict = await checkStrictly(series.schemesFor(evidence), evidence);
    if (delegate && !strict?.result.ok) return delegate.take(paste);
    const entry = strict?.result.ok
      ? validEntry(strict, strict.result.secretIndex, series)
      : await examinedEntry(evidence, strict?.scheme, series, signal);
    if (entry.isBrief) shortened++;
    const group = groups.add(entry, paste.line);
    onDelivery?.(paste, group);
  }

  for await (const batch of batches) for (const paste of batch) if (!isEmpty(paste)) await judge(paste);
  const rest = await delegate?.summary();
  const all = joinGroups(groups.all(), rest?.groups ?? []);
  return {
    total: all.reduce((total, { count }) => total + count, 0),
    shortened: shortened + (rest?.shortened ?? 0),
    groups: all.sort((a, b) => b.count - a.count || Math.min(...a.sampleLines) - Math.min(...b.sampleLines)),
  };
}
