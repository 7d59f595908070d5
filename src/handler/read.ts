// The stages: parse ▶ follow each value ▶ judge ▶ put the notes together.
import { succeed } from '../core/failure.ts';
import { apisFor } from './apis/index.ts';
import { secretsIn } from './checks/secrets.ts';
import { follow } from './follow/entries.ts';
import { type Run, type Setting, TooTangled } from './follow/run.ts';
import { type Clues, cluesOf, isSenderHeader, sendersInCode, sendersOf } from './identify.ts';
import type { HandlerResult } from './index.ts';
import { checksIn, type Judged, judge, judgeUnseen } from './judge.ts';
import {
  type CodeSpan,
  FINDING_IDS,
  type HandlerReading,
  type Surroundings,
  type WrittenSecret,
} from './reading.ts';
import { parse } from './syntax/parse.ts';
import { vocabularyOf } from './syntax/vocabulary.ts';

/** Slack posts JSON for events, and a form for these. */
const FORM_WORDS = ['command', 'commands', 'slash', 'interactive', 'interactions', 'interactivity'];

/** What reads the body depends on its content type, so a program for a sender of forms is followed again. */
function survey(setting: Setting, clues: Clues, around: string): Run {
  const run = follow(setting);
  const [sender] = checksIn(run, clues)
    .flat()
    .flatMap((check) => sendersOf(check, clues));
  const isSaid = (word: string) =>
    clues.vocabulary.words.has(word) || around.toLowerCase().includes(`slash ${word}`);
  const isForm = sender?.signs === 'other' || run.noticed.has('reads-form') || FORM_WORDS.some(isSaid);
  return sender?.postsForms && isForm ? follow({ ...setting, posts: 'form' }) : run;
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown = (item) => item): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

function gather(judged: Judged[], secrets: WrittenSecret[]) {
  const notes = judged.map((one) => one.notes);
  const place = ({ id, line }: { id: string; line: number }) => `${id} ${line}`;
  const findings = distinct(
    notes.flatMap(({ faults }) => faults),
    place,
  )
    .sort((a, b) => FINDING_IDS.indexOf(a.id) - FINDING_IDS.indexOf(b.id))
    .map(({ aspect: _, ...finding }) => finding);
  const rotate = secrets.slice(0, 1).map(({ line }) => ({
    id: 'secret-in-code' as const,
    line,
    message:
      'A secret is written in the code here. It is hidden in this report. If you have posted this code anywhere, rotate it.',
  }));
  return {
    findings,
    advice: distinct([...rotate, ...notes.flatMap(({ advice }) => advice)], place),
    isBodyRight: notes.some(({ isBodyRight }) => isBodyRight),
    checked: distinct(notes.flatMap(({ checked }) => checked)),
    unseen: distinct(notes.flatMap(({ unseen }) => unseen)),
    recipe: (notes.find(({ recipe }) => recipe?.differs.length) ?? notes.find(({ recipe }) => recipe))
      ?.recipe,
    secrets,
  };
}

export async function read(spans: readonly CodeSpan[], surroundings: Surroundings): Promise<HandlerResult> {
  const { text = '' } = surroundings;
  const parsed = await parse(spans);
  if (!parsed.ok) return parsed;
  const { dialect, root, isClean } = parsed.value;
  const vocabulary = vocabularyOf(root);
  const apis = apisFor(dialect.id, vocabulary);
  const clues = cluesOf(vocabulary, surroundings);
  const { id, name } = apis.framework;
  const known = { language: dialect.id, ...(apis.isFrameworkShown && { framework: { id, name } }) };
  const inCode = sendersInCode(clues).map((one) => one.id);
  try {
    const run = survey({ root, dialect, apis, vocabulary, posts: 'json', isSenderHeader }, clues, text);
    const groups = checksIn(run, clues);
    const judged = groups.length > 0 ? judge(run, groups, clues, text) : judgeUnseen(run, clues, text);
    return succeed<HandlerReading>({
      ...known,
      senders: distinct([...judged.flatMap((one) => one.sender?.id ?? []), ...inCode]),
      checkLine: judged[0]?.line,
      isLanguageUnsure: !isClean && judged.length === 0,
      ...gather(judged, secretsIn(root, run, groups.flat())),
    });
  } catch (error) {
    if (!(error instanceof TooTangled)) throw error;
    const unseen = ['The code has too many paths to follow. Paste only the handler and its helpers.'];
    return succeed({ ...known, senders: inCode, ...gather([], secretsIn(root, undefined, [])), unseen });
  }
}
