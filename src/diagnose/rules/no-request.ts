import { describeRecipe } from '../../core/definition/describe.ts';
import { hasEnvelope, isHeaderPlace, sendsSecret } from '../../core/definition/traits.ts';
import { headerNames, placeName } from '../../core/interpreter/places.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { likelyCausesIn } from '../errors/any-error.ts';
import { surroundingsOf, wordsOf } from '../text/surroundings.ts';
import { possibleCauses, tellCauses } from './likely-causes.ts';
import { defineRule } from './rule.ts';
import { whichSecret } from './which-secret.ts';

/** Code that looks for another header can be checked against this with no request. */
function howItSigns({ definition }: Scheme): string {
  const { signature } = definition;
  const place = isHeaderPlace(signature)
    ? `${headerNames(signature).join(' or ')} header`
    : placeName(signature);
  if (sendsSecret(definition))
    return `The ${place} holds the secret itself, and no hash: compare the two as they are.`;
  const recipe = hasEnvelope(definition) ? '' : ` It is the ${describeRecipe(definition)}.`;
  return `Look for its signature in the ${place}.${recipe}`;
}

export const noRequest = defineRule({
  id: 'no-request',
  priority: 'lead',
  when: ['no-signature'],
  field: 'request',
  capture: 'request',
  messages: {
    failure: {
      id: 'no-signature',
      text: 'There is no {{sender}} request here to check. When one is refused, this is the likeliest cause: {{likeliest}}',
      detail: '{{others}} {{signing}}',
      link: '/errors/',
    },
    elsewhere: {
      id: 'no-signature',
      text: 'There is no {{sender}} request here to check. {{likeliest}}',
      detail: '{{others}}',
      capture: undefined,
      supersedes: [whichSecret],
    },
    words: {
      id: 'no-signature',
      text: 'There is no {{sender}} request here to check.',
      detail: '{{signing}}',
    },
    onlyBody: { id: 'no-signature', text: 'No signature was found, only a body.' },
    nothing: { id: 'no-signature', text: 'No signature was found.' },
  },
  check(facts, say) {
    const { paste, body, sender } = facts;
    if (paste.headers.length > 0 || paste.bareSignature) return;
    const signing = sender ? howItSigns(sender) : '';
    // Someone wrote or logged something, so the paste is more than a body.
    const isTold =
      paste.spans?.some(({ kind }) => kind === 'code' || kind === 'prose' || kind === 'error') ||
      Boolean(sender && surroundingsOf(paste));
    const causes = possibleCauses(likelyCausesIn(wordsOf(paste), sender, isTold), facts);
    if (causes[0]?.fix) say('elsewhere', { ...tellCauses(causes) }, { fix: causes[0].fix });
    else if (causes[0])
      say('failure', { signing, ...tellCauses(causes), likeliest: causes[0].text }, { page: causes[0].page });
    else if (isTold) say('words', { signing });
    else say(body.bytes.length > 0 ? 'onlyBody' : 'nothing');
  },
});
