// Whether the secret becomes the key in the sender's way.

import { pathOf } from '../follow/literals.ts';
import { leavesOf } from '../follow/parts.ts';
import { stepOf } from '../follow/steps.ts';
import { type Data, isFrom, type Value } from '../follow/values.ts';
import type { Sender } from '../senders.ts';
import { wordsOf } from '../syntax/vocabulary.ts';
import { type Case, fault, type Judgement, judgeAll, note } from './notes.ts';

const SETTING_WORDS = ['env', 'environ', 'getenv', 'environment'];
/** A setting with one of these in its name holds the secret in an encoding of its owner's choice. */
const ENCODED_WORDS = ['64', 'hex', 'encoded', 'encrypted'];

const nameWords = (value: Data) => (isFrom(value, 'outside') ? wordsOf(value.origin.path) : []);
const writtenText = (value: Data) =>
  isFrom(value, 'literal') && typeof value.origin.value === 'string' ? value.origin.value : undefined;

function prefixStep(value: Data, prefix: string | undefined) {
  return value.steps.find(({ does, with: [a] }) => {
    if (does === 'slice') return a === prefix?.length;
    return (
      (does === 'strip-prefix' || does === 'replace' || does === 'split') &&
      typeof a === 'string' &&
      prefix?.includes(a)
    );
  });
}

/** Completes "The key is …". */
export function describeKey(key: Value | undefined): string | undefined {
  const [value, other] = key ? leavesOf(key) : [];
  if (!value || other || stepOf(value, 'opaque', 'cut')) return undefined;
  if (isFrom(value, 'body')) return 'the body';
  const cut = stepOf(value, 'strip-prefix', 'replace', 'slice', 'split')
    ? 'the secret without its prefix'
    : 'the secret';
  const decoded = stepOf(value, 'decode');
  return decoded ? `${cut}, decoded from ${decoded.with[0]}` : `${cut}, as it is`;
}

function judgeWritten(sender: Sender, value: Data): Judgement | undefined {
  const text = writtenText(value);
  const other = sender.otherKeys.find(({ prefixes }) => prefixes.some((prefix) => text?.startsWith(prefix)));
  if (other)
    return fault(
      'other-secret',
      value.line,
      `The secret on this line is ${other.name}, which does not sign webhooks.`,
      "Use the webhook's own signing secret.",
      'key',
    );
  if (text?.startsWith('process.env.')) {
    const message = "The secret here is the name of a setting, in quotes, and not that setting's value.";
    return fault('other-secret', value.line, message, 'Take the quotes off.', 'key');
  }
  if (text?.trim() && text !== text.trim() && !stepOf(value, 'trim')) {
    return fault(
      'secret-extra-text',
      value.line,
      'The secret on this line has a space or a line break around it, which becomes part of the key.',
      'Take it out.',
      'key',
    );
  }
  return undefined;
}

/** For a sender, or an SDK, that takes the secret as it is. */
function judgeTextKey(sender: Sender, value: Data, isSdk: boolean): Judgement {
  const takes = isSdk
    ? 'The SDK wants the secret exactly as the sender shows it'
    : `${sender.name} uses the secret's own characters as the key`;
  const fix = 'Pass the whole secret as it is.';
  const stripped = prefixStep(value, sender.recipe?.key.keptPrefix);
  if (stripped)
    return fault(
      'secret-encoding',
      stripped.line,
      `The secret loses its prefix here. ${takes}, prefix included.`,
      fix,
      'key',
    );
  const coded = stepOf(value, 'decode', 'encode');
  if (!coded) return 'right';
  if (nameWords(value).some((word) => ENCODED_WORDS.includes(word))) return 'unknown';
  const verb = coded.does === 'decode' ? 'decoded from' : 'written in';
  return fault(
    'secret-encoding',
    coded.line,
    `The secret is ${verb} ${coded.with[0]} here. ${takes}.`,
    fix,
    'key',
  );
}

function judgeDecodedKey(sender: Sender, value: Data, line: number): Judgement {
  const { encoding = '', prefix } = sender.recipe?.key ?? {};
  const fix = `${prefix ? `Take ${prefix} off the secret, and decode the rest` : 'Decode the secret'} from ${encoding}. Those bytes are the key.`;
  const say = (at: number, message: string) => fault('secret-encoding', at, message, fix, 'key');
  const decoded = stepOf(value, 'decode');
  const isCut = stepOf(value, 'strip-prefix', 'replace', 'slice', 'split');
  if (decoded && !String(decoded.with[0]).startsWith(encoding))
    return say(
      decoded.line,
      `The secret is decoded from ${decoded.with[0]} here, and it is written in ${encoding}.`,
    );
  if (decoded) {
    if (!prefix || isCut) return 'right';
    const text = writtenText(value);
    // A setting may hold the secret with its prefix or without.
    if (text === undefined) return 'unknown';
    return text.startsWith(prefix)
      ? say(decoded.line, `The secret is decoded here with ${prefix} still in front of it.`)
      : 'right';
  }
  // A key that comes in from elsewhere may have been decoded there.
  const isText =
    value.steps.length > 0 ||
    isFrom(value, 'literal') ||
    nameWords(value).some((word) => SETTING_WORDS.includes(word));
  return isText
    ? say(
        line,
        `The key here is the secret's own characters. ${sender.name} decodes them from ${encoding} first.`,
      )
    : 'unknown';
}

const WEBHOOK_WORDS = ['webhook', 'webhooks', 'hook', 'wh', 'whsec', 'endpoint', 'signing', 'sign'];

/** For an SDK whose client takes an API key, which does not sign webhooks. */
export function checkNotApiKey(
  { notes }: Case,
  key: Value,
  clientKey: Value | undefined,
  line: number,
): void {
  const path = pathOf(key);
  if (!path) return;
  const fix = "Use the webhook's own signing secret.";
  const words = wordsOf(path);
  if (path === pathOf(clientKey)) {
    const message =
      "The check is given the key that the SDK's client was made with. That is the API key, which does not sign webhooks.";
    notes.faults.push(fault('other-secret', line, message, fix, 'key'));
  } else if (words.at(-1) === 'key' && !words.some((word) => WEBHOOK_WORDS.includes(word))) {
    const message = `The secret here is named like an API key, which does not sign webhooks. ${fix}`;
    notes.advice.push({ id: 'secret-unsure', line, message });
  }
}

/** `line` is where the key is used. */
export function checkKey(at: Case, sender: Sender, key: Value, line: number, isSdk: boolean): void {
  const isDecoded = !isSdk && !sender.recipe?.key.encoding.endsWith('text');
  const prefix = isDecoded ? sender.recipe?.key.prefix : undefined;
  const judgement = judgeAll(key, (value) => {
    if (!(isFrom(value, 'outside') || isFrom(value, 'literal')) || stepOf(value, 'opaque', 'cut'))
      return 'unknown';
    return (
      judgeWritten(sender, value) ??
      (isDecoded ? judgeDecodedKey(sender, value, line) : judgeTextKey(sender, value, isSdk))
    );
  });
  note(
    at,
    judgement,
    isSdk ? 'The secret goes to the SDK unchanged.' : "The secret becomes the key in the sender's way.",
    `How the secret becomes the key on line ${line}.${prefix ? ` It must lose ${prefix} before it is decoded.` : ''}`,
  );
}
