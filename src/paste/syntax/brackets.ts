/** Where the bracket that opens at a position closes, if quotes are JSON's, and how many marks lie on the way. */
export function scanBrackets(source: string, start: number) {
  let [end, depth, marks, inString] = [start, 0, 0, false];
  do {
    const character = source.charAt(end++);
    if (character === '\\') end++;
    else if (character === '"') inString = !inString;
    else if (!inString && '{[]},'.includes(character)) {
      marks++;
      depth += Number('{['.includes(character)) - Number(']}'.includes(character));
    }
  } while (depth > 0 && end < source.length);
  return { end, marks, isClosed: depth === 0 };
}

/** How many levels of a print a line opens: braces, even inside strings, and PHP's brackets on lines of their own. */
export const openLevels = (line: string) =>
  line.split(/\{|^ *(?:array )?\($/).length - line.split(/\}|^ *\),?$/).length;
