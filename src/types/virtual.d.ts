// Modules that site/integration/vite-plugin.ts makes.
declare module 'virtual:offprint/bodies' {
  const bodies: Record<string, () => Promise<Pick<import('astro').MDXInstance<object>, 'Content'>>>;
  export default bodies;
}

declare module 'virtual:offprint/theme' {
  /** The address of each stylesheet in content/theme/. */
  const stylesheets: string[];
  export default stylesheets;
}
