import { piecesOf } from '../../handshakes/answer.ts';
import { adviceOn, describeAnswer, nameOf } from '../../handshakes/describe.ts';
import { type FoundHandshake, handshakesOf } from '../../handshakes/recognise.ts';
import type { Handshake, Mark } from '../../senders/handshake.ts';
import { withoutSuccesses } from '../identify/mention.ts';
import type { Case } from './case.ts';
import { noRequest } from './no-request.ts';
import { ALWAYS, defineRule, type Say } from './rule.ts';

function adviceFor(found: FoundHandshake, { outcome, proof, sender, givenSecrets, values }: Case): string {
  const isSendersOwn = outcome === 'valid' && sender === found.scheme;
  const matchedSecret = isSendersOwn ? givenSecrets[proof?.attempt.secretIndex ?? -1] : undefined;
  return adviceOn(found, { ...found, matchedSecret, secrets: givenSecrets, values });
}

/** Some senders send a wrong signature on purpose, to see that it is refused. */
function asProbe({ handshake, scheme }: FoundHandshake, { proof, refusal, sender, isNearMiss }: Case) {
  if (proof || !handshake.refusal) return undefined;
  if (!handshake.answer) return 'probe';
  if (refusal?.code !== 'signature-mismatch' || sender !== scheme) return undefined;
  return isNearMiss ? 'nearMiss' : 'likelyProbe';
}

function asHandshake({ handshake, isSure }: FoundHandshake, { proof, paste, outcome, suspect }: Case) {
  const { answer, signedWith, isOnlyNotice } = handshake;
  const hasSignature = suspect?.claim.hasSignature;
  const needsSecret = answer && piecesOf(answer).some((piece) => 'hmacOf' in piece) && hasSignature;
  if (proof || needsSecret || (signedWith === 'secret' && (hasSignature || paste.headers.length > 0)))
    return isOnlyNotice && outcome !== 'valid' ? 'notice' : 'signed';
  if (signedWith === 'secret') return 'alone';
  return isSure ? 'unsigned' : 'common';
}

/** The names in a mark that are no everyday words, such as `ssl_check` or `hub.challenge`. */
const termsOf = (mark: Mark) =>
  Object.values(mark)
    .flat()
    .flatMap(
      (value) => (typeof value === 'string' && /[a-z]+_[a-z_]+|[a-z]+\.[a-z]+$/.exec(value)?.[0]) || [],
    );

const TELLS_OF_HANDSHAKE =
  /\b(?:url|endpoint|callback) (?:validation|verification)|(?<!tls |ssl )\bhandshake|\bchallenge[ _](?:parameter|value|request|response)|intent to receive|pending ?confirmation|\bto (?:validate|verify) (?:the |my |our |your )?(?:url|endpoint)\b/i;

const isNeeded = ({ answer, isOnlyNotice, isOptional }: Handshake) => answer && !isOnlyNotice && !isOptional;

/** Someone tells of a sender's handshake, and does not show its request. */
function sayFromWords({ sender, words, errors }: Case, say: Say<'named' | 'told' | 'anySender'>): void {
  const trouble = withoutSuccesses(words);
  const isTold = errors.some(({ isOfHandshake }) => isOfHandshake) || TELLS_OF_HANDSHAKE.test(trouble);
  if (isTold && !sender && errors.length === 0) say('anySender');
  const handshakes = sender ? handshakesOf(sender) : [];
  const usual = isTold && handshakes.find(({ handshake }) => isNeeded(handshake));
  for (const each of handshakes) {
    const { marks, method } = each.handshake;
    const term = marks.flatMap(termsOf).find((one) => trouble.includes(one));
    // With no request to look at, a route that takes only POST is easy to miss.
    const advice = `${method ? `Its method is ${method}. ` : ''}${adviceOn(each)}`;
    const link = `/schemes/${sender?.id}/#handshake`;
    if (term || each === usual) say(term ? 'named' : 'told', { name: nameOf(each), advice, term }, { link });
  }
}

const PROBE = { id: 'sender-probe', fix: 'Refuse it: answer {{toWrong}}. {{toRight}} {{note}}' };

/** The request, or the person's question, is about a sender's test of the URL, and not about an event. */
export const handshake = defineRule({
  id: 'handshake',
  priority: 'decisive',
  when: ALWAYS,
  supersedes: [noRequest],
  fix: '{{advice}}',
  messages: {
    // Its signature is still judged, like that of any delivery.
    signed: { priority: 'context', isInSummary: true, text: 'This is {{name}}, not an event.' },
    notice: { priority: 'aside', text: 'This is {{name}}.' },
    alone: {
      text: 'This is {{name}}, not an event.',
      detail: 'To have its signature checked too, give its headers with it.',
    },
    unsigned: {
      text: 'This is {{name}}, not an event.',
      detail: 'It may not pass a signature check, so answer it before that check.',
    },
    common: {
      text: 'This looks like a check of your URL, not an event.',
      detail: 'It has the form of {{name}}, which other senders use too.',
      fix: 'If it is from {{sender}}: {{advice}}',
    },
    probe: { ...PROBE, text: 'This is {{name}}. Its signature is wrong on purpose.' },
    nearMiss: {
      ...PROBE,
      text: 'This is {{name}}, and its signature is wrong on purpose.',
      detail:
        'It is the right signature with a few characters changed, so your secret and your body are right.',
    },
    likelyProbe: {
      ...PROBE,
      text: 'This is {{name}}, and its signature does not match. {{sender}} sends some that way on purpose.',
      detail: 'Try the others that came with it. If not one of them matches, check the key and the raw body.',
    },
    named: { priority: 'lead', text: '{{term}} marks {{name}}, which needs an answer of its own.' },
    told: { priority: 'lead', text: 'This is about {{name}}, which needs an answer of its own.' },
    anySender: {
      priority: 'lead',
      text: 'This is about a check of your URL, which needs an answer of its own.',
      fix: "The sender's docs give that answer. Some senders do not sign this request, so see that no signature check or login refuses it.",
    },
  },
  check(facts, say) {
    const found = facts.handshake;
    const hasNoRequest = facts.outcome === 'no-signature' && facts.paste.headers.length === 0;
    if (!found) return hasNoRequest ? sayFromWords(facts, say) : undefined;
    const { answer, refusal, note } = found.handshake;
    const values = {
      name: nameOf(found),
      sender: found.sender,
      advice: adviceFor(found, facts),
      toWrong: refusal && describeAnswer(refusal),
      toRight: answer && `To one with a right signature, answer ${describeAnswer(answer)}.`,
      note,
    };
    const link = found.scheme && `/schemes/${found.scheme.id}/#handshake`;
    say(asProbe(found, facts) ?? asHandshake(found, facts), values, { link });
  },
});
