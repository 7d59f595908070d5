// What a rule looks at. Whatever several rules need is worked out here, once.

import type { Definition } from '../../core/definition/definition.ts';
import { bodyHash } from '../../core/interpreter/message.ts';
import { pickValues } from '../../core/interpreter/places.ts';
import { excerpt } from '../../core/wording.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { looksLikeDigest } from '../discover/entries.ts';
import { bodyHashHeader } from '../discover/index.ts';
import { errorsOf } from '../errors/recognise.ts';
import { type Facts, fitsLength, hasWholeBody } from '../facts.ts';
import { lacksHashInUrl, type Suspect } from '../identify/suspects.ts';
import type { Investigation, Proof } from '../prove/proof.ts';
import type { Clock } from '../report.ts';
import type { Body } from '../search/body.ts';
import { wordsOf } from '../text/surroundings.ts';
import { type Age, ageOf, NOT_JUDGED } from './freshness.ts';
import { type WeighedCode, weighCode } from './weigh-code.ts';

interface AnyCase extends Facts, Omit<Investigation, 'evidence'>, Age {
  clock: Clock;
  handler?: WeighedCode;
  /** The suspect's scheme or, with no signature, the one that the text speaks of. */
  sender?: Scheme;
  /** The suspect's. */
  definition?: Definition;
  /** Whether the person chose the sender, or the text round the request leaves no doubt of it. */
  isSenderNamed: boolean;
  /** Whether the signature is a digest with no label, which nothing ties to the suspect. */
  isAnyones: boolean;
  /** Whether the scheme is one that we worked out, and not one that the person gave. */
  isWorkedOut: boolean;
  hasWholeBody: boolean;
  /** The text in which the person, or a library, may tell what went wrong. */
  words: string;
  /** Undefined where there is no Content-Length to compare. */
  fitsLength?: boolean;
  /** Where the request holds a hash of its body, and whether this body has it. Only where nothing was proven. */
  checksum?: { source: string; fits: boolean };
  /** Whether anything shows that the body is still as it arrived. */
  isBodyAsSent: boolean;
  /** The body without its compression. Only where nothing was proven. */
  unpacked?: Awaited<ReturnType<Body['unpacked']>>;
}

type OfScheme = Required<Pick<AnyCase, 'suspect' | 'sender' | 'definition'>>;

/** A request, with all that was read and all that the cryptography found. */
export type Case = AnyCase &
  (
    | ({ outcome: 'valid' | 'explained'; proof: Proof } & OfScheme)
    // The scheme is known, and nothing reproduced its signature.
    | ({ outcome: 'unmatched' } & OfScheme)
    // `unknown-sender`: there is a signature, and no scheme or recipe fits it.
    | { outcome: 'unknown-sender' | 'no-signature' }
  );

export type Outcome = Case['outcome'];

/** A case with one of these outcomes. */
export type CaseOf<When extends Outcome> = Case & { outcome: When };

/** Stripe may add `secret=`, with the last 4 characters of its secret, and `payload=`, the end of the body's SHA-256. */
export const debugField = (suspect: Suspect | undefined, name: string) =>
  suspect?.scheme.hasDebugFields
    ? pickValues({ header: '', separator: ',', prefix: `${name}=` }, suspect.claim.signatureText)[0]
    : undefined;

// Digest: SHA-256=Ag6T…, or Content-Digest: sha-256=:Ag6T…:
const isSha256Digest = ([name, value]: readonly [string, string]) =>
  /^(?:content-)?digest$/.test(name) && /^sha-256=:?[\w+/]{43}=:?$/i.test(value);

function checksumOf({ suspect, evidence }: Investigation): Case['checksum'] {
  const payload = debugField(suspect, 'payload')?.slice(-8);
  if (payload)
    return { source: "the header's payload= field", fits: bodyHash(evidence.body.bytes).endsWith(payload) };
  if (suspect && lacksHashInUrl(suspect)) return { source: 'the URL', fits: false };
  const fitting = bodyHashHeader(evidence);
  const header = fitting ?? evidence.paste.headers.find(isSha256Digest)?.[0];
  return header ? { source: `the ${excerpt(header)} header`, fits: Boolean(fitting) } : undefined;
}

function outcomeOf({ evidence, proof, suspect, discovery }: Investigation, named?: Scheme) {
  if (suspect) {
    const known = { suspect, sender: suspect.scheme, definition: suspect.scheme.definition };
    if (!proof) return { ...known, outcome: 'unmatched' } as const;
    return { ...known, proof, outcome: proof.changes.length === 0 ? 'valid' : 'explained' } as const;
  }
  // A body that came with no headers may have a field called signature, and still not be signed by it.
  return discovery?.signatureName && (evidence.paste.headers.length > 0 || discovery.tried === 0)
    ? ({ outcome: 'unknown-sender', sender: undefined } as const)
    : ({ outcome: 'no-signature', sender: named } as const);
}

export async function caseOf(facts: Facts, investigation: Investigation, clock: Clock): Promise<Case> {
  const { evidence, suspect, proof } = investigation;
  const checksum = hasWholeBody(evidence) && !proof ? checksumOf(investigation) : undefined;
  const fits = fitsLength(evidence, evidence.body);
  const isAnyones =
    !proof && facts.sender !== suspect?.scheme && looksLikeDigest(evidence.paste.bareSignature ?? '');
  return {
    ...facts,
    ...evidence,
    ...investigation,
    ...outcomeOf(investigation, facts.sender),
    ...(isAnyones ? NOT_JUDGED : ageOf(investigation, clock, facts)),
    isAnyones,
    errors: errorsOf(suspect?.scheme ?? facts.sender, facts.errors),
    clock,
    handler: facts.handler && weighCode(facts.handler, investigation),
    isSenderNamed: facts.sender === suspect?.scheme && !facts.mention?.isWeak,
    isWorkedOut: suspect?.scheme.group === 'custom' && !facts.scheme,
    hasWholeBody: hasWholeBody(evidence),
    words: wordsOf(evidence.paste),
    fitsLength: fits,
    checksum,
    isBodyAsSent: Boolean(facts.door === 'inbox' || fits || checksum?.fits),
    unpacked: proof ? undefined : await evidence.body.unpacked(evidence.paste.headers),
  };
}
