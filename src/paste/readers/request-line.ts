// The method and the URL, wherever a paste states them.

import { type HeaderList, headerValue } from '../../core/request.ts';
import type { RequestLine } from '../reading.ts';
import { FINISHED_REQUEST } from '../syntax/http.ts';
import { itemNamed, type Literal } from '../syntax/literal.ts';

const METHODS = 'POST|PUT|PATCH|GET|DELETE|HEAD|OPTIONS';
const METHOD = new RegExp(`^(?:${METHODS})$`, 'i');
const METHOD_AND_URL = new RegExp(`\\b(${METHODS}) "?((?:https?://|/)[^\\s"']*)`, 'g');
const METHOD_LINE = new RegExp(`^\\s*(?:request )?method:?\\s+(${METHODS})\\b`, 'gim');
const METHOD_KEY = /^(?:method|httpMethod|REQUEST_METHOD)$/i;
const URL_OR_PATH = /^(?:https?:\/\/|\/)/i;
const URL_KEY = /^(?:url|uri|originalUrl|webhookUrl|REQUEST_URI|RAW_URI)$/i;
const PATH_KEY = /^(?:rawPath|path|PATH_INFO)$/;
const QUERY_KEY = /^(?:rawQueryString|QUERY_STRING|query_?string)$/i;

/** Lambda, Express and others print the query already parsed. Its spelling is lost, and its values are not. */
function parsedQuery(lists: Literal[]): string {
  const queries = lists.map((list) => itemNamed(list, /^query(?:StringParameters|_?params)?$/i));
  const fields = queries.find((each) => each?.items.length)?.items ?? [];
  const pairs = fields.flatMap(({ key, kind, text }) => (key && kind !== 'list' ? [[key, text]] : []));
  return new URLSearchParams(pairs).toString();
}

const fieldOn = (lists: Literal[], key: RegExp, value: RegExp) =>
  lists.map((list) => itemNamed(list, key)?.text).find((text) => text && value.test(text));

export const printedMethod = (...lists: Literal[]) => fieldOn(lists, METHOD_KEY, METHOD)?.toUpperCase();

/** From the keys beside the headers in a print. The lists are given nearest first. */
export function printedRequestLine(lists: Literal[]): RequestLine {
  const method = printedMethod(...lists);
  const whole = fieldOn(lists, URL_KEY, URL_OR_PATH);
  const path = !whole && fieldOn(lists, PATH_KEY, URL_OR_PATH);
  if (!path) return { method, url: whole };
  const query = fieldOn(lists, QUERY_KEY, /=/) ?? parsedQuery(lists);
  return { method, url: query ? `${path}?${query}` : path };
}

const LEAD_LENGTH = 8000;

const FINISHED_LINE = new RegExp(`${FINISHED_REQUEST.source}.*\\n`, 'g');

/** From the text above the headers: `POST /hooks`, or `Request URL: https://…` and `Request method: POST`. */
export function requestLineAbove(text: string, anchor: number): RequestLine {
  const lead = text.slice(Math.max(0, anchor - LEAD_LENGTH), anchor).replace(FINISHED_LINE, '\n');
  const last = (pattern: RegExp) => [...lead.matchAll(pattern)].at(-1) ?? [];
  const [, method, target] = last(METHOD_AND_URL);
  const labelled = last(/^\s*(?:request )?url:?\s+(https?:\/\/\S+)/gim)[1];
  const url = labelled ?? target ?? last(/^https?:\/\/\S+\?\S+$/gm)[0];
  return { method: method ?? last(METHOD_LINE)[1]?.toUpperCase(), url };
}

/** In a text with no headers and no body, a URL with a query is all that there is of a request. */
export const loneUrl = (text: string) =>
  /(?<![^\s"'`(<=])(?:https?:\/\/|\/)[^\s"'`?]{0,2000}\?[\w.%-]{1,100}=[^\s"'`)>]{1,4000}/.exec(
    text.slice(0, LEAD_LENGTH),
  )?.[0];

/** The URLs that a request line stands for. Raw HTTP does not say whether it came over https. */
export function wholeUrls(url: string | undefined, headers: HeaderList): string[] {
  const host = headerValue(headers, 'host');
  if (!url) return [];
  return url.startsWith('/') && host ? [`https://${host}${url}`, `http://${host}${url}`] : [url];
}
