import { isInBody, signsUrl, signsWholeBody } from '../../core/definition/traits.ts';
import { MAX_REQUEST_SIZE } from '../../core/limits.ts';
import { headerValue } from '../../core/request.ts';
import { allTextOf } from '../text/surroundings.ts';
import type { Case } from './case.ts';
import { defineRule, MISMATCHED } from './rule.ts';

/** A client that follows a 301 or a 302 turns a POST into a GET, and keeps its headers. */
function wasRedirected({ method, body, paste: { headers, url }, suspect }: Case): boolean {
  if (suspect && (!suspect.claim.hasSignature || signsUrl(suspect.scheme.definition))) return false;
  const wasPost =
    headerValue(headers, 'content-type') || headerValue(headers, 'referer') || !url?.includes('?');
  return method?.toUpperCase() === 'GET' && body.bytes.length === 0 && Boolean(wasPost);
}

function needsNoBody({ bodyState, method, definition }: Case): boolean {
  const isOutside = definition && !signsWholeBody(definition) && !isInBody(definition.signature);
  return bodyState === 'absent' && (method === 'GET' || Boolean(isOutside));
}

// `{"error":"invalid signature"}` or `Webhook signature verification failed`. A sender's event says far more.
const REFUSAL =
  /^(?=.{0,150}$).*(?:(?:invalid|bad)[ _](?:\w+ )?(?:signature|hmac)|(?:signature|hmac) (?:\w+ )?(?:failed|mismatch|not match)|"(?:unauthorized|forbidden)")/is;

/** What shows that the text is not the body that was sent, where no length vouches for it. */
function signInText({ body: { text = '' }, isBodyAsSent }: Case) {
  if (isBodyAsSent) return undefined;
  if (REFUSAL.test(text)) return 'response';
  return /[[<](?:redacted|filtered)[\]>]/i.test(text) ? 'redacted' : undefined;
}

export const missingBody = defineRule({
  id: 'missing-body',
  priority: 'missing',
  when: MISMATCHED,
  field: 'body',
  messages: {
    absent: { text: 'The body is still needed.', fix: '{{giveBody}} No copy of it?', capture: 'request' },
    response: {
      text: "The body is still needed. The text in its place reads like your server's answer, and not like the event.",
      fix: '{{giveBody}} No copy of it?',
      capture: 'request',
    },
    elsewhere: {
      text: 'The body is still needed: the command takes it from somewhere else.',
      fix: '{{giveBody}}',
    },
    redirected: {
      id: 'redirected',
      field: 'request',
      text: 'This is a signed GET with no body. A redirect probably turned the POST into a GET, and dropped the body.',
      fix: 'At the sender, set the URL that your server redirects to. Look at https, www, and a final or doubled slash.',
    },
    cut: { id: 'cut-off', text: 'The body is cut off.', capture: 'request' },
    cutAtEdge: {
      id: 'cut-off',
      text: 'Lambda@Edge cut the body off before your function saw it, so the signature cannot be checked there.',
      detail: 'It passes on only the start of a large body, and then sets inputTruncated.',
      fix: 'Check the signature at the origin, which gets the whole body.',
    },
    unreadable: {
      id: 'unreadable-body',
      text: 'The print of the body could not be read whole. So it cannot be checked.',
      capture: 'request',
    },
    packed: {
      id: 'packed-body',
      text: 'The body is compressed in a way that we cannot undo, or was damaged when it was copied as text.',
      fix: 'Give the body unpacked, or as a file.',
    },
    redacted: {
      id: 'redacted',
      text: 'The body holds a mark such as [REDACTED]. Unless the sender wrote that, the signed bytes are lost.',
      detail: 'If the sender did write it, the likeliest reason is a wrong secret.',
      capture: 'request',
    },
    brokenGzip: {
      id: 'cut-off',
      text: 'The body is gzip, and it is cut off or damaged.',
      capture: 'request',
    },
    tooLarge: { id: 'too-large', text: '{{message}}' },
    unpacksTooLarge: {
      id: 'too-large',
      text: `The body unpacks to more than the limit of ${MAX_REQUEST_SIZE}.`,
    },
  },
  check(facts, say) {
    const { body, bodyState, refusal, unpacked } = facts;
    const sign = signInText(facts);
    if (refusal?.code === 'too-large')
      say('tooLarge', { message: refusal.message }, { priority: 'decisive' });
    else if (wasRedirected(facts)) say('redirected');
    else if (needsNoBody(facts)) return;
    else if (bodyState === 'cut' && /inputTruncated\W{1,5}true/i.test(allTextOf(facts.paste)))
      say('cutAtEdge');
    else if (bodyState !== 'exact' && bodyState !== 'parsed') say(bodyState);
    else if (sign) say(sign);
    else if (!body.parsed.ok && body.parsed.code === 'too-large')
      say('tooLarge', { message: body.parsed.message });
    else if (unpacked === 'too-large') say('unpacksTooLarge');
    else if (!unpacked && body.bytes[0] === 0x1f && body.bytes[1] === 0x8b) say('brokenGzip');
  },
});
