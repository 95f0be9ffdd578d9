import { fold } from '../../text/fold.ts';
import { type RichText, tidy, toPlain } from '../../text/rich-text.ts';

export function withSubtitle(title: RichText, subtitle: RichText): RichText {
  if (subtitle.length === 0) return title;
  const [main, rest] = [toPlain(title), toPlain(subtitle)];
  if (!main || fold(main).endsWith(fold(rest))) return title;
  return tidy([...title, /[:?!.]$/.test(main) ? ' ' : ': ', ...subtitle]);
}
