import { expect, test } from 'vitest';
import { readPaste } from '../../../src/paste/index.ts';
import { HEADERS } from './request.ts';

// What `npm run fuzz` has found, each cut down to its cause.

test('a key that is only a prefix names no header', () => {
  expect(readPaste("{'HTTP_': 'a', 'HTTP_SVIX_ID': 'b'}").headers).toEqual([['svix-id', 'b']]);
});

test('white space is trimmed from a value in a file that is not UTF-8', () => {
  const file = Buffer.concat([Buffer.from('svix-id: a\uFEFF\n\n'), Buffer.of(0xff)]);
  expect(readPaste(file).headers).toEqual([['svix-id', 'a']]);
});

// Each of these once needed minutes, and so met the guard against hangs.
test('brackets that open no PHP key are passed over', () => {
  const paste = readPaste(`${JSON.stringify(HEADERS)}\nBody: {"a": {${')['.repeat(2_000_000)}`);
  expect(paste.headers).toEqual(Object.entries(HEADERS));
});

test('a long list deep inside a print is not read again for each level', () => {
  const deep = `${'["a", '.repeat(500)}[${'0,'.repeat(50_000)}]${']'.repeat(500)}`;
  const paste = readPaste(`{"context": ${deep}, "headers": ${JSON.stringify(HEADERS)}}`);
  expect(paste.headers).toEqual(Object.entries(HEADERS));
});

test('a run of byte lists that never close is not scanned once for each', () => {
  const paste = readPaste(
    `{"context": [${'<Buffer z '.repeat(300_000)}], "headers": ${JSON.stringify(HEADERS)}}`,
  );
  expect(paste.headers).toEqual(Object.entries(HEADERS));
});

test('a string of many escapes that a carriage return ends is scanned once', () => {
  const paste = readPaste(`log('${'\\012'.repeat(60)}\r.\nsvix-id: b`);
  expect(paste.headers).toEqual([['svix-id', 'b']]);
});

test('a very long option of a command is read in one pass', () => {
  const paste = readPaste(`curl https://a.example -H${'a'.repeat(2_000_000)}. -H 'svix-id: b'`);
  expect(paste.headers).toContainEqual(['svix-id', 'b']);
});

test('fences that open inside each other without end do not overflow the stack', () => {
  const paste = readPaste(`svix-id: b\n${'> ```\n'.repeat(30_000)}`);
  expect(paste.headers).toEqual([['svix-id', 'b']]);
});

test('lines that end in a carriage return are each scanned once', () => {
  const request = JSON.stringify({ headers: HEADERS, body: '{}' });
  expect(readPaste(`${request}\n{${'|\r'.repeat(100_000)}}`).headers).toEqual(Object.entries(HEADERS));
});
