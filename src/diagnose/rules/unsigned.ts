import { toText } from '../../core/bytes.ts';
import { isHeaderPlace, usesPublicKey } from '../../core/definition/traits.ts';
import { headerValue } from '../../core/request.ts';
import { excerpt } from '../../core/wording.ts';
import { hasMark } from '../../handshakes/recognise.ts';
import { isSignatureName } from '../../paste/index.ts';
import { hasClue } from '../../senders/detect.ts';
import type { Case, CaseOf } from './case.ts';
import { defineRule, type Say, UNPROVEN } from './rule.ts';

export const NO_SECRET_THERE =
  'A sender does that when the webhook has no secret. Set one at the sender, and send the event again.';
const ALWAYS_SIGNED =
  'This sender signs with its own key, so there is no secret to set. Look for a proxy or a logger that drops the signature.';
const SIGN_IT =
  'Sign it in the playground or with "npx hooksleuth send", or have the sender send a real event.';

const TOOL = /^(?:curl|Postman|insomnia|HTTPie|Wget|Thunder Client|bruno|vscode-restclient)/i;

// `test`, `sha256=fake` or `t=1,v1=abc123`, and no redaction mark.
const MADE_UP = /(?:^|[=,])(?:test|fake|dummy|invalid|wrong|foo|abc|123)[\w-]{0,12}$/i;

/** Nothing, or only a label such as `sha256=`. */
export const isBlank = (signature: string) => /^(?:\w{1,8}=)?$/.test(signature);

/** Whether the request has headers, and none of them is a signature's, not even an empty one. */
const lacksSignatureHeader = ({ outcome, suspect, paste }: Case) =>
  paste.headers.length > 0 &&
  (outcome === 'no-signature'
    ? !paste.bareSignature && !paste.headers.some(([name]) => isSignatureName(name))
    : suspect?.claim.hasSignature === false && isHeaderPlace(suspect.scheme.definition.signature));

const showsCloudFront = ([name, value]: readonly [string, string]) =>
  name === 'x-amz-cf-id' || (/^(?:via|user-agent)$/.test(name) && /cloudfront/i.test(value));

/** HTTP ends the headers at the first blank line, so any that follow a stray one were read as the body. */
function headerInBody({ paste, body }: Case): string | undefined {
  if (paste.headers.some(([name]) => isSignatureName(name))) return undefined;
  const [lines = ''] = /^(?:\s*[\w-]+: .*)+/.exec(toText(body.bytes.subarray(0, 2000))) ?? [];
  const names = lines.toLowerCase().match(/^[\w-]+(?=: )/gm);
  return names?.find(isSignatureName);
}

function sayOfSender(
  { sender, definition, suspect }: CaseOf<'unmatched'>,
  say: Say<'setting' | 'empty' | 'absent'>,
): void {
  const { hasSignature, signatureText } = suspect.claim;
  const mode = sender.unsignedMode;
  const fix = usesPublicKey(definition) ? ALWAYS_SIGNED : NO_SECRET_THERE;
  if (mode && hasMark(mode.mark, suspect.reader))
    say('setting', { reason: mode.reason }, { fix: mode.advice });
  if (hasSignature && isBlank(signatureText)) say('empty', {}, { fix });
  if (!hasSignature && hasClue(sender, suspect.headers)) say('absent', {}, { fix });
}

function sayOfTool(facts: Case, say: Say<'byHand' | 'madeUp' | 'copied'>): void {
  const { paste, suspect } = facts;
  const isUnsigned = lacksSignatureHeader(facts);
  const isMadeUp = suspect?.claim.digests.length === 0 && MADE_UP.test(suspect.claim.signatureText);
  // A signed curl command may be a real delivery that was copied as curl.
  const [tool] =
    TOOL.exec(headerValue(paste.headers, 'user-agent') || (isUnsigned || isMadeUp ? paste.format : '')) ?? [];
  if (tool && isUnsigned) say('byHand', { tool });
  else if (tool) say(isMadeUp ? 'madeUp' : 'copied', { tool });
}

/** Why the sender's signature is not on a request. */
export const unsigned = defineRule({
  id: 'unsigned',
  priority: 'decisive',
  when: UNPROVEN,
  field: 'signature',
  messages: {
    stranded: {
      id: 'blank-line-in-headers',
      field: 'request',
      text: 'A blank line stands above the {{header}} header, so that header was read as part of the body.',
      fix: 'Remove the blank line. Keep only the one between the last header and the body.',
    },
    setting: { text: 'This request has no signature, because {{reason}}.' },
    cloudFront: {
      text: 'This request has no signature, and it came through CloudFront, which may have dropped the header.',
      detail: 'CloudFront can be set to forward only some headers.',
      fix: "Give this path an origin request policy that forwards the sender's headers, such as AllViewer. If it has one, set a secret at the sender.",
    },
    byHand: {
      field: 'request',
      text: 'This request was made by hand with {{tool}}, and it has no signature.',
      detail: 'A receiver is right to refuse it.',
      fix: SIGN_IT,
    },
    madeUp: {
      text: 'This request was made by hand with {{tool}}, and what stands in its {{signaturePlace}} is no signature.',
      detail: 'A receiver is right to refuse it.',
      fix: SIGN_IT,
    },
    copied: {
      id: 'made-by-hand',
      priority: 'aside',
      field: 'request',
      text: 'This request was made by hand with {{tool}}. A copied signature fits only the exact bytes that were signed.',
      fix: SIGN_IT,
    },
    empty: { priority: 'missing', text: 'The {{signaturePlace}} is empty.' },
    absent: {
      priority: 'missing',
      text: 'This looks like a request from {{sender}}, and it has no signature.',
    },
  },
  check(facts, say) {
    const header = headerInBody(facts);
    if (header) say('stranded', { header: excerpt(header) });
    if (facts.outcome === 'unmatched') sayOfSender(facts, say);
    if (lacksSignatureHeader(facts) && facts.paste.headers.some(showsCloudFront)) say('cloudFront');
    sayOfTool(facts, say);
  },
});
