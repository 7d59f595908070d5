import { placeName } from '../../core/interpreter/places.ts';
import { claimedKeyUrl } from '../../core/key-url.ts';
import { defineRule, PROVEN } from './rule.ts';

/** A forger signs with a key of their own, and gives its URL. We never show that URL. */
export const foreignKeyUrl = defineRule({
  id: 'foreign-key-url',
  priority: 'decisive',
  when: [...PROVEN, 'unmatched'],
  field: 'request',
  fix: 'Do not fetch that URL, and refuse the request. Take a certificate only over https from {{hosts}}.',
  messages: {
    unproven: {
      text: "The certificate's URL in the {{place}} is not one of {{sender}}'s. That is a sign of forgery.",
    },
    // Not `decisive`, since that would hide what is said of the request's age.
    matched: {
      priority: 'lead',
      isInSummary: true,
      text: "But the certificate's URL in the {{place}} is not one of {{sender}}'s. That is a sign of forgery: if your key came from there, the match means nothing.",
    },
  },
  check({ definition, suspect, proof }, say) {
    const { keyUrl } = definition;
    if (keyUrl && claimedKeyUrl(definition, suspect.reader.request)?.isTrusted === false)
      say(proof ? 'matched' : 'unproven', { place: placeName(keyUrl), hosts: keyUrl.hosts.join(' or ') });
  },
});
