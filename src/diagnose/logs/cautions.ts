import { claimedKeyUrl } from '../../core/key-url.ts';
import type { Paste } from '../../paste/index.ts';
import { whatIsLeftOpen } from '../../senders/leaves-open.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Report } from '../report.ts';

/** Worked out once for a sender, and not for each delivery. */
const leftOpen = new WeakMap<Scheme, string>();

/** What a valid delivery in a log does not prove. It gets no report of its own, so its group says this. */
export function cautionsFor(scheme: Scheme, { headers, body }: Paste, code: Report['code']): string[] {
  if (!leftOpen.has(scheme)) leftOpen.set(scheme, whatIsLeftOpen(scheme));
  const keyUrl = claimedKeyUrl(scheme.definition, { headers, body: body?.bytes ?? '' });
  return [
    code === 'not-covered' && 'The signature lists no digest of the body, so verify refuses it.',
    keyUrl?.isTrusted === false && "A certificate's URL is not the sender's own, which is a sign of forgery.",
    leftOpen.get(scheme),
  ]
    .filter((caution) => !!caution)
    .map((caution) => `${scheme.name}: ${caution}`);
}
