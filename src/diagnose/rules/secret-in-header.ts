import { sendsSecret } from '../../core/definition/traits.ts';
import { excerpt } from '../../core/wording.ts';
import { defineRule, UNPROVEN } from './rule.ts';
import { hasWholeSignature } from './unreadable-signature.ts';

export const secretInHeader = defineRule({
  id: 'secret-in-header',
  priority: 'decisive',
  when: UNPROVEN,
  field: 'signature',
  messages: {
    plain: {
      text: 'The header {{header}} holds the secret itself, not a signature made with it.',
      fix: 'If you sent this request, send the HMAC of the body instead. If the sender works this way, compare the header with your secret in constant time.',
    },
  },
  check({ paste, secrets, suspect }, say) {
    if (suspect?.claim.hasSignature && sendsSecret(suspect.scheme.definition)) return;
    const bare = secrets.map(({ secret }) => secret.trim()).filter(Boolean);
    const holds = (value: string) =>
      bare.some((secret) =>
        secret.length >= 8 ? value.includes(secret) : value.replace(/^\w{1,8}[= ]/, '') === secret,
      );
    const found = paste.headers.find(
      ([name, value]) => /sig|hmac|token|secret|key|auth/.test(name) && holds(value),
    );
    // If the request has a real signature too, this header is not why that one fails.
    const priority = suspect && hasWholeSignature(suspect) ? 'guess' : 'decisive';
    if (found) say('plain', { header: excerpt(found[0]) }, { priority });
  },
});
