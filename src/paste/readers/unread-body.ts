// A body that stands outside a request has to be that request's own. Any other has lost its headers.

import { toText } from '../../core/bytes.ts';
import type { PastedBody } from '../reading.ts';
import { lineStart, type Range } from '../syntax/text.ts';
import type { FoundBody, Source } from './candidate.ts';
import { type Finding, showsSameBody } from './findings.ts';
import { findingsIn } from './loose-body.ts';

/** The first two keys of a JSON object. A line of a log may share one with a body, but hardly both. */
function firstKeys({ bytes }: Pick<PastedBody, 'bytes'>): string[] {
  const opening = toText(bytes.subarray(0, 400));
  return (/^\s*\{/.test(opening) && opening.match(/"[^"]+"(?=:)/g)?.slice(0, 2)) || [];
}

/** Where the gaps around a request show another body: one that is called a body, or that opens like this one. */
export function unreadBodyAt(source: Source, gaps: Range[], body: PastedBody): number | undefined {
  for (const { start, end } of gaps) {
    const gap = source.text.slice(start, end);
    if (!gap.trim()) continue;
    const keys = firstKeys(body);
    // Most gaps hold neither, and are not worth reading.
    const suspects = [gap.search(/body/i), keys[0] ? gap.indexOf(keys[0]) : -1].filter((at) => at >= 0);
    if (suspects.length === 0) continue;

    const isAlike = (other: FoundBody) => keys.length > 0 && firstKeys(other).join() === keys.join();
    const isAnother = ({ name, weakness, bodies: [other] }: Finding) =>
      other && !weakness && (/body/i.test(name) || isAlike(other)) && !showsSameBody(other, body);
    const region = { start: start + lineStart(gap, Math.min(...suspects)), end };
    const found = findingsIn(source, region, { headers: [] }).find(isAnother);
    if (found) return found.start;
  }
  return undefined;
}
