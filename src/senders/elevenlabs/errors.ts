import { from, mismatch, only, PARSED_BODY, type SenderErrors, wrongKey } from '../known-error.ts';

const NODE = "ElevenLabs' library for Node";

export default {
  own: [
    mismatch(
      'elevenlabs-mismatch',
      "ElevenLabs' signature does not match",
      [PARSED_BODY, wrongKey("The secret is another endpoint's, or is an API key.")],
      // WorkOS has the same words.
      only({ beside: /elevenlabs/ }, from(NODE, 'Signature hash does not match the expected signature hash')),
    ),
  ],
  wordings: { 'timestamp-outside-window': from(NODE, 'Timestamp outside the tolerance zone') },
} satisfies SenderErrors;
