import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';
import { events } from './events.ts';
import { handshakes } from './handshakes.ts';

export const slack = schemeOf(definition, {
  rank: 7,
  isMeetingPlace: true,
  signingKey: {
    name: "the app's signing secret",
    where: "It is on the Basic Information page of the app's settings.",
    mistake: 'The bot token, the client secret and the old verification token do not sign requests.',
    otherKeys: [{ prefixes: ['xoxb-', 'xoxp-', 'xapp-'], name: 'a Slack token' }],
  },
  clues: [{ header: 'user-agent', contains: 'slackbot' }],
  timestampNote:
    'Slack limits both old and future timestamps. Its Bolt for JavaScript refuses only old ones.',
  example: {
    secret: 'hooksleuth-public-demo-secret',
    timestamp: '1783380000',
    body: 'command=%2Fdeploy&text=hello+world',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  },
  events,
  handshakes,
});
