import { isMessageSignature } from '../../core/definition/traits.ts';
import { debugField } from './case.ts';
import { defineRule, MISMATCHED } from './rule.ts';
import { wrongSecret } from './wrong-secret.ts';

/** What a request itself says about its body and its secret, apart from the signature. */
export const ownChecksums = defineRule({
  id: 'body-intact',
  priority: 'sign',
  when: MISMATCHED,
  field: 'secret',
  messages: {
    otherSecret: {
      id: 'wrong-secret',
      supersedes: [wrongSecret],
      page: 'wrong-secret',
      text: "The header's secret= field shows how {{sender}}'s secret ends, and yours ends differently.",
      fix: 'Use the secret of {{owner}}.',
    },
    otherBody: {
      id: 'body-changed',
      supersedes: [wrongSecret],
      field: 'body',
      text: 'The body is not the one that was sent: it lacks the hash in {{source}}.',
      capture: 'request',
    },
    secretIsLeft: { text: 'The body is intact: it has the hash in {{source}}. That points at the secret.' },
    intact: { priority: 'aside', field: 'body', text: 'The body is intact: it has the hash in {{source}}.' },
  },
  check({ suspect, definition, secrets, checksum, refusal, discovery }, say) {
    const ending = debugField(suspect, 'secret')?.slice(-4);
    const owner = debugField(suspect, 'destination')
      ? "the destination that the header's destination= field names"
      : 'the endpoint that this event was sent to';
    if (ending && secrets.length > 0 && !secrets.some(({ secret }) => secret.trim().endsWith(ending)))
      say('otherSecret', { owner });
    if (!checksum) return;
    const { fits, source } = checksum;
    const mayBeOther =
      refusal?.code === 'bad-secret' ||
      discovery?.isKeyRight ||
      (definition && isMessageSignature(definition));
    if (fits) say(mayBeOther ? 'intact' : 'secretIsLeft', { source });
    else say('otherBody', { source });
  },
});
