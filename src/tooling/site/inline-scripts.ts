// Astro leaves an `is:inline` script as it was written, with its comments, and every page carries a dozen.
import { matches } from 'hast-util-select';
import { minifySync } from 'rolldown/utils';
import { type BuiltPage, withTag } from './built-pages.ts';

const minified = new Map<string, string>();

function minify(code: string): string {
  const short = minified.get(code) ?? minifySync('inline.js', code, { compress: false, mangle: false }).code;
  minified.set(code, short);
  return short || code;
}

/** Each inline script as Astro wrote it, and as it is served. */
export const inlineScripts = (page: BuiltPage) =>
  withTag(page, 'script')
    .filter((script) => !matches('[src], [type$="json"]', script))
    .map(({ children: [code] }) => (code?.type === 'text' ? code.value : ''))
    .map((written) => ({ written, served: minify(written) }));

export const withServedScripts = (page: BuiltPage): string =>
  inlineScripts(page).reduce(
    (html, { written, served }) => html.replace(`>${written}</script>`, () => `>${served}</script>`),
    page.html,
  );
