import type { Bytes } from '../bytes.ts';
import type { Algorithm, KeyKind } from '../crypto/algorithms.ts';
import type { Failure } from '../failure.ts';
import { excerpt } from '../wording.ts';

export type KeyUse = 'sign' | 'verify';

/** One key, however it was written. */
export interface Key {
  kind: KeyKind;
  /** A shared secret as it is, a public key as SPKI, or a private key as PKCS #8. */
  bytes: Bytes;
  isPrivate?: boolean;
  /** Its id in a JWK or a key set. */
  id?: string;
  /** The one algorithm that its JWK allows, by its JOSE name. */
  algorithm?: string;
  /** Its certificate's serial number, in upper-case hex. */
  serial?: string;
  /** Its JWK says that it has expired. */
  isWithdrawn?: boolean;
}

/** `public` is a public key given for signing, and `private` a private key given for verifying. */
export type KeyProblem = 'empty' | 'unreadable' | 'wrong-kind' | 'public' | 'private' | 'withdrawn';

export type KeyResult<Value> = { ok: true; value: Value } | (Failure<'bad-secret'> & { problem: KeyProblem });

export const refuseKey = (problem: KeyProblem, message: string) =>
  ({ ok: false, code: 'bad-secret', message, problem }) as const;

export const fitsAlgorithm = ({ kind, algorithm }: Key, { keyKind, names }: Algorithm) =>
  kind === keyKind && (algorithm === undefined || !names.jws || names.jws.includes(algorithm));

/** A key with no id may be any key. */
export const mayHaveId = ({ id }: Key, wanted: string | undefined) =>
  id === undefined || wanted === undefined || id === wanted;

/** A sentence, if the request names its key and every given key is known to be another. */
export function otherKeyId(wanted: string | undefined, keys: readonly Key[]): string | undefined {
  if (wanted === undefined || keys.length === 0) return undefined;
  // Some senders name a key by its certificate's serial number, in upper-case hex.
  const serial = /^[0-9A-F]*[A-F][0-9A-F]*$/.test(wanted.slice(0, 64))
    ? wanted.replace(/^0+/, '')
    : undefined;
  const ids = keys.map((key) => key.id ?? (serial && key.serial));
  if (!ids.every((id): id is string => !!id && id !== wanted && id !== serial)) return undefined;
  const given = ids.slice(0, 3).map(excerpt).join(', ');
  return `The request names the key ${excerpt(wanted)}. No given key has that id. Given: ${given}.`;
}
