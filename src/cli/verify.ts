import { inputsOf, signsWholeBody } from '../core/definition/traits.ts';
import { fail, isAuthentic } from '../core/failure.ts';
import { ageNotChecked } from '../core/freshness.ts';
import type { Verification, VerifyOptions } from '../core/verify.ts';
import { type Circumstances, evidenceOf, withGivenBody } from '../diagnose/identify/evidence.ts';
import { handshakeIn } from '../diagnose/identify/handshake.ts';
import { lineUp } from '../diagnose/identify/suspects.ts';
import { checkStrictly, type StrictCheck } from '../diagnose/prove/strict.ts';
import { nameOf } from '../handshakes/describe.ts';
import { guessesIn, NOT_READ, type Note, type Paste, textIgnored } from '../paste/index.ts';
import { whatIsLeftOpen } from '../senders/leaves-open.ts';
import type { Scheme } from '../senders/scheme.ts';
import { findUnchecked } from '../senders/unchecked.ts';
import { hasOption, optionValue, secondsOption } from './arguments.ts';
import { type Command, jsonOption, UsageError } from './command.ts';
import { readLog } from './input.ts';
import { printJson } from './output.ts';
import { bodyOption, requestHelp, requestLineOf, requestOptions } from './request-options.ts';
import { schemeOption } from './scheme-option.ts';
import { requireSecrets } from './secrets.ts';
import { readValues, requireValues } from './values.ts';
import {
  addUp,
  type Checked,
  printMany,
  printOne,
  printPassedOver,
  type Totals,
  totalsAsJson,
} from './verify-output.ts';

function noScheme({ headers, body, notes: [note] }: Paste): Verification {
  if (headers.length === 0 && note) return fail('missing-header', note.message);
  const unchecked = findUnchecked(headers, body?.bytes);
  return fail(
    'missing-header',
    unchecked
      ? `${unchecked.sender} signs with ${unchecked.method}, which Hooksleuth does not check.`
      : 'The request does not hold the signature headers of any known scheme.',
  );
}

/** A match on a guessed reading says nothing sure about the request that was sent. Nor does a mismatch with no body. */
function onlyIfExact(result: Verification, paste: Paste): Verification {
  const guesses = guessesIn(paste);
  if (guesses.length === 0) return result;
  if (!paste.body && paste.withoutBody?.length && !result.ok && result.code === 'signature-mismatch')
    return fail(
      'bad-body',
      `The input shows no body here, so the signature cannot be checked. ${guesses.join(' ')}`,
    );
  if (!isAuthentic(result)) return result;
  return fail(
    'bad-body',
    `The signature matches only if we guess how to read the request. ${guesses.join(' ')}`,
  );
}

/** A mismatch on a guessed reading may be the reading's fault. */
function misreading(paste: Paste): Note | undefined {
  const guesses = guessesIn(paste).join(' ');
  return guesses
    ? { id: 'not-exact', message: `The request may not have been read as it was sent. ${guesses}` }
    : undefined;
}

/** A sender that signs the whole URL cannot match a path alone. */
function lackOfHost(check?: StrictCheck): Note | undefined {
  if (!check) return undefined;
  const { scheme, url } = check;
  const message = `${scheme.name} signs the whole URL, and the input shows only its path. Give it with --url.`;
  return url?.startsWith('/') && inputsOf(scheme.definition).includes('url')
    ? { id: 'missing-url', message }
    : undefined;
}

function unnamedSender({ bareSignature }: Paste, given: Circumstances): Note | undefined {
  const message =
    "The signature has no header's name, so its sender may be another that signs in the same way.";
  return bareSignature && !given.scheme ? { id: 'several-schemes', message } : undefined;
}

function leftOpen(scheme: Scheme): Note | undefined {
  const message = whatIsLeftOpen(scheme);
  const id = signsWholeBody(scheme.definition) ? 'left-open' : 'body-not-signed';
  return message ? { id, message } : undefined;
}

async function checkPaste(
  paste: Paste,
  line: number,
  given: Circumstances,
  window: Pick<VerifyOptions, 'now' | 'tolerance'>,
): Promise<Checked> {
  const evidence = evidenceOf(paste, given);
  const { named, possible, unsigned } = lineUp(evidence);
  const check = await checkStrictly(
    [named, possible, unsigned].find(({ length }) => length > 0) ?? [],
    evidence,
    window,
  );
  if (check && !isAuthentic(check.result)) requireValues(check.scheme, given.values ?? {});
  const read = (check?.evidence ?? evidence).paste;
  const result = check ? onlyIfExact(check.result, read) : noScheme(paste);
  const handshake = result.ok ? undefined : handshakeIn(evidence);
  const notes = [
    handshake?.isSure && {
      id: 'handshake',
      message: `This has the form of ${nameOf(handshake)}, which is not an event. Only a valid signature passes here.`,
    },
    ...paste.notes,
    result.ok ? unnamedSender(paste, given) : undefined,
    read.body && textIgnored(read.body),
    !result.ok && result.code === 'signature-mismatch' && (lackOfHost(check) ?? misreading(read)),
    check && isAuthentic(result) && leftOpen(check.scheme),
    check?.result.ok && ageNotChecked(check.scheme.definition, window.tolerance),
  ];
  return {
    line,
    scheme: check?.scheme,
    result,
    isGuess: result !== check?.result && !!check,
    notes: notes.filter((note) => !!note).filter(({ message }) => result.ok || message !== result.message),
  };
}

export const verifyCommand: Command = {
  name: 'verify',
  summary: "Check every request's signature and age, strictly",
  usage: '--secret SECRET… [options] [REQUEST_FILE]',
  fileHelp: requestHelp,
  options: {
    ...requestOptions,
    now: { value: 'T', help: 'The time of receipt, in Unix seconds. Defaults to now' },
    tolerance: { value: 'N|none', help: "Seconds either way. Defaults to the scheme's" },
    ...jsonOption,
  },
  examples: [
    'hooksleuth verify --secret-file secret.txt --tolerance none request.http',
    'hooksleuth verify --secret "$NEW" --secret "$OLD" --body body.json headers.txt',
  ],

  async run(args) {
    const scheme = await schemeOption(args);
    const now = secondsOption(args, 'now');
    const tolerance = optionValue(args, 'tolerance') === 'none' ? null : secondsOption(args, 'tolerance');
    const given = {
      scheme,
      secrets: await requireSecrets(args),
      values: readValues(args, scheme),
      ...requestLineOf(args),
    };
    const body = await bodyOption(args);

    const totals: Totals = {
      total: 0,
      failed: 0,
      firstFailures: [],
      notes: new Map(),
      passedOver: { requests: 0 },
    };
    for await (const batch of readLog(args.file, totals.passedOver)) {
      for (const paste of batch) {
        if (body && totals.total > 0 && paste.format !== NOT_READ)
          throw new UsageError('--body is for one request, and the input holds several.');
        addUp(totals, await checkPaste(withGivenBody(paste, body), paste.line, given, { now, tolerance }));
      }
    }
    if (hasOption(args, 'json')) printJson(totalsAsJson(totals));
    else if (totals.first && totals.total === 1) printOne(totals.first, given.secrets.length);
    else printMany(totals);
    if (!hasOption(args, 'json')) printPassedOver(totals.passedOver);
    return totals.failed === 0;
  },
};
