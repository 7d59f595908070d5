// The last stage. No message quotes a secret, but one can quote the paste, and a paste can hold anything.

import { joinBytes } from '../../core/bytes.ts';
import { HIDDEN_CREDENTIAL, hideInHeader, placeOfCredential, publicPlaces } from '../../core/credentials.ts';
import { isHeaderPlace, sendsBearerToken, signsUrl } from '../../core/definition/traits.ts';
import { signatureHeaderNames } from '../../core/interpreter/signatures.ts';
import { claimedKeyUrl } from '../../core/key-url.ts';
import { UNSET_SECRETS } from '../../core/keys/secret.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import { type Redactor, redactorFor } from '../../core/redact.ts';
import type { WrittenSecret } from '../../handler/index.ts';
import { relevantHeaders } from '../../senders/relevant-headers.ts';
import { withoutUnreadEntries } from '../../senders/unread-entries.ts';
import type { Suspect } from '../identify/suspects.ts';
import type { Investigation } from '../prove/proof.ts';
import type { Finding, Report } from '../report.ts';
import { withoutTokens } from './stray-tokens.ts';

const LONGEST_VALUE_SHOWN = 1000;

const BYTES_WITHHELD: Finding = {
  id: 'bytes-withheld',
  message: 'The signed bytes are not shown, because they hold a secret, a token or a password.',
};

/** Whether anything that went into the signed messages is private. A sender may sign a credential. */
function signsPrivate(
  { evidence, suspect, proof, computedProof }: Investigation,
  { isPrivate }: Redactor,
): boolean {
  const proofs = [proof, computedProof].filter((each) => !!each);
  if (!suspect || proofs.length === 0) return false;
  const { definition } = suspect.scheme;
  const headers = relevantHeaders(suspect.scheme, suspect.headers);
  const url = signsUrl(definition) ? suspect.url : undefined;
  const texts = [url ?? '', evidence.body.bytes, ...proofs.map(({ message }) => joinBytes(message))];
  return !!placeOfCredential({ url, headers }, publicPlaces(definition, headers)) || texts.some(isPrivate);
}

/** A bearer token, whose last part and the signed bytes would give all of it, or a forger's URL. */
function isNeverShown({ scheme: { definition }, headers, reader }: Suspect, name: string): boolean {
  if (sendsBearerToken(definition)) return signatureHeaderNames(definition, headers).includes(name);
  const { keyUrl } = definition;
  const isKeyUrl = !!keyUrl && isHeaderPlace(keyUrl) && keyUrl.header.toLowerCase() === name;
  return isKeyUrl && !claimedKeyUrl(definition, reader.request)?.isTrusted;
}

/** The fields, at any depth, whose text may quote the paste. */
const WORDED = ['summary', 'message', 'detail', 'fix', 'items', 'checked', 'unseen', 'label', 'text'];

function hideInWords<Value>(value: Value, hide: (text: string) => string, field = ''): Value {
  if (typeof value === 'string') return (WORDED.includes(field) ? hide(value) : value) as Value;
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((each) => hideInWords(each, hide, field)) as Value;
  const entries = Object.entries(value).map(([name, each]) => [name, hideInWords(each, hide, name)]);
  return Object.fromEntries(entries);
}

export function withoutSecrets(
  report: Report,
  investigation: Investigation,
  inCode: readonly WrittenSecret[] = [],
): Report {
  const { evidence, suspect } = investigation;
  const given = evidence.givenSecrets.filter((secret) => !UNSET_SECRETS.includes(secret));
  const redactor = redactorFor([...given, ...inCode.map(({ text }) => text)]);
  const { hide, hideInSentence, isPrivate } = redactor;
  const places = suspect ? publicPlaces(suspect.scheme.definition, suspect.headers) : [];
  // Hidden first and cut second, or the cut could leave half a secret.
  function shown([name, whole]: [string, string]): [string, string] {
    if (suspect && isNeverShown(suspect, name)) return [name, HIDDEN_CREDENTIAL];
    const value = hideInHeader(name, whole.slice(0, LONGEST_VALUE_SHOWN + 4 * LONGEST_SECRET), places);
    const safe = withoutTokens([name, hide(value)]);
    const [, read] = suspect ? withoutUnreadEntries(suspect.scheme, [name, safe]) : [name, safe];
    return [name, read.slice(0, LONGEST_VALUE_SHOWN)];
  }
  const { definition, suggestedValues, understood, ...worded } = report;
  const clean = hideInWords(worded, hideInSentence);
  const { signedBytes, pastedBytes, ...withoutBytes } = clean;
  const isWithheld =
    (signedBytes ?? clean.computed?.signedBytes) !== undefined && signsPrivate(investigation, redactor);
  return {
    ...(isWithheld ? { ...withoutBytes, hints: [...clean.hints, BYTES_WITHHELD] } : clean),
    ...(isWithheld && clean.computed && { computed: { ...clean.computed, signedBytes: undefined } }),
    ...(definition && !isPrivate(JSON.stringify(definition)) && { definition }),
    ...(suggestedValues && !isPrivate(JSON.stringify(suggestedValues)) && { suggestedValues }),
    understood: { ...understood, headers: understood.headers.map(shown) },
  };
}
