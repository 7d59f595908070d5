// A dashboard or a print shows a body in a form of its own. Undoing that is reading, and no repair.

import { toText } from '../../core/bytes.ts';
import {
  firstCharacter,
  isContainer,
  itemTokens,
  type JsonDocument,
  keyTokens,
  parseJson,
  stringValue,
  tokenText,
} from '../../core/json/parse.ts';
import { writeJson } from '../../core/json/write.ts';
import { isForm } from '../../core/request.ts';
import { formEncodings } from '../syntax/forms.ts';
import type { Candidate } from './candidate.ts';
import { parsedBody } from './printed-body.ts';

export const DELIVERY_PAGE = "a dashboard's delivery page";

/** GitHub's page, and Gitea's after it, has these two lines above the headers, and indents the payload. */
const isDeliveryPage = (lead: string) => /^Request URL:/im.test(lead) && /^Request method:/m.test(lead);

/** Undefined unless every value is text, a number or a list of those. */
export function formFieldsOf(json: JsonDocument): [name: string, value: string][] | undefined {
  if (firstCharacter(json, 0) !== '{') return undefined;
  const pairs = keyTokens(json, 0).flatMap((key) =>
    (firstCharacter(json, key + 1) === '[' ? itemTokens(json, key + 1) : [key + 1]).map(
      (value) => [key, value] as const,
    ),
  );
  const isWhole = new Set(pairs.map(([key]) => key)).size === keyTokens(json, 0).length;
  if (pairs.length === 0 || !isWhole || pairs.some(([, value]) => isContainer(json, value))) return undefined;
  const text = (token: number) =>
    firstCharacter(json, token) === '"' ? stringValue(tokenText(json, token)) : tokenText(json, token);
  return pairs.map(([key, value]) => [text(key), text(value)]);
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
  const rebuilt = sent.map((text) => ({ ...parsedBody(text, shown.at), unread: shown.unread }));
  return { ...candidate, format: isPage ? DELIVERY_PAGE : candidate.format, bodies: [...rebuilt, ...bodies] };
}

function asSent(json: JsonDocument, isPage: boolean, inForm: boolean): string[] {
  const fields = !isPage && formFieldsOf(json);
  if (!isPage) return fields ? formEncodings(fields) : [];
  const compact = writeJson(json, { comma: ',', colon: ':' });
  if (!inForm) return [compact];
  return [compact, json.text.trim()].flatMap((payload) => formEncodings([['payload', payload]]));
}
