import { inputsOf, signsUrl } from '../../core/definition/traits.ts';
import { defineRule } from './rule.ts';

// http://localhost:3000/, https://127.0.0.1/ or http://10.0.0.5/
const LOCAL =
  /^https?:\/\/(localhost|\[::1\]|(?:127|10|0|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2,3})(?=[:/]|$)/;

export const urlSigned = defineRule({
  id: 'url-signed',
  priority: 'guess',
  when: ['valid', 'unmatched'],
  field: 'url',
  page: 'url-altered',
  messages: {
    absent: {
      id: 'missing-url',
      priority: 'missing',
      text: '{{sender}} signs the URL, and the {{input}} does not show all of it.',
      fix: '{{giveUrl}}',
    },
    mayDiffer: {
      text: '{{sender}} signs the URL too. Behind a proxy or a tunnel, the request may not show the one that was signed.',
      fix: '{{giveUrl}}',
    },
    local: {
      priority: 'sign',
      text: '{{sender}} signs the URL that it calls, and this request shows {{host}}, which it cannot reach.',
      fix: '{{giveUrl}} Your code must check against that URL too.',
    },
    matched: {
      priority: 'aside',
      text: 'The URL is signed, with {{protocol}} in front. A receiver that builds it from the request may get another behind a proxy.',
    },
  },
  check({ suspect: { url }, definition, proof }, say) {
    if (!signsUrl(definition)) return;
    const signsHost = inputsOf(definition).includes('url');
    const [, host] = (signsHost && LOCAL.exec(url ?? '')) || [];
    if (proof) signsHost && say('matched', { protocol: proof.attempt.url?.split(':', 1)[0] });
    else if (!url || (signsHost && url.startsWith('/'))) say('absent');
    else if (!('query' in definition.signature)) say(host ? 'local' : 'mayDiffer', { host });
  },
});
