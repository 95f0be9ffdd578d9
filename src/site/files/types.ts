export type Contents = string | Uint8Array;

/** A file's path in the site, and how to make it. */
export type FileEntry = [path: string, make: () => Contents | Promise<Contents>];
