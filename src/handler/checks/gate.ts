// Whether a forgery gets in. The program is followed again: for a genuine delivery, for a forged one, and with
// the header or the secret absent. A forgery gets in if its pass does all that the genuine one does.
import { follow } from '../follow/entries.ts';
import { holds, leavesOf } from '../follow/parts.ts';
import type { Check, Effect, Run, Trace } from '../follow/run.ts';
import { subjectOf } from '../follow/truth.ts';
import type { Data, Value } from '../follow/values.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { digestsIn } from './hand-made.ts';
import { type Fault, fault, type Notes } from './notes.ts';

export const keyOf = (check: Check) =>
  check.by === 'sdk' ? check.secret : digestsIn(check.mine)[0]?.origin.mac.key;
const signatureOf = (check: Check) => (check.by === 'sdk' ? check.signature : check.offered);

const isRequired = ({ origin }: Data) => 'isRequired' in origin && origin.isRequired;

/** The headers or settings behind these values that can be absent without an error. */
const subjectsOf = (values: (Value | undefined)[]) =>
  values
    .flatMap((value) => (value ? leavesOf(value) : []))
    .flatMap((leaf) => (isRequired(leaf) ? [] : (subjectOf(leaf) ?? [])));

/** Code that asks whether it has already answered may stop in a way that cannot be followed. */
const ASKS_IF_ANSWERED = ['headersSent', 'performed?', 'HasStarted', 'isCommitted', 'writableEnded'];

/** These read variables by name, so a check's result may be used where it is not seen. */
const READS_VARIABLES = ['compact', 'get_defined_vars', 'locals'];

/** Whether an effect is not among a trace's. */
const isNewIn = (trace: Trace) => {
  const known = new Set(trace.effects.map(({ id }) => id));
  return ({ id }: Effect) => !known.has(id);
};

const afterCheck = ({ effects }: Trace) =>
  effects.filter(({ isAfterCheck, type }) => isAfterCheck && type !== 'doubt');

/** Whether a pass surely does these things, and nothing new that could refuse the request. */
function doesAll(wanted: Effect[], genuine: Trace, other: Trace, mayAnswer: boolean): boolean {
  if (other.hasThrown || other.isUncertain || genuine.hasThrown || wanted.some(isNewIn(other))) return false;
  return other.effects
    .filter(isNewIn(genuine))
    .every(({ isUsed, type }) => (type === 'answer' ? mayAnswer : isUsed));
}

/** Whether a forgery meets all that a genuine delivery does, after its check and not only on a path around it. */
function hasSameCourse(genuine: Trace, forged: Trace): boolean {
  const met = new Set(forged.effects.filter(({ isAfterCheck }) => isAfterCheck).map(({ id }) => id));
  return genuine.effects.every(({ id, isAfterCheck }) => !isAfterCheck || met.has(id));
}

/** Whether a pass does what only a genuine delivery should, and does not give a forgery's answer. */
function isLetIn(genuine: Trace, forged: Trace, other: Trace): boolean {
  const lastAnswer = (trace: Trace) => afterCheck(trace).findLast(({ type }) => type === 'answer');
  const refusal = lastAnswer(forged);
  if (refusal && refusal.id !== lastAnswer(genuine)?.id && !isNewIn(other)(refusal)) return false;
  const wanted = afterCheck(genuine)
    .filter(isNewIn(forged))
    .filter(({ isUsed }) => !isUsed);
  return (
    (wanted.length > 0 || (refusal !== undefined && isNewIn(genuine)(refusal))) &&
    doesAll(wanted, genuine, other, false)
  );
}

/** Whether a call acts on the event, or hands the request on. */
function isWork({ type, id, isUsed, isReturned, takesBody }: Effect): boolean {
  return type === 'work' && (takesBody || wordsOf(id).includes('next') || !(isUsed || isReturned));
}

function resultIgnored(genuine: Trace, forged: Trace, signatures: string[]): Fault | undefined {
  const [check] = forged.checks;
  const later = afterCheck(genuine);
  // A refusal that can never be reached is a mistake even where the rest of the handler is left out.
  const doesWork = later.some(isWork) || forged.unawaitedAt !== undefined;
  // Code that is not in the paste may check the signature again, or act on the result.
  const isHandedOut =
    !forged.unawaitedAt &&
    genuine.handedOut.some(
      (value) => holds(value, 'digest') || subjectsOf([value]).some((one) => signatures.includes(one)),
    );
  const answer = forged.effects.filter(isNewIn(genuine)).find(({ type }) => type === 'answer');
  const [caughtAt] = forged.caughtAt;
  const isSeen = answer || caughtAt || forged.unawaitedAt || later[0]?.type !== 'gap';
  if (!check || !doesWork || isHandedOut || !isSeen) return undefined;

  const say = (line: number, message: string, fix: string) =>
    fault('result-ignored', line, `${message} A forged request is handled like a genuine one.`, fix);
  if (forged.unawaitedAt)
    return say(
      forged.unawaitedAt,
      'This check gives a promise, and nothing waits for it. A promise counts as true, and stops nothing.',
      'Put await in front of the call.',
    );
  if (answer)
    return say(
      answer.line,
      'This line refuses the request, but the handler does not stop here.',
      'Return, or throw, as soon as the refusal is sent.',
    );
  if (caughtAt)
    return say(
      caughtAt,
      'A failed check is caught here, and the handler goes on.',
      'Answer 400 in this clause, and return.',
    );
  return say(
    forged.droppedAt ?? check.line,
    'Nothing stops the handler when this check fails.',
    'Answer 401, and return, when the check fails.',
  );
}

