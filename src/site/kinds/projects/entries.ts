import type { DeclaredProject } from '../../../catalog/declarations.ts';
import { slugOf } from '../../../catalog/model.ts';
import { thisYear } from '../../../support/clock.ts';
import { type BibliographyData, bibliographyData, bodyFileOf, type EntryMaker } from '../../collections/entry.ts';
import { type LocalFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

/** The data of an entry of `projects`. Its id is the name of its file. */
export interface ProjectData
  extends BibliographyData, Pick<DeclaredProject, 'summary' | 'group' | 'from' | 'to' | 'funder' | 'grant' | 'links'> {
  isFinished: boolean;
  /** Its body, as plain text. */
  text: string;
  /** Ids in `people`. */
  people: string[];
  figure?: Picture;
  card?: Picture;
  files: LocalFile[];
}

export const projectEntries: EntryMaker<ProjectData> = (source) =>
  source.catalog.projects.map((project, order) => {
    const {
      slug,
      file,
      summary,
      group,
      from,
      to,
      finished,
      funder,
      grant,
      links,
      image,
      imageAlt = '',
    } = project.declared;
    return {
      id: slug,
      data: {
        ...bibliographyData(project, order, source),
        ...picturesOf(image, ['figure', 'card'], project.path, imageAlt, source),
        ...{ summary, group, from, to, funder, grant, links },
        isFinished: finished ?? (to !== undefined && to < thisYear()),
        text: source.outlines.get(file)?.text ?? '',
        people: project.people.map(slugOf),
        bodyFile: bodyFileOf(project.declared),
      },
    };
  });
