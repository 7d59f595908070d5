import { posix } from 'node:path';
import { satteri } from '@astrojs/markdown-satteri';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { publisher } from './src/senders/publisher.ts';
import { clientDirectives } from './src/tooling/site/client-directives.ts';
import { finishSite } from './src/tooling/site/finish.ts';
import { linksUnderBase, scrollingTables } from './src/tooling/site/markdown.ts';
import { senderPlugins } from './src/tooling/site/sender-markdown.ts';
import { sidebar } from './src/tooling/site/sidebar.ts';

const site = process.env.HOOKSLEUTH_SITE || undefined;
const base = posix.join('/', process.env.HOOKSLEUTH_BASE ?? '', '/');
// Many shells set this for another app, and Astro would put it in place of the site's own base path.
delete process.env.BASE_URL;

// A sitemap needs the site's address. Taking its name keeps Starlight from adding one that only warns.
const noSitemap = { name: '@astrojs/sitemap', hooks: {} };

const plugins = publisher ? senderPlugins : { mdast: [], hast: [] };
const identity = publisher
  ? { title: `${publisher.name} webhooks`, description: `Verify and debug webhooks from ${publisher.name}.` }
  : {
      title: 'Hooksleuth',
      description: 'Learn, test and debug webhook signatures.',
      logo: { src: './public/favicon.svg' },
    };

export default defineConfig({
  site,
  base,
  outDir: 'dist/site',
  trailingSlash: 'always',
  // Once loaded, a page makes no request that the reader did not ask for.
  prefetch: false,
  markdown: {
    processor: satteri({
      mdastPlugins: plugins.mdast,
      hastPlugins: [...plugins.hast, linksUnderBase(base), scrollingTables],
    }),
  },
  vite: {
    // The parser's loader names `eval` in code that never runs here. Named directly, it keeps every name beside it from being shortened.
    define: { eval: 'globalThis.eval' },
    // Workers are inlined as strings, where the minifier cannot drop these comments.
    worker: { rolldownOptions: { output: { comments: { annotation: false } } } },
  },
  integrations: [
    !site && noSitemap,
    starlight({
      ...identity,
      locales: { root: { label: 'English', lang: 'en-GB' } },
      sidebar,
      // src/pages/404.astro takes its place.
      disable404Route: true,
      customCss: [
        './src/styles/tokens.css',
        './src/styles/frame.css',
        './src/styles/prose.css',
        './src/styles/embedded.css',
      ],
      components: {
        Head: './src/components/frame/Head.astro',
        Header: './src/components/frame/Header.astro',
        PageTitle: './src/components/frame/PageTitle.astro',
        Footer: './src/components/frame/Footer.astro',
      },
      expressiveCode: {
        defaultProps: { wrap: true, frame: 'code' },
        styleOverrides: {
          borderRadius: 'var(--hs-radius)',
          codeFontSize: 'var(--sl-text-code-sm)',
          codeLineHeight: '1.55',
          frames: { frameBoxShadowCssValue: 'none' },
        },
      },
    }),
    preact(),
    clientDirectives,
    finishSite(base, site),
  ],
});
