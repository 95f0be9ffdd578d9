import { expect, test } from 'vitest';
import { buttons, jekyll, moved, page, PICTURE } from './moving.ts';

const TYPES = `
address: { text: Address }
zenodo: { link: "https://zenodo.org/$VALUE" }
osf: { link: "https://osf.io/$VALUE" }`;
const PAPERS = '{% include list.html data="citations" component="citation" %}';
const PAPER = 'id: knots, title: Knots that hold, authors: [Nell Oduya], publisher: Rope Letters';
const labSite = (body: string, files = {}): ReturnType<typeof moved> =>
  moved(
    jekyll('more', body, { '_data/citations.yaml': '[]', '_data/types.yaml': TYPES, ...files }, 'nav: { order: 1 }'),
  );

test.each([
  [
    'type="address" tooltip="Our location on Google Maps" link="https://maps.test/"',
    buttons('[Address](https://maps.test/)'),
  ],
  ['type="address" tooltip="1 Quay Road" link="https://maps.test/"', buttons('[1 Quay Road](https://maps.test/)')],
  ['type="phone" text="Call us" link="+44 20 7946 0000"', 'Call us: +44 20 7946 0000'],
  ['type="osf" text="Our data" link="kn0ts"', buttons('[Our data](https://osf.io/kn0ts)')],
])('a button has the words and the address of its type: %s', async (parameters, link) => {
  const { read } = await labSite(`{% include button.html ${parameters} %}`);
  expect(read('content/pages/more.mdx').body).toBe(link);
});

test("a member's accounts have the addresses of their types, and a contact that no template names stays behind", async () => {
  const site = await labSite('{% include list.html data="members" component="portrait" %}', {
    '_config.yml': 'collections: { members: { output: true } }',
    '_layouts/default.html': '{{ content }}',
    '_layouts/member.html': '{% for link in page.links %}{{ link[1] }}{% endfor %} {{ site.email }}',
    '_members/nell.md': page(
      '{ name: Nell Oduya, layout: member, email: home@rope.test, links: { osf: kn0ts, linkedin: nell-müller, zenodo: "#" } }',
    ),
  });
  expect(Object.values(site.people[0].links)).toEqual([
    'https://osf.io/kn0ts',
    'https://www.linkedin.com/in/nell-müller',
  ]);
  expect(site.everything).not.toContain('home@');
});

test.each([
  [PAPERS, false],
  [PAPERS.replace('%}', 'style="rich" %}'), true],
  [`${PAPERS}{% include citation.html lookup="Knots that" style="rich" %}`, true],
])("a paper's description comes only if it was on show: %s", async (body, isShown) => {
  const { everything } = await labSite(body, {
    '_includes/citation.html': '{% if include.style == "rich" %}{{ citation.description }}{% endif %}',
    '_data/citations.yaml': `- { ${PAPER}, description: To be rewritten }`,
  });
  expect(everything.includes('To be rewritten')).toBe(isShown);
});

test("a paper's button keeps its words", async () => {
  const { read } = await labSite(PAPERS, {
    '_data/citations.yaml': `- { ${PAPER}, buttons: [{ type: website, text: Press release, link: "https://news.test/" }] }`,
  });
  expect(read('content/papers/knots-that-hold.mdx').body).toBe('[Press release](https://news.test/)');
});

test("a button of a lab's own type is named after it", async () => {
  const { read } = await labSite(PAPERS, {
    '_data/citations.yaml': `- { ${PAPER}, buttons: [{ type: models, link: "https://rope.test/" }] }`,
  });
  expect(read('content/papers/knots-that-hold.mdx').body).toBe('[Models](https://rope.test/)');
});

test('highlights that are kept apart from the other papers are papers', async () => {
  const { works } = await labSite('{% for each in site.data.highlights %}{{ each }}{% endfor %}', {
    '_data/highlights.yaml': `- { ${PAPER} }`,
  });
  expect(works).toMatchObject([{ title: 'Knots that hold', facts: { venue: 'Rope Letters', selected: true } }]);
});

