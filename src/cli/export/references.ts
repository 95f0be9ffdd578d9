import { type Catalog, isInGroup, type Work } from '../../catalog/model.ts';
import { LIST_FORMATS, type ListFormat } from '../../cite/lists/formats.ts';
import { arrange } from '../../cite/lists/groups.ts';
import { needsUnicodeEngine } from '../../cite/lists/latex/scripts.ts';
import { withReferences } from '../../cite/lists/reference-list.ts';
import { BUILT_IN_STYLES, faultOfStyle } from '../../cite/styles.ts';
import { loadDictionary } from '../../i18n/dictionary.ts';
import { languageOf } from '../../i18n/language.ts';
import { readText } from '../../project/files.ts';
import type { Project } from '../../project/project.ts';
import { settingsSchema } from '../../project/settings.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { allNamed } from './named.ts';
import type { ExportOptions } from './options.ts';

/** Files that belong to no site have a catalog alone. */
export type Exported = Partial<Project> & { catalog: Catalog };

/** Some works as a list of references, in the site's language. */
export async function writeReferences(
  format: ListFormat,
  works: Work[],
  { catalog, styleXml, settings = settingsSchema.parse({}) }: Exported,
  options: ExportOptions,
): Promise<string | Uint8Array> {
  if (options.groupBy === 'topic' && catalog.topics.length === 0)
    throw new Refusal('There are no topics to group by. A site has one for each file in content/topics/.');
  const { t, formatList } = languageOf(loadDictionary(settings.language, settings.words));
  const authors = allNamed('author', options.author, catalog.people);
  const topics = options.topic ? allNamed('topic', options.topic, catalog.topics) : catalog.topics;
  const hasMembers = catalog.people.some(isInGroup);
  const arranged = arrange(works, options, { t, topics });
  const style = options.style ? readStyle(options.style) : (styleXml ?? settings.citationStyle);
  const name = formatList(authors.map(({ title }) => title)) || settings.title;

  const write = await LIST_FORMATS[format]();
  const written = await write({
    title: [name, options.year]
      .flat()
      .filter(Boolean)
      .join(', ')
      .replace(/(?<=\d)-/g, '–'),
    language: settings.language,
    isRightToLeft: t('site.direction') === 'rtl',
    groups: withReferences(arranged, style, (person) => (hasMembers ? isInGroup(person) : authors.includes(person))),
  });
  if (format === 'latex' && needsUnicodeEngine(String(written)))
    console.error(
      'Compile it with xelatex or lualatex. pdflatex lacks some of its letters, and prints Latin ones for them.',
    );
  return written;
}

function readStyle(style: string): string {
  if (BUILT_IN_STYLES.includes(style)) return style;
  const xml = readText(style);
  const fault = faultOfStyle(xml);
  if (fault) throw new Refusal(`${style} ${fault}.`);
  return xml;
}
