import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';

export const telegram = schemeOf(definition, {
  isMeetingPlace: true,
  signingKey: {
    name: 'the secret token that you chose for the webhook',
    where: 'You give it to setWebhook, as secret_token.',
    mistake: "It is not the bot's token.",
  },
  events: { id: { json: ['update_id'] }, text: { json: ['message', 'text'] } },
  example: { body: '{"update_id":1001,"message":{"message_id":1,"text":"Zoë"}}' },
});
