import { isHeaderPlace } from '../../core/definition/traits.ts';
import { formOf } from '../../core/interpreter/forms.ts';
import { queryFields } from '../../core/interpreter/url.ts';
import { firstCharacter, keyTokens, stringValue, tokenText } from '../../core/json/parse.ts';
import { excerpt } from '../../core/wording.ts';
import type { Suspect } from '../identify/suspects.ts';
import { keyFit } from './key-fit.ts';
import { missingHeader } from './missing-header.ts';
import { nearMatch } from './near-match.ts';
import { defineRule } from './rule.ts';
import { unreadableSignature } from './unreadable-signature.ts';

/** The names of the fields that stand beside the signature: those of a JSON object, a form or the query. */
function fieldNames({ body: { json }, reader: { request } }: Suspect): string[] {
  if (request.body.length === 0) return [...queryFields(request.url).keys()];
  if (!json) return [...formOf(request).keys()];
  return firstCharacter(json, 0) === '{'
    ? keyTokens(json, 0).map((key) => stringValue(tokenText(json, key)))
    : [];
}

function firstRepeat(names: string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}

/** Where fields are signed, a second one of the same name is a way to slip in a value that is not. */
export const repeatedField = defineRule({
  id: 'repeated-field',
  priority: 'certain',
  when: ['unmatched'],
  supersedes: [missingHeader, keyFit, nearMatch, unreadableSignature],
  field: 'request',
  messages: {
    repeated: {
      text: 'The field {{name}} appears more than once, so nobody can tell which was signed.',
      fix: 'If the request arrived like this, refuse it: your app could read the one that is not signed. If not, copy it again.',
    },
  },
  check({ suspect, definition, refusal }, say) {
    const isUnreadable = refusal?.code === 'bad-body' || refusal?.code === 'malformed-header';
    if (!isUnreadable || isHeaderPlace(definition.signature)) return;
    const name = firstRepeat(fieldNames(suspect));
    if (name !== undefined) say('repeated', { name: excerpt(name) });
  },
});
