import { base64, hex } from '@scure/base';
import type { Bytes } from '../../core/bytes.ts';
import { escapeLikePython } from '../../core/json/canonical.ts';
import { rewritings } from '../json/rewritings.ts';
import { serialisers } from '../json/serialisers.ts';
import type { Body } from '../search/body.ts';
import { bodyStep, type Cause, type Step } from '../search/cause.ts';
import { unwrap } from '../search/unwrap.ts';
import { bytesRepr, parsedRepr } from '../text/python-repr.ts';

const MOST_LAYERS = 5;
/** A wrapper is several times its body's size, which past this is more than a search can afford. */
const LARGEST_TO_WRAP = 4_000_000;

async function unwrappings(outermost: Body): Promise<Step[]> {
  const steps: Step[] = [];
  const wrappers: string[] = [];
  for (
    let layer = await unwrap(outermost);
    layer && wrappers.length < MOST_LAYERS;
    layer = await unwrap(layer.body)
  ) {
    wrappers.push(layer.wrapper);
    const how = `the body once it is taken out of ${wrappers.join(', then ')}`;
    steps.push({ how, body: layer.body, uncovers: true });
  }
  return steps;
}

const wrapped = (how: string, source: Bytes): Step => ({
  ...bodyStep(`the body ${how}`, source),
  bodyIsFinal: true,
});

function* usualWrappings({ bytes, text, json }: Body): Iterable<Step> {
  if (bytes.length > LARGEST_TO_WRAP) return;
  yield wrapped('encoded as base64', base64.encode(bytes));
  yield wrapped("as Python prints bytes, inside b'…'", bytesRepr(bytes));
  if (text !== undefined) yield wrapped('quoted as a JSON string', JSON.stringify(text));
  if (json) yield wrapped('parsed, and then printed by Python as str(dict)', parsedRepr(json));
}

function* unusualWrappings({ bytes, text, json }: Body): Iterable<Step> {
  if (bytes.length > LARGEST_TO_WRAP) return;
  const numbers = bytes.join();
  yield wrapped('as JSON.stringify writes a Buffer', `{"type":"Buffer","data":[${numbers}]}`);
  yield wrapped('as JavaScript prints a Uint8Array, a list of numbers', numbers);
  yield wrapped('as a JSON list of bytes', `[${numbers}]`);
  yield wrapped('as Go prints a []byte, a list of numbers', `[${bytes.join(' ')}]`);
  yield wrapped('as Python prints a list of bytes', `[${bytes.join(', ')}]`);
  yield wrapped('as Python prints a bytearray', `bytearray(${bytesRepr(bytes)})`);
  yield wrapped('encoded as hex', hex.encode(bytes));
  if (text === undefined) return;
  yield wrapped("quoted as a JSON string by Python's json.dumps", escapeLikePython(JSON.stringify(text)));
  yield wrapped('quoted as a JSON string twice', JSON.stringify(JSON.stringify(text)));
  for (const rewritten of json ? rewritings(json, serialisers.slice(0, 3)) : []) {
    yield wrapped('parsed, and then written as JSON twice', JSON.stringify(rewritten.text));
  }
}

export const bodyWrapped: Cause = {
  id: 'body-wrapped',
  layer: 'body',
  field: 'body',
  title: 'A wrapped or printed form of the body stands in for the body',
  fix: 'Hash the bytes of the body itself: undo any base64, gzip or deflate that a gateway added, and never put bytes through str(), an f-string or JSON.stringify.',
  tried: 'base64, gzip, JSON strings and printed bytes',

  // Code often hashes a wrapper by mistake; a sender seldom does.
  common: async ({ body }, { signer }) => [
    ...(await unwrappings(body)),
    ...(signer === 'receiver' ? usualWrappings(body) : []),
  ],

  *rare({ body }, { signer }) {
    if (signer === 'sender') yield* usualWrappings(body);
    yield* unusualWrappings(body);
  },
};
