import { attempt } from 'es-toolkit/util';

/** Whether a pattern of Ruby's matches. One that JavaScript cannot read matches nothing, so that it shows nothing. */
export function matchesRuby(text: string, pattern: string): boolean {
  const source = pattern.replaceAll('(?i)', '').replaceAll('\\A', '^').replace(/\\z/gi, '$');
  return attempt(() => new RegExp(source, pattern.includes('(?i)') ? 'i' : '').test(text))[1] ?? false;
}
