/** A list is split on semicolons, or on commas where it has none. */
export function splitKeywords(text: string | undefined): string[] {
  return (text ?? '')
    .split(text?.includes(';') ? ';' : ',')
    .map((keyword) => keyword.trim())
    .filter(Boolean);
}
