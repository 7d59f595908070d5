import type { Pairs, Part } from '../../core/definition/definition.ts';
import { describeLayout } from '../../core/definition/describe.ts';
import { hasEnvelope, isBodyPart, isUrlPart } from '../../core/definition/traits.ts';
import { TRANSFORMS } from '../../core/interpreter/transforms.ts';
import { headerValue } from '../../core/request.ts';
import { schemes } from '../../senders/index.ts';
import type { Attempt } from '../search/attempt.ts';
import type { Cause, Context, Step } from '../search/cause.ts';
import { findDigests } from '../search/digest-formats.ts';
import { orderings } from '../text/orderings.ts';

type Parts = readonly Part[];

const SEPARATORS = ['.', '', ':', ',', '|', ' ', '\n', '-', '_', ';'];

const isText = (part: Part) => typeof part === 'object' && 'text' in part;

const joined = (parts: readonly Part[], text: string) =>
  parts.flatMap((part, index): Parts => (index > 0 ? [{ text }, part] : [part]));

/** A layout taken apart again. A leading label, such as Slack's `v0`, counts as a part. */
function takeApart(layout: Parts): { parts: Part[]; separator: string } {
  const texts = layout.filter(isText).map(({ text }) => text);
  const separator = texts.at(-1) ?? '.';
  const parts = layout.map((part) => (isText(part) ? { text: part.text.replace(separator, '') } : part));
  return { parts: parts.filter((part) => !isText(part) || part.text), separator };
}

const laidOut = (attempt: Attempt, layout: Parts, note = ''): Step => ({
  how: `when the signed string is ${describeLayout(layout)}${note}, not ${describeLayout(attempt.layout)}`,
  layout,
});

/** The body as this scheme signs it: raw, or in a form of its own. */
const ownBody = ({ layout }: Attempt) => layout.find(isBodyPart) ?? 'body';

/** Other senders' recipes that need no more than an id, a timestamp and the body. */
const BORROWED = schemes.filter(({ definition }) =>
  definition.message.every(
    (part) => isText(part) || isBodyPart(part) || part === 'id' || part === 'timestamp',
  ),
);

function* otherRecipes(attempt: Attempt): Iterable<Step> {
  const { scheme, fields, headers } = attempt;
  // A scheme that signs no id may still send one, and a borrowed recipe would use it.
  const { eventId } = scheme.delivery ?? {};
  const id = fields.id || (eventId?.in === 'header' ? headerValue(headers, eventId.name) : '');
  for (const { name, definition } of BORROWED) {
    const layout = definition.message.map((part) => (isBodyPart(part) ? ownBody(attempt) : part));
    if ((layout.includes('id') && !id) || (layout.includes('timestamp') && !fields.timestamp)) continue;
    yield { ...laidOut(attempt, layout, ` (as in ${name})`), fields: { ...fields, id } };
  }
}

const MOST_PARTS_PERMUTED = 4;

function* rearranged(layout: Parts): Iterable<Parts> {
  const { parts, separator } = takeApart(layout);
  const allButOne = parts.map((_, index) => parts.toSpliced(index, 1)).filter((some) => some.length > 0);
  for (const some of [parts, ...allButOne]) {
    yield* SEPARATORS.map((text) => joined(some, text));
    if (some.length > MOST_PARTS_PERMUTED) continue;
    for (const order of orderings(some)) yield* [joined(order, separator), joined(order, '')];
  }
  yield [{ text: 't=' }, ...layout];
  yield [...layout, { text: separator }];
}

function* withOnePartWrong(layout: Parts): Iterable<Parts> {
  for (const [index, part] of layout.entries()) {
    const instead = (...others: Part[]) => others.map((other) => layout.with(index, other));
    if (isBodyPart(part)) yield* instead('body');
    else yield layout.toSpliced(index, 1);
    if (isUrlPart(part)) yield* instead('url', 'path', 'path-and-query');
    // A header read under the wrong name ends up in the string as one of these.
    if (!isText(part) && !isBodyPart(part))
      yield* instead({ text: 'undefined' }, { text: 'null' }, { text: 'None' });
  }
}

