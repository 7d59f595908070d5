import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';

export const atlassian = schemeOf(definition, {
  isMeetingPlace: true,
  signingKey: {
    name: 'the secret of the webhook',
    where: 'You set it when you create or edit the webhook.',
  },
  clues: [{ header: 'x-atlassian-webhook-identifier' }, { header: 'x-event-key' }],
  ruledOutBy: ['x-hub-signature-256'],
  otherNames: ['Jira', 'Bitbucket'],
});
