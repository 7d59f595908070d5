// Diagnoses many requests in turn, and spends less on each as it learns what goes wrong.

import { isHeaderPlace } from '../../core/definition/traits.ts';
import type { HeaderList } from '../../core/request.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { factsOf } from '../facts.ts';
import type { Evidence } from '../identify/evidence.ts';
import { lineUp } from '../identify/suspects.ts';
import { type Asking, examine } from '../index.ts';
import type { Investigation } from '../prove/proof.ts';
import type { Report } from '../report.ts';
import { investigate } from '../strategies/index.ts';

/** Once this many full searches for one kind of failure have found nothing, the rest get a brief one. */
const MOST_FRUITLESS_SEARCHES = 3;
const MOST_FULL_SEARCHES = 200;
const MOST_RECIPES = 20;
const MOST_CAUSES_REMEMBERED = 4;

export interface Examined {
  report: Report;
  /** Only the commonest repairs were tried, and none matched. */
  isBrief: boolean;
}

/** All that decides a request's group. Empty where the sender is not known. */
function outcomeOf({
  evidence,
  suspect,
  refusal,
  proof,
  matches,
  failedSearch,
  valueChanged,
  addedField,
  droppedFields,
  discovery,
  isTestDelivery,
}: Investigation): string {
  const causes = proof?.changes.map(({ cause }) => cause.id);
  const outcome = [
    suspect?.scheme.id,
    refusal?.code,
    causes,
    matches.map(({ attempt }) => attempt.secretIndex),
    !failedSearch,
    valueChanged,
    addedField,
    droppedFields,
    isTestDelivery,
  ];
  return suspect && !discovery ? JSON.stringify([...outcome, evidence.bodyState]) : '';
}

const hasSearched = ({ failedSearch, discovery, proof }: Investigation) =>
  Boolean(failedSearch || discovery?.tried || proof);

/** Requests with the same headers from the same program have the same sender. */
const lookAlike = (a: HeaderList, b: HeaderList) =>
  a.length === b.length &&
  a.every(
    ([name, value], index) => name === b[index]?.[0] && (name !== 'user-agent' || value === b[index][1]),
  );

export class Series {
  /** Those that were worked out so far. */
  readonly recipes: Scheme[] = [];
  private rareCauses: string[] = [];
  private readonly byOutcome = new Map<string, Examined>();
  private last?: { headers: HeaderList; schemes: Scheme[] };
  private fullSearches = 0;
  private readonly fruitless = new Map<string, number>();

  /** The schemes to try strictly. */
  schemesFor(evidence: Evidence): Scheme[] {
    return this.sendersOf(evidence).concat(this.recipes);
  }

  private sendersOf(evidence: Evidence): Scheme[] {
    const { headers } = evidence.paste;
    if (this.last && lookAlike(headers, this.last.headers)) return this.last.schemes;
    const { named, possible, isDoubtful } = lineUp(evidence);
    const isSure =
      named.length > 0 && !isDoubtful && named.every(({ definition }) => isHeaderPlace(definition.signature));
    this.last = isSure ? { headers, schemes: named } : undefined;
    return named.length > 0 ? named : possible;
  }

  /** `isHurried` allows only a brief search. */
  async examine(evidence: Evidence, input: Asking, isHurried = false): Promise<Examined> {
    const known = { recipes: this.recipes, rareCauses: this.rareCauses };
    const brief = await examine(evidence, input, { ...known, isBrief: true });
    const { proof, suspect, failedSearch } = brief.investigation;
    const isSettled =
      proof !== undefined || (suspect !== undefined && !failedSearch && !lineUp(evidence).isDoubtful);
    if (isSettled) return this.learn(brief);

    const kind = suspect?.scheme.id ?? '';
    const fruitless = this.fruitless.get(kind) ?? 0;
    if (isHurried || fruitless >= MOST_FRUITLESS_SEARCHES || this.fullSearches >= MOST_FULL_SEARCHES) {
      return { report: brief.report, isBrief: true };
    }
    const full = await this.searchFully(evidence, input);
    if (hasSearched(full.investigation) && !full.investigation.proof) this.fruitless.set(kind, fruitless + 1);
    return this.learn(full);
  }

  /** Gives one request a full search, although those for others like it have found nothing. */
  async learnsFrom(evidence: Evidence, { signal }: Asking): Promise<boolean> {
    if (this.fullSearches >= MOST_FULL_SEARCHES) return false;
    const full = await this.searchFully(evidence, { signal });
    this.learn(full);
    return full.investigation.proof !== undefined;
  }

  /** For a caller that only groups requests. One that fails just as an earlier one did gets that one's report. */
  async examineLikeOthers(evidence: Evidence, input: Asking): Promise<Examined> {
    const shortcuts = {
      signal: input.signal,
      recipes: this.recipes,
      rareCauses: this.rareCauses,
      isBrief: true,
    };
    const facts = await factsOf(evidence);
    const found = await investigate(facts, shortcuts);
    const outcome = facts.handshake ? '' : outcomeOf(found);
    const examined = this.byOutcome.get(outcome) ?? (await this.examine(evidence, input));
    // Until the full searches for it have stopped, an unexplained failure may still be explained.
    if (outcome && (found.proof || examined.isBrief)) this.byOutcome.set(outcome, examined);
    return examined;
  }

  /** Allows full searches again. A person who is watching deliveries arrive changes things between them. */
  rest(): void {
    this.fullSearches = 0;
    this.fruitless.clear();
  }

  private async searchFully(evidence: Evidence, input: Asking) {
    const full = await examine(evidence, input, { recipes: this.recipes, rareCauses: this.rareCauses });
    if (hasSearched(full.investigation)) this.fullSearches++;
    const ids = full.report.causes.map(({ id }) => id);
    this.rareCauses = [...new Set([...ids, ...this.rareCauses])].slice(0, MOST_CAUSES_REMEMBERED);
    return full;
  }

  private learn({ report, investigation }: { report: Report; investigation: Investigation }): Examined {
    const scheme =
      investigation.discovery?.definition && investigation.proof && investigation.suspect?.scheme;
    if (scheme && this.recipes.length < MOST_RECIPES) this.recipes.push(scheme);
    return { report, isBrief: false };
  }
}
