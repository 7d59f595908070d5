import { from, mismatch, only, PARSED_BODY, type SenderErrors, wrongKey } from '../known-error.ts';

const OCTOKIT = "Octokit's webhooks";
const OCTOKIT_DOT_NET = "Octokit's webhooks for .NET";
const WEBHOOK_HANDLER = 'github-webhook-handler, and older versions of Probot';
const JENKINS = "Jenkins' GitHub plugin";
const OCTOKIT_METHODS = "Octokit's webhooks-methods";

export default {
  own: [
    mismatch(
      'github-mismatch',
      "GitHub's signature does not match",
      [
        wrongKey("The secret is not the one in the webhook's settings."),
        PARSED_BODY,
        { text: 'The webhook sends a form, and only its JSON is checked.', page: 'form-reencoded' },
        { text: 'The signature or the secret is missing. A library for .NET words that as a mismatch.' },
      ],
      [
        ...from(OCTOKIT, 'signature does not match event payload and secret'),
        ...from(OCTOKIT_DOT_NET, 'GitHub event failed signature validation'),
        ...from(WEBHOOK_HANDLER, 'X-Hub-Signature does not match blob signature'),
        ...from(JENKINS, 'Provided signature […] did not match to calculated'),
        ...from('go-github', 'payload signature check failed'),
        ...from(
          "ASP.NET WebHooks' receiver for GitHub",
          "'X-Hub-Signature' header field does not match the value expected by",
        ),
      ],
    ),
  ],
  wordings: {
    'parsed-payload': from(
      OCTOKIT_METHODS,
      '[@octokit/webhooks-methods] eventPayload must be a string',
      '[@octokit/webhooks-methods] payload must be a string',
    ),
    'header-unreadable': from(
      'go-github',
      'error parsing signature "',
      'error decoding signature "',
      'unknown hash type prefix: "',
    ),
    'header-missing': [
      ...from(OCTOKIT_METHODS, 'secret, eventPayload & signature required'),
      ...from(OCTOKIT, 'Required headers missing: x-', 'due to missing headers: x-'),
      ...from(WEBHOOK_HANDLER, 'No X-Hub-Signature found on request'),
      ...from(JENKINS, 'Signature was expected, but not provided'),
      ...only({ beside: /go-github|validatepayload/ }, from('go-github', 'missing signature')),
    ],
    'secret-missing': [
      ...from(OCTOKIT, '[@octokit/webhooks] options.secret required'),
      ...from(OCTOKIT_DOT_NET, 'the webhook receiver must configure a secret'),
    ],
  },
  causes: {
    'header-missing': [
      { text: "With Octokit's webhooks-methods, the secret or the body may be empty.", page: 'secret-unset' },
    ],
  },
} satisfies SenderErrors;
