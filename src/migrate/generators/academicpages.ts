import { intersection } from 'es-toolkit/array';
import { has, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import { dataMenu } from '../jekyll/menus.ts';
import { parseTemplate } from '../jekyll/template.ts';
import type { Theme } from '../jekyll/theme.ts';
import { asData } from '../reading/entries.ts';
import { plainAt } from '../reading/markdown.ts';
import { isPersonalName, startsWithName } from '../reading/personal-names.ts';
import { sectionOfEntry } from '../reading/sections.ts';
import { headsPeople } from '../reading/vocabulary.ts';

/** One that depends on no other. */
const SIDEBAR_FIELD = /^author\.(\w+)(?: contains \S+)?$/;

export const academicPages: Theme = {
  menu: dataMenu,
  profiles: ({ config }, home) => (home.author_profile === true ? asData(config.author) : {}),
  folders: ['/images', '/files'],
  includes: table({ base_path: () => '', toc: () => '' }),
  standIns: table({ '_includes/archive-single': '{{ post }}' }),
  complete({ checkout, documents, variables }) {
    // A course shows only its year, so its day is often a filler.
    for (const { list, data } of documents)
      if (list === 'teaching') data.date = textAt(data, 'date')?.replace(/(?<=^\d{4})-.*/, '');
    // A member's page shows their record in authors.yml beside its text.
    const shown = parseTemplate(checkout.text('_includes/author-profile.html')).map(({ name, text }) =>
      name === 'if' || name === 'output' ? SIDEBAR_FIELD.exec(text)?.[1] : undefined,
    );
    const authors = asData(valueAt(variables, 'data.authors'));
    for (const { data } of documents.filter((each) => sectionOfEntry(each) === 'people')) {
      const record = data.author_profile === true ? asData(authors[textAt(data, 'author') ?? '']) : {};
      if (textAt(record, 'name') !== textAt(data, 'name', 'title')) continue;
      for (const [field, value] of Object.entries(record))
        if (field !== 'bio' && shown.includes(field)) data[field] ??= value;
    }
  },
  owner({ config }) {
    const own =
      textAt(config, 'author.name')
        ?.replace(/\s*<br\W*>\s*/g, ' ')
        .replace(/^(\p{sc=Han}{2,4}) (?=\p{sc=Latn})(.+)/u, '$2 ($1)') ?? '';
    // One word may be a nickname.
    const others =
      has(config.author, 'avatar') && !own.includes(' ')
        ? ['name', 'title'].map((key) => textAt(config, key) ?? '')
        : [];
    const isTheirs = (other: string): boolean => !own || intersection(wordsOf(own), wordsOf(other)).length > 0;
    const name = [own, ...others.filter(isTheirs)].find(startsWithName);
    const bio = plainAt(config, 'author.bio') ?? '';
    const isRole =
      bio.length < 100 &&
      headsPeople(bio.split(/[,@|]| at /)[0] ?? '') &&
      !/\b(?:is|am|I'm)\b|\]\(|<a/.test(textAt(config, 'author.bio') ?? '');
    // The site may bear the name under which they publish.
    const aliases = textsAt(config, 'name').filter(
      (other) =>
        other !== own && isPersonalName(other) && other[0] === own[0] && wordsOf(other).at(-1) === wordsOf(own).at(-1),
    );
    return name ? { ...asData(config.author), name, aliases, ...(isRole && { role: bio, bio: undefined }) } : undefined;
  },
};
