import { adviceOn, nameOf } from '../../handshakes/describe.ts';
import { handshakesOf } from '../../handshakes/recognise.ts';
import type { Handshake, Mark } from '../../senders/handshake.ts';
import { withoutSuccesses } from '../identify/mention.ts';
import { wordsOf } from '../text/surroundings.ts';
import { noRequest } from './no-request.ts';
import { defineRule } from './rule.ts';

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

/** With no request to look at, a route that takes only POST is easy to miss. */
const methodOf = ({ method }: Handshake) => (method ? `Its method is ${method}. ` : '');

/** Someone tells of a sender's handshake, and does not show its request. */
export const handshakeInWords = defineRule({
  id: 'handshake-in-words',
  priority: 'lead',
  when: ['no-signature'],
  supersedes: [noRequest],
  fix: '{{advice}}',
  messages: {
    handshake: { id: 'handshake', text: '{{term}} marks {{name}}, which needs an answer of its own.' },
    told: { id: 'handshake', text: 'This is about {{name}}, which needs an answer of its own.' },
    unknown: {
      id: 'handshake',
      text: 'This is about a check of your URL, which needs an answer of its own.',
      fix: "The sender's docs give that answer. Some senders do not sign this request, so see that no signature check or login refuses it.",
    },
  },
  check({ sender, paste, errors, handshake: found }, say) {
    if (found || paste.headers.length > 0) return;
    const trouble = withoutSuccesses(wordsOf(paste));
    if (!sender) return errors.length === 0 && TELLS_OF_HANDSHAKE.test(trouble) ? say('unknown') : undefined;
    const handshakes = handshakesOf(sender);
    const isTold = errors.some(({ isOfHandshake }) => isOfHandshake) || TELLS_OF_HANDSHAKE.test(trouble);
    const usual = isTold ? handshakes.find(({ handshake }) => isNeeded(handshake)) : undefined;
    for (const each of handshakes) {
      const term = each.handshake.marks.flatMap(termsOf).find((one) => trouble.includes(one));
      const values = { name: nameOf(each), advice: methodOf(each.handshake) + adviceOn(each) };
      const link = `/schemes/${sender.id}/#handshake`;
      if (term) say('handshake', { ...values, term }, { link });
      else if (each === usual) say('told', values, { link });
    }
  },
});
