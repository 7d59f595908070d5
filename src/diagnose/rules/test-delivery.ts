import { describeTestKey } from '../../handshakes/describe.ts';
import { handshake } from './handshake.ts';
import { noRequest } from './no-request.ts';
import { ALWAYS, defineRule } from './rule.ts';

const TELLS_OF_TEST = /simulator|test (?:button|event|webhook|notification)/i;

export const testDelivery = defineRule({
  id: 'test-delivery',
  priority: 'decisive',
  when: ALWAYS,
  supersedes: [handshake],
  messages: {
    notYours: {
      text: 'This is {{name}}. It is signed with {{testKey}}, not with your own.',
      detail: 'The signature matches under that, so this request says nothing against your settings.',
    },
    given: { text: 'This is {{name}}: what you gave is {{testKey}}, which anyone can use.' },
    told: {
      priority: 'lead',
      supersedes: [noRequest],
      isInSummary: true,
      text: 'If this is {{name}}, it is signed with {{testKey}}, not with your own.',
    },
  },
  check({ sender, isTestDelivery, proof, outcome, words }, say) {
    const test = sender?.testDelivery;
    if (!test) return;
    const values = { name: test.name, testKey: describeTestKey(test) };
    const more = { fix: test.advice, link: `/schemes/${sender.id}/#test-deliveries` };
    if (isTestDelivery) say(proof ? 'given' : 'notYours', values, more);
    else if (outcome === 'no-signature' && TELLS_OF_TEST.test(words)) say('told', values, more);
  },
});
