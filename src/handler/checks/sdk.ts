// Whether each argument of an SDK's call is what that SDK wants.
import { listOf } from '../../core/wording.ts';
import { holds } from '../follow/parts.ts';
import type { SdkCheck } from '../follow/run.ts';
import { stepOf } from '../follow/steps.ts';
import { plainHeaderName } from '../follow/truth.ts';
import { isFrom, UNKNOWN, type Value } from '../follow/values.ts';
import { headersIn } from '../identify.ts';
import type { Sender } from '../senders.ts';
import { checkSdkBody, writeOf } from './body.ts';
import { checkHeader } from './header.ts';
import { checkKey, checkNotApiKey } from './key.ts';
import { type Case, fault, judgeAll, note } from './notes.ts';
import { replay, sampleHeader } from './replay.ts';
import { checkFormFields, checkUrl } from './url.ts';

function checkParsedBody(at: Case, body: Value, line: number): void {
  const judgement = judgeAll(body, (value) => {
    if (!isFrom(value, 'body') || stepOf(value, 'opaque', 'cut', 'unseen')) return 'unknown';
    if (stepOf(value, 'parse', 'mounted-parser') && !stepOf(value, 'write')) return 'right';
    return fault(
      'canonical-form',
      line,
      "This SDK wants the parsed body, and writes what was signed from that. It is given the body's text.",
      'Parse the body as JSON, and pass the result.',
    );
  });
  note(
    at,
    judgement,
    'The SDK gets the parsed body, which is what it wants.',
    `Whether line ${line} is given the parsed body, which this SDK wants.`,
  );
}

/** An SDK's middleware reads the body itself, unless the code or its host has kept the bytes as `rawBody`. */
function checkMiddlewareBody(at: Case, body: Value, line: number): void {
  const { terms } = at.run.setting.vocabulary;
  const mayKeepBytes = ['rawBody', 'verify', 'onRequest', 'functions.http'].some((term) => terms.has(term));
  const parser = body.kind === 'data' && !mayKeepBytes ? stepOf(body, 'mounted-parser') : undefined;
  if (!parser) at.notes.unseen.push(`Whether a parser in another file reads the body before line ${line}.`);
  else {
    const message = `${parser.with[0]} reads the body before the SDK's middleware on line ${line}, which needs its bytes.`;
    const fix = "Mount the SDK's middleware above this line. It reads and parses the body itself.";
    at.notes.faults.push(fault('body-parsed', parser.line, message, fix));
  }
}

function checkWholeHeader(at: Case, sender: Sender, signature: Value): void {
  const judgement = judgeAll(signature, (value) => {
    const whole = isFrom(value, 'header') ? sampleHeader(sender, value.origin.asked) : undefined;
    const texts = replay(sender, value);
    if (!whole || !texts || value.kind !== 'data' || !sender.recipe) return 'unknown';
    if (texts.includes(whole)) return 'right';
    return fault(
      'header-syntax',
      value.steps.at(-1)?.line ?? value.line,
      'The header is changed here, and the SDK wants all of it, as it was sent.',
      "Pass the header's value as it is.",
    );
  });
  note(at, judgement, 'The SDK gets the whole signature header.');
}

function checkHeaders(at: Case, headers: Value, line: number): void {
  if (headers.kind === 'record')
    for (const { value } of headers.fields.values()) checkHeader(at, value, false);
  // These SDKs list the object's keys, and a Headers object has none.
  if (headers.kind === 'headers' && headers.style === 'methods-only') {
    const message = 'The SDK wants a plain object of headers, and finds none in a Headers object.';
    at.notes.faults.push(fault('header-lookup', line, message, 'Wrap the headers in Object.fromEntries().'));
  }
}

function checkBodyArgument(at: Case, body: Value, { sdk, signature, line }: SdkCheck): void {
  // A test writes its own payload, and signs it itself.
  const isOwnPayload = !holds(body, 'body') && writeOf(body) && signature && !holds(signature, 'header');
  if (sdk.isMiddleware) checkMiddlewareBody(at, body, line);
  else if (sdk.wants === 'parsed') checkParsedBody(at, body, line);
  else if (sdk.wants === 'form-fields') checkFormFields(at, body);
  else if (!sdk.wants) checkSdkBody(at, isOwnPayload ? UNKNOWN : body, line, sdk.readsStream);
}

export function checkSdk(at: Case, check: SdkCheck): void {
  const { sdk, body, signature, headers, secret, url, clientKey, line } = check;
  const { sender } = at;
  if (!sender) return;
  const isSignature = (value?: Value) =>
    headersIn(value).some(({ origin }) => sender.headers.signature.includes(plainHeaderName(origin.asked)));
  const isBodyMisplaced =
    sender.header && signature && holds(signature, 'body') && body && !holds(body, 'body');
  if ([body, secret, url].some(isSignature) || isBodyMisplaced) {
    at.notes.faults.push(
      fault(
        'header-syntax',
        line,
        'The arguments of this call are in the wrong order, so the SDK does not get the signature where it looks for it.',
        `Pass ${orderOf(sdk)}.`,
      ),
    );
    return;
  }
  checkBodyArgument(at, body ?? UNKNOWN, check);
  if (signature) {
    checkHeader(at, signature, true);
    checkWholeHeader(at, sender, signature);
  }
  if (headers) checkHeaders(at, headers, line);
  if (secret) checkKey(at, sender, secret, line, true);
  if (secret && sdk.refusesApiKey) checkNotApiKey(at, secret, clientKey, line);
  if (url) checkUrl(at, [url], line);
}

/** Such as "the body, the signature and the secret, in that order". */
function orderOf(sdk: SdkCheck['sdk']): string {
  const positionOf = (role: (typeof ROLES)[number]) =>
    [sdk[role]].flat().find((place) => typeof place === 'number');
  const roles = ROLES.filter((role) => positionOf(role) !== undefined).sort(
    (a, b) => (positionOf(a) ?? 0) - (positionOf(b) ?? 0),
  );
  return `${listOf(roles.map((role) => `the ${role === 'url' ? 'URL' : role}`))}, in that order`;
}

const ROLES = ['body', 'signature', 'secret', 'url'] as const;
