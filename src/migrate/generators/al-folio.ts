import { posix } from 'node:path';
import { intersection } from 'es-toolkit/array';
import { omit, pickBy } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { listAt, textAt, valueAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Checkout } from '../checkout.ts';
import { fullName } from '../jekyll/jekyll.ts';
import type { JekyllSite } from '../jekyll/site.ts';
import { pageMenu } from '../jekyll/menus.ts';
import { keysCitedIn } from '../jekyll/scholar.ts';
import { descendantsOf, type Node, parseTemplate, templateFile } from '../jekyll/template.ts';
import { listing, type Theme } from '../jekyll/theme.ts';
import { layoutsOf, templateOf } from '../jekyll/walker.ts';
import { isDemo, isDemoAuthor } from '../reading/demo.ts';
import { asData, type Data, type Entry } from '../reading/entries.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { anchor, blocksOf, elementsIn, headingLevel, wordsIn } from '../reading/html.ts';
import { plainAt, toHtml } from '../reading/markdown.ts';
import { isPersonalName, nameOpening, startsWithName } from '../reading/personal-names.ts';
import { blocksIn, valueOf } from '../things/bibtex-entries.ts';
import { spellOutCv } from './al-folio-cv.ts';
import { spellOutResume } from './al-folio-resume.ts';

const ACCOUNT = /^(?:email|orcid_id|dblp_url|research_gate_profile|(?:youtube|facebook)_id|\w+_user(?:name|id))$/;

const SAMPLE_OWNER = /^(?:torvalds|alshedivat|jekyll|twbs|jquery|FortAwesome|mathjax|jpswalsh)(?:\/|$)/;
const SAMPLE_COAUTHOR = /^(?:adams|podolsky|rosen|bach|przibram|schr.dinger|lorentz|planck)$/i;
/** Labs save their own CV under its name too. */
const SAMPLE_PDF = { name: 'example_pdf.pdf', digest: '0b1d21bdc711' };
const SAMPLE_CV = /14th March 1879|"Albert Einstein"/;

const onGitHub = (path = ''): string =>
  path && !SAMPLE_OWNER.test(path) ? `<p>${anchor(`https://github.com/${path}`, escape(path))}</p>` : '';

/** The template's first versions put every page that has a title in the menu. */
function listsEveryPage({ templates }: JekyllSite): boolean {
  const header = withoutHidden(templates.get('_includes/header.html') ?? '');
  const [, page, loop = ''] = /\bfor (\w+) in site\.pages *-?%\}(.*?)endfor/s.exec(header) ?? [];
  const fields = loop.match(new RegExp(String.raw`(?<=\b${page}\.)\w+`, 'g')) ?? [];
  // It may only tell the home page, or the present one, from the rest.
  const compares = /(?:[=!]=|contains) *['"](?!\/(?:404\.html)?['"])/.test(loop);
  return !compares && fields.length > 0 && fields.every((field) => field === 'title' || field === 'url');
}

/** With no loop, and no include that may hold one. Pages that are not in it may still have `nav` set. */
function hasTypedMenu({ checkout }: JekyllSite): boolean {
  const header = checkout.text(templateFile(checkout, '_includes/header'));
  const mayLoop = ({ name, text }: Node): boolean =>
    name === 'for' || (name === 'include' && !/social|search/.test(text));
  return header !== '' && !parseTemplate(header).flatMap(descendantsOf).some(mayLoop);
}

