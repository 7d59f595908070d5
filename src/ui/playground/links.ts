// The links that the playground makes and opens: to a case, to a vector, and to a mismatch in the diagnosis.

import { toBytes } from '../../core/bytes.ts';
import { signedHeaderNames } from '../../core/definition/header-specs.ts';
import { definitionFor, sendsSecret, signsMethod, valueNames } from '../../core/definition/traits.ts';
import { fail, succeed } from '../../core/failure.ts';
import { redactorFor } from '../../core/redact.ts';
import type { WebhookRequest } from '../../core/request.ts';
import type { Signing } from '../../core/sign.ts';
import { furtherDemoSecret, isDemoSecret } from '../../formats/demo-reference.ts';
import { refuseToShare, type SharedCase } from '../../formats/share-link.ts';
import { tokensIn, withStandIns } from '../../senders/body-tokens.ts';
import { demoSecrets } from '../../senders/demo-secrets.ts';
import { hideUnreadEntries } from '../../senders/unread-entries.ts';
import { bodyAs, readBody } from '../fields/body-draft.ts';
import { linkOpener, makeLink } from '../share/tasks.ts';
import { fetchVector } from '../vectors/fetch-file.ts';
import { type Comparison, spellingsOfDigest } from './compare-signature.ts';
import { choiceOf, type Draft } from './draft.ts';
import { signatureHeaders, signsContentType } from './headers.ts';
import { fieldsFromLink, openVector } from './open-case.ts';
import { signOffPage } from './tasks.ts';

/** The signed request as a link carries it: the URL and the method only where they are signed. */
function sharedCase(
  draft: Draft,
  { url, method, headers, body }: WebhookRequest,
  secrets: string[],
): SharedCase {
  const { scheme } = draft;
  // A static token is the secret itself. Whoever opens the link writes it again, from the demo secret's name.
  const hidden = sendsSecret(scheme.definition) ? signatureHeaders(scheme.definition, headers) : [];
  const signed = signedHeaderNames(scheme.definition, headers).filter((name) => !hidden.includes(name));
  const values = valueNames(scheme.definition).map((name) => [name, draft.values[name] ?? '']);
  const needsType = signsContentType(scheme.definition);
  return {
    scheme: choiceOf(draft),
    headers: headers
      .filter(([name]) => signed.includes(name) || (needsType && name === 'content-type'))
      .map(([name, value]) => [name, value]),
    body,
    secrets,
    ...(url !== undefined && { url }),
    ...(values.length > 0 && { values: Object.fromEntries(values) }),
    ...(signsMethod(scheme.definition) && { method }),
  };
}

/** A demo secret for each of the person's own, so that a second signature stays a second signature. */
function standInsFor({ scheme, secrets }: Draft): string[] {
  return secrets
    .filter((secret, index) => index === 0 || secret)
    .map((secret, index) => {
      if (isDemoSecret(scheme, secret) && secret !== scheme.example.secret) return secret;
      const chosen = definitionFor(scheme.definition, secret, []);
      if (chosen !== scheme.definition) return demoSecrets(chosen).signingSecret;
      return index === 0 ? scheme.example.signingSecret : furtherDemoSecret(scheme, index + 1);
    });
}

/** The expected text with the demo digest in place of the right one. Empty if it holds any other. */
function withDemoDigest(expected: string, own: Signing, demo: Signing): string {
  const twins = new Map(
    own.digests.flatMap((digest, index) => {
      const others = spellingsOfDigest(demo.digests[index] ?? digest);
      return spellingsOfDigest(digest).map((spelling, at) => [spelling, others[at] ?? ''] as const);
    }),
  );
  const longWord = /[\w+/-]{16,}={0,2}(?![\w:=-])/g;
  const words = expected.match(longWord) ?? [];
  const isUnderstood = words.length > 0 && words.every((word) => twins.has(word));
  return isUnderstood ? expected.replace(longWord, (word) => twins.get(word) ?? '') : '';
}

const CORRECT_FIRST = fail('bad-link', 'Correct the marked field first.');

/** A demo secret and an expected signature that fail for the same proven cause, if there is one. */
async function sameCause(draft: Draft, { request, secrets }: Comparison, signal: AbortSignal) {
  // The search is large, so it is loaded only now. With the network off, the link goes without it.
  const engine = await import('../../diagnose/reproduce.ts').catch(() => undefined);
  const { expected, values } = draft;
  const twin = await engine?.reproduce({
    request,
    scheme: choiceOf(draft),
    secrets,
    values,
    expected,
    signal,
  });
  return twin && 'secrets' in twin && !twin.needsSecret ? twin : undefined;
}

/** A fault in the secret needs a demo secret with the same fault. */
const signingSecretsOf = ({ secrets }: SharedCase, { scheme: { example } }: Draft) =>
  secrets.map((secret) => (secret === example.secret ? example.signingSecret : secret));

/** A body that holds the secret or a sure credential stays as it is, and no link is made from it. */
function withoutTokens({ scheme, body, secrets }: Draft): Draft['body'] {
  const bytes = readBody(body);
  const tokens =
    bytes.ok && !redactorFor(secrets).isPrivate(bytes.value) ? tokensIn(scheme, bytes.value) : [];
  const replaced = bytes.ok && tokens.length > 0 && withStandIns(scheme, toBytes(bytes.value), tokens);
  return replaced ? bodyAs(body.format, replaced) : body;
}

export async function share(draft: Draft, signal: AbortSignal) {
  const { expected } = draft;
  const { signing: own, comparison } = await signOffPage(draft, signal);
  const differs = comparison && comparison.verdict !== 'same';
  const isSecret = sendsSecret(draft.scheme.definition);
  const twin = differs && !isSecret ? await sameCause(draft, comparison, signal) : undefined;
  const secrets = twin ? signingSecretsOf(twin, draft) : standInsFor(draft);
  // A key's id may be the person's API key, and it does not name the demo key.
  const standIns = { secrets, keyId: '', expected: '', body: withoutTokens(draft) };
  const { signing: demo } = await signOffPage({ ...draft, ...standIns }, signal);
  if (!demo) return CORRECT_FIRST;
  const shared = sharedCase(draft, demo.request, secrets);
  // With no cause, it is left out: a made-up signature would lead to a false one, and the real one could be replayed.
  if (expected.trim() && comparison?.verdict !== 'same')
    shared.expected = twin?.expected ?? (own && !isSecret ? withDemoDigest(expected, own, demo) : '');
  return (
    refuseToShare(draft.scheme, shared, draft.secrets) ??
    makeLink({ ...shared, expected: shared.expected && hideUnreadEntries(draft.scheme, shared.expected) })
  );
}

export const openLink = linkOpener(fieldsFromLink);

/** `name` is `<file>/<slug>`. */
export async function openNamedVector(name: string) {
  const found = await fetchVector(name);
  return found.ok ? succeed({ ...(await openVector(found.value.scheme, found.value.vector)), name }) : found;
}

/** It is refused unless every secret is a demo one. */
export const explain = (draft: Draft, { request, secrets }: Comparison) =>
  makeLink(sharedCase(draft, request, secrets));
