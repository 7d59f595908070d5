import { from, mismatch, PARSED_BODY, type SenderErrors, wrongKey } from '../known-error.ts';

export default {
  own: [
    mismatch(
      'gocardless-mismatch',
      "GoCardless's signature does not match",
      [PARSED_BODY, wrongKey("The secret is another endpoint's, or is an access token.")],
      from("GoCardless's library for Node", 'The signature header secret does not match your webhook secret'),
    ),
  ],
} satisfies SenderErrors;
