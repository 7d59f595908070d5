/** "a, b and c". A search describes thousands of tries, and `Intl.ListFormat` costs as much as each one's hash. */
export function listOf(items: Iterable<string>): string {
  const all = [...items];
  return all.length < 2 ? all.join() : `${all.slice(0, -1).join(', ')} and ${all.at(-1)}`;
}

export const countOf = (count: number, noun: string) =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

/** A little of the person's own text, for a message. */
export const excerpt = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Text as part of a regular expression. Node 20 has no `RegExp.escape`. */
export const asPattern = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
