import {
  from,
  mismatch,
  only,
  PARSED_BODY,
  type SenderErrors,
  UNSET_SECRET,
  wrongKey,
} from '../known-error.ts';

export default {
  own: [
    {
      slug: 'razorpay-missing-argument',
      title: "Razorpay's check lacks the secret, the signature or the body",
      meaning: 'it compared nothing.',
      likelyCauses: [
        UNSET_SECRET,
        { text: 'The webhook has no secret at Razorpay, so the request has no signature.' },
        { text: 'No parser has read the body, so it is undefined.', page: 'body-not-read' },
      ],
      capture: 'secret-length',
      messages: from(
        "Razorpay's library for Node",
        'Please give request body … signature sent in X-Razorpay-Signature header',
      ),
    },
    mismatch(
      'razorpay-mismatch',
      "Razorpay's signature does not match",
      [PARSED_BODY, wrongKey("The secret is the API key's, not the one that you chose for the webhook.")],
      [
        ...only({ beside: /razor_?pay/ }, from("Razorpay's library for PHP", 'Invalid signature passed')),
        ...from("Razorpay's library for Python", 'Razorpay Signature Verification Failed'),
      ],
    ),
  ],
} satisfies SenderErrors;
