import { placeName } from '../../core/interpreter/places.ts';
import { listOf } from '../../core/wording.ts';
import { detectSchemes } from '../../senders/detect.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { defineRule, PROVEN } from './rule.ts';

const namesOf = (some: Scheme[]) => listOf(some.map(({ name }) => name));
const placeOf = ({ definition }: Scheme) => placeName(definition.signature).toLowerCase();

const areRelated = (one: Scheme, other: Scheme) =>
  one.id === other.id ||
  one.id === other.mayFollow ||
  one.mayFollow === other.id ||
  placeOf(one) === placeOf(other);

/** The request may be another sender's. */
export const otherScheme = defineRule({
  id: 'several-schemes',
  priority: 'aside',
  when: [...PROVEN, 'unmatched'],
  field: 'request',
  messages: {
    value: { text: 'Without its header name, this value fits {{names}}.' },
    header: { text: 'This header fits {{names}}, and nothing else in the request tells them apart.' },
    relay: {
      id: 'other-scheme',
      priority: 'sign',
      text: 'The request also has headers of {{names}}. A relay may have signed it again, with its own secret.',
    },
  },
  check({ suspect, sender, lookalikes, paste, proof }, say) {
    if (lookalikes.length > 0)
      say(paste.bareSignature ? 'value' : 'header', { names: namesOf([sender, ...lookalikes]) });
    if (proof || !suspect.claim.hasSignature) return;
    const others = detectSchemes(suspect.reader.request).named.filter((other) => !areRelated(other, sender));
    if (others.length > 0) say('relay', { names: namesOf(others) });
  },
});
