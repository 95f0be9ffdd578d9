export function numeral(count: number): string {
  // Formatting is slow, and most counts need none.
  return count < 1000 ? String(count) : count.toLocaleString('en');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '');
  const lastSpace = cut.lastIndexOf(' ');
  return `${lastSpace > length / 2 ? cut.slice(0, lastSpace).replace(/[.,;:]$/, '') : cut}…`;
}

/** Source text inside a message: on one line, short, and in quotes. */
export function quote(text: string): string {
  return `"${shorten(text.replace(/\s+/g, ' ').trim(), 90)}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
