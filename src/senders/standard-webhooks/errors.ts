import {
  EXTRA_TEXT,
  from,
  mismatch,
  nearSigning,
  only,
  PARSED_BODY,
  type SenderErrors,
  wrongKey,
} from '../known-error.ts';

const OFFICIAL = 'The Svix and Standard Webhooks libraries';
const OPENAI = "OpenAI's library for Node";
const RUST = 'The Standard Webhooks library for Rust';

export default {
  own: [
    mismatch(
      'standard-webhooks-mismatch',
      'A Svix or Standard Webhooks signature does not match',
      [
        PARSED_BODY,
        wrongKey("The secret is another endpoint's."),
        {
          text: 'The sender uses the secret as text, as Polar does with older ones, and the library decodes it.',
          page: 'secret-encoding',
        },
      ],
      [
        ...from(OFFICIAL, 'No matching signature found'),
        ...from(OPENAI, 'The given webhook signature does not match the expected signature'),
        ...only(
          { beside: /standard.?webhooks|svix|webhookerror/ },
          from(RUST, 'signature invalid', 'InvalidSignature'),
        ),
      ],
    ),
  ],
  wordings: {
    'parsed-payload': from(OFFICIAL, 'Expected payload to be of type str'),
    'timestamp-outside-window': [
      ...from(OFFICIAL, 'Message timestamp too old', 'Message timestamp too new'),
      ...from(OPENAI, 'InvalidWebhookSignatureError: Webhook timestamp is too'),
      ...from(RUST, 'signature timestamp too old', 'signature timestamp too far in future'),
    ],
    'header-unreadable': [
      ...from(OFFICIAL, 'Invalid Signature Headers'),
      ...from(OPENAI, 'Invalid webhook timestamp format'),
    ],
    'header-missing': [
      ...from(OFFICIAL, 'Missing required headers'),
      ...from(OPENAI, 'Missing required header: webhook-'),
      ...from(RUST, 'missing header signature'),
    ],
    'secret-missing': [
      ...from(
        OFFICIAL,
        "Secret can't be empty",
        'Expected secret to be of type string',
        'webhook secret may not be empty',
        'Webhook secret should not be empty',
        'Webhook secret must not be blank',
        'EmptyWebhookSecretException',
      ),
      ...from(OPENAI, 'The webhook secret must either be set using the env var'),
    ],
    'not-base64': [
      ...from(OFFICIAL, 'Base64Coder: incorrect'),
      ...nearSigning(from(OFFICIAL, 'Unknown letter … Allowed: ABCDEF', 'padding: invalid length')),
    ],
  },
  causes: {
    'not-base64': [
      { ...EXTRA_TEXT, text: 'The secret still has v1, in front of whsec_, as Supabase shows it.' },
    ],
  },
} satisfies SenderErrors;
