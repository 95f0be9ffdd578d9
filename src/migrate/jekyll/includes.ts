import { isSubset } from 'es-toolkit/array';
import { pickBy } from 'es-toolkit/object';
import { isObject, listAt, textAt } from '../../formats/syntax/data.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { anchor, bareLink, figure, mediaLink, videoAddress } from '../reading/html.ts';
import { inlineAt } from '../things/item.ts';
import { descendantsOf, parseTemplate } from './template.ts';
import type { Parameters } from './theme.ts';

/** `page` is the front matter of the page that includes it. */
type Meaning = (parameters: Parameters, page: unknown) => string;

/** The pictures of a list in the page's front matter. */
const gallery: Meaning = ({ id = 'gallery' }, page) =>
  listAt(page, id)
    .filter(isObject)
    .map((item) => figure(textAt(item, 'image_path'), '', textAt(item, 'alt', 'title')))
    .join('');

/** As the first lab-website-template has it: `image1`, `link1`, `tooltip1` and so on. */
const numberedGallery: Meaning = (parameters) =>
  Object.keys(parameters)
    .flatMap((key) => /^image(\d+)$/.exec(key)?.[1] ?? [])
    .map((at) => ['image', 'link', 'tooltip'].map((name) => parameters[name + at]))
    .map(([image, link, alt]) => figure(image, '', alt).replace(/<img[^>]*>/, (picture) => anchor(link, picture)))
    .join('');

const carousel: Meaning = ({ number }, page) =>
  listAt(listAt(page, 'carousels').at(Number(number ?? 0) - 1), 'images')
    .map((item) => figure(textAt(item, 'image'), '', textAt(item, 'label', 'caption') ?? 'Slide'))
    .join('');

/** The cards of a list in the page's front matter, as Minimal Mistakes has them. */
const featureRow: Meaning = ({ id = 'feature_row' }, page) =>
  listAt(page, id)
    .map((item) => {
      const [link, title] = [textAt(item, 'url'), textAt(item, 'title')?.replace(/^\d+(?=\. )/, '$&\\')];
      const heading = title
        ? `<h3 data-card>${anchor(link, inlineAt({ title }, 'title'))}</h3>`
        : link && bareLink(link, textAt(item, 'btn_label') ?? 'Learn more');
      return ['', heading, figure(textAt(item, 'image_path')), textAt(item, 'excerpt'), ''].join('\n\n');
    })
    .join('');

/** Includes that labs copy from one another, under any theme, by how their names start. */
const COMMON_INCLUDES: [name: RegExp, meaning: Meaning][] = [
  [/^(?:image.)?gallery/, (parameters, page) => gallery(parameters, page) || numberedGallery(parameters, page)],
  [/^carousel/, carousel],
  [/^feature_row/, featureRow],
  [
    /^portrait/,
    ({ name, image, description }) =>
      name ? `\n\n<h4>${name}</h4>${figure(image)}${description ?? ''}\n\n` : figure(image),
  ],
  [
    /^(?:figure|image|img)/,
    ({ path, image_path, image, src, url, caption, alt, title }) =>
      figure(path ?? image_path ?? image ?? src ?? url, caption, alt ?? title),
  ],
  [
    /^(?:video|audio|youtube)/,
    ({ id, provider, src, path = src, caption }) => mediaLink(path ?? videoAddress(id, provider), caption),
  ],
];

/** The Markdown that an include stands for, if it is one of those and names something to show. */
export function commonInclude(name: string, parameters: Parameters, page: unknown): string | undefined {
  return COMMON_INCLUDES.find(([pattern]) => pattern.test(name))?.[1](parameters, page) || undefined;
}

const OF_FEATURE = ['title', 'text', 'image', 'link', 'flip'];

/** A lab may copy the theme's feature under a name of its own. Any other condition than on those parameters may hide it. */
export function isFeature(template: string, given: Parameters): boolean {
  const nodes = parseTemplate(withoutHidden(template)).flatMap(descendantsOf);
  const prints = (key: string): boolean =>
    !!given[key] && nodes.some(({ name, text }) => name === 'output' && text.startsWith(`include.${key}`));
  const tests = nodes.filter(({ branches }) => branches.length > 0).map(({ name, text }) => `${name} ${text}`);
  return (
    ['title', 'text'].every(prints) &&
    isSubset(OF_FEATURE, Object.keys(given)) &&
    tests.every((test) => OF_FEATURE.some((key) => test === `if include.${key}`))
  );
}

/** A site's copy of an include may ignore a parameter. One that is handed on whole may use any. */
export function usedBy(template: string, given: Parameters): Parameters {
  if (!template || /(?:in|[=:]) *include(?![\w.])/.test(template)) return given;
  const shown = withoutHidden(template);
  return pickBy(given, (_, key) => shown.includes(`include.${key}`));
}
