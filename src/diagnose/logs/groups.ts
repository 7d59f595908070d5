// The deliveries of a log, grouped by verdict and cause. It keeps counts and a few samples, so any length fits.

import { readTimestamp } from '../../core/interpreter/message.ts';
import { PlaceReader } from '../../core/interpreter/places.ts';
import { redactorFor } from '../../core/redact.ts';
import { howRead, NOT_READ, type Paste } from '../../paste/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Report } from '../report.ts';
import { cautionsFor } from './cautions.ts';

export const KINDS_OF_TEST = ['handshake', 'sender-probe', 'test-delivery'] as const;

export interface Tally {
  count: number;
  /** Unix seconds: the time of receipt where the log has one, and otherwise the signed timestamp. */
  firstTime?: number;
  lastTime?: number;
}

/** The deliveries of one group that one sender made to one path. */
export interface Route extends Tally {
  /** The sender's id and name, where they are known. */
  scheme: string | null;
  sender?: string;
  path?: string;
  /** The lines on which the first few start. */
  sampleLines: number[];
  /** Those that the log shows to have arrived outside the sender's window, and the longest wait in seconds. */
  late?: { count: number; longest: number; sampleLines: number[]; source: string };
}

export interface Group extends Tally {
  /** Whether each was read with no guess. A gate needs that as well as the verdict. */
  exact: boolean;
  /** What reading undid, guessed or set aside. Only the first few different ones are kept. */
  undone: string[];
  /** What a valid signature in this group leaves open. Only the first few different ones are kept. */
  cautions: string[];
  /** Set where the signatures match and leave the body out, which strict `verify` refuses. */
  notCovered?: true;
  routes: Route[];
  verdict: Report['verdict'];
  /** Set where these are a sender's tests, and not events. No signature of yours vouches for them. */
  kind?: (typeof KINDS_OF_TEST)[number];
  causes: string[];
  /** The answer for the first delivery of the group. */
  summary: string;
  schemes: string[];
  /** The lines on which the first few start. */
  sampleLines: number[];
  /** For each secret that matched, its place among those given. */
  secrets: (Tally & { index: number })[];
}

export const passesGate = ({ verdict, exact, notCovered }: Group) =>
  verdict === 'valid' && exact && !notCovered;

export const MOST_SAMPLES = 5;

const MOST_ROUTES = 20;

/** The answer for one delivery. */
export interface Entry extends Pick<Report, 'verdict' | 'summary' | 'scheme' | 'secretIndex' | 'code'> {
  causes: string[];
  isBrief?: boolean;
  kind?: Group['kind'];
  /** The reading that was judged, and the scheme that it was held to. */
  paste: Paste;
  known?: Scheme;
}

function addSample<Each>(samples: Each[], sample: Each): void {
  if (samples.length < MOST_SAMPLES && !samples.includes(sample)) samples.push(sample);
}

function count(tally: Tally, time: number | undefined): void {
  tally.count++;
  if (time === undefined) return;
  tally.firstTime = Math.min(tally.firstTime ?? time, time);
  tally.lastTime = Math.max(tally.lastTime ?? time, time);
}

function signedTime({ paste: { headers, body }, known }: Entry): number | undefined {
  const place = known?.definition.timestamp;
  const time = place && readTimestamp(place, new PlaceReader({ headers, body: body?.bytes ?? '' }));
  return time?.ok && Number.isFinite(time.value.seconds) ? time.value.seconds : undefined;
}

/** Past the limit, further paths share one route with no path. */
function routeOf({ routes }: Group, { scheme, known, paste }: Entry, hide: (text: string) => string): Route {
  const written = /^(?:\w+:\/\/[^/]*)?(\/[^?#]{0,200})/.exec(paste.url ?? '')?.[1];
  const find = (path?: string) => routes.find((each) => each.scheme === scheme && each.path === path);
  const path = find(written) ? written : written && routes.length < MOST_ROUTES ? hide(written) : undefined;
  const sender = scheme === known?.id ? known.name : undefined;
  const route = find(path) ?? { scheme, sender, path, count: 0, sampleLines: [] };
  if (route.count === 0) routes.push(route);
  return route;
}

function noteLateness(
  route: Route,
  { paste: { receivedAt }, known }: Entry,
  line: number,
  signed?: number,
): void {
  const tolerance = known?.definition.timestamp?.tolerance ?? Number.POSITIVE_INFINITY;
  const wait = receivedAt && signed !== undefined ? Math.round(receivedAt.seconds - signed) : 0;
  if (!receivedAt || wait <= tolerance) return;
  route.late ??= { count: 0, longest: 0, sampleLines: [], source: receivedAt.source };
  route.late.count++;
  route.late.longest = Math.max(route.late.longest, wait);
  addSample(route.late.sampleLines, line);
}

function addTo(group: Group, route: Route, entry: Entry, line: number): void {
  const { scheme, secretIndex, paste } = entry;
  const signed = signedTime(entry);
  const time = paste.receivedAt?.seconds ?? signed;
  for (const tally of [group, route]) {
    count(tally, time);
    addSample(tally.sampleLines, line);
  }
  noteLateness(route, entry, line, signed);
  if (entry.verdict === 'valid' && entry.known)
    for (const caution of cautionsFor(entry.known, paste, entry.code)) addSample(group.cautions, caution);
  if (scheme && !group.schemes.includes(scheme)) group.schemes.push(scheme);
  if (secretIndex === undefined) return;
  const secret = group.secrets.find(({ index }) => index === secretIndex) ?? { index: secretIndex, count: 0 };
  if (secret.count === 0) group.secrets.push(secret);
  count(secret, time);
}

export class Groups {
  private readonly read: Group[] = [];
  /** Records that could not be read share no group with others. */
  private readonly unread: Group[] = [];
  private readonly hide: (text: string) => string;

  /** A path may hold one of the secrets. */
  constructor(secrets: string[]) {
    this.hide = redactorFor(secrets).hide;
  }

  /** Gives the group that the delivery went into. */
  add(entry: Entry, line: number): Group {
    const { exact, undone } = howRead(entry.paste);
    const group = this.groupFor(entry, exact);
    addTo(group, routeOf(group, entry, this.hide), entry, line);
    for (const each of undone) if (each !== entry.summary) addSample(group.undone, each);
    return group;
  }

  all(): Group[] {
    return [...this.read, ...this.unread];
  }

  private groupFor({ verdict, kind, causes, summary, code, paste }: Entry, exact: boolean): Group {
    const notCovered = code === 'not-covered';
    const groups = paste.format === NOT_READ ? this.unread : this.read;
    const known = groups.find(
      (group) =>
        group.verdict === verdict &&
        group.exact === exact &&
        !!group.notCovered === notCovered &&
        (kind ? group.summary === summary : !group.kind) &&
        group.causes.join() === causes.join(),
    );
    if (known) return known;
    const group = {
      verdict,
      ...(kind && { kind }),
      causes,
      count: 0,
      summary,
      exact,
      undone: [],
      cautions: [],
      ...(notCovered && { notCovered }),
      routes: [],
      schemes: [],
      sampleLines: [],
      secrets: [],
    };
    groups.push(group);
    return group;
  }
}
