// A check that is made by a function that is not in the paste. Only what it is given can be judged.
import { isParsed } from '../follow/access.ts';
import { holds, leavesOf } from '../follow/parts.ts';
import type { UnseenVerifier } from '../follow/run.ts';
import type { Value } from '../follow/values.ts';
import { headersIn, looksLikeSignature } from '../identify.ts';
import { checkBody, writeOf } from './body.ts';
import type { Case } from './notes.ts';

/** Code verifies and validates many things. A signature check is given the signature's header. */
export const takesSignature = ({ args }: UnseenVerifier) =>
  args.some((arg) => headersIn(arg).some(({ origin }) => looksLikeSignature(origin.asked)));

const isBody = (value: Value) => holds(value, 'body') || writeOf(value) !== undefined;

export function checkUnseenVerifier(at: Case, { name, line, args }: UnseenVerifier): void {
  at.notes.unseen.push(`What ${name} does on line ${line}. Paste it too, if it is your own.`);
  const [body, other] = args.filter(isBody);
  // Some verifiers want the parsed body, and some senders sign something else.
  const needsRawBody = !at.sender || at.sender.signs === 'raw-body' || at.sender.hasBodyClaim;
  if (!body || other || leavesOf(body).some(isParsed) || !needsRawBody) return;
  checkBody(at, body, line);
}
