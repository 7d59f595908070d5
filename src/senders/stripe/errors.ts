import { EXTRA_TEXT, from, mismatch, PARSED_BODY, type SenderErrors, wrongKey } from '../known-error.ts';

const NODE = "Stripe's library for Node";
const NODE_PYTHON_DOT_NET = "Stripe's libraries for Node, Python and .NET";
const MOST = "Stripe's libraries for Node, Python, Ruby, PHP and Java";
const GO = "Stripe's library for Go";
const DOT_NET = "Stripe's library for .NET";

export default {
  own: [
    {
      slug: 'stripe-needs-async',
      title: "Stripe's check must be awaited here",
      meaning: 'the library uses WebCrypto, which cannot answer at once. No signature was compared.',
      likelyCauses: [{ text: 'The code calls constructEvent(), not await constructEventAsync().' }],
      fix: 'Call await constructEventAsync() with the same arguments, and log any error that it gives.',
      messages: from(NODE, 'SubtleCryptoProvider cannot be used in a synchronous context'),
    },
    {
      slug: 'stripe-api-version',
      title: "The event's API version is not the library's",
      meaning: 'this is not a signature error. The library checks the version after the signature.',
      likelyCauses: [
        { text: "The endpoint sends another API version than this release of Stripe's library reads." },
      ],
      fix: 'The message names both versions. Make an endpoint with the one that the library expects.',
      messages: from(
        "Stripe's libraries for Go and .NET",
        'Received event with API version … expects API version',
      ),
    },
    {
      slug: 'stripe-thin-event',
      title: "Stripe's call is for the other kind of event",
      meaning: 'this is not a signature error. Thin events and snapshot events each have their own call.',
      likelyCauses: [
        {
          text: 'The destination sends thin events, and the code reads snapshot events, or the other way round.',
        },
      ],
      fix: 'Use parseEventNotification() for thin events, and constructEvent() for snapshot events. Each destination has its own secret.',
      messages: from(
        NODE,
        'You passed a thin event notification to',
        'You passed a v1 Event to a method that expects a thin event',
      ),
    },
    {
      slug: 'stripe-secret-whitespace',
      title: "Stripe's secret has whitespace in it",
      meaning: 'the library uses it as part of the key.',
      likelyCauses: [
        {
          ...EXTRA_TEXT,
          text: "A space or a line break was copied with the secret, into your app's settings.",
        },
      ],
      fix: 'Remove it where the secret is set, and restart your app.',
      messages: from(NODE, 'The provided signing secret contains whitespace'),
    },
    mismatch(
      'stripe-other-secret',
      'The secret is not the one that Stripe used',
      [
        wrongKey("The secret is another endpoint's. The Stripe CLI has its own, apart from the Dashboard's."),
        EXTRA_TEXT,
      ],
      from(NODE_PYTHON_DOT_NET, 'However, the signing secret for this destination is'),
      'its length or its last four characters differ from those that the header gives.',
    ),
    mismatch(
      'stripe-other-body',
      'The body is not the one that Stripe sent',
      [PARSED_BODY, { text: 'A line break was added or lost at its end.', page: 'trailing-newline' }],
      from(NODE_PYTHON_DOT_NET, 'differs from the request body sent by Stripe'),
      'its hash does not end as the header says.',
    ),
    mismatch(
      'stripe-mismatch',
      "Stripe's signature does not match",
      [
        PARSED_BODY,
        wrongKey("The secret is another endpoint's. The Stripe CLI has its own, apart from the Dashboard's."),
        EXTRA_TEXT,
      ],
      [
        ...from(MOST, 'No signatures found matching the expected signature for payload'),
        ...from(GO, 'webhook had no valid signature'),
        ...from(
          DOT_NET,
          'The expected signature was not found in the Stripe-Signature header',
          'The signature for the webhook is not present in the Stripe-Signature header',
        ),
      ],
    ),
  ],
  wordings: {
    'parsed-payload': from(
      NODE,
      'Webhook payload must be provided as a string or a Buffer',
      'No webhook payload was provided',
    ),
    'timestamp-outside-window': [
      ...from(MOST, 'Timestamp outside the tolerance zone'),
      ...from(GO, "timestamp wasn't within tolerance"),
      ...from(DOT_NET, 'the current timestamp is outside of the allowed tolerance'),
    ],
    'header-unreadable': [
      ...from(
        MOST,
        'Unable to extract timestamp and signatures from header',
        'No signatures found with expected scheme',
      ),
      ...from(NODE, 'An array was passed as a header'),
      ...from(GO, 'webhook has invalid Stripe-Signature header'),
      ...from(DOT_NET, 'The signature header format is unexpected'),
    ],
    'header-missing': [
      ...from("Stripe's libraries for Node and Python", 'No stripe-signature header value was provided'),
      ...from(GO, 'webhook has no Stripe-Signature header'),
    ],
    'secret-missing': [
      ...from(NODE_PYTHON_DOT_NET, 'No webhook secret value was provided'),
      ...from("Stripe's library for Java", 'Unable to compute signature for payload'),
    ],
  },
} satisfies SenderErrors;
