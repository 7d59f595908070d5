// All that can be known before any search. The strategies and the rules read this, and do not cut up the text again.

import { headerValue } from '../core/request.ts';
import type { HandlerReading, HandlerResult } from '../handler/index.ts';
import type { FoundHandshake } from '../handshakes/recognise.ts';
import { findScheme } from '../senders/index.ts';
import { publisher } from '../senders/publisher.ts';
import type { Scheme } from '../senders/scheme.ts';
import { type RecognisedError, recogniseErrors } from './errors/recognise.ts';
import { otherLanguageIn, readCode } from './identify/code.ts';
import type { Evidence } from './identify/evidence.ts';
import { handshakeIn } from './identify/handshake.ts';
import { type Mention, mentionIn } from './identify/mention.ts';
import { type Platform, platformOf } from './identify/platforms.ts';
import { type Lineup, lineUp } from './identify/suspects.ts';
import type { Door } from './report.ts';
import type { Body } from './search/body.ts';

export interface Facts extends Evidence {
  door: Door;
  /** The libraries' errors that the paste quotes. */
  errors: RecognisedError[];
  /** The sender that the person chose, or that the text round the request speaks of. */
  sender?: Scheme;
  /** How the text speaks of that sender. */
  mention?: Mention;
  /** Set where the request is a sender's test of the URL. */
  handshake?: FoundHandshake;
  /** The schemes that the request may follow. */
  lineup: Lineup;
  /** The language or framework in which to give a line of code. There is none where it could be the wrong one. */
  platform?: Platform;
  /** The name of the code's language, where it is one that we do not follow. */
  otherLanguage?: string;
  /** What the source code in the paste does. */
  handler?: HandlerReading;
  /** Why the source code in the paste was not read. */
  unreadCode?: HandlerResult & { ok: false };
}

export async function factsOf(evidence: Evidence, door: Door = 'page'): Promise<Facts> {
  const { paste } = evidence;
  const errors = recogniseErrors(paste);
  const mention = evidence.scheme ? undefined : mentionIn(paste, errors);
  const named = evidence.scheme ?? mention?.sender ?? findScheme(publisher?.id);
  const otherLanguage = otherLanguageIn(paste);
  const code = otherLanguage ? undefined : await readCode(paste, named);
  const handler = code?.ok ? code.value : undefined;
  const checked = handler?.checkLine === undefined ? undefined : findScheme(handler.senders[0]);
  const sender = evidence.scheme ?? (named?.mayFollow ? named : (checked ?? named));
  const handshake = handshakeIn(evidence, sender);
  return {
    ...evidence,
    door,
    errors,
    sender: handshake?.isSure ? handshake.scheme : sender,
    mention: mention?.sender === sender ? mention : undefined,
    handshake,
    lineup: lineUp(evidence, sender),
    platform: otherLanguage ? undefined : platformOf(paste, code),
    otherLanguage,
    handler,
    unreadCode: code?.ok ? undefined : code,
  };
}

/** Whether the paste holds all of a body, as bytes or as a parsed value. */
export const hasWholeBody = ({ bodyState }: Evidence) => bodyState === 'exact' || bodyState === 'parsed';

/** Whether Content-Length is that of this body. Undefined where it is absent, or counts compressed bytes. */
export function fitsLength({ paste: { headers } }: Evidence, { bytes }: Body): boolean | undefined {
  const declared = headerValue(headers, 'content-length');
  const isComparable = /^\d{1,12}$/.test(declared) && !headerValue(headers, 'content-encoding');
  return isComparable ? Number(declared) === bytes.length : undefined;
}
