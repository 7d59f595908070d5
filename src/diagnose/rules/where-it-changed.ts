import { jsonReserialized } from '../causes/json-reserialized.ts';
import { fitsLength } from '../facts.ts';
import { isSendersOwn } from '../prove/computed.ts';
import { signsCanonicalJson } from '../search/attempt.ts';
import type { Body } from '../search/body.ts';
import { defineRule } from './rule.ts';

const withoutSpace = ({ text }: Body) => text?.replace(/\s/g, '');

/** A match shows what was signed, not who changed it. The length on the wire tells which side to suspect. */
export const whereItChanged = defineRule({
  id: 'where-it-changed',
  priority: 'aside',
  when: ['explained'],
  field: 'body',
  messages: {
    inCopy: {
      id: 'changed-in-copy',
      priority: 'decisive',
      text: 'The body changed in a log or in the copying, and not before your check.',
      fix: 'Leave the hashing as it is. Look at how your code compares the two signatures.',
    },
    inLog: {
      id: 'changed-in-copy',
      priority: 'decisive',
      text: 'That happened only in the log: the code gives its check the raw body.',
      fix: 'Leave the hashing as it is. Still refused?',
      capture: 'secret-length',
    },
    parsed: {
      text: 'The {{input}} shows the body only after parsing. If your code verifies the raw bytes, this is not why it fails.',
    },
    before: {
      text: 'Content-Length fits this body, so it arrived like this: suspect the sender or a proxy.',
    },
    indented: {
      text: 'The secret is right, and only the indentation differs. A logger or a viewer may have added it, and not your code.',
    },
    after: {
      text: 'Content-Length fits the signed body, so it arrived intact and changed afterwards: in your code, your log or the copying.',
    },
  },
  check(facts, say) {
    const { suspect, sender, proof, body, bodyState, handler, computed = '' } = facts;
    const isOnlyBody = proof.changes.every(({ cause }) => cause.layer === 'body');
    if (isOnlyBody && isSendersOwn(computed, suspect)) return say('inCopy');
    const signed = proof.attempt.body;
    if (signed === suspect.body || signsCanonicalJson(sender)) return;
    const [fitsGiven, fitsSigned] = [facts.fitsLength, fitsLength(facts, signed)];
    // A library that was given the parsed body has settled it.
    if (facts.errors.some(({ capture }) => capture === 'raw-request')) return;
    if (bodyState === 'parsed') return say(isOnlyBody && handler?.isBodyRight ? 'inLog' : 'parsed');
    if (fitsGiven && !fitsSigned) return say('before');
    const isRewritten = proof.changes.every(({ cause }) => cause === jsonReserialized);
    if (isRewritten && body.text?.includes('\n') && withoutSpace(body) === withoutSpace(signed))
      say('indented');
    if (fitsSigned && !fitsGiven) say('after');
  },
});
