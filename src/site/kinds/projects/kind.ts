import { partition } from 'es-toolkit/array';
import { groupBy } from '../../../support/collections.ts';
import { fold } from '../../../text/fold.ts';
import type { Project, Site } from '../../collections/site.ts';
import { localFileEntries } from '../../files/local.ts';
import type { List } from '../../lists/list-page.ts';
import { authorTally, topicTally } from '../../lists/tallies.ts';
import { memberCard, projectCard } from '../../parts/cards.ts';
import { profileLink } from '../../parts/profile-link.ts';
import { sectionOf } from '../../parts/section.ts';
import type { ProjectsPage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';
import type { Kind } from '../kind.ts';
import { type ProjectData, projectEntries } from './entries.ts';

export function projectsPages(site: Site): PageEntry<ProjectsPage>[] {
  const { projects, t } = site;
  const describe = (): ProjectsPage => {
    const summary = t('projects.count', { count: projects.length });
    const { title, description = t('list.description', { title, summary }), body } = sectionOf('projects', site);
    const [past, current] = partition(projects, ({ isFinished }) => isFinished);
    const groups = [
      ...Array.from(groupBy(current, ({ group }) => fold(group ?? '')).values(), (own) => ({
        title: own[0]?.group ?? t('projects.current'),
        own,
      })),
      { title: t('projects.past'), own: past },
    ].map(({ title, own }) => ({ title, cards: own.map((project) => projectCard(project, site)) }));
    return {
      kind: 'projects',
      head: { title, description },
      summary,
      body,
      groups: groups.filter(({ cards }) => cards.length > 0),
    };
  };
  return projects.length > 0 ? [{ path: '/projects/', describe }] : [];
}

function projectList(project: Project, site: Site): List {
  const { works, figure, funder, grant, people } = project;
  const { t } = site;
  const facts = { [t('project.funder')]: funder, [t('project.grant')]: grant.join(', ') };
  return {
    ...project,
    // Its query can lose any paper to a new file.
    mostWorks: site.settings.mostWorks,
    offers: ['bibtex', 'feed', 'embed'],
    details: () => ({
      head: { image: figure?.src },
      eyebrow: site.link(sectionOf('projects', site).title, '/projects/'),
      lead: project.summary,
      profile: {
        role: projectCard(project, site).years,
        links: Object.entries(project.links).map(profileLink),
        spellings: [],
      },
      picture: figure,
      body: project.bodyFile,
      people: people.map((person) => memberCard(person, site)),
      facts: Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : [])),
      tallies: [topicTally(works, site), ...(people.length > 0 ? [] : [authorTally(works, site)])],
    }),
  };
}

export const projects: Kind<ProjectData> = {
  entries: projectEntries,
  routes: [['projects/[...path]', 'projects/projects.astro']],
  pages: projectsPages,
  lists: (site) => site.projects.map((project) => projectList(project, site)),
  files: (site) => site.projects.flatMap(({ path, files }) => localFileEntries(path, files, site.settings.root)),
};
