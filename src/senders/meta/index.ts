import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';
import { handshakes } from './handshakes.ts';

export const meta = schemeOf(definition, {
  isMeetingPlace: true,
  signingKey: {
    name: 'the app secret',
    where: 'It is in the App Dashboard.',
    mistake: 'The verify token is only for the first GET request, and does not sign webhooks.',
  },
  clues: [{ header: 'user-agent', contains: 'facebook' }],
  needsClue: true,
  layout: { escapes: ['non-ascii'] },
  handshakes,
  // Django's `request.META` is in most of its handlers.
  namesInCode: ['facebook', 'whatsapp', 'messenger', 'instagram'],
  otherNames: ['Facebook', 'WhatsApp', 'Instagram'],
});
