import { table } from '../../support/collections.ts';
import { accentOf } from './accent.ts';
import type { Context } from './context.ts';
import type { Frame } from './types.ts';

const STYLE_NAMES = table({ apa: 'APA', vancouver: 'Vancouver', harvard1: 'Harvard' });

export function frameOf(context: Context): Frame {
  const { settings, catalog, pages } = context.project;
  const sections = [
    ['Papers', '/papers/', catalog.works],
    ['Authors', '/authors/', catalog.people],
    ['Topics', '/topics/', catalog.topics],
    ['Venues', '/venues/', catalog.venues],
  ] as const;
  return {
    title: settings.title,
    description: settings.description,
    language: settings.language,
    home: context.addresses.home,
    origin: context.addresses.origin,
    navigation: [
      ...sections.flatMap(([label, path, items]) => (items.length > 0 ? context.link(label, path) : [])),
      ...pages.flatMap(({ title, path, nav }) => (nav && path !== '/' ? context.link(title, path) : [])),
    ],
    accent: accentOf(settings.accent),
    styleName: STYLE_NAMES.get(settings.citationStyle) ?? 'Text',
    hasPapers: catalog.works.length > 0,
    suggestions: catalog.topics.slice(0, 8).map(({ title, path }) => context.link(title, path)),
  };
}
