import { pickBy } from 'es-toolkit/object';
import { upperFirst } from 'es-toolkit/string';
import { attempt } from 'es-toolkit/util';
import { listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import type { JekyllSite } from '../jekyll/site.ts';
import { descendantsOf, parseTemplate, templateFile } from '../jekyll/template.ts';
import { asData, type Data } from '../reading/entries.ts';
import { anchor } from '../reading/html.ts';
import { addToCv, post } from './al-folio-cv.ts';

// A CV in the format of JSON Resume, which the template draws with one include for each part.

/** They hold private contacts, and what others said. */
const PRIVATE_PARTS = ['basics', 'references'];
const TITLES = ['position', 'studyType', 'title', 'name', 'language'];
const PLACES = ['name', 'organization', 'institution', 'awarder', 'publisher', 'issuer', 'level', 'fluency'];

/** As an item of the template's other CV. */
function asPost(item: Data): Data {
  const title = textAt(item, ...TITLES);
  const [start, end, ...days] = ['startDate', 'endDate', 'date', 'releaseDate'].map(
    (field) => textAt(item, field)?.match(/\d{4}/)?.[0],
  );
  const institution = PLACES.map((field) => textAt(item, field)).find((text) => text && text !== title);
  return {
    title: title && anchor(textAt(item, 'url'), title),
    year: unique([start, end, ...days]).join('–') + (start && !end ? '–' : ''),
    institution,
    department: textAt(item, 'area'),
    location: [textAt(item, 'location')].find((place = '') => !institution?.includes(place)),
    description: ['summary', 'highlights', 'courses', 'keywords'].flatMap((field) => textsAt(item, field)),
  };
}

/** Of each item, only what its part's include prints. The other parts are reported. */
export function spellOutResume(file: string, site: JekyllSite): void {
  const { checkout, config } = site;
  // The plug-in allows comments, which a lenient reader would take for text.
  const [error, parsed] = attempt((): unknown => JSON.parse(checkout.text(file)));
  if (error) checkout.leave({ file }, 'cv');
  const resume = asData(parsed);
  // Without its comments.
  const templateOf = (name: string): string =>
    parseTemplate(checkout.text(templateFile(checkout, name)))
      .flatMap(descendantsOf)
      .map(({ text }) => text)
      .join(' ');
  const layout = templateOf('_layouts/cv');
  const listed = textsAt(config, 'jsonresume');
  const markups = Object.keys(resume).map((part) => {
    const include = templateOf(`_includes/resume/${part}`);
    const isDrawn = layout.includes(`resume/${part}.`) && (listed.length === 0 || listed.includes(part));
    if (!isDrawn || !include || PRIVATE_PARTS.includes(part)) {
      checkout.leave({ file }, 'cv', part);
      return '';
    }
    const shown = (item: unknown): Data => pickBy(asData(item), (_, field) => include.includes(`content.${field}`));
    const items = listAt(resume, part).map((item) => post(asPost(shown(item))));
    return items.length > 0 ? `<h2>${upperFirst(part)}</h2>${items.join('')}` : '';
  });
  addToCv(markups.join(''), site);
}
