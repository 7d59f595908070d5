// Weighs what was seen in the code against what the cryptography found for the request.
import { jsonValueOf } from '../../core/json/parse.ts';
import type { FindingId, HandlerFinding, HandlerReading } from '../../handler/index.ts';
import type { Investigation } from '../prove/proof.ts';

export interface WeighedCode extends HandlerReading {
  /** Those that stand, with a confirmed one first. */
  findings: HandlerFinding[];
  /** The first finding, if a proven cause is that same mistake. */
  confirmed?: HandlerFinding;
  /** Mistakes that leave this request's valid body as it is, and so cannot be why it failed. */
  dropped: HandlerFinding[];
}

const isWrittenAsJavaScript = (text: string) => JSON.stringify(jsonValueOf(text)) === text;

/** For the mistakes that only some bodies show: whether this one would come through unchanged. */
const IS_HARMLESS_TO: Partial<Record<FindingId, (body: string, language: string) => boolean>> = {
  'json-reserialized': (body, language) => language === 'javascript' && isWrittenAsJavaScript(body),
  charset: (body) => !/\P{ASCII}/u.test(body),
  'line-endings': (body) => !/[\r\n]/.test(body),
  'trailing-newline': (body) => body === body.trim(),
};

/** A parsed body shows in the bytes as one that was written again, or wrapped. */
const SHOWS_AS: Partial<Record<FindingId, string[]>> = {
  'body-parsed': ['json-reserialized', 'form-reencoded', 'body-wrapped'],
};

export function weighCode(
  handler: HandlerReading,
  { proof, computedProof, evidence }: Investigation,
): WeighedCode {
  const proven = [proof, computedProof].flatMap((each) => each?.changes ?? []).map(({ cause }) => cause.id);
  const confirmed = handler.findings.find(({ id }) =>
    proven.some((cause) => cause === id || SHOWS_AS[id]?.includes(cause)),
  );
  const others = handler.findings.filter((finding) => finding !== confirmed);
  const validBody = proof?.changes.length === 0 ? evidence.body.text : undefined;
  const dropped = others.filter(
    ({ id }) => validBody !== undefined && IS_HARMLESS_TO[id]?.(validBody, handler.language),
  );
  const standing = others.filter((finding) => !dropped.includes(finding));
  return { ...handler, findings: confirmed ? [confirmed, ...standing] : standing, confirmed, dropped };
}
