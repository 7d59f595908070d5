// Advice to log something, with the line to copy. No line prints a secret or a cookie.

import { sendsSecret } from '../../core/definition/traits.ts';
import { shortName } from '../../core/interpreter/places.ts';
import type { Capture } from '../../senders/known-error.ts';
import type { Scheme } from '../../senders/scheme.ts';
import type { Platform } from '../identify/platforms.ts';
import { allTextOf } from '../text/surroundings.ts';
import type { Case } from './case.ts';
import { BY_DOOR } from './phrases.ts';

const RESEND = 'this line just before the check, send the event again, and {{giveOutput}}.';

/** The line for `checked` prints this, so that nobody is asked for the same thing twice. */
const CHECKED_AT = 'checked at ';
export const SECRET_LENGTH = 'secret length: ';

/** Whether the body is the very one that the person's code passed to its check. */
export function isBodyAsChecked({ paste }: Case): boolean {
  // Among several requests, the one that was read may be from an earlier line of ours.
  if (paste.laterRequests?.length) return false;
  const text = allTextOf(paste);
  // Stripe's error, printed whole, holds the header and the payload that its library was given.
  const isFromError =
    paste.bareSignature && paste.body?.place && /type\W{1,6}StripeSignatureVerificationError/.test(text);
  return Boolean(isFromError) || new RegExp(`${CHECKED_AT}\\d{10}\\b`).test(text);
}

/** `wanted` is a pattern for the names of the headers to log. */
const logRequest = ({ request, body, payload }: Platform, wanted: string) => request(body ?? payload, wanted);

const CAPTURES: Record<Capture, { advice: string; line(platform: Platform, wanted: string): string }> = {
  request: { advice: `Add ${RESEND}`, line: logRequest },
  'raw-request': {
    advice: `Give the check the raw body, from before any parser. {{keepRaw}} If it still fails, add ${RESEND}`,
    line: logRequest,
  },
  checked: {
    advice:
      'Add this line just before the check, in place of any that we gave before, with "payload" as the body that you pass to it. Then {{giveOutput}}.',
    line: ({ request, payload, log, now }, wanted) =>
      `${log(CHECKED_AT, now).replace(/;$/, '')}; ${request(payload, wanted)}`,
  },
  computed: {
    advice: 'Log the start of the signature that your code computes, here "computed", and {{asComputed}}.',
    line: ({ log, computed }) => log('computed: ', computed),
  },
  url: {
    advice:
      'Log the URL that you pass to the check, here "url". It must be exactly the one that is set at the sender, https included.',
    line: ({ log, language }) => log('url checked: ', language === 'php' ? '$url' : 'url'),
  },
  'secret-length': {
    advice:
      'Log the length of the secret that you pass to the check, here "secret", and {{giveOutput}}. It must be as long as the one that the sender shows.',
    line: ({ log, secretLength }) => log(SECRET_LENGTH, secretLength),
  },
  clock: {
    advice:
      "Log your server's time just before the check. If it is not the true time, set the clock. If it is, send a new event, and check it as it arrives.",
    line: ({ log, now }) => log('now: ', now),
  },
};

/** The advice where there is no line to copy. `howToLog` says how to log a whole request. */
function inWords(capture: Capture, howToLog: string): string {
  if (capture === 'raw-request')
    return `Give the check the raw body, from before any parser. Still failing? ${howToLog}`;
  if (capture === 'request' || capture === 'checked') return howToLog;
  return CAPTURES[capture].advice.replace(/, here "\w+"(?:, and \{\{giveOutput\}\})?/, '');
}

/** For the errors page, which shows no line of code. */
export const describeCapture = (capture: Capture) =>
  inWords(
    capture,
    'Log the headers, and the body as base64, just before the check. Paste them into Diagnose with your secret.',
  ).replace('{{asComputed}}', BY_DOOR.page.asComputed);

const IN_ANY_LANGUAGE =
  'Just before the check, log each header as "Name: value" on its own line, without cookies or tokens. Below them, log "body_base64: " and, in base64, the very bytes that you pass to the check. Send the event again, and {{giveOutput}}.';

/** The headers to log. Naming the wanted ones keeps every cookie and token out. */
const WANTED =
  'sig(nature|$)|hmac|time|(hook|svix|message|request|transmission)-id|verification|nonce|serial|cert-url|digest|forwarded-(host|proto|port|prefix)|^date$|^content-|^host$|agent';

/** Authorization is logged only for a sender that signs there, since no check is possible without it. */
function headersToLog({ definition }: Scheme): string {
  const signsThere =
    !sendsSecret(definition) && shortName(definition.signature).toLowerCase() === 'authorization';
  return signsThere ? `${WANTED}|^authorization$` : WANTED;
}

/** The inbox has the exact request already, so it never asks for that. */
export function adviceToCapture(wanted: Capture, facts: Case) {
  const { door, platform, sender } = facts;
  const capture = wanted === 'checked' && isBodyAsChecked(facts) ? 'secret-length' : wanted;
  if (door === 'inbox' && (capture === 'request' || capture === 'raw-request')) return undefined;
  if (!platform) return { fix: inWords(capture, IN_ANY_LANGUAGE) };
  const { advice, line } = CAPTURES[capture];
  const code = line(platform, sender ? headersToLog(sender) : WANTED);
  return { fix: advice, snippet: { platform: platform.name, language: platform.language, code } };
}
