// The public keys among the secrets, each with the algorithms that could have made one of the signatures.
import { toBytes } from '../../core/bytes.ts';
import { PUBLIC_KEY_ALGORITHMS, type PublicKeyAlgorithm } from '../../core/crypto/public-key.ts';
import type { Definition, KeyRule } from '../../core/definition/definition.ts';
import { readKeys } from '../../core/keys/read.ts';
import { LONGEST_SECRET } from '../../core/limits.ts';
import { WORKED_OUT } from '../../senders/index.ts';
import type { Evidence } from '../identify/evidence.ts';
import { isSignatureBy } from '../prove/rsa.ts';
import { KEY_PREFIX, spellingsOf } from '../text/key-text.ts';
import { type Ranked, ranked } from './ranked.ts';
import type { Candidate } from './signatures.ts';

const MOST_SECRETS = 8;

export const usableSecrets = ({ secrets }: Evidence) =>
  secrets.filter(({ secret }) => secret.length <= LONGEST_SECRET).slice(0, MOST_SECRETS);

/** Enough of a definition to read a key with. */
const readerFor = ({ name }: PublicKeyAlgorithm, key: KeyRule): Definition => ({
  formatVersion: 2,
  ...WORKED_OUT,
  algorithm: name,
  key,
  encoding: 'base64',
  signature: { header: 'Signature' },
  message: ['body'],
});

function keyRulesFor(text: string): KeyRule[] {
  const [prefix] = KEY_PREFIX.exec(text) ?? [];
  const whole: KeyRule = { encoding: 'text' };
  return prefix ? [{ ...whole, prefix }, whole] : [whole];
}

function keysIn(secret: string, algorithm: PublicKeyAlgorithm): { key: Uint8Array; keyRule: KeyRule }[] {
  for (const text of spellingsOf(secret)) {
    for (const keyRule of keyRulesFor(text)) {
      const keys = readKeys(readerFor(algorithm, keyRule), text);
      if (keys.ok) return keys.value.map(({ bytes }) => ({ key: toBytes(bytes), keyRule }));
    }
  }
  return [];
}

export function publicKeysFor(evidence: Evidence, signatures: Candidate[]) {
  const possible = PUBLIC_KEY_ALGORITHMS.filter(({ isSignature }) =>
    signatures.some(({ bytes }) => isSignature(bytes)),
  );
  return possible.flatMap((algorithm) =>
    usableSecrets(evidence)
      .flatMap(({ secret }) => keysIn(secret, algorithm))
      .flatMap((keyed): Ranked<typeof keyed & { algorithm: PublicKeyAlgorithm }>[] => {
        // An RSA signature shows whether it is this key's under PKCS #1. Only if it is not can it be PSS.
        const isOpened =
          algorithm.keyKind === 'rsa' && signatures.some(({ bytes }) => isSignatureBy(keyed.key, bytes));
        if (algorithm.keyKind === 'rsa' && isOpened === algorithm.isRandomised) return [];
        const isUsualHash = algorithm.hash === undefined || algorithm.hash === 'sha256';
        return [ranked({ ...keyed, algorithm }, isUsualHash ? 0 : 1)];
      }),
  );
}