export const alFolio: Theme = {
  menu(site, header) {
    const typed = header.filter(({ link }) => link.startsWith('/'));
    if (typed.length > 2 && hasTypedMenu(site)) return typed;
    const hasEveryPage = listsEveryPage(site);
    return [
      ...pageMenu(site, ({ data }) => data.nav ?? (hasEveryPage && data.title && data.permalink !== '/')),
      ...typed,
    ];
  },
  profiles: (site, home) => omit(accountsOn(home, site), ['email']),
  contact(site, home) {
    if (!showsAccounts(home, site)) return undefined;
    const note = textAt(site.config, 'contact_note') ?? '';
    // The template keeps the address from robots.
    const email = textAt(accountsOn(home, site), 'email')
      ?.replace(/.*@example\..*/, '')
      .replace('@', ' [at] ');
    return email && !note.includes(email.replace(/\W.*/, '')) ? `${note}</p><p>${email}` : note;
  },
  folders: ['/assets/pdf', '/assets/img/publication_preview', '/assets/img', '/assets/html'],
  includes: table({
    bib_search: () => '',
    pagination: () => '',
    repo: ({ repository }) => onGitHub(repository),
    repo_user: ({ username }) => onGitHub(username),
  }),
  standIns: table({
    '_layouts/page': '{{ page.description }}',
    '_layouts/about': `{{ page.subtitle }} {{ page.profile.more_info }}
      {% if page.news or page.announcements.enabled %}${listing('site.news')}{% endif %}
      {% if page.latest_posts.enabled %}${listing('site.posts')}{% endif %}
      {% if page.social %}{% endif %} {% include footer.liquid %}`,
    '_layouts/profiles': listing('page.profiles'),
    '_includes/footer': `{{ site.footer_text }}
      {% if site.impressum_path %}<p><a href="{{ site.impressum_path }}">Impressum</a></p>{% endif %}`,
    '_layouts/cv': '<a href="{{ page.cv_pdf }}">PDF</a>',
    '_layouts/course': '{{ page.description }} {{ page.instructor }} {{ page.term }} {{ page.location }}',
    '_includes/courses': listing('site.teachings'),
    '_includes/latest_posts': listing('site.posts'),
    '_includes/news': listing('site.news'),
    '_includes/projects': '{{ project }}',
    '_includes/projects_horizontal': '{{ project }}',
  }),
  owner(site, home) {
    const name = fullName(site);
    // Labs type their own names there too, as in "ACME NLP".
    if (
      !isPersonalName(name) ||
      name === name.toUpperCase() ||
      /\p{Lu}{3}\p{Ll}/u.test(name) ||
      !['blank', name].includes(textAt(site.config, 'title') ?? name) ||
      isOnNoPaper(name, site)
    )
      return undefined;
    return { name, image: textAt(home, 'profile.image') };
  },
  complete(site) {
    // Offprint has no pages of a blog's tags for these to link to.
    Object.assign(site.variables, { display_tags: undefined, display_categories: undefined });
    dropCreditToScholar(site);
    settleCv(site);
    if (!SAMPLE_CV.test(JSON.stringify(valueAt(site.variables, 'data.cv') ?? ''))) spellOutCv(site);
    settleRedirects(site);
    settleReferences(site);
    if (Object.keys(asData(valueAt(site.variables, 'data.coauthors'))).some((name) => !SAMPLE_COAUTHOR.test(name)))
      site.checkout.leave({ file: '_data/coauthors.yml' }, 'coauthor-links');
    for (const page of site.documents)
      for (const list of Object.keys(page.data)) {
        if (!listAt(page.data, list).some(namesFile) || !isLoopedOver(list, page, site)) continue;
        if (page.list) readOwnProfile(page, list, site.checkout);
        else readProfiles(page, list, site.checkout);
      }
  },
};

/** The group's name may look like a person's, as "BIG Culture" does. */
function isOnNoPaper(name: string, { checkout }: JekyllSite): boolean {
  const blocks = checkout.matching(/^_bibliography\/.*\.bib$/).flatMap((file) => blocksIn(checkout.text(file)));
  const bylines = blocks.map((block) => valueOf(block, 'author')).filter((names) => names && !isDemoAuthor(names));
  return bylines.length > 0 && intersection(wordsOf(bylines.join(' ')), wordsOf(name).slice(-1)).length === 0;
}

/** A plugin may load a CV from JSON, and the layout then hides the one in _data/. */
function settleCv(site: JekyllSite): void {
  const { checkout, config, documents, entries, variables } = site;
  if (checkout.digest(`assets/pdf/${SAMPLE_PDF.name}`) === SAMPLE_PDF.digest)
    for (const { data } of documents) if (textAt(data, 'cv_pdf')?.endsWith(SAMPLE_PDF.name)) delete data.cv_pdf;
  const isSample = (file: string): boolean => SAMPLE_CV.test(checkout.text(file));
  const samples = checkout.matching(/^_data\/cv\./).filter(isSample);
  for (const entry of entries.values()) if (samples.includes(entry.file)) entry.isDemo = true;
  for (const source of listAt(config, 'jekyll_get_json')) {
    const file = checkout.first(posix.join('.', textAt(source, 'json') ?? ''));
    if (!file) continue;
    asData(variables.data)[textAt(source, 'data') ?? ''] = {};
    if (isSample(file)) continue;
    if (textAt(source, 'data') === 'resume') spellOutResume(file, site);
    else checkout.leave({ file }, 'own-data');
  }
}

