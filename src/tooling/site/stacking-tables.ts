// A table that is too wide for a phone is shown there as a list: each row is a block, and each cell
// carries its column's heading. This marks such tables, wherever they came from; tables.css draws them.
import { select, selectAll } from 'hast-util-select';
import { type BuiltPage, type Element, withTag } from './built-pages.ts';

// Widths are counted in characters.
const PHONE_WIDTH = 44;
const CELL_PADDING = 4;
/** In a narrower column, sentences break after almost every word. */
const READABLE_WIDTH = 24;

function textOf(node: Element['children'][number]): string {
  if (node.type === 'element') return node.children.map(textOf).join('');
  return node.type === 'text' ? node.value : '';
}

function widthNeeded(cell: Element | undefined): number {
  const words = cell ? textOf(cell).trim().split(/\s+/) : [];
  const wrapped = Math.min(words.join(' ').length, READABLE_WIDTH);
  return Math.max(wrapped, ...words.map((word) => word.length)) + CELL_PADDING;
}

function fitsPhone(rows: Element[][]): boolean {
  const columns = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => widthNeeded(row[column]))),
  );
  return columns.reduce((sum, width) => sum + width, 0) <= PHONE_WIDTH;
}

/** An attribute, and the place in the page's HTML just after its element's name. */
const insertion = ({ position, tagName }: Element, attribute: string) => ({
  at: (position?.start.offset ?? 0) + `<${tagName}`.length,
  attribute,
});

function insertionsFor(table: Element) {
  const rows = selectAll('tr', table).map((row) => selectAll('th, td', row));
  if (fitsPhone(rows)) return [];
  const headings = selectAll('thead th', table).map((heading) =>
    textOf(heading).trim().replaceAll('&', '&amp;').replaceAll('"', '&quot;'),
  );
  const labels = rows.flatMap((cells) =>
    cells.flatMap((cell, column) =>
      cell.tagName === 'td' && headings[column] ? insertion(cell, `data-label="${headings[column]}"`) : [],
    ),
  );
  return [insertion(table, 'data-stacks'), ...labels];
}

/** Gives the page's HTML with `data-stacks` on each wide table, and `data-label` on that table's cells. */
export function markWideTables(page: BuiltPage): string {
  // A tool redraws its own tables, which would lose the marks. Stacking needs column headings.
  const inTools = new Set(withTag(page, 'astro-island').flatMap((island) => selectAll('table', island)));
  return withTag(page, 'table')
    .filter((table) => !inTools.has(table) && select('thead', table))
    .flatMap(insertionsFor)
    .reduceRight(
      (marked, { at, attribute }) => `${marked.slice(0, at)} ${attribute}${marked.slice(at)}`,
      page.html,
    );
}
