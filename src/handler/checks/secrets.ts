// Secrets that are written in the code.
import { credentialsIn, isCredentialName } from '../../core/credentials.ts';
import { lacksKey, leavesOf } from '../follow/parts.ts';
import type { Check, Run } from '../follow/run.ts';
import { type Data, isFrom } from '../follow/values.ts';
import type { WrittenSecret } from '../reading.ts';
import { type Node, walk } from '../syntax/tree.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { keyOf } from './gate.ts';
import { digestsIn } from './hand-made.ts';

/** A shorter text occurs in ordinary words, so hiding it would spoil a report. */
const SHORTEST = 8;
const PLACEHOLDER_WORDS = ['your', 'redacted', 'placeholder', 'changeme', 'here'];

function isPlaceholder(text: string): boolean {
  return (
    ['...', '…', 'xxx', 'XXX', '***', '<', '${'].some((sign) => text.includes(sign)) ||
    wordsOf(text).some((word) => PLACEHOLDER_WORDS.includes(word))
  );
}

/** A header's name, or a setting's, is often stored under a name such as `SECRET_KEY`. */
const looksRandom = (text: string) => /\d/.test(text) && /[a-z]/.test(text) && !/\s|:\/\/|^x-/i.test(text);

const written = (value: Data) =>
  isFrom(value, 'literal') && typeof value.origin.value === 'string'
    ? [{ line: value.line, text: value.origin.value }]
    : [];

/** Code that has no key, or the body for one, may have put its secret into the message. */
function inMessage(check: Check): WrittenSecret[] {
  const mac = check.by === 'hand' ? digestsIn(check.mine)[0]?.origin.mac : undefined;
  if (!mac) return [];
  const texts = leavesOf(mac.message).flatMap(written);
  return lacksKey(mac) ? texts : texts.filter(({ text }) => looksRandom(text));
}

export function secretsIn(root: Node, run: Run | undefined, checks: Check[]): WrittenSecret[] {
  const found = [
    ...checks.flatMap((check) => leavesOf(keyOf(check) ?? { kind: 'list', items: [] })).flatMap(written),
    ...checks.flatMap(inMessage),
    ...(run?.namedTexts ?? [])
      .filter(({ name }) => isCredentialName(name))
      .flatMap(({ value }) => written(value))
      .filter(({ text }) => looksRandom(text)),
  ];
  walk(root, (node) => {
    if (node.kind === 'literal' && typeof node.value === 'string' && looksRandom(node.value)) {
      found.push(...credentialsIn(node.value).map((text) => ({ line: node.line, text })));
    }
  });
  const real = found.filter(({ text }) => text.trim().length >= SHORTEST && !isPlaceholder(text));
  return [
    ...new Map(
      real.map(({ line, text }) => [`${line} ${text.trim()}`, { line, text: text.trim() }]),
    ).values(),
  ];
}
