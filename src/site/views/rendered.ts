/** The memory of Once.astro, whose own script runs anew for each use. */
export const rendered = new WeakMap<object, string>();
