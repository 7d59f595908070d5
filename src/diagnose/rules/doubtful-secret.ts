import { definitionFor } from '../../core/definition/traits.ts';
import { deriveKey } from '../../core/interpreter/keys.ts';
import { peelSecret } from '../../core/secret-text.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { STANDARD_FORMATS } from '../search/digest-formats.ts';
import type { Case } from './case.ts';
import { defineRule, UNPROVEN } from './rule.ts';

const API_KEY = /^(?:[srp]k[_-]|shp(?:at|ca|pa)_|xox[a-z]-|xapp-|gh[pousr]_|github_pat_|AKIA|eyJ[\w-]+\.)/;
const PLACEHOLDER =
  /your[_ -]?(?:\w+[_ -])?(?:secret|key)|change[_-]?me|replace[_-]?me|placeholder|x{5}|^(?:whsec_)?(?:secret|todo|undefined|null|none)?$|^[$<{%][^"]*[>}%]$|^\$[A-Z_]+$|process\.env|os\.environ|^[A-Z_]*SECRET[A-Z_]*$/i;

/** The start of the secret without the quotes, spaces or label round it, and what those were. */
export const peeled = (secret: string) =>
  peelSecret(secret.slice(0, 500)).at(-1) ?? { secret: secret.slice(0, 500), removed: [] };

function otherKindOfKey(bare: string, scheme: Scheme | undefined): string | undefined {
  if (!scheme) return undefined;
  const key = scheme.signingKey;
  const known = key?.otherKeys?.find(({ prefixes }) => prefixes.some((prefix) => bare.startsWith(prefix)));
  return known?.name ?? (!key?.isApiKey && API_KEY.test(bare) ? 'an API key or token' : undefined);
}

/** Whether secrets were given, and each begins like a key that does not sign. */
export const hasOnlyOtherKeys = ({ secrets, sender }: Case) =>
  secrets.length > 0 && secrets.every(({ secret }) => otherKindOfKey(secret.trim(), sender));

export const doubtfulSecret = defineRule({
  id: 'doubtful-secret',
  priority: 'sign',
  when: UNPROVEN,
  field: 'secret',
  page: 'wrong-secret',
  fix: "Copy the endpoint's own signing secret from the sender.",
  messages: {
    otherKind: {
      id: 'api-key',
      isInSummary: true,
      text: '{{subject}} begins like {{kind}}, not a signing secret.',
    },
    placeholder: {
      id: 'placeholder-secret',
      text: "{{subject}} looks like a placeholder or a variable's name, not its value.",
    },
    signature: { id: 'signature-as-secret', text: "{{subject}} is the same as the request's signature." },
    unusable: { id: 'bad-secret', text: '{{message}}' },
  },
  check({ secrets, suspect, sender }, say) {
    const signatures = suspect?.claim.digests.filter(({ format }) => format !== STANDARD_FORMATS.text) ?? [];
    for (const { secret, index } of secrets) {
      const subject = secrets.length > 1 ? `Secret ${index + 1}` : 'The secret';
      const sample = secret.slice(0, 500);
      const bare = peeled(secret).secret;
      const kind = otherKindOfKey(bare, sender);
      const key =
        suspect && deriveKey(definitionFor(suspect.scheme.definition, secret, suspect.headers), secret);
      if (kind) say('otherKind', { subject, kind });
      else if ([sample.trim(), bare].some((text) => PLACEHOLDER.test(text))) say('placeholder', { subject });
      else if (signatures.some(({ text }) => sample.includes(text))) say('signature', { subject });
      else if (key?.ok === false) say('unusable', { message: key.message });
    }
  },
});
