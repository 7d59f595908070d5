// Judges each delivery of a log, and adds it to its group.

import type { Definition } from '../../core/definition/definition.ts';
import { describeUnsignedBody } from '../../core/definition/describe.ts';
import { AGE_NOT_CHECKED } from '../../core/freshness.ts';
import { type LoggedPaste, NOT_READ, type Paste } from '../../paste/index.ts';
import { type Circumstances, type Evidence, evidenceOf } from '../identify/evidence.ts';
import { checkStrictly } from '../prove/strict.ts';
import { type Entry, type Group, Groups, KINDS_OF_TEST } from './groups.ts';
import { Series } from './series.ts';

export interface LogSummary {
  total: number;
  /** How many failures got only a brief search, because full ones for others like them had found nothing. */
  shortened: number;
  /** The largest first. */
  groups: Group[];
}

export interface LogWatch {
  signal?: AbortSignal;
  /** Called for each delivery, with the group that it went into. */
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
async function entryFor(evidence: Evidence, series: Series, signal?: AbortSignal): Promise<Entry> {
  const { paste } = evidence;
  if (paste.format === NOT_READ)
    return { verdict: 'incomplete', summary: paste.notes[0]?.message ?? '', causes: [], scheme: null, paste };
  const strict = await checkStrictly([...series.schemesFor(evidence), ...series.recipes], evidence);
  const known = strict?.scheme;
  if (strict?.result.ok) {
    return {
      verdict: 'valid',
      summary: `The signature is valid. ${AGE_NOT_CHECKED}`,
      causes: [],
      scheme: strict.scheme.id,
      secretIndex: strict.result.secretIndex,
      known,
      paste: withRecipe(
        strict.evidence.paste,
        series.recipes.includes(strict.scheme) ? strict.scheme.definition : undefined,
      ),
    };
  }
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

const isEmpty = ({ text }: LoggedPaste) => text.every((byte) => byte <= 0x20);

/** Only the senders' signatures are judged, and not what the receiver logged as its own. */
const withoutComputed = (paste: Paste) => (paste.computed ? { ...paste, computed: undefined } : paste);

export async function summariseLog(
  batches: AsyncIterable<Iterable<LoggedPaste>> | Iterable<Iterable<LoggedPaste>>,
  given: Circumstances,
  watch: LogWatch = {},
): Promise<LogSummary> {
  const [series, groups] = [new Series(), new Groups(given.secrets)];
  let [total, shortened] = [0, 0];
  for await (const batch of batches) {
    for (const paste of batch) {
      if (paste.format !== NOT_READ && isEmpty(paste)) continue;
      const entry = await entryFor(evidenceOf(withoutComputed(paste), given), series, watch.signal);
      const group = groups.add(entry, paste.line);
      total++;
      if (entry.isBrief) shortened++;
      watch.onDelivery?.(paste, group);
    }
  }
  return { total, shortened, groups: groups.largestFirst() };
}
