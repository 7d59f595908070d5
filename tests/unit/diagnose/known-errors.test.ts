// The messages of libraries and runtimes that tests/oracles/real-errors.test.ts does not run, each in a log line.
import { describe, expect, test } from 'vitest';
import { KNOWN_ERRORS } from '../../../src/diagnose/errors/known-errors.ts';
import { diagnose } from '../../../src/index.ts';

async function recognised(request: string) {
  const { hints } = await diagnose({ request, secrets: [] });
  return hints.filter(({ id }) => id === 'sdk-error').map(({ link }) => link?.split('#')[1]);
}

const GO = '2026/03/02 10:15:04';
const BUFFER_FROM =
  'TypeError [ERR_INVALID_ARG_TYPE]: The first argument must be of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object.';
const IN_VERIFY = '\n    at verify (/app/webhook.js:9:21)';
const PYTHON = 'Traceback (most recent call last):\n  File "/app/webhook.py", line 9, in verify\n';
const RUBY_NIL = 'no implicit conversion of nil into String (TypeError)';

const LOGGED: Record<string, string[]> = {
  'slack-url-refused': [
    'Your URL didn’t respond with the value of the challenge parameter.',
    'Slack says "error": "challenge_failed"',
  ],
  'meta-url-refused': [
    "The callback URL or verify token couldn't be validated. Please verify the provided information.",
  ],
  'zoom-url-refused': ['URL validation failed. Try again later.'],
  'twitch-url-refused': ['The status is webhook_callback_verification_failed'],
  'discord-url-refused': [
    'interactions_endpoint_url: The specified interactions endpoint url could not be verified.',
  ],
  'ebay-url-refused': ['Marketplace account deletion endpoint validation failed.'],
  'xero-url-refused': ['Intent To Receive required'],
  'woocommerce-url-refused': ['Error: Delivery URL returned response code: 401'],
  'line-url-refused': ['The webhook returned an HTTP status code other than 200.(400 Bad Request)'],
  'graph-url-refused': [
    'Subscription validation request failed. Notification endpoint must respond with 200 OK',
  ],
  'mastodon-not-covered': [
    '{"error":"Mastodon requires the Digest header to be signed when doing a POST request"}',
  ],
  'braintree-payload-altered': ['InvalidSignature: payload contains illegal characters'],
  'shopify-no-hmac': ['InvalidHmacError: Query does not contain an HMAC value.'],
  'shopify-no-proxy-signature': ['InvalidHmacError: Query does not contain a signature value.'],
  'braintree-no-signature': ['invalidSignatureError: signature parameter is required'],
  'line-mismatch': [
    'linebot.exceptions.InvalidSignatureError: Invalid signature. signature=abc',
    'SignatureValidationFailed: signature validation failed',
  ],
  'shopify-review-wants-401': [
    'App must verify the authenticity of the request from Shopify. Expected HTTP 401 (Unauthorized), but got HTTP 403',
  ],
  'alipay-mismatch': ['yansongda.pay.WARNING > Alipay Sign Verify FAILED'],
  'payfast-payment-signature': ['signature : Generated signature does not match submitted signature'],
  'telegram-login-mismatch': ['Uncaught Exception: Data is NOT from Telegram'],
  'key-unreadable': [
    'Error: error:1E08010C:DECODER routines::unsupported',
    'PHP Warning:  openssl_verify(): Supplied key param cannot be coerced into a public key',
    'Neither PUB key nor PRIV key: unsupported (OpenSSL::PKey::RSAError)',
    'ValueError: Valid PEM but no BEGIN PUBLIC KEY/END PUBLIC KEY delimiters.',
    'java.security.spec.InvalidKeySpecException: java.security.InvalidKeyException: IOException: null',
  ],
  'rsa-signature-length': [
    'java.security.SignatureException: Bad signature length: got 344 but was expecting 256',
  ],
  'paypal-failure': [
    'Unfortunately verification_status is always FAILURE.',
    '{"verification_status":"FAILURE"}',
    "{ verification_status: 'FAILURE' }",
  ],
  'sns-mismatch': ['Aws\\Sns\\Exception\\InvalidSnsMessageException: The message signature is invalid.'],
  'sns-no-envelope': ['Error: Message missing required keys.'],
  'sns-certificate': ['Error: The certificate is located on an invalid domain.'],
  'wechat-pay-mismatch': [
    `${GO} validate verify fail serial=5157F09E request-id= err=crypto/rsa: verification error`,
  ],
  'discord-mismatch': ['Error: Bad request signature', '401 [discord-interactions] Invalid signature'],
  'mastodon-mismatch': [
    '{"error":"Verification failed for a@b.example https://b.example/a using rsa-sha256 (RSASSA-PKCS1-v1_5 with SHA-256)"}',
  ],
  'braintree-mismatch': ['invalidSignatureError: signature does not match payload - one has been modified'],
  'shopify-oauth-mismatch': ['InvalidOAuthError: Invalid OAuth callback.'],
  'razorpay-mismatch': [
    'Razorpay\\Api\\Errors\\SignatureVerificationError: Invalid signature passed',
    'razorpay.errors.SignatureVerificationError: Razorpay Signature Verification Failed',
  ],
  'razorpay-missing-argument': [
    'Error: Invalid Parameters: Please give request body,signature sent in X-Razorpay-Signature header and webhook secret from dashboard as parameters',
  ],
  'aws-request-signature': [
    'SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.',
  ],
  'adyen-no-signature': ['Error: Missing hmacSignature'],
  'stripe-thin-event': ['Error: You passed a thin event notification to a function that expects a webhook.'],
  'token-mismatch': [
    'io.jsonwebtoken.security.SignatureException: JWT signature does not match locally computed signature.',
    'com.nimbusds.jose.proc.BadJWSException: Signed JWT rejected: Invalid signature',
    "SignatureVerificationException: The Token's Signature resulted invalid when verified using the Algorithm: HmacSHA256",
    'JWT::VerificationError (Signature verification failed):',
    "IDX10503: Signature validation failed. Keys tried: 'SymmetricSecurityKey'",
    'JsonWebTokenError: invalid signature',
    'jwt.exceptions.InvalidSignatureError: Signature verification failed',
    'JWSSignatureVerificationFailed: signature verification failed',
    'Firebase\\JWT\\SignatureInvalidException: Signature verification failed',
    `${GO} token signature is invalid: signature is invalid`,
  ],
  'body-hash-differs': [
    'SignatureError: body hash does not match, want: a, got: b',
    'Error: sha256 checksum of body does not match',
  ],
  'token-for-other-url': [
    'SignatureError: invalid subject: https://a.example/in, want: http://localhost/in',
    'Error: Wrong recipient, payload audience != requiredAudience',
  ],
  'token-out-of-date': [
    'io.jsonwebtoken.ExpiredJwtException: JWT expired 4000 milliseconds ago',
    'JWT::ExpiredSignature (Signature has expired):',
    'IDX10223: Lifetime validation failed. The token is expired.',
    'TokenExpiredError: jwt expired',
    'JWTExpired: "exp" claim timestamp check failed',
    `${GO} token has invalid claims: token is expired`,
  ],
  'token-unreadable': ['JsonWebTokenError: jwt malformed', 'jwt.exceptions.DecodeError: Not enough segments'],
  'key-not-found': [
    'Error: 平台证书序列号不相符，未找到平台序列号',
    `${GO} validate verify fail serial=7 request-id= err=no serial number:7 corresponding certificate`,
    'Error: No pem found for envelope: {"alg":"RS256"}',
    `${GO} validate verify fail serial=5 request-id= err=certificate[5] not found in verifier`,
  ],
  'key-of-wrong-kind': ['JsonWebTokenError: secretOrPublicKey must be an asymmetric key when using ES256'],
  'parsed-payload': [
    'TypeError: Expected payload to be of type str or bytes',
    'Error: Parsing request body prohibits request signature verification',
    'Shopify\\Exception\\InvalidWebhookException: No body was received when processing webhook',
  ],
  'stripe-mismatch': [
    'Stripe::SignatureVerificationError (No signatures found matching the expected signature for payload):',
    `${GO} webhook had no valid signature`,
    'Stripe.StripeException: The expected signature was not found in the Stripe-Signature header.',
    'Stripe.StripeException: The signature for the webhook is not present in the Stripe-Signature header.',
  ],
  'standard-webhooks-mismatch': [
    'Error: The given webhook signature does not match the expected signature',
    'ERROR standardwebhooks: signature invalid',
    `${GO} unable to verify payload, err: no matching signature found`,
    'com.svix.exceptions.WebhookVerificationException: No matching signature found',
  ],
  'github-mismatch': [
    `{"Message":"The WebHook signature provided by the 'X-Hub-Signature' header field does not match the value expected by the 'GitHubWebHookReceiver' receiver."}`,
    `${GO} payload signature check failed`,
    'fail: Octokit.Webhooks.WebhookEventProcessor[2]\n      GitHub event failed signature validation.',
  ],
  'slack-mismatch': [
    'Error: Slack request signing verification failed\n    at verifyRequestSignature (http-handler.js:43:29)',
    'INFO:slack_bolt:Invalid request signature detected (signature: v0=00, timestamp: 1, body: a=b)',
    'INFO com.slack.api.bolt.middleware.builtin.RequestVerification - Invalid signature detected - v0=00',
    'slackeventsapi.server.SlackEventAdapterException: Invalid request signature',
    'Slack::Events::Request::InvalidSignature (Slack::Events::Request::InvalidSignature):',
    `${GO} Computed unexpected signature of: 5f1c`,
    `${GO} Invalid signature: received prefix=0a1b2c3d (32 bytes), computed prefix=4e5f6a7b (32 bytes)`,
  ],
  'shopify-mismatch': [
    'InvalidWebhookError: Could not validate request for topic orders/create',
    "[shopify-api/DEBUG] Webhook HMAC validation failed. Please note that events manually triggered from a store's",
    'ShopifyAPI::Errors::InvalidWebhookError (Invalid webhook HMAC.):',
    'Shopify\\Exception\\InvalidWebhookException: Could not validate webhook HMAC',
  ],
  'timestamp-outside-window': [
    'Error: Webhook timestamp is too old',
    'Error: signature timestamp too far in future',
    'com.stripe.exception.SignatureVerificationException: Timestamp outside the tolerance zone',
    `${GO} timestamp wasn't within tolerance`,
    'Stripe.StripeException: The webhook cannot be processed because the current timestamp is outside of the allowed tolerance.',
    'Error: Slack request signing verification outdated',
    'slackeventsapi.server.SlackEventAdapterException: Invalid request timestamp',
    'Slack::Events::Request::TimestampExpired (Slack::Events::Request::TimestampExpired):',
    `${GO} NewSecretsVerifier: timestamp is too old`,
  ],
  'header-unreadable': [
    'Error: [Paddle] Invalid webhook signature',
    'Stripe\\Exception\\SignatureVerificationException: Unable to extract timestamp and signatures from header',
    `${GO} webhook has invalid Stripe-Signature header`,
    'Stripe.StripeException: The signature header format is unexpected.',
    `${GO} error parsing signature "abc"`,
    '{"level":"error","msg":"error parsing signature \\"abc\\""}',
    `${GO} error decoding signature "sha256=z": encoding/hex: invalid byte: U+007A 'z'`,
    `${GO} unknown hash type prefix: "md5"`,
  ],
  'header-missing': [
    `${GO} webhook has no Stripe-Signature header`,
    'SignatureVerificationError: No Stripe-Signature header value was provided. Read it from the incoming',
    'Svix.Exceptions.WebhookVerificationException: Missing Required Headers',
    `${GO} ValidatePayload: missing signature`,
    `${GO} NewSecretsVerifier: missing headers`,
    'INFO com.slack.api.bolt.middleware.builtin.RequestVerification - Invalid signature detected - null',
    'ShopifyAPI::Errors::InvalidWebhookError (Missing one or more of the required HTTP headers to process webhooks: ["shopify-topic or x-shopify-topic"]):',
  ],
  'secret-missing': [
    'com.stripe.exception.SignatureVerificationException: Unable to compute signature for payload',
    `${GO} webhook secret may not be empty`,
    'ERROR Webhook secret should not be empty',
    'EmptyWebhookSecretError (Webhook secret must not be blank):',
    'Unhandled exception. EmptyWebhookSecretException: Missing webhook secret',
    '400 Payload includes a secret, so the webhook receiver must configure a secret.',
    'java.lang.IllegalArgumentException: The signing secret is required to generate signature values.',
    'TypeError: SlackEventAdapter needs a signing secret',
    'ValueError: signing_secret is required but you passed None in the first argument',
    'ValueError: signing_secret must be a string',
    'ValueError: signing_secret must not be empty.',
    'Slack::Events::Request::MissingSigningSecret (Slack::Events::Request::MissingSigningSecret):',
    '[Twilio]: Error - Twilio auth token is required for webhook request validation.',
  ],
  'not-base64': [
    'Error: Base64Coder: incorrect characters for decoding',
    `${PYTHON}binascii.Error: Incorrect padding`,
    `${PYTHON}binascii.Error: Invalid base64-encoded string: number of data characters (5) cannot be 1 more than a multiple of 4`,
    `${GO} unable to create webhook, err: illegal base64 data at input byte 0`,
    'java.lang.IllegalArgumentException: Illegal base64 character 5f\n\tat shop.Webhooks.verify(Webhooks.java:9)',
  ],
  'stripe-api-version': [
    `${GO} Received event with API version 2020-08-27, but stripe-go 82.5.1 expects API version 2025-08-27.basil.`,
  ],
  'unequal-lengths': [
    'RangeError: Input buffers must have the same length',
    "app.rb:9:in `fixed_length_secure_compare': inputs must be of equal length (ArgumentError)",
  ],
  'object-for-body': [
    'TypeError: Data must be a string or a buffer',
    `${BUFFER_FROM} Received an instance of Object${IN_VERIFY}`,
    'Fatal error: Uncaught TypeError: hash_hmac(): Argument #2 ($data) must be of type string, array given',
    'Deprecated: hash_hmac(): Passing null to parameter #2 ($data) of type string is deprecated',
    "openssl/hmac.rb:56:in `update': no implicit conversion of Hash into String (TypeError)",
    "openssl/hmac.rb:56:in `update': no implicit conversion of StringIO into String (TypeError)",
    `openssl/hmac.rb:56:in \`update': ${RUBY_NIL}`,
  ],
  'nothing-for-key': [
    'DataError: HMAC key data must not be empty',
    `${PYTHON}AttributeError: 'NoneType' object has no attribute 'encode'`,
    'Fatal error: Uncaught TypeError: hash_hmac(): Argument #3 ($key) must be of type string, bool given',
    'Deprecated: hash_hmac(): Passing null to parameter #3 ($key) of type string is deprecated',
    'java.lang.IllegalArgumentException: Empty key\n\tat java.base/javax.crypto.spec.SecretKeySpec.<init>',
    `openssl/hmac.rb:55:in \`initialize': ${RUBY_NIL}`,
  ],
  'nothing-to-compare': [
    `${BUFFER_FROM} Received undefined${IN_VERIFY}`,
    `${PYTHON}TypeError: a bytes-like object is required, not 'NoneType'`,
    'Fatal error: Uncaught TypeError: hash_equals(): Argument #2 ($user_string) must be of type string, null given',
    `webhook.rb:9:in \`fixed_length_secure_compare': ${RUBY_NIL}`,
  ],
  'text-for-bytes': [
    'TypeError: Unicode-objects must be encoded before hashing',
    `${PYTHON}TypeError: a bytes-like object is required, not 'str'`,
    `${PYTHON}TypeError: can't concat str to bytes`,
    `${PYTHON}TypeError: can only concatenate str (not "bytes") to str`,
  ],
  'body-already-read': [
    "TypeError: Failed to execute 'text' on 'Request': body stream already read",
    'TypeError: Body has already been used. It can only be used once.',
    'TypeError: body used already for: https://shop.example/webhooks',
    'InternalServerError: stream is not readable',
    "django.http.request.RawPostDataException: You cannot access body after reading from request's data stream",
    'RuntimeError: Stream consumed',
    'java.lang.IllegalStateException: getReader() has already been called for this request',
    'java.lang.IllegalStateException: getInputStream() has already been called for this request',
    `${GO} http: invalid Read on closed Body`,
  ],
};

