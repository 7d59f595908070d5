// What strict `verify` says of a paste. The `verify` command and the diagnosis both ask here, so they agree.

import { compile } from '../../core/definition/program.ts';
import { fail, firstFailure, isAuthentic } from '../../core/failure.ts';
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

export async function verifyReading(
  scheme: Scheme,
  evidence: Evidence,
  url: string | undefined,
  options: VerifyOptions,
): Promise<Verification> {
  const { definition } = scheme;
  const { method, paste, body, bodyState } = evidence;
  const { needsUrl, valueNames } = compile(definition);
  if (!url && needsUrl)
    return fail('missing-header', `${scheme.name} signs the URL, and the request does not show it.`);
  const missing = valueNames.filter((name) => !evidence.values[name]);
  if (missing.length > 0)
    return fail('bad-secret', `${scheme.name} cannot be checked without your ${listOf(missing)}.`);
  const result = await verifyWith(
    definition,
    { method, url, headers: headersFor(scheme, paste), body: body.bytes },
    { ...options, values: evidence.values },
  );
  const problem = UNCHECKABLE[bodyState];
  // A part of a body may well match a signature, and says nothing about the rest.
  return problem ? (firstFailure([fail('bad-body', problem), result]) ?? result) : result;
}

function* readingsOf(evidence: Evidence): Iterable<Evidence> {
  yield evidence;
  for (const body of evidence.paste.otherBodies ?? []) yield withBody(evidence, body);
}

/** The first scheme and reading whose signature matches, or else the refusal of the first. Undefined with no scheme. */
export async function checkStrictly(
  candidates: readonly Scheme[],
  pasted: Evidence,
  window: Window = NO_WINDOW,
): Promise<StrictCheck | undefined> {
  const options = { ...window, secrets: pasted.givenSecrets };
  let first: StrictCheck | undefined;
  for (const scheme of candidates) {
    const triesEach = compile(scheme.definition).needsUrl && pasted.urls.length > 0;
    for (const evidence of readingsOf(pasted)) {
      for (const url of triesEach ? pasted.urls : [pasted.urls[0]]) {
        const check = { scheme, evidence, url, result: await verifyReading(scheme, evidence, url, options) };
        if (isAuthentic(check.result)) return check;
        first ??= check;
      }
    }
  }
  return first;
}
