import { countOf } from '../../core/wording.ts';
import { otherScheme } from './other-scheme.ts';
import { quote } from './phrases.ts';
import { defineRule, MISMATCHED } from './rule.ts';

/** Something matched that does not prove the request, but that only the right secret can give. */
export const nearMatch = defineRule({
  id: 'value-changed',
  priority: 'sign',
  when: MISMATCHED,
  supersedes: [otherScheme],
  clears: ['secret'],
  field: 'body',
  messages: {
    half: {
      id: 'signature-damaged',
      clears: ['secret', 'body'],
      field: 'signature',
      text: 'Half of the signature is exactly right, so the secret and the body are right too. Some of its characters were changed.',
      fix: 'Copy the signature again, as it arrived. If it did arrive like this, refuse the request: some senders test you with a wrong one.',
    },
    value: {
      text: 'The signature fits a body with another value in it, such as a rounded number, a repeated key or merged fields.',
      detail: 'That is a change of meaning, so it explains nothing.',
      capture: 'request',
    },
    added: {
      id: 'field-added',
      priority: 'certain',
      text: 'The key is right, and the field {{name}} was not signed: the signature matches without it.',
      detail: 'Your own callback URL, a rewrite rule or a framework may have added it. So may a forger.',
      fix: 'If it is your own, take it out before the check, and do not trust its value.',
    },
    dropped: {
      id: 'field-dropped',
      priority: 'certain',
      text: 'The secret is right, and the form has lost {{fields}}: the signature matches the form as it was sent.',
      detail: 'This sender signs its empty fields too. Missing here: {{names}}.',
      fix: "Check the raw body, or keep the empty fields. Python's parse_qs drops them without keep_blank_values=True.",
    },
    item: {
      id: 'item-changed',
      text: 'Item {{matching}} of the body matches its signature, so the secret is right. Item {{failing}} does not: one of its values, or its signature, was changed.',
      capture: 'request',
    },
  },
  check({ isNearMiss, valueChanged, addedField, droppedFields: dropped, suspect }, say) {
    const items = suspect?.items;
    if (isNearMiss) say('half');
    if (valueChanged) say('value');
    if (addedField) say('added', { name: quote(addedField) });
    if (dropped)
      say('dropped', { fields: countOf(dropped.length, 'empty field'), names: dropped.join(', ') });
    if (items) say('item', { matching: items.matching + 1, failing: items.failing + 1 });
  },
});
