import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import type { Definition } from '../../core/definition/definition.ts';
import { withVariant } from '../../core/definition/traits.ts';
import { readSignatures } from '../../core/interpreter/signatures.ts';
import { excerpt } from '../../core/wording.ts';
import { findUnchecked } from '../../senders/unchecked.ts';
import type { Evidence } from '../identify/evidence.ts';
import type { Suspect } from '../identify/suspects.ts';
import { defineRule, UNPROVEN } from './rule.ts';

/** The variant that every signature follows, where no key of its kind was given. */
function variantWithoutKey({ scheme: { definition }, reader }: Suspect, { secrets }: Evidence) {
  const isSigned = (each: Definition) => readSignatures(each, reader).ok;
  const variant = definition.variants?.find(
    (each) => 'secretStarts' in each.when && isSigned(withVariant(definition, each)),
  );
  const hasKey = secrets.some(
    ({ secret }) => secret.includes(variant?.key?.prefix ?? '') || secret.includes('-----BEGIN'),
  );
  return isSigned(definition) || hasKey ? undefined : variant;
}

// eyJhbGciOiJFUzUxMiJ9..c2lnbmF0dXJl
const isDetached = ([, value]: readonly [string, string]) => /^eyJ[\w-]+\.\.[\w-]+$/.test(value);

export const uncheckedSignature = defineRule({
  id: 'unchecked-signature',
  priority: 'decisive',
  when: UNPROVEN,
  messages: {
    needsPublicKey: {
      field: 'secret',
      text: 'This signature was made with {{algorithm}}, so a shared secret cannot check it. It may well be valid.',
      fix: "Give the sender's public key, which begins with {{prefix}}.",
    },
    unknownKeyPair: {
      field: 'secret',
      text: 'The {{place}} is too long for an HMAC, so it was made with a key pair, such as RSA. It may well be valid.',
      fix: "Give the sender's public key or certificate, and we can work out its recipe. A shared secret cannot check it.",
    },
    unknownDigest: {
      id: 'bad-secret',
      field: 'secret',
      text: 'The {{place}} cannot have been made with this key pair. It looks like an HMAC or a hash.',
      fix: "Give the endpoint's signing secret.",
    },
    detached: {
      field: 'signature',
      text: 'The header {{header}} holds a JSON Web Signature whose payload is left out. Hooksleuth recognises it and does not check it, so it may well be valid.',
      fix: "Check it with the sender's own library, or with a JOSE library.",
    },
    unchecked: {
      field: 'signature',
      text: 'This signature is from {{sender}}, and made with {{method}}. Hooksleuth recognises it and does not check it, so it may well be valid.',
      fix: "Check it with the sender's own library.",
    },
  },
  check(facts, say) {
    const { suspect, paste, discovery } = facts;
    const variant = suspect && variantWithoutKey(suspect, facts);
    if (variant)
      say('needsPublicKey', { algorithm: ALGORITHMS[variant.algorithm].label, prefix: variant.key?.prefix });
    const known = findUnchecked(
      paste.bareSignature ? [['webhook-signature', paste.bareSignature]] : paste.headers,
      facts.body.bytes,
    );
    if (known) say('unchecked', { sender: known.sender, method: known.method });
    if (suspect) return;
    const [detached] = paste.headers.find(isDetached) ?? [];
    if (detached) say('detached', { header: excerpt(detached) });
    const place = discovery?.signatureName;
    if (place && discovery.needsPublicKey) say('unknownKeyPair', { place });
    if (place && discovery.needsSharedSecret) say('unknownDigest', { place });
  },
});
