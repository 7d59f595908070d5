// Replacing `RegExp.prototype.exec` slows every pattern for the rest of the process.
import { expect, test, vi } from 'vitest';
import { readPaste } from '../../../src/paste/index.ts';
import { HEADERS, LINES } from './request.ts';

/** How many characters the readers searched, copied or encoded. Regular expressions and strings do nearly all their work. */
function workToRead(text: string): number {
  let work = 0;
  const [exec, slice] = [RegExp.prototype.exec, String.prototype.slice];
  const spies = [
    vi.spyOn(RegExp.prototype, 'exec').mockImplementation(function (subject) {
      const from = this.global || this.sticky ? this.lastIndex : 0;
      const match = exec.call(this, subject);
      work += 1 + (match ? match.index + match[0].length - from : this.sticky ? 0 : subject.length - from);
      return match;
    }),
    vi.spyOn(String.prototype, 'slice').mockImplementation(function (start, end) {
      const piece = slice.call(this, start, end);
      work += 1 + piece.length;
      return piece;
    }),
  ];
  readPaste(text);
  for (const spy of spies) spy.mockRestore();
  return work;
}

test.each(['[', '"', "'", '`', '\\', ' ', '\n', '```\n', 'a:', ' folded\n'])(
  'the work to read a run of %j grows no faster than the run',
  (unit) => {
    for (const start of [`${LINES}\n`, `${JSON.stringify(HEADERS)}\nBody: `]) {
      for (const around of [(run) => start + run, (run) => `${run}\n${start}`]) {
        const [short, long] = [1000, 4000].map((count) => workToRead(around(unit.repeat(count))));
        expect(long).toBeLessThan(short * 6);
      }
    }
  },
);
