// A case that is safe to share: the same fault, signed with a public secret.

import { joinBytes, sameBytes, toBytes, toText } from '../core/bytes.ts';
import { bodyFormOf, isInBody, signsMethod, signsUrl, valueNames } from '../core/definition/traits.ts';
import { type Failure, fail } from '../core/failure.ts';
import { standInSecrets } from '../formats/demo-reference.ts';
import { headersToShare, refuseToShare, type SharedCase, TOKEN_IN_BODY } from '../formats/share-link.ts';
import { tokensIn, withStandIns } from '../senders/body-tokens.ts';
import { withoutUnreadEntries } from '../senders/unread-entries.ts';
import { gatherEvidence } from './identify/evidence.ts';
import { TOKEN } from './identify/lone-token.ts';
import { labelledTimestamps } from './identify/loose-claim.ts';
import type { Suspect } from './identify/suspects.ts';
import { diagnose, examine } from './index.ts';
import type { Investigation, Proof } from './prove/proof.ts';
import { isCheckable } from './prove/strict.ts';
import { mayRunPastBody, withoutTokens } from './report/stray-tokens.ts';
import type { DiagnoseInput, Report } from './report.ts';
import { signatureOf, usesKeyPair } from './search/attempt.ts';
import type { WrittenDigest } from './search/digest-formats.ts';
import { findDigestStart } from './search/digest-start.ts';
import { underSecret } from './search/replay.ts';

export interface Reproduction extends SharedCase {
  /** The signature is the original one, so whoever opens this must enter the real secret. */
  needsSecret: boolean;
}

/** The proof's signature as the stand-in secret gives it. Undefined if the proof's repairs do not apply to that. */
async function twinOf(
  { attempt, message, digest }: Proof,
  secret: string,
  exactly: boolean,
): Promise<Uint8Array | undefined> {
  // There is no private key to sign with here, so only the demo pair's own signature has a twin.
  if (usesKeyPair(attempt)) return attempt.secret === secret ? digest.bytes : undefined;
  const twin = attempt.secretIndex === undefined ? attempt : await underSecret(attempt, secret, exactly);
  return twin?.key && signatureOf(twin, twin.key, message);
}

/** Every digest replaced: the proven one by its twin, and the rest by noise, so that none can be replayed. */
function resign(text: string, digests: WrittenDigest[], proof: Proof, twin: Uint8Array): string {
  return digests.reduce((rest, { text: written, bytes, format }) => {
    const other = sameBytes(bytes, proof.digest.bytes)
      ? twin
      : crypto.getRandomValues(new Uint8Array(bytes.length));
    return rest.replaceAll(written, format.encode(other));
  }, text);
}

/** Written afresh from what was understood, the time and the digest, so that no other text comes along. */
function computedAs(twin: Uint8Array, { digest }: Proof, computed: string): string {
  const whole = digest.format.encode(twin);
  const start = findDigestStart(computed);
  const [time] = labelledTimestamps(computed);
  return (time ? `t=${time},v1=` : '') + (start ? `${whole.slice(0, start.length)}…` : whole);
}

async function twinUnder(
  secret: string,
  exactly: boolean,
  original: Reproduction,
  { suspect, proof, computedProof, evidence }: Investigation,
): Promise<Reproduction | undefined> {
  const senders = proof && (await twinOf(proof, secret, exactly));
  const receivers = computedProof && (await twinOf(computedProof, secret, exactly));
  if (!suspect || !proof || !senders || (computedProof && !receivers)) return undefined;
  const inRequest = (text: string) => resign(text, suspect.claim.digests, proof, senders);
  const { headers, body, url, expected } = original;
  return {
    ...original,
    headers: headers.map(([name, value]) => [name, inRequest(value)]),
    body: body && isInBody(suspect.scheme.definition.signature) ? toBytes(inRequest(toText(body))) : body,
    url: url && inRequest(url),
    computed: computedProof && receivers && computedAs(receivers, computedProof, evidence.computed ?? ''),
    expected: expected && inRequest(expected),
    secrets: [secret],
    needsSecret: false,
  };
}

const gist = ({ verdict, causes, computed }: Report) =>
  JSON.stringify([verdict, causes.map(({ id }) => id), computed?.causes.map(({ id }) => id) ?? []]);

/** Each twin is diagnosed to check it, and that can be a whole search. */
const MOST_TWINS = 6;

