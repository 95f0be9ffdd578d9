/** One pattern that matches what any of these does, in either case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  const flags = patterns.some(({ unicode }) => unicode) ? 'iu' : 'i';
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}
