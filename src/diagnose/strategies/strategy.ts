import { isAuthentic } from '../../core/failure.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Facts } from '../facts.ts';
import type { Evidence } from '../identify/evidence.ts';
import type { Budget, Investigation } from '../prove/proof.ts';
import { explainRefusal, failingSuspect, proveValid } from '../prove/sender.ts';
import { checkStrictly } from '../prove/strict.ts';

/** One way to look for a proof. `best` is the simplest story that earlier strategies found. */
export interface Strategy {
  id: string;
  applies(facts: Facts, best: Investigation): boolean;
  /** Undefined where it has nothing to add. */
  run(facts: Facts, budget: Budget, best: Investigation): Promise<Investigation | undefined>;
}

export const nothingFound = (evidence: Evidence): Investigation => ({
  evidence,
  lookalikes: [],
  matches: [],
});

/** Strictly first, then with repairs. */
export async function tryAs(
  candidates: readonly Scheme[],
  evidence: Evidence,
  budget: Budget,
): Promise<Investigation> {
  const strict = await checkStrictly(candidates, evidence);
  if (!strict) return nothingFound(evidence);
  const { result } = strict;
  if (result.ok || isAuthentic(result))
    return {
      ...nothingFound(strict.evidence),
      ...(await proveValid(strict)),
      ...(!result.ok && { refusal: result }),
    };

  const suspects = await Promise.all(candidates.map((scheme) => failingSuspect(scheme, evidence)));
  const found = result.code === 'too-large' ? {} : await explainRefusal(suspects, evidence, budget);
  const { scheme = strict.scheme } = found.suspect ?? {};
  const own = scheme === strict.scheme ? result : (await checkStrictly([scheme], evidence))?.result;
  return {
    ...nothingFound(evidence),
    suspect: suspects[0],
    ...found,
    refusal: own?.ok === false ? own : result,
  };
}

export const ifProven = (found: Investigation) => (found.proof ? found : undefined);
