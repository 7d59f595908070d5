import { type Attempt, withSecret } from './attempt.ts';
import type { Context, Step } from './cause.ts';

const NO_CONTEXT: Context = {
  signer: 'sender',
  signatureText: '',
  otherUrls: [],
  digestLengths: new Set(),
  otherTimes: [],
};

/**
 * The attempt under another secret, with its changes to the secret made again. Undefined if one of them does
 * not apply to that secret. Unless `exactly`, any step of the same cause will do.
 */
export async function underSecret(
  attempt: Attempt,
  secret: string,
  exactly = true,
): Promise<Attempt | undefined> {
  let current: Attempt = { ...attempt, ...withSecret(attempt, secret) };
  for (const { cause, how } of attempt.changes.filter((change) => change.cause.layer === 'secret')) {
    const steps: Step[] = [];
    for (const rank of [cause.common, cause.rare]) steps.push(...((await rank?.(current, NO_CONTEXT)) ?? []));
    const step = steps.find((each) => each.how === how) ?? (exactly ? undefined : steps[0]);
    if (!step) return undefined;
    current = { ...current, ...step };
  }
  return { ...current, algorithm: attempt.algorithm };
}
