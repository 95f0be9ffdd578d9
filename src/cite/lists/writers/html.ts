import { escapeMarkup, toHtml } from '../../../text/to-html.ts';
import type { Group } from '../groups.ts';
import type { ListedReference, ReferenceList } from '../reference-list.ts';

const CSS = `body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.45 Georgia, serif }
li { margin-bottom: 0.6em; overflow-wrap: break-word }
.smallcaps { font-variant: small-caps }`;

function groupLines({ heading, entries }: Group<ListedReference>): string[] {
  const tag = entries[0]?.number ? 'ol' : 'ul';
  return [
    ...(heading ? [`<h2>${escapeMarkup(heading)}</h2>`] : []),
    `<${tag} dir="ltr">`,
    ...entries.map(({ number, reference }) => `<li${number ? ` value="${number}"` : ''}>${toHtml(reference)}</li>`),
    `</${tag}>`,
  ];
}

export function toHtmlPage({ title, language, isRightToLeft, groups }: ReferenceList): string {
  return `<!doctype html>
<html lang="${language}" dir="${isRightToLeft ? 'rtl' : 'ltr'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeMarkup(title)}</title>
<style>
${CSS}
</style>
<h1>${escapeMarkup(title)}</h1>
${groups.flatMap(groupLines).join('\n')}
</html>
`;
}