describe.each(Object.entries(LOGGED))('%s', (slug, lines) => {
  test.each(lines)('%s', async (line) => expect(await recognised(line)).toEqual([slug]));
});

test.each([
  'The contract came back with a missing signature, and the table has missing headers.',
  'Error parsing signature of method main',
  'cancel has already been called for this request',
  'The cached timestamp is too old.',
  'Invalid signature detected in the PDF',
  'The signing secret for this destination is in the vault.',
  `${BUFFER_FROM} Received undefined\n    at resize (/app/image.js:9:21)`,
  'binascii.Error: Incorrect padding',
  'Cannot initialize Shopify API Library. Missing values for: hostName.\nconst { apiSecretKey } = config;',
  'The client expects API version 2, and logs "received event with API version 1".',
])('other text is not an error: %s', async (text) => expect(await recognised(text)).toEqual([]));

test.each([
  ['Error: The message signature is invalid.', 'amazon-sns'],
  ['{"verification_status":"FAILURE"}', 'paypal'],
  ['Error: [Paddle] Invalid webhook signature', 'paddle'],
  ['Error: sha256 checksum of body does not match', 'livekit'],
  ['My Plaid webhook fails.\nJsonWebTokenError: invalid signature', 'plaid'],
  ['JsonWebTokenError: invalid signature', null],
  ['The SNS signature is refused.', 'amazon-sns'],
  ['Every Pub/Sub push gets a 401.', 'google-pubsub'],
  ['My Shopify app proxy gets a 401.', 'shopify-app-proxy'],
  ['My Shopify webhook gets a 401.', 'shopify'],
  ['Stripe gets a 401 from my function on Netlify. Is it wise to kick it?', 'stripe'],
  ['The Authorization header is missing, so I get a 401.', null],
  ['The Wise webhook gets a 401.', 'wise'],
  // ElevenLabs' library for Node has Stripe's message.
  ['ElevenLabsError: Timestamp outside the tolerance zone', 'elevenlabs'],
  [
    'Error: Invalid OAuth callback.\n    at callback (/app/node_modules/@shopify/shopify-api/oauth.js:9:1)',
    'shopify-oauth',
  ],
  [
    'Error: No matching signature found\n    at verify (/app/hook.js:9:1)\n    at run (/app/node_modules/@sentry/node/wrap.js:3:1)',
    'standard-webhooks',
  ],
])('%s is from %s', async (request, scheme) => {
  expect((await diagnose({ request, secrets: [] })).scheme).toBe(scheme);
});

