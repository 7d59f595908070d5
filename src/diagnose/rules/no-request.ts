import { describeRecipe } from '../../core/definition/describe.ts';
import { hasEnvelope, isHeaderPlace, sendsSecret } from '../../core/definition/traits.ts';
import { headerNames, placeName } from '../../core/interpreter/places.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { causesInWords, isTold, tellCauses } from './likely-causes.ts';
import { defineRule } from './rule.ts';

/** Code that looks for another header can be checked against this with no request. */
function howItSigns({ definition }: Scheme, name: string): string {
  const { signature } = definition;
  const place = isHeaderPlace(signature)
    ? `${headerNames(signature).join(' or ')} header`
    : placeName(signature);
  if (sendsSecret(definition))
    return `The ${place} holds the secret itself, and no hash: compare the two as they are.`;
  const recipe = hasEnvelope(definition) ? '' : ` It is the ${describeRecipe(definition)}.`;
  return `For ${name}, look for the signature in the ${place}.${recipe}`;
}

/** There are only words, a log or a body to go by. */
export const noRequest = defineRule({
  id: 'no-signature',
  priority: 'lead',
  when: ['no-signature'],
  field: 'request',
  capture: 'request',
  messages: {
    refused: {
      text: 'There is no {{whose}} request here to check. {{when}}, this is the likeliest cause: {{cause}}',
      detail: '{{others}} {{signing}}',
      link: '/errors/',
    },
    otherTrouble: {
      text: 'There is no {{whose}} request here to check. {{likeliest}}',
      detail: '{{others}}',
      capture: undefined,
    },
    words: { text: 'There is no {{whose}} request here to check.', detail: '{{signing}}' },
    onlyBody: { text: 'No signature was found, only a body.' },
    nothing: { text: 'No signature was found.' },
  },
  check(facts, say) {
    const { paste, body, sender, mention } = facts;
    if (paste.headers.length > 0 || paste.bareSignature) return;
    const causes = causesInWords(facts);
    const [first] = causes;
    const values = {
      ...tellCauses(causes),
      whose: mention?.isWeak ? '' : (mention ?? sender)?.name,
      when: mention?.isWeak ? `If the sender is ${mention.name}` : 'When one is refused',
      signing: sender && howItSigns(sender, (mention ?? sender).name),
    };
    if (first?.fix) say('otherTrouble', values, { fix: first.fix });
    else if (first) say('refused', { ...values, cause: first.text }, { page: first.page });
    else if (isTold(facts)) say('words', values);
    else say(body.bytes.length > 0 ? 'onlyBody' : 'nothing');
  },
});
