// What to check in a receiver that does not accept the plainest delivery.
import { errorsOf, recogniseErrors } from '../../diagnose/errors/recognise.ts';
import { evidenceOf, pasteOf } from '../../diagnose/identify/evidence.ts';
import { examine } from '../../diagnose/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { sendsJson } from '../synthetic-events.ts';
import type { Reply } from './exchange.ts';
import { isExpected } from './judge.ts';
import { isRefusal } from './mistakes.ts';

interface Refusal {
  scheme: Scheme;
  reply: Reply;
  /** The answer to an event under a stranger's secret. */
  forged: Reply | undefined;
  /** What the `valid` probe says to check. */
  advice: string;
  isOwnEvent: boolean;
}

function sampleNote({ scheme, isOwnEvent }: Refusal): string {
  if (isOwnEvent || scheme.example.body === '') return '';
  const kind = sendsJson(scheme) ? 'event' : 'form';
  return ` If your code needs more than the kit's made-up ${kind} holds, give it a real event with --body.`;
}

export async function explainRefusal(refusal: Refusal): Promise<string> {
  const { scheme, reply, forged, advice } = refusal;
  if (reply.kind !== 'answer') return advice;
  const paste = { ...pasteOf({ headers: [] }), words: reply.text };
  const mismatch = errorsOf(scheme, recogniseErrors(paste)).find(({ isMismatch }) => isMismatch);
  if (mismatch) {
    // The kit goes on to try the other usual causes, and names one only if it proves it.
    const wrongSecrets = mismatch.likelyCauses.filter(({ page }) => page === 'wrong-secret');
    const perhaps = wrongSecrets.map(({ text }) => ` One possible cause: ${text}`)[0] ?? '';
    return `${mismatch.title}. ${advice}${perhaps}`;
  }
  const { report } = await examine(evidenceOf(paste, { scheme, secrets: [] }), { door: 'command' });
  const error = report.hints.find(({ id }) => id === 'sdk-error');
  // Advice to log the request is of no use here, since the kit knows what it sent.
  if (error) return [error.message, error.snippet ? '' : error.fix].join(' ').trim();
  if (!isRefusal(reply)) return advice;
  const tellsThemApart =
    forged?.kind === 'answer' &&
    isExpected(forged, 'refuse') &&
    isRefusal(forged) &&
    forged.status !== reply.status;
  const lead = tellsThemApart
    ? `A wrong signature got ${forged.status} instead, so the fault is probably after the signature check: read the receiver's log.`
    : advice;
  return lead + sampleNote(refusal);
}
