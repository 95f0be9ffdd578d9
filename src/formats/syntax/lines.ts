import sortedIndex from 'es-toolkit/compat/sortedIndex';

/** A stretch of a file that is in one format. */
export interface Part {
  text: string;
  /** The line of the file on which it starts. */
  line: number;
}

/** Finds the line of any offset in a text whose first line is `firstLine`. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  const breaks: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks.push(at);
  return (offset) => firstLine + sortedIndex(breaks, offset);
}

/** The offset of the next match of a global pattern, or the end of the text. */
export function nextMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}
