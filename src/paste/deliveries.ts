// Each record of a log is a delivery, is unreadable, or holds no delivery and is counted as that.

import { toText } from '../core/bytes.ts';
import { MAX_REQUEST_BYTES } from '../core/limits.ts';
import { headerValue } from '../core/request.ts';
import { GUESSES, guessesIn, type LoggedPaste, nothingRead, type Paste, unreadable } from './reading.ts';
import { readRecord } from './record.ts';
import { Repeats } from './repeats.ts';
import type { LogRecord } from './segment/records.ts';
import { DIGEST, isSignatureName, SIGNED_FIELD } from './syntax/names.ts';

/** Counts the requests that are no deliveries, such as the page's own in a HAR file. */
export interface PassedOver {
  requests: number;
}

const isFromBrowser = ({ headers }: Paste) =>
  headers.some(([name]) => /^sec-(?:fetch|ch)-/.test(name)) ||
  headerValue(headers, 'user-agent').startsWith('Mozilla/5.0 (');

/** A logger may write a missing body as `""` or `{}`. */
const hasBody = ({ body }: Paste) =>
  !!body && (body.bytes.length > 2 || !/^(?:\{\})?$/.test(toText(body.bytes)));

/** A log of a server's traffic also has a record for each page and health check, with headers and no body. */
function mayBePageView(paste: Paste): boolean {
  const { body, guesses, format, method, headers } = paste;
  if ((method ? hasBody(paste) : body) || guesses?.length || !['JSON', 'printed data'].includes(format))
    return false;
  return !method?.startsWith('P') && !headerValue(headers, 'content-type');
}

/** Judged by shape, wherever a sender may keep its signature: a header, the query or the body. */
export function looksSigned(paste: Paste): boolean {
  const { headers, url = '', body, bareSignature } = paste;
  if (bareSignature || headers.some(([name]) => isSignatureName(name) || /(?:^|-)sig(?:nature)?$/.test(name)))
    return true;
  if (isFromBrowser(paste)) return false;
  const holdsDigest = ([name, value]: readonly [string, string]) =>
    !/cookie|referer|match|authorization/.test(name) && DIGEST.test(value);
  if (headers.some(holdsDigest)) return true;
  return !!body && (SIGNED_FIELD.test(toText(body.bytes)) || SIGNED_FIELD.test(url));
}

/** Stands in where a record gives only a path. */
const NO_HOST = 'http://unknown.invalid';

/** A page and a delivery may share a path, so an endpoint also says whether it was only fetched. */
function addressOf(paste: Paste): { host: string; endpoint: string } {
  const { url = '', method } = paste;
  const isAddress = URL.canParse(url, NO_HOST);
  const { hostname: host, pathname: path } = new URL(isAddress ? url.toLowerCase() : '', NO_HOST);
  const isFetched = !hasBody(paste) && !method?.startsWith('P');
  return { host, endpoint: `${isFetched ? 'GET' : 'POST'} ${host}${path.replace(/\/$/, '')}` };
}

/** Sorts the records of one log. An unsigned request is a delivery that has lost its signature, unless it shows otherwise. */
export class Deliveries {
  private readonly passedOver: PassedOver;
  private readonly signedHosts = new Set<string>();
  private readonly signedEndpoints = new Set<string>();
  /** The unsigned entries of a HAR file wait until it is known where the signed ones went. */
  private readonly waiting: LoggedPaste[] = [];
  private readonly repeats = new Repeats();
  private firstPassedOver?: LoggedPaste;
  private isEmpty = true;

  constructor(passedOver: PassedOver = { requests: 0 }) {
    this.passedOver = passedOver;
  }

  *in(record: LogRecord): Generator<LoggedPaste> {
    const { bytes, kind } = record;
    const fault = bytes.length > MAX_REQUEST_BYTES ? 'too-large' : kind === 'cut' && 'list-cut';
    if (fault) return yield this.counted(unreadable(fault, record.line, bytes));
    const { paste, strayLine } = readRecord(record);
    const isDelivery = record.isAlone || (kind !== 'other' && this.isDelivery(paste, kind));
    const due = isDelivery ? this.repeats.add(paste) : [];
    for (const each of due) yield this.counted(each);
    // One failure is enough for a record. Two bodies that differ get a second, as one may be another request's.
    const guesses = strayLine && due.includes(paste) ? guessesIn(paste) : [];
    if (strayLine && guesses.every((each) => each === GUESSES['two-bodies']))
      yield this.counted(unreadable('record-unreadable', strayLine, bytes));
  }

  /** The deliveries that had to wait. Where there was none at all, the first request stands in, and fails. */
  *last(): Generator<LoggedPaste> {
    for (const paste of this.repeats.forget()) yield this.counted(paste);
    for (const paste of this.waiting) {
      const { host, endpoint } = addressOf(paste);
      const isElsewhere = this.signedHosts.size > 0 && !this.signedHosts.has(host);
      // A tool may keep an entry and drop its body.
      const hadBody =
        paste.body || (paste.method?.startsWith('P') && headerValue(paste.headers, 'content-type'));
      const isTraffic = paste.url && (!hadBody || isElsewhere || isFromBrowser(paste));
      if (this.signedEndpoints.has(endpoint) || !isTraffic) yield this.counted(paste);
      else this.passOver(paste);
    }
    if (this.isEmpty)
      yield this.firstPassedOver ?? { ...nothingRead('unrecognised text'), line: 1, text: new Uint8Array() };
  }

  private isDelivery(paste: LoggedPaste, kind: LogRecord['kind']): boolean {
    if (kind !== 'HAR' && !mayBePageView(paste)) return true;
    const { host, endpoint } = addressOf(paste);
    if (looksSigned(paste)) {
      this.signedHosts.add(host);
      this.signedEndpoints.add(endpoint);
      return true;
    }
    if (kind === 'HAR') this.waiting.push(paste);
    else if (this.signedEndpoints.has(endpoint)) return true;
    else this.passOver(paste);
    return false;
  }

  private counted(paste: LoggedPaste): LoggedPaste {
    this.isEmpty = false;
    return paste;
  }

  private passOver(paste: LoggedPaste): void {
    this.passedOver.requests++;
    this.firstPassedOver ??= paste;
  }
}
