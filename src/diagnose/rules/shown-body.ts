import { DELIVERY_PAGE } from '../../paste/index.ts';
import { edgesOf } from '../text/surroundings.ts';
import { defineRule } from './rule.ts';

/** Reading undoes these forms, and the person's code may not. */
export const shownBody = defineRule({
  id: 'shown-body',
  priority: 'aside',
  when: ['valid'],
  field: 'body',
  page: 'body-wrapped',
  messages: {
    base64: {
      id: 'shown-as-base64',
      text: 'A receiver that hashes event.body before it decodes the base64 refuses this request.',
    },
    buffer: {
      id: 'shown-as-buffer',
      text: 'The {{input}} shows the body as JSON.stringify writes a Buffer. A receiver that hashes that text refuses it.',
    },
    parsed: {
      id: 'shown-parsed',
      page: 'json-reserialized',
      text: 'The {{input}} shows the body after parsing, and we wrote it again. Give your verifier the raw bytes, and not this value.',
    },
  },
  check({ definition, body, bodyState, paste }, say) {
    if (!definition.message.includes('body')) return;
    // A mark that is still in the body is the sender's own text.
    const wasUndone = (mark: RegExp) =>
      paste.spans?.some(({ text }) => mark.test(edgesOf(text))) && !mark.test(body.text ?? '');
    if (wasUndone(/isBase64Encoded\W{1,5}true/i)) say('base64');
    if (wasUndone(/\{"type":"Buffer","data":\[/)) say('buffer');
    if (bodyState === 'parsed' && paste.format !== DELIVERY_PAGE) say('parsed');
  },
});
