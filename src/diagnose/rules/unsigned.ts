import { toText } from '../../core/bytes.ts';
import { isHeaderPlace, usesPublicKey } from '../../core/definition/traits.ts';
import { headerValue } from '../../core/request.ts';
import { excerpt } from '../../core/wording.ts';
import { hasMark } from '../../handshakes/recognise.ts';
import { isSignatureName } from '../../paste/index.ts';
import { hasClue } from '../../senders/detect.ts';
import { bodyHashHeader } from '../discover/index.ts';
import { LONGEST_HEADER } from '../identify/loose-claim.ts';
import { findDigests } from '../search/digest-formats.ts';
import type { Case, CaseOf } from './case.ts';
import { defineRule, type Say, UNPROVEN } from './rule.ts';

const NO_SECRET_THERE =
  'A sender does that when the webhook has no secret. Set one at the sender, and send the event again.';
const ALWAYS_SIGNED =
  'This sender signs with its own key, so there is no secret to set. Look for a proxy or a logger that drops the signature.';
const SIGN_IT =
  'Sign it in the playground or with "npx hooksleuth send", or have the sender send a real event.';

const TOOL = /^(?:curl|Postman|insomnia|HTTPie|Wget|Thunder Client|bruno|vscode-restclient)/i;

// `test`, `sha256=fake` or `t=1,v1=abc123`, and no redaction mark.
const MADE_UP = /(?:^|[=,])(?:test|fake|dummy|invalid|wrong|foo|abc|123)[\w-]{0,12}$/i;

// MD5 or SHA-224, in hex or base64.
const OTHER_DIGEST = /(?<![\w+/])(?:[\da-f]{32}|[\da-f]{56}|[\w+/]{22}==|[\w+/]{38}==)(?![\w+/.…])/i;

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

function sayOfTool(facts: Case, say: Say<'byHand' | 'copied'>): void {
  const { paste, suspect } = facts;
  const isUnsigned = lacksSignatureHeader(facts);
  const isMadeUp = suspect?.claim.digests.length === 0 && MADE_UP.test(suspect.claim.signatureText);
  // A signed curl command may be a real delivery that was copied as curl.
  const [tool] =
    TOOL.exec(headerValue(paste.headers, 'user-agent') || (isUnsigned || isMadeUp ? paste.format : '')) ?? [];
  const lack = isMadeUp ? 'its signature is made up' : 'it has no signature';
  if (tool) say(isUnsigned || isMadeUp ? 'byHand' : 'copied', { tool, lack });
}

/** No sender is known, so the header that is named like a signature is all there is to describe. */
function sayOfHeaders(facts: Case, say: Say<'none' | 'empty' | 'plainHash' | 'unusable' | 'noDigest'>): void {
  const [name = '', whole = ''] = facts.paste.headers.find(([each]) => /signature|hmac/.test(each)) ?? [];
  const [header, value] = [excerpt(name), whole.slice(0, LONGEST_HEADER)];
  if (!name) say('none');
  else if (!value) say('empty', { signaturePlace: `${header} header` }, { fix: NO_SECRET_THERE });
  else if (bodyHashHeader(facts) === name) say('plainHash', { header });
  else say(OTHER_DIGEST.test(value) || findDigests(value).length > 0 ? 'unusable' : 'noDigest', { header });
}

const NOT_FOUND = { id: 'no-signature', priority: 'missing', field: 'request' } as const;

/** Why a request has no signature that we can check. */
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
      text: 'This request was made by hand with {{tool}}, and {{lack}}.',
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
    bare: {
      ...NOT_FOUND,
      text: 'This value does not show its scheme.',
      fix: "Put its header's name in front, or choose the scheme.",
    },
    plainHash: {
      ...NOT_FOUND,
      text: 'The header {{header}} holds a plain hash of the body, which needs no secret and is no signature.',
      fix: 'Set a secret at the sender, or look for the signature in another header.',
    },
    unusable: {
      ...NOT_FOUND,
      text: 'The header {{header}} holds a whole digest, of a length or in a form for which we try no recipe.',
      fix: "Check it with the sender's own library.",
    },
    noDigest: {
      ...NOT_FOUND,
      text: 'We found no digest or public-key signature in the header {{header}}.',
      fix: "Check that its value is whole. If the sender signs in another way, use the sender's own library.",
    },
    none: {
      ...NOT_FOUND,
      text: 'No signature was found among the headers.',
      fix: 'Check that no header was left out, that the webhook has a secret at the sender, and that no proxy or CDN drops the header.',
    },
  },
  check(facts, say) {
    const header = headerInBody(facts);
    if (header) say('stranded', { header: excerpt(header) });
    if (facts.outcome === 'unmatched') sayOfSender(facts, say);
    if (lacksSignatureHeader(facts) && facts.paste.headers.some(showsCloudFront)) say('cloudFront');
    sayOfTool(facts, say);
    if (facts.outcome !== 'no-signature') return;
    if (facts.paste.bareSignature) say('bare');
    else if (facts.paste.headers.length > 0) sayOfHeaders(facts, say);
  },
});
