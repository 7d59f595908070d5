import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';

export const pigeonfiles = schemeOf(definition, {
  rank: 3,
  signingKey: {
    name: "the endpoint's signing secret",
    where: 'It comes with the endpoint, under Settings > Integrations. A new one is shown only once.',
    mistake: 'An API token does not sign webhooks.',
  },
  group: 'main',
  clues: [{ header: 'x-pigeonfiles-delivery-id' }, { header: 'x-pigeonfiles-event' }],
  timestampNote:
    'PigeonFiles only suggests five minutes, for old timestamps. The limit on future ones is ours.',
  boundsOnlyAge: true,
  delivery: {
    eventId: { in: 'header', name: 'x-pigeonfiles-delivery-id' },
    retries: 'Failed deliveries, on a schedule that is not published.',
    rotation: 'The new secret is shown once. Retries in flight may carry the old signature.',
  },
  events: { payload: (id, { text }) => ({ synthetic: `${text} ${id}` }) },
  example: {
    secret: 'hooksleuth-public-demo-secret',
    timestamp: '1783380000',
    body: '{"event":"submission.created","data":{"name":"Zoë","files":2}}',
    headers: {
      'content-type': 'application/json',
      'x-pigeonfiles-delivery-id': 'demo_0001',
      'x-pigeonfiles-event': 'submission.created',
    },
  },
});
