import { slugOf } from '../../../catalog/model.ts';
import type { DateParts } from '../../../formats/record.ts';
import { shorten } from '../../../support/phrases.ts';
import { bodyFileOf, type EntryMaker, type PageData, pageData } from '../../collections/entry.ts';
import { type LocalFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

/** The data of an entry of `news`. Its id is the name of its file. */
export interface NewsData extends PageData {
  /** A post has a page of its own. A short item is shown whole in lists, and its title is how it starts. */
  isPost: boolean;
  date?: DateParts;
  summary?: string;
  /** Its body, as plain text. */
  text: string;
  /** The ids of the publications and people that it is about. */
  works: string[];
  people: string[];
  /** Those of the people who wrote it. */
  authors: string[];
  figure?: Picture;
  thumbnail?: Picture;
  files: LocalFile[];
}

export const newsEntries: EntryMaker<NewsData> = (source) =>
  source.newsItems.map(({ declared, path, text, works, people, authors }, order) => {
    const { slug, title, date, summary, image, imageAlt = '' } = declared;
    return {
      id: slug,
      data: {
        ...pageData({ path, title: title ?? shorten(summary ?? (text || slug), 80) }, order, source),
        ...picturesOf(image, ['figure', 'thumbnail'], path, imageAlt, source),
        ...{ date, summary, text },
        isPost: title !== undefined,
        works: works.map(slugOf),
        people: people.map(slugOf),
        authors: authors.map(slugOf),
        bodyFile: bodyFileOf(declared),
      },
    };
  });
