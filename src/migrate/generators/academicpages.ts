import { textAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { dataMenu } from '../jekyll/menus.ts';
import type { Theme } from '../jekyll/theme.ts';
import { asData } from '../reading/entries.ts';
import { isPersonalName } from '../reading/vocabulary.ts';

export const academicPages: Theme = {
  menu: dataMenu,
  profiles: ({ config }, home) => (home.author_profile === true ? asData(config.author) : {}),
  folders: ['/images', '/files'],
  includes: table({ base_path: () => '', toc: () => '' }),
  standIns: table({ '_includes/archive-single': '{{ post }}' }),
  owner({ config }) {
    const name = textAt(config, 'author.name')?.replace(/\s*<br\W*>\s*/g, ' ') ?? '';
    return isPersonalName(name.replace(/,.*/, '')) ? { ...asData(config.author), name } : undefined;
  },
};
