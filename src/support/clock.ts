/** A reproducible build gives its date in SOURCE_DATE_EPOCH. */
export const now = (): Date => new Date(Number(process.env.SOURCE_DATE_EPOCH) * 1000 || Date.now());

export const thisYear = (): number => now().getUTCFullYear();
