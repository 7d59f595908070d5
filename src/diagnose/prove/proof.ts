import type { Definition } from '../../core/definition/definition.ts';
import { compile } from '../../core/definition/program.ts';
import type { Failure } from '../../core/failure.ts';
import { otherUrl } from '../../core/interpreter/url.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import { wholeUrls } from '../../paste/index.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Evidence } from '../identify/evidence.ts';
import type { Suspect } from '../identify/suspects.ts';
import { type Attempt, type Change, claimsOf, keysIn, plainAttempt } from '../search/attempt.ts';
import type { Cause, Context } from '../search/cause.ts';
import type { WrittenDigest } from '../search/digest-formats.ts';
import type { Watch } from '../search/effort.ts';
import type { Match, SearchResult } from '../search/search.ts';

/** A signature, reproduced in full. With no changes it is valid as it stands. */
export interface Proof extends Match {
  changes: Change[];
  /** The repair loses characters, so the signature does not vouch for them. */
  isLossy?: boolean;
}

/** A recipe that gives the signature. */
export interface Fit {
  definition: Definition;
  /** Where each signed part comes from, in words. */
  sources: string[];
}

export interface Discovery {
  /** Every recipe that gives the signature, the likeliest first. They differ only in where a value comes from. */
  fitting?: Fit[];
  /** The one that was chosen. */
  definition?: Definition;
  /** Where the likeliest signature is, as in "x-acme-signature header". Undefined if none was seen. */
  signatureName?: string;
  /** Only a key pair makes such a signature, and no public key of its kind was given. */
  needsPublicKey?: boolean;
  /** The signature is a digest, and only halves of key pairs were given. */
  needsSharedSecret?: boolean;
  /** A given RSA key made the signature, whatever it is over. */
  isKeyRight?: boolean;
  /** How many recipes were tried. None are without a secret and a whole body. */
  tried: number;
  /** Whether a larger body made the search stop sooner than it would have. */
  cutShort?: boolean;
  /** Where none matched: the few likeliest, which are worth trying with rarer faults in the body. */
  likeliest?: Definition[];
}

/** All that the cryptography found. */
export interface Investigation {
  /** With the reading of the body that a proof used. */
  evidence: Evidence;
  /** The scheme that a proof points to, or else the first that fits. Undefined where none does. */
  suspect?: Suspect;
  /** Other schemes that the same signature fits. */
  lookalikes: Scheme[];
  /** Why strict `verify` refuses, age apart. */
  refusal?: Failure;
  proof?: Proof;
  /** The same proof under each secret that gives it, the first secret first. */
  matches: Match[];
  /** The search that found no proof. Undefined if too much was missing to run one. */
  failedSearch?: SearchResult;
  /** The signature matches a body that means something else. */
  valueChanged?: boolean;
  /** The signature matches once the field of this name is left out. */
  addedField?: string;
  /** The signature matches once the fields of these names are put back, empty. */
  droppedFields?: string[];
  /** The signature is the right one, with some characters changed. */
  isNearMiss?: boolean;
  /** The signature matches under the sender's published test secret or value. */
  isTestDelivery?: boolean;
  /**
   * What is proven of the key alone. `signed`: the signature is good, and the request does not fit its claims.
   * `right`: the key made this signature, over another message. `wrong`: no given key made it.
   * `other-salt`: the key signed this very message with RSA-PSS, and a salt of another length than the scheme's.
   */
  keyFit?: 'signed' | 'right' | 'wrong' | 'other-salt';
  /** What gives the body the hash that its envelope claims. It needs no key, and says nothing of the signature. */
  bodyRepair?: readonly Change[];
  /** The search for a recipe, if there was one. */
  discovery?: Discovery;
  computedProof?: Proof;
}

/** What a caller that diagnoses many requests has learnt, and how much it can spend on this one. */
export interface Shortcuts {
  /** Recipes that were worked out before. */
  recipes?: readonly Scheme[];
  /** Causes that it took a full search to prove. A brief search looks further into these. */
  rareCauses?: readonly string[];
  /** Only the commonest repairs are tried, and no recipe is worked out. */
  isBrief?: boolean;
  /** The causes to search for, where that is not all of them. */
  only?: readonly Cause[];
}

/** What a search may spend, and who watches it. */
export type Budget = Watch & Shortcuts;

/** Enough for a sender's key set, and a bound on a hostile one. */
const MOST_WAYS = 8;

/** The attempt with each key in its secret, over each message that the scheme accepts. */
function everyWay(attempt: Attempt, most: number): Attempt[] {
  const { scheme, layout, secret } = attempt;
  const layouts = [layout, ...(scheme.definition.otherMessages ?? [])];
  const claims = attempt.envelope ? claimsOf(attempt) : [undefined];
  const ways = claims.flatMap((claim, claimIndex) =>
    keysIn(attempt, secret, claim).flatMap((keyed) =>
      layouts.map((each) => ({ ...attempt, ...keyed, layout: each, claimIndex })),
    ),
  );
  return ways.sort((a, b) => Number(!a.key) - Number(!b.key)).slice(0, most);
}

/** One attempt for each reading of the headers and each usable secret. */
export function startingAttempts(
  suspect: Suspect,
  { secrets, urls }: Pick<Evidence, 'secrets' | 'urls'>,
  mostWays = MOST_WAYS,
): Attempt[] {
  const usable = secrets.filter(({ secret }) => secret.length <= LONGEST_SECRET);
  const { definition } = suspect.scheme;
  const spellings = compile(definition).needsUrl
    ? urls.flatMap((url) => [url, otherUrl(definition, url) ?? []].flat())
    : [suspect.url];
  return spellings.flatMap((url) =>
    suspect.claim.readings.flatMap((fields) =>
      usable.flatMap(({ secret, index }) =>
        everyWay(plainAttempt({ ...suspect, url }, fields, secret, index), mostWays),
      ),
    ),
  );
}

export function contextFor({ claim }: Suspect, { paste }: Evidence, digests: WrittenDigest[]): Context {
  return {
    signer: 'sender',
    signatureText: claim.signatureText,
    otherUrls: wholeUrls(paste.url, paste.headers),
    digestLengths: new Set(digests.map(({ bytes }) => bytes.length)),
    otherTimes: [],
  };
}