async function findTwin(
  original: Reproduction,
  investigation: Investigation,
  report: Report,
  signal?: AbortSignal,
): Promise<Reproduction | undefined> {
  const secrets = investigation.suspect ? standInSecrets(investigation.suspect.scheme) : [];
  let tried = 0;
  for (const [exactly, secret] of [true, false].flatMap((each) =>
    secrets.map((one) => [each, one] as const),
  )) {
    const twin = await twinUnder(secret, exactly, original, investigation);
    if (!twin) continue;
    const { headers, ...rest } = twin;
    if (gist(await diagnose({ ...rest, request: { headers }, signal })) === gist(report)) return twin;
    if (++tried === MOST_TWINS) break;
  }
  return undefined;
}

/** The case as if the sender had written a stand-in for each token. Undefined if one cannot be put in. */
function withoutBodyTokens(
  original: Reproduction,
  investigation: Investigation,
  tokens: string[],
): [Reproduction, Investigation] | undefined {
  const { suspect, proof, computedProof } = investigation;
  if (tokens.length === 0) return [original, investigation];
  if (!suspect || !proof || !original.body) return undefined;
  const replace = (bytes: Uint8Array) => withStandIns(suspect.scheme, bytes, tokens);
  // A message may cover only some fields. Each twin is diagnosed, so a wrong one is not shared.
  const replaceIn = (each: Proof) => ({
    ...each,
    message: [replace(joinBytes(each.message)) ?? joinBytes(each.message)],
  });
  const body = replace(original.body);
  return (
    body && [
      { ...original, body },
      { ...investigation, proof: replaceIn(proof), computedProof: computedProof && replaceIn(computedProof) },
    ]
  );
}

function asReceived(
  { scheme, headers, method }: Suspect,
  { evidence, proof }: Investigation,
  input: DiagnoseInput,
): Reproduction {
  const { definition } = scheme;
  const hasUrl = signsUrl(definition);
  const values = Object.entries(evidence.values).filter(
    ([name, value]) => value && valueNames(definition).includes(name),
  );
  const needsType = bodyFormOf(definition) === 'form-payload';
  const url = proof?.changes.length === 0 ? proof.attempt.url : evidence.urls[0];
  return {
    scheme: scheme.group === 'custom' ? definition : scheme.id,
    headers: headersToShare(scheme, headers).filter(
      ([name]) => !name.startsWith('content-') || (needsType && name === 'content-type'),
    ),
    body:
      evidence.bodyState === 'absent' || evidence.bodyState === 'elsewhere' ? undefined : evidence.body.bytes,
    ...(hasUrl && { url }),
    ...(signsMethod(definition) && { method }),
    ...(values.length > 0 && { values: Object.fromEntries(values) }),
    secrets: [],
    receivedAt: input.receivedAt,
    tolerance: input.tolerance,
    needsSecret: true,
  };
}

/** `expected` is text that quotes the request's signature. It is signed again along with the request. */
export async function reproduce(
  input: DiagnoseInput & { expected?: string },
): Promise<Reproduction | Failure<string>> {
  const evidence = gatherEvidence(input);
  if (!evidence.ok) return evidence;
  const { report, investigation } = await examine(evidence.value, input);
  const { suspect, proof } = investigation;
  if (!suspect) return fail('no-signature', 'There is no signature of a known scheme to share yet.');
  if (!isCheckable(investigation.evidence))
    return fail('no-body', 'The body is not whole, so a link would not show the same result.');

  const received = asReceived(suspect, investigation, input);
  const unsafe = refuseToShare(suspect.scheme, received, input.secrets);
  if (unsafe) return unsafe;
  // All of a token's header is its signature, whatever the header is called.
  const isOnlyToken = (value: string) => value === TOKEN.exec(value)?.[0];
  if (received.headers.some((header) => withoutTokens(header) !== header[1] && !isOnlyToken(header[1])))
    return fail(
      'holds-credential',
      'A header holds a long word beside its value. That may be a token, so this case cannot go into a link.',
    );
  if (!proof && mayRunPastBody(investigation.evidence.paste))
    return fail(
      'holds-credential',
      'The end of the body may be other text, such as a token. Remove that text, or give the right Content-Length.',
    );
  const read = {
    ...received,
    headers: received.headers.map((each) => withoutUnreadEntries(suspect.scheme, each)),
  };
  const tokens = tokensIn(suspect.scheme, read.body ?? '');
  const safe = proof && withoutBodyTokens({ ...read, expected: input.expected }, investigation, tokens);
  const twin = safe && (await findTwin(...safe, report, input.signal));
  // Without a twin, the person's own signature stays out: it was made with the real secret, perhaps over a
  // body that the sender never signed.
  return twin ?? (tokens.length > 0 ? TOKEN_IN_BODY : read);
}
