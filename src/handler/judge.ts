// Runs the checks on what one pass over a program saw.
import { checkedByChunk } from './checks/body.ts';
import { checkGate } from './checks/gate.ts';
import { checkHandMade, digestsIn } from './checks/hand-made.ts';
import { Notes } from './checks/notes.ts';
import { bodyFault } from './checks/replacement.ts';
import { checkSdk } from './checks/sdk.ts';
import { checkUnseenVerifier, takesSignature } from './checks/unseen-verifier.ts';
import { holds } from './follow/parts.ts';
import type { Check, Run } from './follow/run.ts';
import { stepOf } from './follow/steps.ts';
import { type Clues, headersIn, sendersInCode, sendersOf } from './identify.ts';
import type { Sender } from './senders.ts';

/** Code hashes and compares other things too, such as passwords and cookies. */
function isOfWebhook(check: Check, clues: Clues): boolean {
  if (check.by === 'sdk') return true;
  const [digest] = digestsIn(check.mine);
  if (!digest?.origin.mac.key)
    return headersIn(check.offered).length > 0 && sendersOf(check, clues).length > 0;
  return true;
}

/** The checks in each function that nothing calls. Where no comparison was found, a digest of the body stands in. */
export function checksIn(run: Run, clues: Clues): Check[][] {
  const groups = run.traces
    .map(({ checks }) => checks.filter((check) => isOfWebhook(check, clues)))
    .filter(({ length }) => length > 0);
  // With no sender in sight, a digest that is not compared may be for a request that the code sends on.
  if (groups.length > 0 || sendersInCode(clues).length === 0) return groups;
  const digests = run.digests.filter(
    ({ origin }) => origin.from === 'digest' && origin.mac.key && holds(origin.mac.message, 'body'),
  );
  return digests.length > 0 ? [digests.map((mine) => ({ by: 'hand', line: mine.line, mine }))] : [];
}

export interface Judged {
  /** The line of the check. */
  line?: number;
  sender?: Sender;
  notes: Notes;
}

/** Where several senders share a header, the code is taken to be for the one that it fits best. */
function judgeCheck(run: Run, check: Check, clues: Clues, around: string): Judged {
  const senders = sendersOf(check, clues);
  const all = (senders.length > 0 ? senders : [undefined]).map((sender) => {
    const at = { run, sender, around, line: check.line, isSdk: check.by === 'sdk', notes: new Notes() };
    if (check.chunkLine) at.notes.faults.push(checkedByChunk(at, check.chunkLine));
    if (check.by === 'sdk') checkSdk(at, check);
    else checkHandMade(at, check);
    return at;
  });
  const best = all.reduce((one, next) => (next.notes.faults.length < one.notes.faults.length ? next : one));
  const misfit = all.find(({ notes }) => notes.faults.length > best.notes.faults.length)?.sender;
  if (misfit && best.sender)
    best.notes.unseen.push(
      `Who the sender is. The code fits ${best.sender.name}, and not ${misfit.name}, which uses the same header.`,
    );
  return best;
}

export function judge(run: Run, groups: Check[][], clues: Clues, around: string): Judged[] {
  const judged = groups.flatMap((checks) => {
    const all = checks.map((check) => judgeCheck(run, check, clues, around));
    // A handler that tries several ways needs only one of them to be right.
    const sound = new Set(all.filter(({ notes }) => notes.faults.length === 0).map(({ sender }) => sender));
    return all.filter(({ sender, notes }) => notes.faults.length === 0 || !sound.has(sender));
  });
  const notes = new Notes();
  checkGate(run, groups.flat(), notes);
  for (const second of judged.some((one) => one.notes.faults.length > 0) ? [] : run.secondReads) {
    const message = `The body was already read on line ${stepOf(second, 'used-up')?.line}, and it can be read only once, so this throws.`;
    notes.faults.push(bodyFault({ run }, 'body-not-read', second.line, message));
  }
  return [...judged, { notes }];
}

/** For code whose check is itself not in the paste. */
export function judgeUnseen(run: Run, clues: Clues, around: string): Judged[] {
  const [sender] = sendersInCode(clues);
  return run.unseenVerifiers.filter(takesSignature).map((verifier) => {
    const at = { run, sender, around, line: verifier.line, notes: new Notes() };
    checkUnseenVerifier(at, verifier);
    return at;
  });
}
