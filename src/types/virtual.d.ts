// Modules that site/integration/vite-plugin.ts makes.

/** Imports each stylesheet in content/theme/. */
declare module 'virtual:offprint/theme';

declare module 'virtual:offprint/collections' {
  /** The name under which the site keeps each of Offprint's collections, unless it is empty. */
  const storedAs: Record<string, string | null>;
  export default storedAs;
}

/** The very module that the integration has, which Node runs as it is. */
declare module 'virtual:offprint/workers' {
  export const inWorker: typeof import('../site/workers/results.ts').inWorker;
}

declare module 'virtual:offprint/words' {
  /** Only the words that `wordsForScripts` keeps. */
  const dictionary: import('../i18n/dictionary.ts').Dictionary;
  export default dictionary;
}

declare module 'virtual:offprint/bulk' {
  export const made: typeof import('../site/standalone/bulk.ts').made;
}