/** Arguments in the wrong order put the signature header where the body belongs. */
function* signatureForBody({ layout }: Attempt, { signer, signatureText }: Context): Iterable<Step> {
  if (signer !== 'receiver') return;
  for (const text of [signatureText, ...findDigests(signatureText).map((digest) => digest.text)]) {
    const how = 'when the signature itself is hashed in place of the body';
    yield { how, layout: layout.map((part) => (isBodyPart(part) ? { text } : part)) };
    yield { how, layout: [{ text }] };
  }
}

/** Languages disagree on how a CRC-32 is written. */
function* withChecksumMiswritten({ layout, body }: Attempt): Iterable<Step> {
  const index = layout.findIndex(
    (part) => typeof part === 'object' && 'body' in part && part.body === 'crc32',
  );
  if (index < 0) return;
  const checksum = Number(TRANSFORMS.crc32.apply(body.bytes));
  const inHex = checksum.toString(16);
  const spellings = [
    ['as a signed number', String(checksum | 0)],
    ...[inHex, inHex.padStart(8, '0'), inHex.toUpperCase()].map((text) => ['in hex', text]),
  ];
  for (const [way, text = ''] of spellings.filter(([, each]) => each !== String(checksum)))
    yield {
      how: `when the body's CRC-32 is written ${way}, not in unsigned decimal`,
      layout: layout.with(index, { text }),
    };
}

function pairSlips({ order, skipEmpty, transform }: Pairs): [how: string, change: Partial<Pairs>][] {
  const escapes = ['escape-form', 'escape-php', 'escape-uri-component'] as const;
  return [
    skipEmpty
      ? ['the empty fields are kept', { skipEmpty: false }]
      : ['the empty fields are left out', { skipEmpty: true }],
    order === 'received'
      ? ['the fields are sorted', { order: 'name' }]
      : ['the fields are not sorted', { order: 'received' }],
    ['the values are not URL-encoded', { transform: undefined }],
    ...escapes
      .filter((name) => !transform?.includes(name))
      .map((name): [string, Partial<Pairs>] => [
        `the values are ${TRANSFORMS[name].label}`,
        { transform: [name] },
      ]),
  ];
}

/** A list of names and values, written by another rule. */
function* withOtherPairs({ layout }: Attempt): Iterable<Step> {
  for (const [index, part] of layout.entries()) {
    if (typeof part !== 'object' || !('pairs' in part)) continue;
    for (const [how, change] of pairSlips(part.pairs))
      yield { how: `when ${how}`, layout: layout.with(index, { pairs: { ...part.pairs, ...change } }) };
  }
}

export const signedString: Cause = {
  id: 'signed-string',
  layer: 'signed-string',
  field: 'signature',
  title: 'The signed string was put together in the wrong way',
  rule: ({ name, message }) => `${name} signs ${describeLayout(message)}.`,
  fix: 'Build the signed string from those parts, in that order and with those separators.',
  appliesTo: (definition) => !hasEnvelope(definition),
  tried: "parts left out or reordered, other separators and other schemes' recipes",
  follows: ['timestamp-altered'],

  *common(attempt) {
    const { parts, separator } = takeApart(attempt.layout);
    yield* withChecksumMiswritten(attempt);
    yield* withOtherPairs(attempt);
    yield laidOut(attempt, [ownBody(attempt)]);
    yield laidOut(attempt, joined(parts, ''));
    if (separator !== '.') yield laidOut(attempt, joined(parts, '.'));
    for (const [index, part] of parts.entries()) {
      if (!isBodyPart(part)) yield laidOut(attempt, joined(parts.toSpliced(index, 1), separator));
    }
  },

  *rare(attempt, context) {
    yield* otherRecipes(attempt);
    for (const layout of [...rearranged(attempt.layout), ...withOnePartWrong(attempt.layout)])
      yield laidOut(attempt, layout);
    yield* signatureForBody(attempt, context);
  },
};
