const FENCE = /^ *```[^]*?^ *```|^ *~~~[^]*?^ *~~~/m;
const NO_PROSE = [/<!--[^]*?-->/, FENCE, /`[^`\n]+`/, /<(?:pre|code)\b[^]*?<\/(?:pre|code)>/];

type Change = (text: string) => string;

function outside(...kept: RegExp[]): (markup: string, change: Change) => string {
  const pattern = new RegExp(`(${kept.map(({ source }) => source).join('|')})`, 'm');
  return (markup, change) =>
    markup
      .split(pattern)
      .map((part, at) => (at % 2 ? part : change(part)))
      .join('');
}

/** Changes what lies between fenced blocks of code. */
export const outsideFences = outside(FENCE);
/** Changes what is neither code of any kind nor a comment. */
export const inProse = outside(...NO_PROSE);
