// Operations that make a digest, or compare one.
import { wordsOf } from '../../syntax/vocabulary.ts';
import { compare } from '../compare.ts';
import { promised } from '../invoke.ts';
import { literalOf, pathOf, textOf } from '../literals.ts';
import { mapOptions } from '../options.ts';
import type { Comparison } from '../run.ts';
import { outcome } from '../sdk-call.ts';
import { step, withStep } from '../steps.ts';
import { truthOf } from '../truth.ts';
import { constant, type Data, data, isFrom, type Sink, UNKNOWN, type Value } from '../values.ts';
import { append, contentOf, newSink } from './buffers.ts';
import { convert } from './conversions.ts';
import type { Operation, Use } from './index.ts';

const HASHES = ['sha256', 'sha512', 'sha384', 'sha224', 'sha1', 'md5'];

/** The hash that a value names: as text, as a class or module, or in an options object. */
function hashNamedBy(value: Value | undefined): string | undefined {
  if (value?.kind === 'record')
    return hashNamedBy((value.fields.get('hash') ?? value.fields.get('name'))?.value);
  const built = isFrom(value, 'outside') ? value.origin.args?.map(textOf).join(' ') : '';
  const letters = wordsOf(`${textOf(value) ?? pathOf(value)} ${built}`).join('');
  return HASHES.find((hash) => letters.includes(hash));
}

/** A row with no `hash` has it in its own name, as in `HMACSHA256`. A row with no `key` is a plain hash. */
function hasherOf(use: Use): Sink {
  const { run, row, path = '', line } = use;
  const hash = hashNamedBy(row.hash === undefined ? constant(path) : use.arg('hash'));
  const key = row.key === undefined ? undefined : { value: contentOf(run, use.arg('key') ?? UNKNOWN, line) };
  const sink = { ...newSink(), hasher: { line, hash, key } };
  append(run, sink, use.arg('message') ?? constant(''), line);
  return sink;
}

/** `as` is the encoding, unless the argument in `with` names one, or asks for raw bytes. */
function digestOf(use: Use, { hasher, content }: Sink): Value {
  const { run, row, line } = use;
  const mac = {
    line,
    hashLine: hasher?.line ?? line,
    hash: hasher?.hash,
    key: hasher?.key?.value,
    message: content.value,
  };
  const digest = data({ from: 'digest', mac }, line, row.form ?? 'bytes');
  run.digests.push(digest);
  const encoded = (): Data => withStep(digest, step('encode', line, row.as ?? ''), 'text');
  const option = use.arg('with');
  if (!option) return row.as ? encoded() : digest;
  if (!row.as) return mapOptions(option, (name) => convert(use, digest, 'text', name));
  const isRaw = truthOf(run, option);
  return isRaw === undefined ? UNKNOWN : isRaw ? digest : encoded();
}

/** With `form`, the function gives both sides that form first. */
const equal: Operation = (use) => {
  const { run, subject, row, line } = use;
  const other = use.arg('with');
  if (!other) return undefined;
  const mode = use.arg('and');
  const ignoresCase = mode && !['Ordinal', 'Culture'].some((end) => pathOf(mode)?.endsWith(end));
  const inForm = (side: Value) =>
    mapOptions(side, (one) => (row.form && one.kind === 'data' ? { ...one, form: row.form } : one));
  const isIdentity =
    row.isShallow && [subject, other].every((side) => side.kind === 'data' && side.form === 'bytes');
  const how = isIdentity ? 'identity' : (row.as as Comparison);
  const result = compare(run, inForm(subject), inForm(other), ignoresCase ? 'any-case' : how, line);
  if (row.gives === undefined) return result;
  // Such a function gives this number where the two are equal, and another where they are not.
  const truth = literalOf(result);
  return truth === undefined ? UNKNOWN : constant(truth ? row.gives : 1 - row.gives);
};

/** WebCrypto's key holds its hash. Any other algorithm than HMAC is not modelled. */
function webCryptoDigest(use: Use): Value | undefined {
  const key = use.arg('key');
  if (key?.kind !== 'sink') return undefined;
  return digestOf(use, {
    ...key,
    content: { value: contentOf(use.run, use.arg('message') ?? UNKNOWN, use.line) },
  });
}

export const HASH_OPERATIONS = {
  hasher: hasherOf,
  hashAtOnce: (use) => digestOf(use, hasherOf(use)),
  hashToWords: (use) =>
    mapOptions(digestOf(use, hasherOf(use)), (one) =>
      one.kind === 'data' ? { ...one, form: 'words' } : one,
    ),
  setKey: ({ run, subject, args: [key] }) => {
    if (subject.kind !== 'sink' || !subject.hasher?.key || !key) return undefined;
    run.memory.write(subject.hasher.key, key);
    return subject;
  },
  finish: (use) => {
    const { run, subject, line } = use;
    if (subject.kind !== 'sink' || !subject.hasher) return undefined;
    append(run, subject, use.arg('message') ?? constant(''), line);
    const digest = digestOf(use, subject);
    // These hashers start afresh, and may be used again.
    if (use.row.message !== undefined) run.memory.write(subject.content, constant(''));
    return digest;
  },
  importKey: (use) => {
    const algorithm = use.arg('hash');
    const name = algorithm?.kind === 'record' ? textOf(algorithm.fields.get('name')?.value) : undefined;
    return name?.toUpperCase() === 'HMAC' ? hasherOf(use) : undefined;
  },
  sign: webCryptoDigest,
  verify: (use) => {
    const { run, subject, line } = use;
    const digest = webCryptoDigest(use);
    if (!digest) return undefined;
    const result = compare(run, digest, subject, 'verify', line);
    return promised(run, () => result, line);
  },
  equal,
  /** Ends the check of an SDK that was fed the body. */
  ensure: ({ run, subject, line }) => {
    if (subject.kind !== 'sink' || !subject.sdkSender) return undefined;
    run.trace.checks.push({
      by: 'sdk',
      line,
      sdk: { sender: subject.sdkSender },
      body: subject.content.value,
    });
    return outcome(run, 'error', line);
  },
} satisfies Record<string, Operation>;
