import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';
import { handshakes } from './handshakes.ts';

export const zoom = schemeOf(definition, {
  isMeetingPlace: true,
  signingKey: {
    name: "the app's secret token",
    where: "It is on the app's Features page.",
    mistake: 'The old verification token and the client secret do not sign webhooks.',
  },
  handshakes,
  writesAsJavaScript: true,
});
