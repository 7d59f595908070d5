// A built page as plain Markdown. It starts from the HTML, so all that components generate is in it.
import { selectAll } from 'hast-util-select';
import { defaultHandlers, type Handle, toMdast } from 'hast-util-to-mdast';
import { toString as textOf } from 'hast-util-to-string';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type BuiltPage, type Element, withTag } from './built-pages.ts';

type Paragraph = Extract<ReturnType<Handle>, { type: 'paragraph' }>;

/** Parts that mean nothing away from a browser. */
const LEFT_OUT = [
  'button',
  'select',
  'input[type="file"]',
  '[aria-hidden="true"]',
  '.sl-anchor-link',
  '.tablist-wrapper',
  'astro-island :is(.hs-help, .hs-legend)',
  '[data-markdown-ignore]',
].join();

/** Parts that only a style puts on a line of their own. Without a mark, their words would run into those before. */
const OWN_LINE = 'figcaption small, [data-directory] small, .sl-link-card .description';

const codeBlock = (value: string, lang?: unknown) =>
  ({ type: 'code', value, lang: typeof lang === 'string' ? lang : null }) as const;

const strongLine = (value: string): Paragraph => ({
  type: 'paragraph',
  children: [{ type: 'strong', children: [{ type: 'text', value }] }],
});

/** Expressive Code gives each line a block of its own. An empty line holds a line feed. */
function codeOf(pre: Element): string {
  const lines = selectAll('.ec-line .code', pre);
  if (lines.length === 0) return textOf(pre);
  return lines.map((line) => textOf(line).replace(/^\n$/, '')).join('\n');
}

function handlersFor(address: string, origin: string): Record<string, Handle> {
  const caption: Handle = (_, node) => strongLine(textOf(node).trim());
  return {
    pre: (_, node) => codeBlock(textOf(node), node.properties.dataLanguage),
    textarea: (_, node) => codeBlock(textOf(node)),
    input: (_, node) => codeBlock(String(node.properties.value ?? '')),
    a(state, node) {
      const link = defaultHandlers.a(state, node);
      return link.url.startsWith('/') ? { ...link, url: origin + link.url } : link;
    },
    label: caption,
    summary: caption,
    div(state, node) {
      const tab = node.properties.role === 'tabpanel' && String(node.properties.ariaLabelledBy);
      const label = tab && state.elementById.get(tab);
      const content = defaultHandlers.div(state, node);
      return label ? [strongLine(textOf(label).trim()), ...content] : content;
    },
    // An island that waits for a touch is an example, complete in the HTML. The others are tools.
    'astro-island': (state, node) =>
      node.properties.client === 'touch'
        ? state.toFlow(state.all(node))
        : {
            type: 'paragraph',
            children: [
              {
                type: 'link',
                url: address,
                children: [{ type: 'text', value: 'Open this tool in a browser.' }],
              },
            ],
          },
  };
}

const hasClass = ({ properties: { className } }: Element, name: string) =>
  Array.isArray(className) && className.includes(name);

/** The page's own content, stripped down to what Markdown can hold. */
function contentOf(page: BuiltPage): BuiltPage['tree'] {
  // Only inside a `pre` are line breaks kept.
  for (const output of withTag(page, 'output')) output.tagName = 'pre';
  // The byte view names each line feed before it breaks the line. As plain text, the name would pass for two bytes.
  for (const mark of page.elements)
    if (hasClass(mark, 'hs-mark') && textOf(mark) === 'LF') mark.children = [];
  // Early, because highlighted code is most of a page's elements.
  for (const pre of withTag(page, 'pre')) pre.children = [{ type: 'text', value: codeOf(pre) }];

  const children = withTag(page, 'main').flatMap((main) => selectAll('h1, .sl-markdown-content', main));
  const content = { type: 'root' as const, children };
  for (const element of selectAll(LEFT_OUT, content)) {
    element.properties.dataMdast = 'ignore';
  }
  for (const line of selectAll('td div + div', content)) line.children.unshift({ type: 'text', value: '; ' });
  for (const line of selectAll(OWN_LINE, content)) line.children.unshift({ type: 'text', value: ' — ' });
  return content;
}

/** Changes the page's tree, but no link or id. `origin` goes in front of each link from the site's root. */
export function pageMarkdown(page: BuiltPage, base: string, origin: string): string {
  const mdast = toMdast(contentOf(page), {
    handlers: handlersFor(origin + base + page.route.slice(1), origin),
    nodeHandlers: { comment: () => undefined },
  });
  return toMarkdown(mdast, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
}
