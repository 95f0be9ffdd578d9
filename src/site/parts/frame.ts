import { STYLE_NAMES } from '../../cite/styles.ts';
import { pathOfEntry, SECTIONS } from '../../project/settings.ts';
import type { Site } from '../collections/site.ts';
import type { Frame, Link } from '../props.ts';
import { accentOf } from './accent.ts';
import { linkedText } from './linked-text.ts';
import { hasContent, sectionOf } from './section.ts';

export function frameOf(site: Site): Frame {
  const { settings, addresses, t } = site;
  const { address, institution, notes, links } = settings.footer;
  const linkTo = ({ label, link }: { label: string; link: string }): Link => ({
    label,
    href: site.addresses.typed(link),
  });
  return {
    title: settings.title,
    description: settings.description,
    language: settings.language,
    direction: t('site.direction') === 'rtl' ? 'rtl' : undefined,
    home: addresses.home,
    origin: addresses.origin,
    logo: settings.images.logo,
    hasPaleLogo: settings.pale.includes('logo'),
    logoReplacesTitle: settings.logoReplacesTitle && !!settings.images.logo,
    favicon: settings.images.favicon?.src ?? addresses.href('/favicon.svg'),
    navigation: navigationOf(site),
    footer: {
      address: address?.trim().split('\n') ?? [],
      institution: institution && linkTo(institution),
      notes: notes.map((note) => linkedText(note.trim(), addresses)),
      links: links.map(linkTo),
    },
    accent: accentOf(settings.accent),
    styleName: STYLE_NAMES.get(settings.citationStyle) ?? t('cite.ownStyle'),
    hasPapers: site.works.length > 0,
    suggestions: site.topics.slice(0, 8).map(({ title, path }) => site.link(title, path)),
  };
}

/** A section with no content does not appear. */
function navigationOf(site: Site): Frame['navigation'] {
  const titles = new Map([
    ['/', site.t('site.home')],
    ['/search/', site.t('search.title')],
    ...SECTIONS.filter((name) => hasContent(name, site)).map(
      (name) => [`/${name}/`, sectionOf(name, site).title] as const,
    ),
    ...site.pages.filter(({ path }) => path !== '/').map(({ path, title }) => [path, title] as const),
  ]);
  const unlisted = ['/', '/search/', '/years/', ...site.pages.filter(({ nav }) => !nav).map(({ path }) => path)];
  const entries = site.settings.navigation ?? [...titles.keys()].filter((path) => !unlisted.includes(path));
  return entries.flatMap((entry) => {
    const path = pathOfEntry(entry);
    const isEmpty = !titles.has(path) && SECTIONS.some((name) => path === `/${name}/`);
    const { label, under } = typeof entry === 'string' ? { label: titles.get(path), under: undefined } : entry;
    return label && !isEmpty ? { label, href: site.addresses.typed(path), under } : [];
  });
}
