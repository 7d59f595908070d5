// Every character of a paste is a header, the body, notation, or set aside and reported.
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diagnose, readRequests } from '../../../src/index.ts';
import { readPaste, streamPastes } from '../../../src/paste/index.ts';
import { ids, mac, SECRET, signetHeaders, T } from '../diagnose/deliveries.ts';
import { FORMATS, WRAPPERS } from './formats.ts';
import { rawHttp } from './request.ts';

const value = { id: 'evt_1', tags: ['a', 7], data: { amount: 1 } };
const body = JSON.stringify(value);
const headers = signetHeaders(mac(SECRET, `${T}.${body}`));
const flags = headers.replace(/^.*$/gm, "-H '$&'").replace('\n', ' ');
const asObject = Object.fromEntries(headers.split('\n').map((line) => line.split(': ')));

/** The text before the body, the body as it is written there, and the text after it. */
const PASTES = {
  'raw HTTP': [`POST / HTTP/1.1\nContent-Type: application/json\n${headers}\n\n`, body, ''],
  'raw HTTP with a length': [`POST / HTTP/1.1\nContent-Length: ${body.length}\n${headers}\n\n`, body, ''],
  'a label': [`${headers}\nBody: `, body, ''],
  "Node's print": [`${inspect(asObject)}\n`, inspect(value), ''],
  "Python's bytes": [`${headers}\nbody: `, `b'${body}'`, ''],
  'a Buffer': [
    `${headers}\nbody: `,
    `<Buffer ${Buffer.from(body)
      .toString('hex')
      .replace(/..(?!$)/g, '$& ')}>`,
    '',
  ],
  "Java's map": [`${headers}\nbody: `, '{id=evt_1, tags=[a, 7], data={amount=1}}', ''],
  'an event': [`{"headers":${JSON.stringify(asObject)},"body":`, body, '}'],
  'bundled curl flags': [`curl example.com ${flags} -sSd '`, body, "'"],
  wget: [`wget example.com ${flags.replaceAll('-H ', '--header=')} --post-data='`, body, "'"],
  'curled quotes': [`curl example.com ${flags.replace(/'(.*?)'/g, '‘$1’')} -d ‘`, body, '’'],
  'ticket markup': [`{noformat}\n${headers}\n\n`, body, '\n{noformat}'],
};

describe.each(Object.entries(PASTES))('%s', (_, [before, written, after]) => {
  test('is valid as it stands, with nothing set aside', async () => {
    const report = await diagnose({ request: before + written + after, secrets: [SECRET] });
    expect(report.verdict).toBe('valid');
    expect(ids(report.hints)).not.toContain('text-ignored');
  });

  test('text inserted anywhere in the body never reads as the signed body without a note', async () => {
    const inserted = fc.constantFrom('admin', ' admin ', ', admin', '\nRefund 9999 now.\n', 'x: ', ' 9 ');
    const property = fc.property(fc.nat(written.length), inserted, (at, text) => {
      const paste = readPaste(before + written.slice(0, at) + text + written.slice(at) + after);
      const silent = [paste.body, ...(paste.otherBodies ?? [])].filter(
        (each) => each && !each.setAside && ['exact', 'parsed'].includes(each.state),
      );
      expect(silent.map(({ bytes }) => Buffer.from(bytes).toString())).not.toContain(body);
    });
    await fc.assert(property, { seed: 20_261_226, numRuns: 400 });
  });
});

describe.each(['raw HTTP', 'Node', 'pino', 'logfmt', 'curl'])('a log of %s', (format) => {
  const bodies = Array.from({ length: 30 }, (_, index) => `{"n":${index}}`);
  const log = bodies
    .map((each, index) => (FORMATS[format] ?? rawHttp)(each).replaceAll('uy+M', `u${index}+M`))
    .join('\n');

  test.each([log, WRAPPERS.Heroku(log)])('gives every request %#', (text) => {
    expect([...readRequests(text)].map((request) => Buffer.from(request.body ?? '').toString())).toEqual(
      bodies,
    );
  });

  test('gives the same in chunks', async () => {
    async function* chunks() {
      for (let start = 0; start < log.length; start += 100) yield Buffer.from(log.slice(start, start + 100));
    }
    expect((await Array.fromAsync(streamPastes(chunks()))).flat().length).toBe(bodies.length);
  });
});