const onlyReturnsResult = (genuine: Trace, forged: Trace) =>
  !forged.hasThrown &&
  afterCheck(forged).length > 0 &&
  afterCheck(forged).every(({ id }) => id === 'return false') &&
  genuine.entry.kind === 'function';

/** The last branch on the way to the check at which a pass goes the other way. An earlier one may only read a setting. */
function lastParting(genuine: Trace, other: Trace): number | undefined {
  const parts = (line: number, way: boolean[]) =>
    way.some((truth, index) => other.turns.get(line)?.[index] === !truth);
  return [...genuine.turns].findLast(([line, way]) => parts(line, way))?.[0];
}

/** The same function's trace in another pass. */
function traceIn(run: Run, trace: Trace, source: Run): Trace | undefined {
  const ofEntry = ({ entry }: Trace) => entry === trace.entry;
  return run.traces.filter(ofEntry)[source.traces.filter(ofEntry).indexOf(trace)];
}

/** Whether something else, such as a test at start-up or an earlier middleware, stops on the absent value. */
const isStoppedElsewhere = (genuine: Run, absent: Run, own: Trace) =>
  absent.traces.some((trace) => {
    const twin = traceIn(genuine, trace, absent);
    return (
      trace !== own &&
      trace.decidedAt.length > 0 &&
      trace.checks.length === 0 &&
      twin?.checks.length === 0 &&
      (trace.hasThrown || trace.effects.some(isNewIn(twin)))
    );
  });

const doubtOverCondition = ({ checks, conditionAt }: Trace) =>
  checks.length > 0 && conditionAt
    ? [`Whether the condition on line ${conditionAt} lets a request go unchecked.`]
    : [];

export function checkGate(survey: Run, checks: Check[], notes: Notes): void {
  const { setting } = survey;
  if ([...ASKS_IF_ANSWERED, ...READS_VARIABLES].some((term) => setting.vocabulary.terms.has(term))) return;
  const signatures = subjectsOf(checks.map(signatureOf)).filter((subject) => subject.startsWith('header '));
  const secrets = subjectsOf(checks.map(keyOf));
  const pass = (isGenuine: boolean, absent: string[] = []) =>
    follow(setting, {
      isGenuine,
      presence: new Map([...signatures, ...secrets].map((one) => [one, !absent.includes(one)])),
    });
  const [genuine, forged] = [pass(true), pass(false)];
  const absences = [
    {
      subjects: signatures,
      when: 'the signature header is absent',
      effect: 'Anyone can get in by leaving it out.',
    },
    { subjects: secrets, when: 'the secret is not set', effect: 'A server that lacks it takes any request.' },
  ].flatMap(({ subjects, ...words }) =>
    subjects.length > 0 ? { ...words, run: pass(false, subjects) } : [],
  );

  notes.unseen.push(...genuine.traces.flatMap(doubtOverCondition));
  for (const trace of genuine.traces.filter(({ checks }) => checks.length > 0)) {
    const failed = traceIn(forged, trace, genuine);
    if (!failed) continue;
    const goesOn = doesAll(afterCheck(trace), trace, failed, true) && hasSameCourse(trace, failed);
    const ignored = goesOn ? resultIgnored(trace, failed, signatures) : undefined;
    const open = absences.flatMap(({ run, when, effect }) => {
      const skipped = traceIn(run, trace, genuine);
      const line = skipped && (lastParting(trace, skipped) ?? skipped.decidedAt.at(-1));
      if (!skipped || !line || !isLetIn(trace, failed, skipped) || isStoppedElsewhere(genuine, run, skipped))
        return [];
      return fault(
        'fails-open',
        line,
        `The check is skipped here when ${when}. ${effect}`,
        `Refuse the request when ${when}.`,
      );
    });
    const found = ignored ?? open[0];
    if (found) notes.faults.push(found);
    else if (onlyReturnsResult(trace, failed))
      notes.unseen.push(
        `What calls the function on line ${trace.entry.line}, and whether that stops when it gives false.`,
      );
    else if (failed.hasThrown || failed.effects.some(isNewIn(trace)) || !goesOn)
      notes.checked.push('A failed check changes what the handler does.');
  }
}
