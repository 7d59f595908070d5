// How one signature comes about, as plain data that a page can show step by step.
import { sameBytes, toBytes } from '../../core/bytes.ts';
import { encodeDigest } from '../../core/crypto/encodings.ts';
import type { AlgorithmName, Definition } from '../../core/definition/definition.ts';
import { hasEnvelope, pairsIn } from '../../core/definition/traits.ts';
import { joinSegments, kindOf, type Segment, type SegmentKind } from '../../core/interpreter/message.ts';
import { listPairs } from '../../core/interpreter/pairs.ts';
import { PlaceReader, shortName } from '../../core/interpreter/places.ts';
import type { WebhookRequest } from '../../core/request.ts';
import type { Signing } from '../../core/sign.ts';
import type { Comparison } from './compare-signature.ts';
import type { FieldKey } from './read-keys.ts';

export interface Row {
  name: string;
  value: string;
  /** Decides its colour. */
  kind: SegmentKind;
}

export interface Working {
  /** The variant of the scheme that the first secret is for. */
  definition: Definition;
  algorithm: AlgorithmName;
  segments: Segment[];
  /** The fields of the body or the URL that are signed, in the order in which they are. */
  fields: Row[];
  /** Encoded. There is none for a public key with no signature to check. */
  signatures: string[];
  /** It is the working of the expected signature, and not of one that we made. */
  isOfExpected: boolean;
}

function fieldsIn(segments: Segment[], request: WebhookRequest): Row[] {
  const reader = new PlaceReader(request);
  return segments.flatMap(({ part }): Row[] => {
    if (typeof part === 'string') return [];
    const kind = kindOf(part);
    if ('json' in part || 'form' in part) {
      const value = reader.text(part);
      return value.ok ? [{ name: shortName(part), value: value.value ?? '', kind }] : [];
    }
    return pairsIn([part]).flatMap((rule) => {
      const pairs = listPairs(rule, reader);
      return pairs.ok ? pairs.value.map(([name, value]) => ({ name, value, kind })) : [];
    });
  });
}

export const bytesIn = (segments: Segment[]) => toBytes(joinSegments(segments));

/** A sender's token has claims of its own, and some senders sign in a second way that a receiver accepts too. */
function showsExpected({ verdict, claim }: Comparison, signing: Signing, isOwn: boolean): boolean {
  if (!claim) return false;
  if (!isOwn) return true;
  const mayDiffer = hasEnvelope(claim.program.definition) || verdict === 'same';
  return mayDiffer && !sameBytes(bytesIn(claim.message), bytesIn(signing.segments));
}

export function workingOf(key: FieldKey, signing: Signing, isOwn: boolean, comparison?: Comparison): Working {
  const { definition } = key;
  const claim = comparison && showsExpected(comparison, signing, isOwn) ? comparison.claim : undefined;
  const segments = claim?.message ?? signing.segments;
  const own = isOwn ? signing.digests.map((digest) => encodeDigest(digest, definition.encoding)) : [];
  const named = claim?.algorithms.length === 1 ? claim.algorithms[0] : undefined;
  return {
    definition,
    algorithm: ((claim && comparison?.algorithm) ?? named ?? key.algorithm).name,
    segments,
    fields: definition.each
      ? []
      : fieldsIn(segments, comparison && claim ? comparison.request : signing.request),
    signatures: claim?.signatures ?? own,
    isOfExpected: !!claim,
  };
}
