import { from, only, type SenderErrors } from '../known-error.ts';

const printed = (...texts: string[]) =>
  only(
    { beside: /sanity|webhooksignature(?:format|value)error/ },
    from("Sanity's library for JavaScript", ...texts),
  );

export default {
  wordings: {
    'parsed-payload': printed(
      'Payload must be a JSON-encoded string',
      '`request.body` was not a string/buffer',
      'Request contained no parsed request body',
    ),
    'header-unreadable': printed('Invalid signature payload format'),
    'header-missing': printed('Missing or empty signature header', 'Request contained no signature header'),
    'secret-missing': printed('Invalid secret provided'),
  },
} satisfies SenderErrors;
