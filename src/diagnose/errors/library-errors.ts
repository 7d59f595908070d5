// What it means when a sender's library is given the wrong thing. Each sender's folder has its own words for these.
import {
  EXTRA_TEXT,
  from,
  type KnownError,
  mismatch,
  NO_HEADER,
  NO_SECRET,
  NOT_REACHED,
  nearSigning,
  only,
  PARSER_FIRST,
  PLAIN_SECRET,
  TOO_LATE,
  wrongKey,
} from '../../senders/known-error.ts';

export const LIBRARY_ERRORS: KnownError[] = [
  {
    slug: 'parsed-payload',
    title: 'The library was given a parsed body',
    meaning: 'it needs the raw text or bytes, and got an object or nothing.',
    likelyCauses: [
      PARSER_FIRST,
      {
        text: 'The code passes request.body or request.json(), not the raw text.',
        page: 'json-reserialized',
      },
    ],
    capture: 'raw-request',
    messages: [],
  },
  {
    slug: 'timestamp-outside-window',
    title: 'The timestamp is outside the window',
    meaning: "it is too far from your server's clock.",
    likelyCauses: [
      ...TOO_LATE,
      { text: 'A time in milliseconds stands where seconds belong.', page: 'timestamp-altered' },
    ],
    capture: 'clock',
    messages: only(
      { unless: /slack/ },
      from("OpenAI's library, among others", 'Webhook timestamp is too old', 'Webhook timestamp is too new'),
    ),
  },
  {
    slug: 'header-unreadable',
    title: 'The library cannot read a header',
    meaning: 'the signature or the timestamp does not have the right form.',
    likelyCauses: [
      {
        text: 'The arguments are in the wrong order, so another value stands where the header belongs.',
        page: 'header-syntax',
      },
      { text: 'The code passes the header as a list, only a part of it, or nothing.', page: 'header-syntax' },
      { text: 'The timestamp is not a number.', page: 'timestamp-altered' },
      { text: 'The request was made by hand, and not by the sender.' },
    ],
    capture: 'request',
    messages: [],
  },
  {
    slug: 'header-missing',
    title: 'The library was given no signature',
    meaning: 'a header that it needs is missing or empty.',
    likelyCauses: NO_HEADER,
    capture: 'request',
    messages: [],
  },
  {
    slug: 'secret-missing',
    title: 'The library was given no usable secret',
    meaning: 'the secret is empty, or is not text.',
    likelyCauses: NO_SECRET,
    capture: 'secret-length',
    messages: [],
  },
  {
    slug: 'not-base64',
    title: 'A value is not base64',
    meaning: 'the code decodes it, as the Svix and Standard Webhooks libraries do with the secret.',
    likelyCauses: [
      EXTRA_TEXT,
      PLAIN_SECRET,
      { text: 'The value is a signature that still has its label, such as sha256=.', page: 'header-syntax' },
    ],
    capture: 'secret-length',
    messages: nearSigning([
      ...from('Python', 'binascii.Error: Incorrect padding', 'Invalid base64-encoded string'),
      ...from('Go', 'illegal base64 data at input byte'),
      ...from('Java', 'Illegal base64 character'),
    ]),
  },
  mismatch(
    'laravel-webhook-client',
    "Spatie's webhook client refused the signature",
    [
      wrongKey("The secret is another endpoint's, or Laravel has cached an old configuration."),
      {
        text: "The timestamp is too far from your server's clock. The package for Stripe words that the same.",
        page: 'stale-timestamp',
      },
    ],
    only({ beside: /spatie/ }, from("Spatie's laravel-webhook-client", 'The signature is invalid')),
    'it prints this for any check that fails.',
  ),
  {
    slug: 'graph-url-refused',
    title: 'Microsoft Graph did not accept your URL',
    meaning: 'it tested the URL, and did not get the answer that it wants.',
    likelyCauses: [{ text: 'The handler does not send the validationToken parameter back.' }, NOT_REACHED],
    fix: 'Answer 200 within 10 seconds, with the type text/plain and a body that is only the decoded validationToken.',
    messages: only(
      { beside: /validationtoken|notification|graph/ },
      from('Microsoft Graph', 'Subscription validation request failed'),
    ),
  },
  {
    slug: 'aws-request-signature',
    title: 'AWS refused a call to its own API',
    meaning: "this is its Signature Version 4, and no webhook's signature. We do not check those.",
    likelyCauses: [
      { text: 'The access key is wrong, or a signed header changed between the caller and AWS.' },
    ],
    fix: "Follow AWS's guide to troubleshooting Signature Version 4.",
    messages: from('AWS', 'The request signature we calculated does not match the signature you provided'),
  },
];
