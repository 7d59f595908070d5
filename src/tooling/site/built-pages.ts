import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fromHtml } from 'hast-util-from-html';

type Tree = ReturnType<typeof fromHtml>;

export type Element = Extract<Tree['children'][number], { type: 'element' }>;

export interface BuiltPage {
  file: string;
  /** Such as `/schemes/signet/`, without the base path. */
  route: string;
  html: string;
  tree: Tree;
  /** All of them, in order. Running a selector over every whole page takes a second. */
  elements: Element[];
}

export const routeOf = (path: string) => `/${path.replaceAll(sep, '/').replace(/(?<=^|\/)index\.html$/, '')}`;

export const findPages = (folder: string) => globSync('**/*.html', { cwd: folder }).sort();

function elementsIn({ children }: Tree | Element, found: Element[] = []): Element[] {
  for (const child of children) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

export function readPages(folder: string): BuiltPage[] {
  return findPages(folder).map((path) => {
    const file = join(folder, path);
    const html = readFileSync(file, 'utf8');
    const tree = fromHtml(html);
    return { file, route: routeOf(path), html, tree, elements: elementsIn(tree) };
  });
}

export const withTag = ({ elements }: BuiltPage, name: string) =>
  elements.filter(({ tagName }) => tagName === name);
