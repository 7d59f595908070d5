import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:touch'?: boolean;
    'client:eager'?: boolean;
  }
}

const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export const clientDirectives: AstroIntegration = {
  name: 'client-directives',
  hooks: {
    'astro:config:setup'({ addClientDirective }) {
      addClientDirective({ name: 'touch', entrypoint: pathOf('when-touched.ts') });
      addClientDirective({ name: 'eager', entrypoint: pathOf('eager.ts') });
    },
  },
};
