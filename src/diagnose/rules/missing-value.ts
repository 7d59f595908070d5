import type { Values } from '../../core/definition/definition.ts';
import { valueNames } from '../../core/definition/traits.ts';
import type { Suspect } from '../identify/suspects.ts';
import { allTextOf } from '../text/surroundings.ts';
import type { Case } from './case.ts';
import { quote } from './phrases.ts';
import { defineRule } from './rule.ts';

const missingNames = ({ definition, values }: Case) =>
  definition ? valueNames(definition).filter((name) => !values[name]) : [];

/** What the token has in the claim that must equal this value. */
function claimed({ claim: { sealed } }: Suspect, name: string): string | undefined {
  const place = sealed?.checks.find(({ equals }) =>
    equals.some((each) => each.op === 'value' && each.name === name),
  );
  const sent = place && sealed?.reader.required(place.check);
  return sent?.ok ? sent.value : undefined;
}

/** `setWebhookId('8XK12345')`, `"webhook_id": "8XK12345"` or `PAYPAL_WEBHOOK_ID=8XK12345`. */
function written(text: string, name: string): string | undefined {
  const words = name.replace(/\W/g, '').replace(/\B(?=[A-Z])/g, '[ _-]?');
  const pattern = new RegExp(
    `${words}["']?(?: is |\\s{0,3}(?:=>|[=:(])\\s{0,3})["'\`]?((?=[\\w-]*\\d)[\\w-]{8,100})(?![\\w.(])`,
    'i',
  );
  return pattern.exec(text)?.[1];
}

/** What the input shows for each value that was not given. */
export function valuesShown(facts: Case): Values {
  const { suspect, paste } = facts;
  const shown = missingNames(facts).flatMap((name) => {
    const text = (suspect && claimed(suspect, name)) ?? written(allTextOf(paste), name);
    return text ? [[name, text]] : [];
  });
  return Object.fromEntries(shown);
}

export const missingValue = defineRule({
  id: 'missing-value',
  priority: 'missing',
  when: ['unmatched'],
  field: 'values',
  fix: '{{where}} {{giveValue}}',
  messages: { absent: { text: 'Your {{name}} is still needed.', detail: '{{seen}}' } },
  check(facts, say) {
    const shown = valuesShown(facts);
    for (const name of missingNames(facts)) {
      const seen = shown[name] && `We found ${quote(shown[name])}. Use that only if it is your own.`;
      say('absent', { name, seen, where: facts.sender.valueSources?.[name] });
    }
  },
});
