import { isMessageSignature } from '../../core/definition/traits.ts';
import { isSendersOwn } from '../prove/computed.ts';
import type { Case } from './case.ts';
import { defineRule, MISMATCHED } from './rule.ts';

const ROTATED = 'The secret may belong to another endpoint or environment, or have been rotated.';
const COPY_AGAIN =
  'Copy the secret from the sender again, and give every secret that it could be: the report says which one matches.';
const LIKELIEST = {
  text: 'The likeliest reason is a wrong secret.',
  belowSign: 'Another likely reason is a wrong secret.',
};

/** Only its length vouches for the body, and the order of its keys is signed. */
const mayBeReordered = ({ door, checksum, body, definition }: Case) =>
  door !== 'inbox' && !checksum && body.json && definition?.message.includes('body');

/** What is left is the secret or the body. Where the body is known to be as it arrived, only the secret is. */
export const wrongSecret = defineRule({
  id: 'wrong-secret',
  priority: 'guess',
  when: MISMATCHED,
  field: 'secret',
  page: 'wrong-secret',
  fix: COPY_AGAIN,
  messages: {
    bodyAsSent: { ...LIKELIEST, detail: ROTATED },
    lengthAsSent: {
      ...LIKELIEST,
      detail: `${ROTATED} JSON that was written again with its keys in another order would look the same, since it keeps its length.`,
      fix: `${COPY_AGAIN} If you are sure of the secret, give the check the raw body, from before any parser.`,
    },
    bodyUnsure: {
      text: 'One likely reason is a wrong secret.',
      detail: `${ROTATED} A changed value in the body would look the same.`,
      fix: 'If you are sure of the secret, rule out the body.',
      capture: 'request',
    },
    notTheCodes: {
      text: 'The secret or the body that you gave here is not the one that your code used.',
      fix: 'Nothing is wrong with how your code signs. To confirm that, give the secret that it runs with.',
    },
    message: {
      text: 'That leaves the key, the method, the URL and the signed headers.',
      detail: ROTATED,
      fix: 'Check the key. {{giveUrl}} A proxy often changes the Host header or the path.',
    },
    rightKey: {
      id: 'key-fit',
      text: 'The key is right: it made this signature. So the request has changed, or its recipe is one that we do not try.',
      fix: "Check the request with the sender's own library.",
    },
    unknownSender: {
      text: 'Either the secret is wrong, or the recipe is one that we do not try.',
      detail: ROTATED,
    },
  },
  check(facts, say) {
    const { definition, discovery, isBodyAsSent, suspect, computed = '' } = facts;
    if (!definition) say(discovery?.isKeyRight ? 'rightKey' : 'unknownSender');
    else if (isSendersOwn(computed, suspect)) say('notTheCodes');
    else if (isMessageSignature(definition)) say('message');
    else if (!isBodyAsSent) say('bodyUnsure');
    else say(mayBeReordered(facts) ? 'lengthAsSent' : 'bodyAsSent');
  },
});
