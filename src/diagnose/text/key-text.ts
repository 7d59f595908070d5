// What a secret's text shows about it.
import { readKeyDocument } from '../../core/keys/documents.ts';
import { keyFromDer } from '../../core/keys/pair.ts';
import { peelSecret } from '../../core/secret-text.ts';
import { lenientBase64 } from './lenient-base64.ts';

/** Such as whsec_ or pk_. A key in base64url may also start like that by chance. */
export const KEY_PREFIX = /^[a-z]{2,8}_/;

/** The secret, and what is left of it as quotes and other extra text are taken off. */
export const spellingsOf = (secret: string) => [secret, ...peelSecret(secret).map((layer) => layer.secret)];

/** Whether the text says by itself that it is half of a key pair. A bare Ed25519 key does not. */
export const isKeyOfPair = (secret: string) =>
  spellingsOf(secret).some(
    (text) => readKeyDocument(text)?.some(({ kind }) => kind !== 'secret') ?? keyFromDer(lenientBase64(text)),
  );
