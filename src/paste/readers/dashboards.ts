// A dashboard or a print shows a body in a form of its own. Undoing that is reading, and no repair.

import { toText } from '../../core/bytes.ts';
import { type JsonDocument, parseJson } from '../../core/json/parse.ts';
import { writeJson } from '../../core/json/write.ts';
import { isForm } from '../../core/request.ts';
import { formEncodings } from '../syntax/forms.ts';
import { LiteralReader } from '../syntax/literal.ts';
import type { Candidate } from './candidate.ts';
import { parsedBody } from './printed-body.ts';

export const DELIVERY_PAGE = "a dashboard's delivery page";

/** GitHub's page, and Gitea's after it, has these two lines above the headers, and indents the payload. */
const isDeliveryPage = (lead: string) => /^Request URL:/im.test(lead) && /^Request method:/m.test(lead);

/** Undefined unless every value is text, a number or a list of those. */
export function formFieldsOf(json: JsonDocument): [name: string, value: string][] | undefined {
  const { text, items, cut } = new LiteralReader(json.text.trim()).value(0);
  const fields: [string, string][] = [];
  for (const item of text === '{' && !cut ? items : []) {
    const values = item.kind === 'list' && item.text === '[' ? item.items : [item];
    if (values.length === 0 || values.some(({ kind }) => kind === 'list')) return undefined;
    for (const value of values) fields.push([item.key ?? '', value.text]);
  }
  return fields.length > 0 ? fields : undefined;
}

/** The candidate with its body as it was sent, where the paste shows it indented or decoded. */
export function undoDisplay(candidate: Candidate, lead: string): Candidate {
  const { bodies, headers } = candidate;
  const [shown] = bodies;
  const isPage = isDeliveryPage(lead);
  const isLaidOut =
    shown?.state === 'parsed' ? isPage || isForm(headers) : isPage && shown?.state === 'exact';
  if (!shown || !isLaidOut) return candidate;
  const json = parseJson(toText(shown.bytes));
  const sent = json.ok && json.value.depth > 0 ? asSent(json.value, isPage, isForm(headers)) : [];
  const rebuilt = sent.map((text) => ({ ...parsedBody(text, shown.at), setAside: shown.setAside }));
  return { ...candidate, format: isPage ? DELIVERY_PAGE : candidate.format, bodies: [...rebuilt, ...bodies] };
}

function asSent(json: JsonDocument, isPage: boolean, inForm: boolean): string[] {
  if (!isPage) return formEncodings(formFieldsOf(json) ?? []).filter(Boolean);
  const compact = writeJson(json, { comma: ',', colon: ':' });
  if (!inForm) return [compact];
  return [compact, json.text.trim()].flatMap((payload) => formEncodings([['payload', payload]]));
}
