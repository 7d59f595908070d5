// Whether the URL that the code checks is the whole one that the sender called.

import { textOf } from '../follow/literals.ts';
import { leavesOf } from '../follow/parts.ts';
import { type Data, isFrom, type UrlPart, type Value } from '../follow/values.ts';
import { type Case, fault, senderName } from './notes.ts';

const FIX =
  'Use the whole public URL, exactly as it is set at the sender: https, the host, the path and the query.';
const WITHOUT_QUERY: (UrlPart | undefined)[] = ['path', 'without-query'];
const WITH_ORIGIN: UrlPart[] = ['whole', 'origin', 'without-query'];

/** A webhook URL with a query, in the words around the code. */
const URL_WITH_QUERY = /\/[\w-]{1,80}\?\w{1,40}=/;

const OWN_MACHINE = /^https?:\/\/(?:localhost|127\.0\.0\.1)(?:[:/]|$)/;

const partOf = (leaf: Data | undefined) =>
  isFrom(leaf, 'url') && leaf.steps.every(({ does }) => does === 'convert') ? leaf.origin.part : undefined;

const hasQuery = ({ run, around }: Case) => run.noticed.has('reads-query') || URL_WITH_QUERY.test(around);

/** The piece that makes this another URL than the sender's, and what is wrong with it. */
function flawIn(at: Case, first: Data, last: Data): [Data, string] | undefined {
  if (partOf(first) === 'path' || partOf(first) === 'path-and-query')
    return [first, 'This is only the path, with no scheme or host.'];
  if (partOf(last) && OWN_MACHINE.test(textOf(first) ?? ''))
    return [first, 'This URL names your own machine, which is not the address that the sender called.'];
  if (WITHOUT_QUERY.includes(partOf(last)) && hasQuery(at)) return [last, 'This URL leaves out the query.'];
  if (textOf(first) === 'http://' && at.around.includes('https://'))
    return [first, 'This URL starts with http, and the public one with https.'];
  return undefined;
}

export function checkUrl(at: Case, pieces: Value[], line: number): void {
  const { notes } = at;
  const leaves = pieces.some((piece) => piece.kind === 'either') ? [] : pieces.flatMap(leavesOf);
  const [first, last] = [leaves[0], leaves.at(-1)];
  const [piece, message] = (first && last && flawIn(at, first, last)) ?? [];
  if (piece) {
    const signs = `${senderName(at)} signs the whole URL.`;
    notes.faults.push(fault('url-altered', piece.line, `${message} ${signs}`, FIX, 'url'));
    return;
  }
  const lacks = WITHOUT_QUERY.includes(partOf(last)) ? ' If that has a query, this one leaves it out.' : '';
  notes.unseen.push(`Whether the URL on line ${line} is exactly the one that is set at the sender.${lacks}`);
  if (leaves.some((leaf) => isFrom(leaf, 'url') && WITH_ORIGIN.includes(leaf.origin.part))) {
    notes.advice.push({
      id: 'url-unsure',
      line,
      message: `The URL is rebuilt from the request. Behind a proxy or a tunnel that often gives http or another host. ${FIX}`,
    });
  }
}

/** The query is signed as part of the URL, so it must not be among the form's fields too. */
export function checkFormFields(at: Case, fields: Value): void {
  // In some other languages, the same call takes a JSON body as text.
  const isRaw = isFrom(fields, 'body') && fields.steps.every(({ does }) => does === 'convert');
  const isWritten = isFrom(fields, 'body') && fields.steps.at(-1)?.does === 'write';
  if ((isRaw || isWritten) && at.run.setting.dialect.id === 'javascript') {
    const message = "This call wants the form's fields as an object, and is given the body's text.";
    const fix = 'Pass the parsed form. From its text, that is Object.fromEntries(new URLSearchParams(text)).';
    at.notes.faults.push(
      fault('signed-string', fields.steps.at(-1)?.line ?? fields.line, message, fix, 'message'),
    );
  }
  const mixed = isFrom(fields, 'body') ? fields.steps.at(-1) : undefined;
  if (mixed?.does !== 'mix-query' || !hasQuery(at)) return;
  at.notes.faults.push(
    fault(
      'signed-string',
      mixed.line,
      "These fields hold the URL's query as well as the form. The query is already signed as part of the URL.",
      'Pass only the fields of the posted form.',
      'message',
    ),
  );
}
