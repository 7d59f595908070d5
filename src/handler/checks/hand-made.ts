// A check that the code makes by hand: its recipe, beside the sender's.

import { holds, lacksKey, leavesOf } from '../follow/parts.ts';
import type { HandMadeCheck } from '../follow/run.ts';
import { stepOf } from '../follow/steps.ts';
import { type DataFrom, isFrom, type Mac, NOTHING, UNKNOWN, type Value } from '../follow/values.ts';
import { headersIn } from '../identify.ts';
import type { CodeRecipe } from '../reading.ts';
import type { Recipe, Sender } from '../senders.ts';
import { checkBody, writeOf } from './body.ts';
import { checkHeader } from './header.ts';
import { checkKey, describeKey } from './key.ts';
import { checkMessage, mayBeUrl, messageParts, piecesOf } from './message.ts';
import { type Case, fault } from './notes.ts';
import { checkComparison, formOf, labelOf } from './signature.ts';
import { checkTimes } from './time.ts';
import { checkUrl } from './url.ts';

export const digestsIn = (value: Value) => leavesOf(value).filter((leaf) => isFrom(leaf, 'digest'));

const hashName = ({ hash, key }: Pick<Mac, 'hash' | 'key'>) =>
  hash && `${key ? 'HMAC-' : 'plain '}${hash.toUpperCase()}`;

function checkHash({ notes }: Case, sender: Sender, { hashes }: Recipe, mac: Mac): void {
  if (!mac.hash) return;
  const wanted = `HMAC-${hashes[0]?.toUpperCase()}`;
  if (mac.key && hashes.includes(mac.hash))
    notes.checked.push(`The hash is ${hashName(mac)}, as ${sender.name} uses.`);
  else
    notes.faults.push(
      fault(
        'hash-algorithm',
        mac.hashLine,
        `The code computes ${hashName(mac)}. ${sender.name}'s ${sender.header} is ${wanted}.`,
        `Use ${wanted}, with the secret as its key.`,
        'hash',
      ),
    );
}

/** A piece from elsewhere that stands beside the URL may be its host, or its query. */
function urlPieces(pieces: Value[]): Value[] {
  const isUnknown = (index: number) => Number(holds(pieces[index] ?? NOTHING, 'outside'));
  const [first, last] = [pieces.findIndex(mayBeUrl), pieces.findLastIndex(mayBeUrl)];
  return pieces.slice(first - isUnknown(first - 1), last + 1 + isUnknown(last + 1));
}

function checkRecipe(
  at: Case,
  sender: Sender,
  recipe: Recipe,
  check: HandMadeCheck,
  digest: DataFrom<'digest'>,
): void {
  const { mac } = digest.origin;
  const pieces = piecesOf(mac.message);
  if (mac.key && holds(mac.key, 'body') && !holds(mac.message, 'body')) {
    at.notes.faults.push(
      fault(
        'signed-string',
        mac.hashLine,
        'The body is given as the key here, and the secret as the message.',
        'Swap the two arguments.',
        'key',
      ),
    );
    return;
  }
  checkHash(at, sender, recipe, mac);
  if (mac.key) {
    checkKey(at, sender, mac.key, mac.hashLine, false);
    checkMessage(at, sender, recipe, pieces, isFrom(mac.message, 'joined') ? mac.message.line : mac.line);
  }
  if (recipe.message.some(({ kind }) => kind === 'url') && pieces.some(mayBeUrl)) {
    checkUrl(at, urlPieces(pieces), mac.line);
  }
  checkComparison(at, sender, check, digest);
  checkTimes(at, sender);
}

function adviseOnTiming({ notes }: Case, { how, line }: HandMadeCheck): void {
  if (how !== 'plain' && how !== 'any-case') return;
  const message =
    'This comparison stops at the first difference, so its timing can leak the right signature. Use a constant-time one.';
  notes.advice.push({ id: 'not-constant-time', line, message });
}

export function checkHandMade(at: Case, check: HandMadeCheck): void {
  const { sender, notes } = at;
  const [digest, second] = digestsIn(check.mine);
  if (!digest || (second && second.origin.mac !== digest.origin.mac)) return;
  const { mac } = digest.origin;
  const pieces = piecesOf(mac.message);
  const isOfHeader = headersIn(check.offered).length > 0;

  // Fields of the body are signed for other ends too, such as a checkout's callback.
  const isSigned = (piece: Value) =>
    leavesOf(piece).some((leaf) => isFrom(leaf, 'body') && (isOfHeader || !stepOf(leaf, 'field'))) ||
    (isOfHeader && writeOf(piece));
  const [body, otherBody] = pieces.filter(isSigned);
  const isOtherScheme = sender?.signs === 'other' || (check.offered && holds(check.offered, 'body'));
  if (!isOtherScheme) checkBody(at, (!otherBody && body) || UNKNOWN, mac.line);
  if (check.offered) checkHeader(at, check.offered, true);
  for (const piece of pieces) checkHeader(at, piece, false);
  if (sender?.recipe && (isOfHeader || (body && !isOtherScheme)))
    checkRecipe(at, sender, sender.recipe, check, digest);
  else
    notes.unseen.push(
      "Whether the code follows the sender's recipe. The code does not show a sender whose recipe we can compare it with.",
    );

  adviseOnTiming(at, check);
  notes.recipe = recipeOf(at, check, digest);
}

function recipeOf({ sender, notes }: Case, check: HandMadeCheck, digest: DataFrom<'digest'>): CodeRecipe {
  const { mac } = digest.origin;
  const differs = [...new Set(notes.faults.flatMap(({ aspect }) => aspect ?? []))];
  const parts = messageParts(
    sender,
    piecesOf(mac.message),
    notes.faults.some(({ id }) => id === 'signed-string'),
  );
  const isBodyWrong = notes.faults.some(
    ({ id, aspect }) => aspect === 'message' && id !== 'signed-string' && id !== 'timestamp-altered',
  );
  return {
    line: mac.line,
    sender: sender?.id,
    message: parts.map((part) => {
      // With no key, any fixed text may be the secret, however short.
      if (part.kind === 'text' && lacksKey(mac)) return { ...part, kind: 'unknown', text: 'fixed text' };
      return part.kind === 'body' && isBodyWrong ? { ...part, differs: true } : part;
    }),
    hash: hashName(mac),
    encoding: formOf(digest),
    label: labelOf(check) || undefined,
    key: describeKey(mac.key),
    differs,
  };
}
