// How a query's values are typed. The search page reads its address by these too.

/** The first and last year of "2024", "2020-2024" or "2020-". */
export function yearsIn(range: string): [first: number, last: number] | undefined {
  const [, from, dash, to] = /^(\d{4})(?:([-–])(\d{4})?)?$/.exec(range) ?? [];
  return from ? [Number(from), Number(to ?? (dash ? Infinity : from))] : undefined;
}

export function flagIn(word: string): boolean | undefined {
  if (/^(?:true|yes|1|selected)$/i.test(word)) return true;
  return /^(?:false|no|0)$/i.test(word) ? false : undefined;
}
