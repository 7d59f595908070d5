import type { Bytes } from '../../core/bytes.ts';
import type { Definition } from '../../core/definition/definition.ts';
import { sendsSecret } from '../../core/definition/traits.ts';
import type { Field } from '../report.ts';
import type { Attempt } from '../search/attempt.ts';
import { Body } from '../search/body.ts';

export type Layer = 'body' | 'secret' | 'signed-string' | 'signature';

/** One change to an attempt. */
export interface Step extends Partial<Omit<Attempt, 'scheme' | 'changes'>> {
  /** Completes "The signature matches …". Never quotes a secret. */
  how: string;
  /** The input showed that this was needed, so any other fault may lie beneath it. */
  uncovers?: boolean;
}

export interface Context {
  /** Whose signature is being reproduced: the sender's, or the one that the person's own code computed. */
  signer: 'sender' | 'receiver';
  /** The request's signature header, as it was sent. */
  signatureText: string;
  /** Other URLs that the paste or the person gives. */
  otherUrls: readonly string[];
  /** The lengths in bytes of the digests that are sought. */
  digestLengths: ReadonlySet<number>;
  /** Other times that may have been signed, each with a phrase for where it comes from. */
  otherTimes: readonly { timestamp: string; source: string }[];
}

type Steps = (attempt: Attempt, context: Context) => Iterable<Step> | Promise<Iterable<Step>>;

/**
 * A kind of mistake. Its steps both undo it and commit it, since a match shows what was signed and not
 * which side changed it. A step that cannot alter this input should not be yielded.
 */
export interface Cause {
  id: string;
  layer: Layer;
  field: Field;
  /** What went wrong, as a sentence without its full stop. */
  title: string;
  fix: string;
  /** The scheme's own rule on this point, as a sentence that goes before the fix. */
  rule?(definition: Definition): string;
  /** What was tried, for the list of things ruled out. */
  tried: string;
  /** False for a scheme in which this mistake cannot be made. */
  appliesTo?(definition: Definition): boolean;
  /** Tried first, and in pairs with other causes. */
  common?: Steps;
  rare?: Steps;
  /** Many long shots, tried last and alone. */
  remote?: Steps;
  /** Causes in the same layer that this one can come on top of. */
  follows?: readonly string[];
}

/** A static token signs nothing, so only the secret can be at fault. */
export const canExplain = ({ layer, appliesTo }: Cause, definition: Definition) =>
  (layer === 'secret' || !sendsSecret(definition)) && (appliesTo?.(definition) ?? true);

export const afterStep = (attempt: Attempt, cause: Cause, step: Step): Attempt => ({
  ...attempt,
  ...step,
  changes: [...attempt.changes, { cause, how: step.how }],
});

export const bodyStep = (how: string, source: Bytes, uncovers = false): Step => ({
  how,
  body: new Body(source),
  uncovers,
});
