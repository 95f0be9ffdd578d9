import { range } from 'es-toolkit/math';
import { type TitleForm, titleFormOf } from '../../catalog/merge/title-form.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import type { Line } from './first-page.ts';

/** Some lines that are set as a title would be. */
export interface Heading {
  title: TitleForm;
  lines: Line[];
  /** The lines that come next, where the authors should be. */
  below: Line[];
  /** Nothing sets the next line apart, so it may be more of the title. */
  runsOn: boolean;
}

const MOST_LINES = 6;
const MOST_STARTS = 12;
/** A journal's name or a section's label can be larger than the title, but a sentence cannot. */
const MOST_WORDS_IN_LARGER_TYPE = 12;
/** In a typescript, where all is of one size, only a running head or a stamp comes before the title. */
const MOST_LINES_BEFORE = 2;
const FOOTNOTE_MARK = /(?<=\p{Ll})\d$/u;
/** A running head, an identifier or a label, which no title runs into. */
const NOT_A_TITLE = anyOf(
  /\d{4}|^(?:abstract|running head)\b|\.$/,
  /^(?:by|editorial|letter|review|(?:(?:research|original|review|brief) )?(?:article|paper|report))$/,
);

const wordsIn = (lines: Line[]): number => lines.flatMap(({ text }) => text.match(/\p{L}{2,}/gu) ?? []).length;

/** Every run of lines that may be the page's title. A title that the page only cites is in none. */
export function headingsOf(all: Line[]): Heading[] {
  const lines = withScriptsInline(withoutLineNumbers(all).filter(({ text, size }) => size > 0 && /\p{L}/u.test(text)));
  const bodySize =
    sortBy(
      groupBy(lines, ({ size }) => size),
      ([, alike]) => -wordsIn(alike),
    )[0]?.[0] ?? 0;
  const standsOut = (line: Line): boolean => {
    const larger = lines.filter(({ size }) => size > line.size * 1.1);
    if (line.size > bodySize * 1.1) return wordsIn(larger) <= MOST_WORDS_IN_LARGER_TYPE;
    const before = lines.filter(({ size, height }) => size >= line.size && height > line.height);
    return wordsIn(larger) <= 2 && before.length <= MOST_LINES_BEFORE;
  };
  const starts = lines.flatMap((line, at) => (!areJoined(lines[at - 1], line) && standsOut(line) ? [at] : []));
  return starts.slice(0, MOST_STARTS).flatMap((from) =>
    range(from + 1, Math.min(from + MOST_LINES, lines.length) + 1).map((to) => {
      const run = lines.slice(from, to);
      const text = run.map((line) => line.text).join(' ');
      return {
        title: titleFormOf(text.replace(FOOTNOTE_MARK, '')),
        lines: run,
        below: lines.slice(to, to + 3),
        runsOn: areJoined(lines[to - 1], lines[to]),
      };
    }),
  );
}

/** Whether one line reads on into the next. */
function areJoined(upper: Line | undefined, lower: Line | undefined): boolean {
  if (!upper || !lower || Math.abs(upper.size - lower.size) > 0.3) return false;
  const drop = upper.height - lower.height;
  return drop >= 0 && drop < upper.size * 2.5 && ![upper, lower].some(({ text }) => NOT_A_TITLE.test(text));
}

/** PDFium starts a new line at a subscript or a superscript. */
function withScriptsInline(pieces: Line[]): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && Math.abs(last.height - piece.height) < Math.min(last.size / 2, piece.size))
      last.text += ` ${piece.text}`;
    else lines.push({ ...piece });
  }
  return lines;
}

/** A manuscript for review has a number beside each line. */
function withoutLineNumbers(lines: Line[]): Line[] {
  const pattern = [/^\d+ /, / \d+$/].find(
    (each) => lines.filter(({ text }) => each.test(text)).length > lines.length / 2,
  );
  return pattern && lines.length > 5 ? lines.map((line) => ({ ...line, text: line.text.replace(pattern, '') })) : lines;
}
