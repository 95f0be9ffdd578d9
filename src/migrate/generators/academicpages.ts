import { has, textAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { dataMenu } from '../jekyll/menus.ts';
import type { Theme } from '../jekyll/theme.ts';
import { asData } from '../reading/entries.ts';
import { plainAt } from '../reading/html.ts';
import { headsPeople, startsWithName } from '../reading/vocabulary.ts';

export const academicPages: Theme = {
  menu: dataMenu,
  profiles: ({ config }, home) => (home.author_profile === true ? asData(config.author) : {}),
  folders: ['/images', '/files'],
  includes: table({ base_path: () => '', toc: () => '' }),
  standIns: table({ '_includes/archive-single': '{{ post }}' }),
  owner({ config }) {
    const name =
      textAt(config, 'author.name', ...(has(config.author, 'avatar') ? ['name'] : []))?.replace(
        /\s*<br\W*>\s*/g,
        ' ',
      ) ?? '';
    const bio = plainAt(config, 'author.bio') ?? '';
    const isRole =
      bio.length < 100 &&
      headsPeople(bio.split(/[,@|]| at /)[0] ?? '') &&
      !/\b(?:is|am|I'm)\b|\]\(|<a/.test(textAt(config, 'author.bio') ?? '');
    return startsWithName(name)
      ? { ...asData(config.author), name, ...(isRole && { role: bio, bio: undefined }) }
      : undefined;
  },
};
