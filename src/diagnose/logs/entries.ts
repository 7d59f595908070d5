// The answer for one delivery of a log.

import type { Definition } from '../../core/definition/definition.ts';
import { describeUnsignedBody } from '../../core/definition/describe.ts';
import { AGE_NOT_CHECKED } from '../../core/freshness.ts';
import { NOT_READ, type Paste } from '../../paste/index.ts';
import { findScheme } from '../../senders/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Evidence } from '../identify/evidence.ts';
import type { StrictCheck } from '../prove/strict.ts';
import { type Entry, KINDS_OF_TEST } from './groups.ts';
import type { Series } from './series.ts';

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
export function validEntry({ scheme, evidence }: StrictCheck, secretIndex: number, series: Series): Entry {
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

export async function examinedEntry(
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
    known: known ?? (report.hints[0]?.id === 'unsigned' ? findScheme(report.scheme) : undefined),
    paste: withRecipe(paste, report.definition),
  };
}
