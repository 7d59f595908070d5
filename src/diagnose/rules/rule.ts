// What a rule is. Each one looks at a case, and says one of its declared messages or nothing.

import type { Capture } from '../../senders/known-error.ts';
import type { Field, Finding } from '../report.ts';
import type { CaseOf, Outcome } from './case.ts';

/**
 * In the order of the report. Within one priority, the order of the table decides.
 * - `context` says what kind of request this is, and leaves the answer to the others.
 * - `decisive` settles the answer. Only the first is kept, and it silences `missing`, `certain`, `sign` and `guess`.
 * - `lead` is the best that can be said while no signature can be checked.
 * - `missing` names what stands between the request and a verdict. It silences `guess`.
 * - `certain` is a fault that the cryptography shows, and that no repair undoes. It silences `guess`.
 * - `sign` is something in the request that points at a fault, with no proof.
 * - `guess` is what is likely when nothing points anywhere.
 * - `aside` is worth knowing, and never the answer.
 * - `next` says how to go on from a valid signature.
 */
export const PRIORITIES = [
  'context',
  'decisive',
  'lead',
  'missing',
  'certain',
  'sign',
  'guess',
  'aside',
  'next',
] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What a message takes from its rule, unless it sets its own. */
interface Shared extends Pick<Finding, 'id' | 'field' | 'page' | 'link' | 'fix'> {
  priority: Priority;
  /** Something to log. It becomes the fix, with the line to copy in the person's language. */
  capture?: Capture;
  /** Rules that have nothing to add once this has been said. */
  supersedes?: readonly Rule[];
  /** Inputs that this shows to be right. No `sign` or `guess` about them is kept. */
  clears?: readonly Field[];
}

/** In any text, `{{name}}` stands for a value that `say` was given, or for a phrase in `phrases.ts`. */
export interface Message extends Partial<Shared>, Pick<Finding, 'line' | 'lists'> {
  /** One sentence, which can be the headline. */
  text: string;
  /** Takes the place of `text` where a `sign` stands above it, so that two things are never both put first. */
  belowSign?: string;
  /** What follows it, and stays out of the headline. */
  detail?: string;
  /** The lines that `fix` speaks of, where they are not a `capture`. */
  snippet?: Finding['snippet'];
  /** Set where the summary must carry it, although it is not the answer. */
  isInSummary?: boolean;
}

export type Values = Record<string, string | number | undefined>;

/** `more` is for what only the case can tell, such as the link to a sender's page. */
export type Say<Key> = (key: Key, values?: Values, more?: Partial<Message>) => void;

export interface Rule<Id extends string = string, Key extends string = string, When extends Outcome = Outcome>
  extends Shared {
  id: Id;
  /** The outcomes for which it is asked. They decide what `check` can count on, such as a suspect or a proof. */
  when: readonly When[];
  messages: Record<Key, Message>;
  check(facts: CaseOf<NoInfer<When>>, say: Say<NoInfer<Key>>): void;
}

/** Gives `say` the keys of this rule's own messages. */
export const defineRule = <const Id extends string, Key extends string, When extends Outcome>(
  rule: Rule<Id, Key, When>,
): Rule<Id> => rule;

export const PROVEN = ['valid', 'explained'] as const;
/** There is a signature, and nothing reproduced it. */
export const MISMATCHED = ['unmatched', 'unknown-sender'] as const;
export const UNPROVEN = [...MISMATCHED, 'no-signature'] as const;
export const ALWAYS = [...PROVEN, ...UNPROVEN] as const;
