/** A list is split on semicolons, or on commas where it has none. */
export function splitKeywords(text: string | undefined): string[] {
  if (!text) return [];
  return text
    .split(text.includes(';') ? ';' : ',')
    .map((keyword) => keyword.trim())
    .filter(Boolean);
}
