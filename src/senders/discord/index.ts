import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';
import { handshakes } from './handshakes.ts';

export const discord = schemeOf(definition, {
  isMeetingPlace: true,
  signingKey: {
    name: "the application's public key",
    where: "It is on the application's page in the Developer Portal.",
    mistake:
      'The bot token and the client secret play no part. Discord also sends wrong signatures on purpose, to test you, so try a second delivery.',
  },
  handshakes,
});
