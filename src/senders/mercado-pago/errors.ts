import { from, type SenderErrors } from '../known-error.ts';

const printed = (...reasons: string[]) =>
  from("Mercado Pago's library for Node", ...reasons.map((reason) => `Invalid webhook signature: ${reason}`));

export default {
  wordings: {
    'timestamp-outside-window': printed('TimestampOutOfTolerance'),
    'header-unreadable': printed('MalformedSignatureHeader', 'MissingTimestamp', 'MissingHash'),
    'header-missing': printed('MissingSignatureHeader'),
  },
} satisfies SenderErrors;
