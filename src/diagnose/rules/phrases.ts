// The phrases that any message may use, as `{{name}}`.

import { usesPublicKey } from '../../core/definition/traits.ts';
import { placeName } from '../../core/interpreter/places.ts';
import { claimedKeyUrl } from '../../core/key-url.ts';
import { placeNameIn } from '../identify/suspects.ts';
import type { Door } from '../report.ts';
import type { Case } from './case.ts';

const LONGEST_QUOTED = 200;

/** A key's id or a claim, which is of no use unless it is whole. */
export const quote = (text: string) =>
  JSON.stringify(text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text);

export const USE_THE_KEY = 'Use {{key}}. {{whereKeyIs}} {{usualMistake}}';

const page = {
  input: 'paste',
  giveRequest: 'Paste the whole request.',
  giveOutput: 'paste what it prints',
  giveBody: 'Paste the raw body after the headers and a blank line, or enter it as the Body.',
  giveUrl: 'Enter the public URL, exactly as it is set at the sender.',
  giveValue: 'Enter it in its own field.',
  giveTime: 'Give the time of receipt',
  asComputed: 'enter it as the signature that your code computed',
};

const command: typeof page = {
  input: 'input',
  giveRequest: 'Give the whole request.',
  giveOutput: 'diagnose what it prints',
  giveBody: 'Put the raw body after the headers and a blank line, or give it as --body FILE.',
  giveUrl: 'Give the public URL as --url, exactly as it is set at the sender.',
  giveValue: 'Give it as --value NAME=TEXT.',
  giveTime: 'Give the time of receipt as --received-at',
  asComputed: 'give it as --computed',
};

const inbox: typeof page = {
  ...command,
  input: 'request',
  giveRequest: '',
  giveBody: '',
  giveUrl: 'Start listen with --public-url, exactly as the URL is set at the sender.',
};

/** These depend on how the person came. Nobody pastes anything into the inbox. */
export const BY_DOOR: Record<Door, typeof page> = { page, command, inbox };

/** In whole sentences. A certificate's URL is given only where it passes the sender's host rule. */
function whereKeyIs({ suspect, sender }: Case): string {
  const claimed = suspect && claimedKeyUrl(suspect.scheme.definition, suspect.reader.request);
  const where = claimed?.isTrusted
    ? `Download it yourself from ${claimed.url}, since we fetch nothing.`
    : sender?.signingKey?.where;
  return [where, suspect?.keyId && `The request names the key ${quote(suspect.keyId)}.`]
    .filter(Boolean)
    .join(' ');
}

export function phrasesFor(facts: Case) {
  const { door, sender, suspect, mention, platform } = facts;
  const signature = sender?.definition.signature;
  const isPublic = sender && usesPublicKey(sender.definition);
  return {
    ...BY_DOOR[door],
    sender: (!suspect && mention?.name) || sender?.name,
    signaturePlace: signature && (suspect ? placeNameIn(suspect, signature) : placeName(signature)),
    key: sender?.signingKey?.name ?? (isPublic ? "the sender's public key" : "the endpoint's signing secret"),
    whereKeyIs: whereKeyIs(facts),
    usualMistake: sender?.signingKey?.mistake,
    keepRaw: platform?.keepRaw,
  };
}
