import type { HandlerFinding, HandlerReading } from '../../handler/index.ts';
import { publisher } from '../../senders/publisher.ts';
import type { Case } from './case.ts';
import { noRequest } from './no-request.ts';
import { ALWAYS, defineRule, type Message } from './rule.ts';
import { stillRefused } from './still-refused.ts';

/** These let a forgery in. They are never why a genuine delivery fails, and have no page among the causes. */
const LETS_FORGERIES_IN = ['result-ignored', 'fails-open'];
const PAGES: Record<string, string> = {
  'body-parsed': 'json-reserialized',
  'header-lookup': 'header-syntax',
  'other-secret': 'wrong-secret',
};

function adviceFor(
  { id, fix, replacement }: HandlerFinding,
  { language, framework, recipe }: HandlerReading,
): Partial<Message> {
  if (LETS_FORGERIES_IN.includes(id)) return { fix };
  const page = PAGES[id] ?? id;
  const platform = framework?.name ?? 'example';
  if (replacement) return { fix, page, snippet: { platform, language, code: replacement.code } };
  if (!recipe?.sender || recipe.differs.length === 0) return { fix, page };
  // The command knows a sender with a site of its own only by its definition's file.
  const scheme = publisher ? `${publisher.id}.json` : recipe.sender;
  const command = `npx hooksleuth code --scheme ${scheme} --language ${language === 'javascript' ? 'typescript' : language}`;
  return { fix: `${fix} Or use the tested verifier that "${command}" writes.`, page };
}

function storyOf({ outcome, proof, secrets }: Case, { id }: HandlerFinding) {
  const isHarmful = !LETS_FORGERIES_IN.includes(id);
  if (outcome === 'no-signature' || (!proof && secrets.length === 0)) return isHarmful ? 'seen' : 'open';
  if (!isHarmful || outcome === 'explained') return 'also';
  return outcome === 'valid' ? 'despiteValid' : 'suspected';
}

/** What was read in the person's own code. The first finding can lead the answer, and the others are notes. */
export const mistakeInCode = defineRule({
  id: 'mistake-in-code',
  priority: 'aside',
  when: ALWAYS,
  field: 'request',
  supersedes: [noRequest, stillRefused],
  messages: {
    seen: {
      priority: 'lead',
      text: 'Line {{line}}: {{message}}',
      detail: 'This is read from the code, and not proven. A request with its secret can confirm it.',
    },
    open: {
      priority: 'lead',
      text: 'Line {{line}}: {{message}}',
      detail: 'This is read from the code, which was not run.',
    },
    suspected: { priority: 'sign', text: 'Line {{line}}: {{message}}' },
    despiteValid: {
      isInSummary: true,
      text: 'So the request and the secret are right, and the likely mistake is on line {{line}} of the code: {{message}}',
    },
    confirmed: { isInSummary: true, text: 'The code does this on line {{line}}.', detail: '{{message}}' },
    also: { text: 'Also in the code, on line {{line}}: {{message}}' },
  },
  check(facts, say) {
    if (!facts.handler) return;
    const { findings, confirmed } = facts.handler;
    for (const finding of findings) {
      const story = finding === confirmed ? 'confirmed' : storyOf(facts, finding);
      const { line, message } = finding;
      say(
        finding === findings[0] ? story : 'also',
        { line, message },
        { line, ...adviceFor(finding, facts.handler) },
      );
    }
  },
});
