import { bodyFormOf } from '../../core/definition/traits.ts';
import { headerValue, isForm } from '../../core/request.ts';
import { DELIVERY_PAGE, GUESSES } from '../../paste/index.ts';
import { signsCanonicalJson } from '../search/attempt.ts';
import type { Case } from './case.ts';
import { defineRule, MISMATCHED, type Say } from './rule.ts';
import { ELLIPSIS } from './unreadable-signature.ts';
import { whichSecret } from './which-secret.ts';
import { wrongSecret } from './wrong-secret.ts';

function jsonProblem({ body: { text = '', parsed }, sender }: Case): string | undefined {
  const needsJson = (sender && signsCanonicalJson(sender)) || /^\s*[[{]/.test(text.slice(0, 100));
  if (parsed.ok || parsed.code !== 'bad-body' || !needsJson) return undefined;
  const isCut = ELLIPSIS.test(text.slice(-30)) || !/[\]}]/.test(text.trimEnd().slice(-1));
  return parsed.message + (isCut && text ? ' It may be cut off.' : '');
}

function sayOfLength(
  { fitsLength, body, paste, method }: Case,
  say: Say<'otherLength' | 'otherText' | 'drained' | 'empty'>,
) {
  const { length } = body.bytes;
  const doubts = [GUESSES['no-end'], GUESSES.stray, GUESSES['by-look']];
  const isGuessed = doubts.some((guess) => paste.body?.guesses?.includes(guess));
  const story = length === 0 ? 'drained' : isGuessed ? 'otherText' : 'otherLength';
  if (fitsLength === false) say(story, { length, declared: headerValue(paste.headers, 'content-length') });
  if (fitsLength === undefined && length === 0 && method !== 'GET') say('empty');
}

const LENGTHS = 'Content-Length says {{declared}} bytes, and the body has {{length}}.';

/** The body is not in the form in which it was sent. */
export const damagedBody = defineRule({
  id: 'content-length',
  priority: 'sign',
  when: MISMATCHED,
  field: 'body',
  capture: 'raw-request',
  messages: {
    otherLength: { text: `${LENGTHS} So it changed after it arrived.` },
    otherText: {
      text: `${LENGTHS} We may have taken the wrong text for the body, or it changed after it arrived.`,
      capture: 'request',
    },
    drained: {
      supersedes: [wrongSecret, whichSecret],
      page: 'body-not-read',
      text: `${LENGTHS} Something read it before your code did, or nothing read it at all.`,
    },
    empty: {
      id: 'empty-body',
      page: 'body-not-read',
      text: 'The body is empty. Something may have read it before your code did.',
    },
    json: { id: 'invalid-json', capture: 'request', text: '{{problem}}' },
    parsed: {
      id: 'parsed-body',
      page: 'json-reserialized',
      text: 'The {{input}} shows the body only after it was parsed, so its exact bytes are lost.',
    },
    decompressed: {
      id: 'decompressed',
      page: 'body-wrapped',
      text: 'Content-Encoding says that the body was compressed, and this one is not. The sender may have signed the compressed bytes.',
    },
    form: { id: 'body-changed', supersedes: [wrongSecret], text: '{{problem}}' },
  },
  check(facts, say) {
    const { body, bodyState, paste, definition, refusal } = facts;
    if (!facts.hasWholeBody || facts.checksum?.fits) return;
    const form = definition && bodyFormOf(definition);
    const problem = jsonProblem(facts);
    if (form === 'form-payload' && refusal?.code === 'bad-body') say('form', { problem: refusal.message });
    sayOfLength(facts, say);
    if (problem) say('json', { problem });
    // A sender that signs a form's fields does not mind that they were parsed.
    const signsOnlyFields = form === 'sorted-form' && isForm(paste.headers);
    // Taking out a dashboard's indentation nearly always gives the bytes that were sent.
    if (bodyState === 'parsed' && !signsOnlyFields)
      say('parsed', {}, { priority: paste.format === DELIVERY_PAGE ? 'guess' : 'sign' });
    if (body.text && /gzip|br|deflate|zstd/.test(headerValue(paste.headers, 'content-encoding')))
      say('decompressed');
  },
});
