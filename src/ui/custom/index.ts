// What the playground loads for a scheme of the person's own.
export { CustomScheme } from './CustomScheme.tsx';
export { DesignReview } from './DesignReview.tsx';
export { readForm } from './file.ts';
export { customOf } from './form.ts';