test.each([
  ['URL validation failed. Try again later.', 'encryptedToken'],
  ["The callback URL or verify token couldn't be validated.", 'hub.challenge'],
  ['My Dropbox webhook fails the handshake.', 'challenge'],
  ['The URL verification for my Slack webhook works, but each event gets a 401.', undefined],
  ["Slack's url_verification passes. Then every event fails the signature check.", undefined],
  ['The TLS handshake with my Zoom webhook fails.', undefined],
])('the answer for the handshake in "%s" holds %s', async (request, wanted) => {
  const { hints } = await diagnose({ request, secrets: [] });
  const fix = hints.find(({ id }) => id === 'handshake')?.fix;
  expect(fix).toEqual(wanted && expect.stringContaining(wanted));
});

test.each(['Midtrans', 'PayU', 'GitLab', 'Pub/Sub'])(
  '%s signs no raw body, so a parsed one is not blamed',
  async (name) => {
    const { summary } = await diagnose({ request: `My ${name} webhook gets a 401.`, secrets: [] });
    expect(summary).toMatch(/likeliest cause: The (secret|public key)/);
  },
);

const delivery = (body: object) =>
  `POST /webhooks HTTP/1.1\nContent-Type: application/json\nX-Hub-Signature-256: sha256=${'0'.repeat(64)}\n\n${JSON.stringify(body)}`;

test('no message counts inside the body of a delivery', async () => {
  for (const { text } of KNOWN_ERRORS.flatMap(({ messages }) => messages)) {
    expect(await recognised(delivery({ title: text })), text).toEqual([]);
  }
});

test('nor at the end of a long body', async () => {
  const body = { text: 'a'.repeat(300_000), title: 'No matching signature found' };
  expect(await recognised(delivery(body))).toEqual([]);
});

test('a long run of backslashes does not stall the search', async () => {
  expect(await recognised(`No matching signature found ${'\\'.repeat(200_000)}`)).toEqual([
    'standard-webhooks-mismatch',
  ]);
});
