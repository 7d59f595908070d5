// What a check is given, and what it writes down.

import { realOptions } from '../follow/options.ts';
import type { Run } from '../follow/run.ts';
import type { Value } from '../follow/values.ts';
import type { Advice, CodeRecipe, FindingId, HandlerFinding, RecipeAspect } from '../reading.ts';
import type { Sender } from '../senders.ts';

export interface Fault extends HandlerFinding {
  /** The part of the recipe that it is in. */
  aspect?: RecipeAspect;
}

export const fault = (
  id: FindingId,
  line: number,
  message: string,
  fix: string,
  aspect?: RecipeAspect,
): Fault => ({
  id,
  line,
  message,
  fix,
  aspect,
});

export class Notes {
  readonly faults: Fault[] = [];
  readonly advice: Advice[] = [];
  readonly checked: string[] = [];
  readonly unseen: string[] = [];
  recipe?: CodeRecipe;
  isBodyRight = false;
}

export interface Case {
  run: Run;
  /** Left out where it is not known. */
  sender?: Sender;
  /** The prose, errors and logs around the code. */
  around: string;
  isSdk?: boolean;
  notes: Notes;
}

export const senderName = ({ sender }: Case) => sender?.name ?? 'The sender';

/** What one option of a value comes to. */
export type Judgement = Fault | 'right' | 'unknown';

/** A value is at fault only if all that it may be is. It is right if none is unknown. */
export function judgeAll(value: Value, judge: (option: Value) => Judgement): Judgement {
  const judgements = realOptions(value).map(judge);
  if (judgements.includes('unknown')) return 'unknown';
  // The last option is a branch's fallback, which has gone through the most.
  return judgements.includes('right') ? 'right' : (judgements.at(-1) ?? 'unknown');
}

/** Writes a judgement down, with the sentence for each of the two ways in which it accuses nobody. */
export function note({ notes }: Case, judgement: Judgement, right: string, unknown?: string): void {
  if (judgement === 'right') notes.checked.push(right);
  else if (judgement !== 'unknown') notes.faults.push(judgement);
  else if (unknown) notes.unseen.push(unknown);
}
