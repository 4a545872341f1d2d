/** The library as users get it: from dist/, with the types of its source. */
export const LIBRARY = new URL('../dist/index.js', import.meta.url).href;
export const { loadModel, openInsights, suggestFacets, train }: typeof import('../shared/index.ts') = await import(
  LIBRARY
);
