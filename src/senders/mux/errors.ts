import { from, mismatch, PARSED_BODY, type SenderErrors, wrongKey } from '../known-error.ts';

const NODE = "Mux's library for Node";

export default {
  own: [
    mismatch(
      'mux-mismatch',
      "Mux's signature does not match",
      [PARSED_BODY, wrongKey("The secret is another webhook's, or is an access token's.")],
      from(NODE, 'No signatures found matching the expected signature for payload'),
    ),
  ],
  wordings: {
    'parsed-payload': from(NODE, 'Webhook body must be passed as the raw JSON string'),
    'header-unreadable': from(NODE, 'Unable to extract timestamp and signatures from header'),
    'header-missing': from(NODE, 'Could not find a mux-signature header'),
  },
} satisfies SenderErrors;