test("the sample's highlight stays behind, and a subtitle that goes on from the title gets it", async () => {
  const site = await labSite('Knots.\n\n{% include citation.html lookup="Open collaborative writing with Manubot" %}', {
    '_config.yml': '{ title: Rope Lab, subtitle: at Harbour College }',
  });
  expect(site.everything).not.toContain('Manubot');
  expect(site.settings.description).toBe('Rope Lab at Harbour College');
});

test("a paper of the template's own type is an article, and an empty list of authors is no empty text", async () => {
  const { works } = await labSite(PAPERS.replace('%}', `filter="authors != ''" %}`), {
    '_data/citations.yaml': `[{ ${PAPER}, type: paper }, { id: sails, title: Sails that fill, authors: [] }]`,
  });
  expect(works.map(({ facts }) => facts.type)).toEqual(['article-journal', undefined]);
});

test('a figure keeps its height', async () => {
  const { read } = await labSite('{% include figure.html image="badge.svg" height="250px" %}', {
    'badge.svg': '<svg/>',
  });
  expect(read('content/pages/more.mdx').body).toContain('max-height: 250px');
});

test("aliases that were copied with another member's file stay behind", async () => {
  const { people, omissions } = await labSite('{% include list.html data="members" component="portrait" %}', {
    '_config.yml': 'collections: { members: { output: true } }',
    '_members/ivo.md': page('{ name: Ivo Varga, aliases: [N. Oduya, Nell Oduya, I. Varga] }'),
    '_members/nell.md': page('name: Nell Oduya'),
  });
  expect(people[0].aliases).toEqual(['I. Varga']);
  expect(omissions).toContainEqual(expect.objectContaining({ what: 'N. Oduya, Nell Oduya' }));
});

test("several buttons of one kind, and one to another's paper, keep their names", async () => {
  const buttons = `[{ type: source, text: knot-finder, link: "https://code.test/a" }, { type: source, text: net-maker, link: "https://code.test/b" },
    { text: Varga et al., link: "https://doi.org/10.1000/other" }]`;
  const { everything } = await labSite(PAPERS, { '_data/citations.yaml': `- { ${PAPER}, buttons: ${buttons} }` });
  expect(everything).toMatch(/\[knot-finder\].*\[net-maker\].*\[Varga et al.\]/);
});