/** The template's description of its papers ends so, and it would be untrue of the new site. */
function dropCreditToScholar({ documents }: JekyllSite): void {
  for (const { data } of documents)
    if (typeof data.description === 'string')
      data.description = data.description.replace(/(?<=\.) generated by jekyll-scholar\.?$/i, '');
}

/** A project's card leads straight to its `redirect`, so no one saw its text. */
function settleRedirects({ documents, checkout }: JekyllSite): void {
  for (const project of documents.filter(({ list, data }) => list === 'projects' && textAt(data, 'redirect'))) {
    if (project.body.trim() && !isDemo(project)) checkout.leave(project, 'unprinted-text');
    project.isDemo ??= isDemo(project);
    project.body = '';
  }
}

/** A project's references are the papers that it cites, even in silence. */
function settleReferences({ documents }: JekyllSite): void {
  for (const project of documents.filter(
    ({ list, data }) => list === 'projects' && data.related_publications === true,
  )) {
    const tags = parseTemplate(withoutHidden(project.body)).filter(({ name }) => /^(?:no)?cite$/.test(name));
    project.data.related_publications = tags.flatMap(({ text }) => keysCitedIn(text)).join(', ');
    project.body = project.body.replace(/\{%-? *nocite .*?%\}/g, '');
  }
}

function showsAccounts(home: Data, site: JekyllSite): boolean {
  const layout = layoutsOf(site, alFolio, textAt(home, 'layout')).flat().flatMap(descendantsOf);
  return home.social === true && layout.some(({ name, text }) => name === 'if' && text.includes('page.social'));
}

function accountsOn(home: Data, site: JekyllSite): Data {
  const inSettings = pickBy(site.config, (_, key) => ACCOUNT.test(key));
  return showsAccounts(home, site) ? { ...inSettings, ...asData(valueAt(site.variables, 'data.socials')) } : {};
}

const namesFile = (profile: unknown): boolean => /^\S+\.\w+$/.test(textAt(profile, 'content') ?? '');

function isLoopedOver(list: string, { data, body }: Entry, site: JekyllSite): boolean {
  return parseTemplate(body + templateOf(site, alFolio, `_layouts/${textAt(data, 'layout')}`).body)
    .flatMap(descendantsOf)
    .some(({ name, text }) => ['for', 'assign'].includes(name) && text.split(/[\s=|]/).includes(`page.${list}`));
}

/** A profile's `content` names the file that holds its text. */
function textOfProfile(profile: unknown, { file }: Entry, checkout: Checkout): string {
  const content = textAt(profile, 'content') ?? '';
  return namesFile(profile) ? checkout.text(posix.join(posix.dirname(file), content)) : content;
}

/** On a member's own page, the template's layout shows their profile in place of the page's text. */
function readOwnProfile(page: Entry, list: string, checkout: Checkout): void {
  const texts = listAt(page.data, list).flatMap((each) => [
    textAt(each, 'more_info'),
    textOfProfile(each, page, checkout),
  ]);
  page.body = [page.data.layout === 'profiles' ? '' : page.body, ...texts].join('\n\n');
  page.data[list] = [];
}

/** Labs also use profiles for headings and for lists of alumni, which are the page's own text. */
function readProfiles(page: Entry, list: string, checkout: Checkout): void {
  const people: Data[] = [];
  const texts: string[] = [];
  let group: string | undefined;
  for (const profile of listAt(page.data, list).map(asData)) {
    const [onlyField = '', other] = Object.keys(profile);
    // A lab's layout may print an item of one field as a heading.
    if (!other && /head|section/.test(onlyField)) {
      group = textAt(profile, onlyField);
      continue;
    }
    const text = textOfProfile(profile, page, checkout);
    const blocks = blocksOf(toHtml(text));
    const [first] = blocks;
    const isOfSeveral = blocks.filter((block) => headingLevel(block) && startsWithName(wordsIn(block))).length > 1;
    const opensWithName =
      first && !isOfSeveral && elementsIn([first], 'li', 'tr').length === 0 && nameOpening(wordsIn(first));
    if (!first || opensWithName || plainAt(profile, 'image', 'more_info', 'name'))
      people.push(Object.assign(profile, { content: text, group: profile.group ?? group }));
    else {
      texts.push(text);
      if (blocks.every(headingLevel)) group = wordsIn(blocks.slice(-1));
    }
  }
  page.data[list] = people;
  // The loop marks the place of the list, above those texts.
  if (texts.length > 0)
    page.body += ['', `{% for each in page.${list} %}{{ each.content }}{% endfor %}`, ...texts].join('\n\n');
}
