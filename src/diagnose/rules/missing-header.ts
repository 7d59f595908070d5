import type { Definition, Place, TimestampPlace } from '../../core/definition/definition.ts';
import { headerSpecs } from '../../core/definition/header-specs.ts';
import { definitionFor, isHeaderPlace, isInBody, placesOf } from '../../core/definition/traits.ts';
import { TIME_FORMATS } from '../../core/interpreter/time.ts';
import { listOf } from '../../core/wording.ts';
import { detectSchemes } from '../../senders/detect.ts';
import { valuesAt } from '../identify/loose-claim.ts';
import { placeNameIn, type Suspect } from '../identify/suspects.ts';
import { defineRule } from './rule.ts';
import { ELLIPSIS, REDACTION } from './unreadable-signature.ts';

function absentPlaces(suspect: Suspect): string[] {
  const { scheme, reader, claim } = suspect;
  const { definition } = scheme;
  const isRequired = (place: Place) =>
    !('claim' in place) &&
    !('optional' in place && place.optional) &&
    (place !== definition.timestamp || !isInBody(place) || definition.message.includes('timestamp'));
  const isAbsent = (place: Place) =>
    place === definition.signature ? !claim.hasSignature : !valuesAt(place, reader).some(Boolean);
  const places = placesOf(definitionFor(definition, '', reader));
  const absent = places.filter(isRequired).filter(isAbsent);
  return [...new Set(absent.map((place) => placeNameIn(suspect, place)))];
}

const shapeOf = (timestamp: TimestampPlace, definition: Definition) =>
  headerSpecs(definition).find(({ name }) => isHeaderPlace(timestamp) && name === timestamp.header)?.shape ??
  TIME_FORMATS[timestamp.unit].expected;

export const missingHeader = defineRule({
  id: 'missing-header',
  priority: 'missing',
  when: ['unmatched'],
  field: 'request',
  fix: '{{giveRequest}} If your server never saw a header, a proxy may be dropping it.',
  messages: {
    absent: { text: 'The {{places}} missing or empty.' },
    onlySignature: {
      text: 'Only the signature is here. The {{places}} still needed.',
      fix: '{{giveRequest}} No copy of it?',
      capture: 'request',
    },
    ifThatSender: {
      text: 'The {{input}} does not name its sender. If that is {{sender}}, the {{places}} missing or empty.',
    },
    timestamp: {
      id: 'missing-timestamp',
      field: 'timestamp',
      text: 'The timestamp is missing or redacted: the {{place}} must be {{shape}}.',
    },
    messageId: {
      id: 'redacted',
      text: 'The message id is redacted or cut off, and it is part of what is signed.',
    },
  },
  check({ suspect, sender, definition, paste, isSenderNamed }, say) {
    const { reader, claim } = suspect;
    const { timestamp, message, messageId } = definition;
    const names = absentPlaces(suspect);
    if (names.length > 0) {
      const places = `${listOf(names)} ${names.length > 1 ? 'are' : 'is'}`;
      const other = detectSchemes(reader.request).named.find((each) => each !== sender);
      if (paste.bareSignature) say(isSenderNamed ? 'onlySignature' : 'ifThatSender', { places });
      else
        say(
          'absent',
          { places },
          other && { fix: `These look like ${other.name}'s headers: choose that scheme.` },
        );
    } else if (timestamp && message.includes('timestamp') && !claim.timestamp)
      say('timestamp', { place: placeNameIn(suspect, timestamp), shape: shapeOf(timestamp, definition) });
    if (valuesAt(messageId, reader).some((id) => REDACTION.test(id) || ELLIPSIS.test(id))) say('messageId');
  },
});
