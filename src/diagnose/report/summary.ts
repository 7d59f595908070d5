// The headline: what was proven, or else the first thing that the rules said.

import { describeRecipe } from '../../core/definition/describe.ts';
import { sendsSecret } from '../../core/definition/traits.ts';
import type { Report } from '../report.ts';
import type { Case, CaseOf } from '../rules/case.ts';
import type { Hint } from '../rules/engine.ts';
import { withoutDetail } from './answer.ts';
import { headline } from './findings.ts';

function proven(facts: CaseOf<'valid' | 'explained'>): string {
  const { sender, definition, proof, paste, isWorkedOut, isSenderNamed } = facts;
  const recipe = isWorkedOut ? ` We worked out how this sender signs: ${describeRecipe(definition)}.` : '';
  if (proof.changes.length > 0) return headline(proof.changes) + recipe;
  if (sendsSecret(definition)) return `The ${sender.name} token is the same as your secret.`;
  if (recipe) return `The signature is valid.${recipe}`;
  // A value without its header's name shows a recipe, and many senders may share that.
  return paste.bareSignature && !isSenderNamed
    ? `The signature is valid. It follows the recipe of ${sender.name}, which another sender may share.`
    : `The ${sender.name} signature is valid.`;
}

const unmatched = ({ suspect, discovery }: Case) =>
  suspect
    ? 'The signature does not match, and no change that we tried makes it match.'
    : `The ${discovery?.signatureName} looks like a signature from a sender that we do not know, and no recipe that we tried gives it.`;

export function summarise(facts: Case, verdict: Report['verdict'], hints: Hint[]): string {
  const context = hints.filter(({ priority }) => priority === 'context');
  const [first] = hints.slice(context.length);
  const said = (some: Hint[]) => some.map(({ finding }) => withoutDetail(finding));
  if (facts.outcome === 'valid' || facts.outcome === 'explained') {
    const added = hints.filter(({ priority, isInSummary }) => priority === 'decisive' || isInSummary);
    return [proven(facts), ...said(added)].join(' ');
  }
  // If the first hint is something missing or certain, the headline lists all such hints.
  const isFact = ({ priority }: Hint) => priority === 'missing' || priority === 'certain';
  const leading = hints.filter(
    (hint) =>
      hint === first ||
      (first?.priority === 'lead' && hint.isInSummary) ||
      (first && isFact(first) && isFact(hint)),
  );
  const opening = verdict === 'unexplained' && first?.priority !== 'certain' ? [unmatched(facts)] : [];
  const caveat = first?.priority === 'sign' ? ['Nothing is proven, but look here first.'] : [];
  return [...said(context), ...opening, ...caveat, ...said(leading)].join(' ');
}
