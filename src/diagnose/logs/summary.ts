// Judges each delivery of a log, and adds it to its group.

import { type LoggedPaste, NOT_READ } from '../../paste/index.ts';
import { type Circumstances, evidenceOf } from '../identify/evidence.ts';
import { checkStrictly } from '../prove/strict.ts';
import { examinedEntry, validEntry } from './entries.ts';
import { type Entry, type Group, Groups, type Route } from './groups.ts';
import { joinGroups } from './join.ts';
import { Series } from './series.ts';

export interface LogSummary {
  total: number;
  /** How many failures got only a brief search, because full ones for others like them had found nothing. */
  shortened: number;
  /** The largest first. */
  groups: Group[];
}

/** Judges the deliveries that are not plainly valid, perhaps on another thread. */
export interface Delegate {
  take(paste: LoggedPaste): Promise<void>;
  summary(): Promise<LogSummary>;
}

export interface LogOptions {
  delegate?: Delegate;
  signal?: AbortSignal;
  /** Called for each delivery that the delegate does not take, with its group and its place in the log. A few may come out of turn. */
  onDelivery?(paste: LoggedPaste, group: Group, index: number): void;
}

/** When this many deliveries, or bytes, have had only a brief search, they get a second look. */
const MOST_UNDECIDED = 1000;
const MOST_UNDECIDED_BYTES = 32 * 1024 * 1024;

interface Judged {
  paste: LoggedPaste;
  index: number;
  entry: Entry;
}

class Summariser {
  readonly groups: Groups;
  shortened = 0;
  private readonly given: Circumstances;
  private readonly options: LogOptions;
  private readonly series = new Series();
  /** A later full search may find the recipe or the cause that these need. */
  private readonly undecided: Judged[] = [];
  private undecidedBytes = 0;

  constructor(given: Circumstances, options: LogOptions) {
    [this.given, this.options, this.groups] = [given, options, new Groups(given.secrets)];
  }

  async add(paste: LoggedPaste, index: number): Promise<void> {
    const entry = await this.judge(paste);
    if (!entry?.isBrief) return entry && this.count({ paste, index, entry });
    this.undecided.push({ paste, index, entry });
    this.undecidedBytes += paste.text.length;
    if (this.undecided.length >= MOST_UNDECIDED || this.undecidedBytes >= MOST_UNDECIDED_BYTES)
      await this.decide();
  }

  /** Searches the last undecided delivery of each sender in full. If that finds anything, all are judged again. */
  async decide(): Promise<void> {
    const undecided = this.undecided.splice(0);
    this.undecidedBytes = 0;
    let hasLearnt = false;
    for (const paste of new Map(undecided.map(({ entry, paste }) => [entry.scheme, paste])).values())
      if (await this.series.learnsFrom(this.evidenceFor(paste), this.options)) hasLearnt = true;
    for (const each of undecided)
      this.count({ ...each, entry: (hasLearnt && (await this.judge(each.paste))) || each.entry });
  }

  /** Only the senders' signatures are judged, and not what the receiver logged as its own. */
  private evidenceFor(paste: LoggedPaste) {
    return evidenceOf(paste.computed ? { ...paste, computed: undefined } : paste, this.given);
  }

  /** Undefined where the delegate took it. */
  private async judge(paste: LoggedPaste): Promise<Entry | undefined> {
    const { delegate, signal } = this.options;
    const evidence = this.evidenceFor(paste);
    const strict = await checkStrictly(this.series.schemesFor(evidence), evidence);
    if (strict?.result.ok) return validEntry(strict, strict.result.secretIndex, this.series);
    if (!delegate) return examinedEntry(evidence, strict?.scheme, this.series, signal);
    await delegate.take(paste);
    return undefined;
  }

  private count({ paste, index, entry }: Judged): void {
    if (entry.isBrief) this.shortened++;
    const group = this.groups.add(entry, paste.line);
    this.options.onDelivery?.(paste, group, index);
  }
}

const isEmpty = ({ format, text }: LoggedPaste) => format !== NOT_READ && text.every((byte) => byte <= 0x20);

/** A failure is diagnosed by itself, and may blame a secret that its neighbours show to be right. */
function withNeighbours(group: Group, all: Group[]): Group {
  const proven = all.flatMap(({ secrets, routes }) => (secrets.length > 0 ? routes : []));
  const hasProvenTwin = ({ scheme, path }: Route) =>
    scheme && proven.some((route) => route.scheme === scheme && route.path === path);
  if (group.verdict !== 'unexplained' || !group.routes.every(hasProvenTwin)) return group;
  const summary =
    'The signature does not match, though the secret fits other deliveries from the same sender. So these were changed, or were signed with a second secret.';
  return { ...group, summary };
}

const firstLineOf = ({ sampleLines }: Group) => Math.min(...sampleLines);

export async function summariseLog(
  batches: AsyncIterable<Iterable<LoggedPaste>> | Iterable<Iterable<LoggedPaste>>,
  given: Circumstances,
  options: LogOptions = {},
): Promise<LogSummary> {
  const summariser = new Summariser(given, options);
  let total = 0;
  for await (const batch of batches)
    for (const paste of batch) if (!isEmpty(paste)) await summariser.add(paste, total++);
  await summariser.decide();
  const rest = await options.delegate?.summary();
  const groups = joinGroups(summariser.groups.all(), rest?.groups ?? []);
  return {
    total,
    shortened: summariser.shortened + (rest?.shortened ?? 0),
    groups: groups
      .map((group) => withNeighbours(group, groups))
      .sort((a, b) => b.count - a.count || firstLineOf(a) - firstLineOf(b)),
  };
}
