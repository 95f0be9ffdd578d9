import { loadProject } from '../../src/project/project.ts';
import { Addresses } from '../../src/site/model/addresses.ts';
import { siteOf } from '../../src/site/site.ts';
import { folderWith } from '../helpers/scratch.ts';

export const openSite = (files, copyOf?) =>
  siteOf(loadProject(folderWith(files, copyOf)), new Addresses('https://example.org', '/lab'), true);
