// What strict `verify` says of a paste. The `verify` command and the diagnosis both ask here, so they agree.

import { compile } from '../../core/definition/program.ts';
import { type Failure, fail, firstFailure, isAuthentic } from '../../core/failure.ts';
import { type Verification, type VerifyOptions, verifyWith } from '../../core/verify.ts';
import { listOf } from '../../core/wording.ts';
import type { Scheme } from '../../senders/scheme.ts';
import { type BodyState, type Evidence, withBody } from '../identify/evidence.ts';
import { headersFor } from '../identify/suspects.ts';

export interface StrictCheck {
  scheme: Scheme;
  /** The evidence with the reading of the body that was checked. */
  evidence: Evidence;
  url?: string;
  result: Verification;
}

type Window = Pick<VerifyOptions, 'now' | 'tolerance'>;

const NO_WINDOW = { tolerance: null };

const UNCHECKABLE: Partial<Record<BodyState, string>> = {
  cut: 'The body is cut off, so it cannot be checked.',
  elsewhere: 'The body is in a file or a variable that the input does not hold.',
};

export const isCheckable = ({ bodyState }: Evidence) => !UNCHECKABLE[bodyState];

/** Why the scheme cannot be checked at all, if it needs something that was not given. */
function lackOf({ name, definition }: Scheme, { values }: Evidence, url?: string): Failure | undefined {
  const { needsUrl, valueNames } = compile(definition);
  if (!url && needsUrl)
    return fail('missing-header', `${name} signs the URL, and the request does not show it.`);
  const missing = valueNames.filter((each) => !values[each]);
  return missing.length > 0
    ? fail('bad-secret', `${name} cannot be checked without your ${listOf(missing)}.`)
    : undefined;
}

function verifyReading(
  scheme: Scheme,
  evidence: Evidence,
  url: string | undefined,
  { now, tolerance }: Window,
): Promise<Verification> {
  const { method, paste, body, bodyState, givenSecrets: secrets, values } = evidence;
  const request = { method, url, headers: headersFor(scheme, paste), body: body.bytes };
  const verified = verifyWith(scheme.definition, request, { now, tolerance, secrets, values });
  const problem = UNCHECKABLE[bodyState];
  // A part of a body may well match a signature, and says nothing about the rest.
  return problem
    ? verified.then((result) => firstFailure([fail('bad-body', problem), result]) ?? result)
    : verified;
}

const readingsOf = (evidence: Evidence) => [
  evidence,
  ...(evidence.paste.otherBodies ?? []).map((body) => withBody(evidence, body)),
];

/** Where the URL is not signed, one is as good as another. */
const urlsFor = ({ definition }: Scheme, { urls }: Evidence) =>
  compile(definition).needsUrl && urls.length > 0 ? urls : [urls[0]];

/** The first scheme and reading whose signature matches, or else the refusal of the first. Undefined with no scheme. */
export async function checkStrictly(
  candidates: readonly Scheme[],
  pasted: Evidence,
  window: Window = NO_WINDOW,
): Promise<StrictCheck | undefined> {
  const readings = readingsOf(pasted);
  let first: StrictCheck | undefined;
  for (const scheme of candidates) {
    for (const evidence of readings) {
      for (const url of urlsFor(scheme, pasted)) {
        const result = lackOf(scheme, evidence, url) ?? (await verifyReading(scheme, evidence, url, window));
        if (isAuthentic(result)) return { scheme, evidence, url, result };
        first ??= { scheme, evidence, url, result };
      }
    }
  }
  return first;
}
