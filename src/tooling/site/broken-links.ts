import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { BuiltPage } from './built-pages.ts';

// Only for resolving relative links: it is never fetched.
const ORIGIN = 'https://site.invalid';

const idsOf = ({ elements }: BuiltPage) => new Set(elements.map(({ properties }) => properties.id));

const linksOf = ({ elements }: BuiltPage) =>
  new Set(elements.flatMap(({ properties }) => properties.href ?? properties.src ?? []).map(String));

/** One line for each link to a page, file or anchor that the build does not hold. */
export function findBrokenLinks(folder: string, base: string, pages: BuiltPage[]): string[] {
  const idsByRoute = new Map(pages.map((page) => [page.route, idsOf(page)]));

  function faultOf(url: URL): string | undefined {
    if (url.origin !== ORIGIN) return undefined;
    if (!url.pathname.startsWith(base)) return `is outside the base path ${base}`;
    const route = decodeURIComponent(url.pathname.slice(base.length - 1));
    const ids = idsByRoute.get(route);
    if (ids) {
      const anchor = decodeURIComponent(url.hash.slice(1));
      return anchor && !ids.has(anchor) ? 'names an anchor that the page does not have' : undefined;
    }
    if (idsByRoute.has(`${route}/`)) return 'needs a trailing slash';
    return statSync(join(folder, route), { throwIfNoEntry: false })?.isFile() ? undefined : 'does not exist';
  }

  return pages.flatMap((page) =>
    [...linksOf(page)].flatMap((link) => {
      const fault = faultOf(new URL(link, ORIGIN + base + page.route.slice(1)));
      return fault ? [`${page.route} links to ${link}, which ${fault}.`] : [];
    }),
  );
}