test('a heading in the text of a feature stays with its picture', async () => {
  const feature = (name) =>
    `{% capture text %}\n## ${name}\nWe tie them.{% endcapture %}{% include feature.html image="a.svg" text=text %}`;
  const { everything } = await labSite(feature('Knots') + feature('Nets'), { 'a.svg': '<svg/>' });
  expect(everything.match(/class=\\"feature/g)).toHaveLength(2);
});

test('a portrait that is typed into the page is a person', async () => {
  const portrait = (name) => `{% include portrait.html name="${name}" image="a.svg" description="PhD student" %}\n`;
  const { people } = await labSite('', {
    'team.md': page('{ title: Team, nav: { order: 1 } }', portrait('Nell Oduya') + portrait('Someone else')),
    'a.svg': PICTURE,
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'PhD student', photo: 'nell-oduya.svg' }]);
});

test.each([
  ["role == 'pi'", undefined],
  ["group == 'alum'", 'alumni'],
])("a member's group counts only if a list goes by it: %s", async (filter, status) => {
  const { people } = await labSite(`{% include list.html data="members" component="portrait" filter="${filter}" %}`, {
    '_config.yml': 'collections: { members: { output: true } }',
    '_members/nell.md': page('{ name: Nell Oduya, role: pi, group: alum }'),
  });
  expect(people.map((each) => each.status)).toEqual([status]);
});

test("the site's accounts have the addresses of their types", async () => {
  const { settings } = await labSite('Come.', { '_config.yml': 'title: Rope Lab\nlinks: { osf: kn0ts }' });
  expect(settings.footer.links).toMatchObject([{ link: 'https://osf.io/kn0ts' }]);
});

test('a field that a lab added to its cards is reported', async () => {
  const { omissions } = await labSite('{% include list.html data="projects" component="card" %}', {
    '_includes/card.html': '{{ include.title }} {{ include.film }} {{ include.sound }}',
    '_data/projects.yaml': '- { title: Bends, film: bends.mp4 }',
  });
  expect(omissions).toMatchObject([{ file: '_data/projects.yaml', what: 'film' }]);
});

test("the fields that a list hands to a lab's own component come if it prints them", async () => {
  const { people, projects, everything } = await labSite(
    '{% include list.html data="projects" component="card" %}{% include list.html data="members" component="row" brief=true %}',
    {
      '_config.yml': 'collections: { members: { output: true } }',
      '_includes/list.html': `{% for d in site[include.data] %}
        {% include {{ include.component }} title=d.title site=d.site brief=include.brief school=d.school pay=d.pay lookup=d.lookup %}{% endfor %}`,
      '_includes/card.html': '{{ include.title }} <br>Site: {{ include.site }}<br>{{ include.code }}',
      '_includes/row.html': `{% assign member = site.members | where: "slug", include.lookup | first | default: include %}
        {% for other in site.members %}{% if other.slug == "x" %}{% assign y = other %}{% endif %}{% endfor %}
        <p>{{ member.school }}</p>{% unless include.brief %}{{ member.pay }}{% endunless %}`,
      '_data/projects.yaml': '- { title: Bends, site: Old Quay, code: A secret code }',
      '_members/nell.md': page('name: Nell Oduya\nschool: Quay College\npay: A secret sum'),
    },
  );
  expect([projects[0].body, people[0].body]).toEqual(['Site: Old Quay', 'Quay College']);
  expect(everything).not.toContain('secret');
});

test("a paper's link to a file of the site is its PDF", async () => {
  const { works, written } = await labSite(PAPERS, {
    '_data/citations.yaml': `- { ${PAPER}, link: files/knots.pdf }`,
    'files/knots.pdf': '%PDF',
  });
  expect(works[0].facts.links).toMatchObject([{ kind: 'pdf' }]);
  expect(written).toHaveProperty(['public/files/knots.pdf']);
});

test('posts that a page lists as courses are no news', async () => {
  const { news, read } = await moved(
    jekyll('courses', '{% for post in site.posts %}<a href="{{ post.url }}">{{ post.title }}</a>{% endfor %}', {
      '_posts/2024-01-02-knots.md': page('title: Knots 101', 'We tie.'),
    }),
  );
  expect(news).toEqual([]);
  expect(read('content/pages/courses.mdx').body).toContain('Knots 101');
});

test('a tag that leads to another site is a link', async () => {
  const { read } = await labSite(
    '{% include tags.html tags="Code" link="https://code.test/" %}{% include tags.html tags="rope" %}',
  );
  expect(read('content/pages/more.mdx').body).toBe('[Code](https://code.test/)');
});

test('a role may be spelt out by the text of its type', async () => {
  const { people } = await labSite('{% include list.html data="members" component="portrait" %}', {
    '_config.yml': 'collections: { members: { output: true } }',
    '_data/types.yaml': 'post: { text: Master Student }',
    '_members/nell.md': page('{ name: Nell Oduya, role: post }'),
  });
  expect(people).toMatchObject([{ role: 'Master Student' }]);
});

test("a loop of the lab's own may hide a member by their group", async () => {
  const { people } = await labSite(
    '{% for m in site.members %}{% unless m.group == "hidden" %}{{ m.name }}{% endunless %}{% endfor %}',
    {
      '_config.yml': 'collections: { members: { output: true } }',
      '_members/ivo.md': page('{ name: Ivo Varga, group: hidden }'),
      '_members/nell.md': page('name: Nell Oduya'),
    },
  );
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test.each([
  ['role: dev', '', 'Programmer'],
  ['role: dev\nposition: A secret rank', '', 'Programmer'],
  ['role: dev\nposition: Head rigger', '{{ page.position }}', 'Head rigger'],
])('a member in any list of them has the role that was printed: %j', async (front, layout, role) => {
  const { people } = await labSite('{% include list.html data="labmembers" component="portrait" %}', {
    '_config.yml': 'collections: { labmembers: { output: true } }',
    '_data/types.yaml': 'dev: { description: Programmer }',
    '_layouts/member.html': layout,
    '_labmembers/nell.md': page(`name: Nell Oduya\nlayout: member\n${front}`),
  });
  expect(people).toMatchObject([{ role }]);
});

test('the logo is the one that the header looks for', async () => {
  const { written } = await labSite('Rope.', {
    '_includes/header.html': '{% assign svg = "images/logo-text.svg" | file_exists %}',
    'images/logo-text.svg': PICTURE,
    'images/logo.png': 'unused',
  });
  expect(written['content/logo.svg']).toBe(PICTURE);
});

test("a member's phone number comes, as their page dials it", async () => {
  const { people } = await labSite('{% include list.html data="members" component="portrait" %}', {
    '_config.yml': 'collections: { members: { output: true } }',
    '_members/nell.md': page('name: Nell Oduya\nlinks: { phone: 555-014-2000 }'),
  });
  expect(people).toMatchObject([{ body: 'Phone: 555-014-2000' }]);
});

test("a column's heading heads nothing after the column", async () => {
  const list = (group) => `{% include list.html data="members" component="portrait" filters="group: ${group}" %}`;
  const { people } = await labSite(
    `{% capture col1 %}\n# Former members\n${list('old')}{% endcapture %}{% include cols.html col1=col1 %}\n## Visitors\n${list('new')}`,
    {
      '_config.yml': 'collections: { members: { output: true } }',
      '_members/nell.md': page('name: Nell Oduya\ngroup: old'),
      '_members/ivo.md': page('name: Ivo Varga\ngroup: new'),
    },
  );
  expect(people.map(({ status }) => status)).toEqual(['alumni', undefined]);
});

test('a paper may be in a list of groups', async () => {
  const { works } = await labSite(PAPERS, {
    '_data/citations.yaml':
      '- { id: a, title: Knots that hold, authors: [Nell Oduya], date: 2020-01-02, group: [featured] }',
  });
  expect(works).toMatchObject([{ title: 'Knots that hold' }]);
});

test.each([
  [`(role == 'pi') and group != 'alum'`, ['Nell Oduya']],
  [`((role == 'pi') || (role == 'x (y)')) && date < Time.now`, ['Nell Oduya']],
  ['date > Time.now', ['Ivo Wu']],
])('the filter %s is followed', async (filter, names) => {
  const { people } = await labSite(`{% include list.html data="members" component="portrait" filter="${filter}" %}`, {
    '_config.yml': 'collections: { members: { output: true } }',
    '_members/a.md': page('name: Nell Oduya\nrole: pi\ndate: 2020-01-02'),
    '_members/b.md': page('name: Ivo Wu\nrole: phd\ndate: 2999-01-02'),
  });
  expect(people.map(({ name }) => name)).toEqual(names);
});

test("an older paper's extra links are its buttons", async () => {
  const { works } = await labSite(PAPERS, {
    '_data/citations.yaml': `- { ${PAPER}, extra-links: [{ type: source, link: "https://code.test/knots" }] }`,
  });
  expect(works[0].facts.links).toMatchObject([{ kind: 'code', target: 'https://code.test/knots' }]);
});

test.each([
  ['{% for link in site.links %}{% endfor %}', ['https://osf.io/kn0ts']],
  ['<!-- {% for link in site.links %}{% endfor %} -->', []],
])("the footer %s shows these of the site's accounts: %j", async (footer, links) => {
  const { settings } = await labSite('Come.', {
    '_config.yml': 'title: Rope Lab\nlinks: { osf: kn0ts, twitter: YourLabHandle }',
    '_includes/footer.html': footer,
  });
  expect(settings.footer?.links?.map(({ link }) => link) ?? []).toEqual(links);
});

test("a lab's copy of a feature, and a paper that is typed into an include, keep their words", async () => {
  const { read } = await labSite(
    `{% include area.html title="Wet rope" text="It slips." %}
{% include citation.html title="On Knots" authors="Nell Oduya" publisher="Rope Letters" date="2006-12-30" %}`,
    { '_includes/area.html': '{% if include.title %}{{ include.title }}{% endif %}{{ include.text }}' },
  );
  expect(read('content/pages/more.mdx').body).toBe(
    '### Wet rope\n\nIt slips.\n\nNell Oduya, “On Knots”, Rope Letters, 2006',
  );
});

test('a paper that a loop looks up by its id brings its link', async () => {
  const loop = '{% for each in site.data.publications %}{% include citation.html lookup=each.id %}{% endfor %}';
  const { works } = await labSite(loop, {
    '_includes/citation.html': '<a href="{{ citation.link }}">{{ citation.title }}</a>',
    '_data/publications.yaml': `- { ${PAPER}, link: "https://rope.test/knots", pdf: "https://secret.test/a.pdf" }`,
  });
  expect(works).toMatchObject([{ facts: { url: 'https://rope.test/knots' } }]);
  expect(JSON.stringify(works[0].facts)).not.toContain('secret');
});

test.each(['{% if site.hiring %}BODY{% endif %}', '<!-- BODY -->{% if include.title %}{% endif %}'])(
  'an include that is %s is no feature',
  async (template) => {
    const { everything } = await labSite('Come.{% include notice.html title="Secret job" text="Apply." %}', {
      '_includes/notice.html': template.replace('BODY', '{{ include.title }} {{ include.text }}'),
    });
    expect(everything).not.toContain('Secret');
  },
);

test('a gallery of numbered parameters keeps its pictures and their links', async () => {
  const { read } = await labSite(
    '{% include gallery.html image1="a.svg" link1="https://fund.test/" tooltip1="Fund" %}',
    {
      '_includes/gallery.html': '{% assign image = include[key] %}{{ image }}',
      'a.svg': PICTURE,
    },
  );
  expect(read('content/pages/more.mdx').body).toBe('[![Fund](/a.svg)](https://fund.test/)');
});

test('a plain gallery shows no picture that it comments out', async () => {
  const { everything } = await labSite('{% include gallery.html image1="a.svg" image2="secret.svg" %}', {
    '_includes/gallery.html': '<img src="{{ include.image1 }}"><!-- <img src="{{ include.image2 }}"> -->',
    'a.svg': PICTURE,
    'secret.svg': PICTURE,
  });
  expect(everything).toContain('a.svg');
  expect(everything).not.toContain('secret');
});

test('a card has no text that its component never printed', async () => {
  const { everything } = await labSite('{% include list.html data="albums" component="album" %}', {
    '_includes/list.html':
      '{% for d in site.data[include.data] %}{% include {{ include.component }}.html title=d.title lead=d.place description=d.description %}{% endfor %}',
    '_includes/album.html': '<h3>{{ include.title }}</h3> {{ include.lead }}',
    '_data/albums.yaml': '[{ title: Retreat, place: At the quay, description: Never shown, remark: Never passed }]',
  });
  expect(everything).toContain('At the quay');
  expect(everything).not.toContain('Never');
});

test('pages with a parent are its dropdown', async () => {
  const { settings } = await labSite('More.', {
    'tar.md': page('title: Tar<br>and pitch\nparent: more\nnav: { order: 0 }', 'Tar.'),
  });
  expect(settings.navigation).toMatchObject([{ under: 'More' }, { label: 'Tar and pitch', under: 'More' }]);
});

test('the pictures of a feature are parted by commas, with or without a space', async () => {
  const { written } = await labSite('{% include feature-carousel.html title="Retreat" images="a.svg,b.svg" %}', {
    'a.svg': PICTURE,
    'b.svg': PICTURE,
  });
  expect(Object.keys(written)).toEqual(expect.arrayContaining(['public/a.svg', 'public/b.svg']));
});

test('a link to the papers with a tag becomes a search', async () => {
  const { read } = await labSite(`{% include button.html text="Our knots" link='research?search="tag: wet-knots"' %}`, {
    'research/index.md': page('title: Research\nnav: { order: 2 }', PAPERS),
    '_data/citations.yaml': `[{ ${PAPER}, tags: [wet-knots] }]`,
  });
  expect(read('content/pages/more.mdx').body).toBe(buttons('[Our knots](/search/?q=wet-knots)'));
});

test('a dropdown takes in the pages below its pages', async () => {
  const { settings } = await labSite('More.', {
    'tar.md': page('title: Tar\nparent: more\nnav: true', 'Tar.'),
    'pitch.md': page('title: Pitch\nparent: Tar\nnav: true', 'Pitch.'),
  });
  expect(settings.navigation.map(({ label }) => label)).toEqual(['More', 'Tar', 'Pitch']);
});

test("a member with no page of their own still has their role's words", async () => {
  const { people } = await labSite('{% include list.html data="members" component="portrait" %}', {
    '_config.yml': 'collections: { members: { output: false } }',
    '_data/types.yaml': 'msc24: { description: Master student }',
    '_includes/list.html':
      '{% for d in site[include.data] %}{% include {{ include.component }}.html name=d.name role=d.role %}{% endfor %}',
    '_includes/portrait.html': '{{ include.name }} {{ site.data.types[include.role].description }}',
    '_members/nell.md': page('name: Nell Oduya\nrole: msc24'),
  });
  expect(people).toMatchObject([{ role: 'Master student' }]);
});

test('an author in bold with a mark is still that member', async () => {
  const { works } = await labSite(PAPERS, {
    '_data/citations.yaml': `[{ ${PAPER.replace('Nell Oduya', "'**Nell Oduya#**'")} }]`,
  });
  expect(works[0].facts.authors.names).toMatchObject([{ given: 'Nell', family: 'Oduya' }]);
});

test('buttons that follow one another share a row', async () => {
  const button = (name) => `{% include button.html text="${name}" link="https://${name}.test/" %}`;
  const { read } = await labSite(`${button('knots')}\n${button('bends')}\n\nOr [write](https://post.test/).`);
  expect(read('content/pages/more.mdx').body).toBe(
    `${buttons('[knots](https://knots.test/) [bends](https://bends.test/)')}\n\nOr [write](https://post.test/).`,
  );
});

test('the links of someone with no page stay behind, unless their component shows them', async () => {
  const peopleWith = async (component) =>
    (
      await labSite('{% include list.html data="team" component="person" %}', {
        '_includes/list.html':
          '{% for d in site.data[include.data] %}{% include {{ component }}.html name=d.name links=d.links %}{% endfor %}',
        '_includes/person.html': component,
        '_data/team.yaml': '- { name: Nell Oduya, links: { github: noduya } }',
      })
    ).people;
  expect((await peopleWith('{{ include.name }}'))[0].links).toBeUndefined();
  expect((await peopleWith('{{ include.name }} {{ include.links }}'))[0].links).toEqual({
    GitHub: 'https://github.com/noduya',
  });
});

test('a header with no name beside its logo stays so', async () => {
  const { settings } = await labSite('Knots.', {
    '_config.yml': 'title: Rope Lab\nlogo-text: false',
    'images/logo.svg': PICTURE,
  });
  expect(settings.logoReplacesTitle).toBe(true);
});
