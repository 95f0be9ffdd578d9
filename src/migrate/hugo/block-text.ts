import { posix } from 'node:path';
import { escape } from 'es-toolkit/string';
import { has, isObject, textAt, textsAt } from '../../formats/syntax/data.ts';
import { sortBy, table, wordSet } from '../../support/collections.ts';
import { IMAGE } from '../addresses.ts';
import { isDemoField } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { anchor, bareLink, figure } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { linksOf } from '../things/profiles.ts';
import { backdropOf } from './blocks.ts';

/** A blank picture that only gives a block its height. */
export const SPACER = /(?:^|\/)(?:placeholder|spacer|transparent|blank)\.\w+$/i;
/** As in `cta_url`, whose words are in `cta_label`. */
const BUTTON = /(?<=\w_)(?:url|link)$/;
const SAMPLE_BODY = /^(?:GenCoin|University X)$/;
const PROSE =
  wordSet(`subtitle text html description content lines address office_hours directions phone answer sub_metric
  funding topics features`);
const SETTINGS = wordSet(`design filter filters filter_button background form advanced archive social sections
  gallery_item user_groups`);

/** The words, links and pictures of a block, whatever its kind. */
export function textOf(content: Data): string {
  const parts = sortBy(Object.entries(content), ([key]) => Number(key !== 'subtitle')).flatMap(([key, value]) =>
    (SETTINGS.has(key) ? [] : [value].flat()).map((each: unknown, at): string => {
      if (isObject(each)) return (at > 0 && captionedSlideOf(each)) || (PARTS.get(key) ?? partOf)(each);
      if (typeof each !== 'string' || isDemoField(each)) return '';
      if (key === 'email') return emailOf(each, content.autolink !== false);
      const label = IMAGE.test(each) ? undefined : labelOfButton(key, content);
      if (each && (label ?? key === 'cta_url')) return bareLink(each, label ?? each);
      if (key === 'map_url') return anchor(each, 'Map');
      if (PROSE.has(key)) return each;
      return IMAGE.test(each) && !SPACER.test(each) ? figure(each, '', key === 'overlay_img' ? 'Slide' : '') : '';
    }),
  );
  const accounts = Object.entries(linksOf({ social: content.social })).map(([label, link]) =>
    anchor(link, escape(label)),
  );
  return [...parts, accounts.join(' · ')].filter(Boolean).join('\n\n');
}

/** A block with a switch that is off may not show its button. */
function labelOfButton(key: string, content: Data): string | undefined {
  if (!BUTTON.test(key)) return undefined;
  const names = [key.replace(/_[a-z]+$/, ''), 'cta', 'button', 'link'];
  const isOff = Object.entries(content).some(([field, value]) => {
    const subject = /^(?:show|enabled?)_?(.*)/.exec(field.toLowerCase())?.[1];
    return value === false && (subject === '' || names.some((name) => subject?.includes(name)));
  });
  return isOff ? undefined : textAt(content, ...['label', 'text'].map((end) => key.replace(BUTTON, end)));
}

/** One that is spelt out against robots stays text. */
function emailOf(email: string, isLinked: boolean): string {
  if (email.includes('@example.')) return '';
  return isLinked && /^\S+@\S+$/.test(email) ? anchor(`mailto:${email}`, email) : `<p>${escape(email)}</p>`;
}

export const addressOf = (address: Data): string =>
  isDemoField(textAt(address, 'street') ?? '')
    ? ''
    : ['lines', 'street', 'city', 'region', 'postcode', 'country']
        .flatMap((part) => textsAt(address, part))
        .join(', ')
        .replaceAll(',,', ',');

/** The sample's map shows Stanford. */
function mapOf(coordinates: Data): string {
  const [lat, lon] = ['latitude', 'longitude'].map((each) => Number(textAt(coordinates, each)));
  return lat && lon && lat !== 37.4275 ? anchor(`https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}`, 'Map') : '';
}

/** A portfolio's buttons only filter it. */
const buttonOf = (button: Data): string => (textAt(button, 'url') ? partOf(button) : '');

const PARTS = table({ address: addressOf, coordinates: mapOf, buttons: buttonOf });

/** Where and when a post was held, or who gave an award. A post with no end is still held. */
function postOf(part: Data): string {
  const body = textAt(part, 'company', 'organization');
  const [from, to = part.company ? '' : from] = ['date_start', 'date_end'].map((end) => textAt(part, end)?.slice(0, 4));
  const link = textAt(part, 'company_url', 'organization_url');
  const facts = [
    anchor(link, escape(body ?? '')),
    textAt(part, 'location'),
    from && (to === from ? from : `${from}–${to}`),
  ];
  return body && !SAMPLE_BODY.test(body) ? `${facts.filter(Boolean).join(', ')}\n\n` : '';
}

/** A few words only tell what a slide shows, and go wherever it goes. */
function captionedSlideOf(part: Data): string {
  const [title, text = ''] = [plainAt(part, 'title'), textAt(part, 'content')];
  const isCaption = title && !has(part, 'link', 'url') && /^(?:@ .{0,60}|(?:[^\s<[*]+(?: |$)){0,5})$/.test(text);
  return isCaption ? figure(backdropOf(part), escape([title, text].filter(Boolean).join(' · ')), 'Slide') : '';
}

/** A card, a slide or a button. */
function partOf(part: Data): string {
  const [title, link] = [
    textAt(part, 'title', 'name', 'question', 'statistic'),
    textAt(part, 'link.url', 'link', 'url'),
  ];
  const slide = figure(backdropOf(part), '', 'Slide');
  if (!title) return link ? bareLink(link, plainAt(part, 'link.text', 'text', 'label') ?? link) : textOf(part) + slide;
  if (isDemoField(link ?? '')) return '';
  // It is the picture of the page that the card leads to.
  const image =
    link && /^featured\./.test(textAt(part, 'image') ?? '') ? posix.join(link, String(part.image)) : part.image;
  const text = postOf(part) + textOf({ ...part, image, link: typeof part.link === 'object' ? undefined : part.link });
  const button = plainAt(part, 'link.text');
  // With no giver, an accomplishment is a dated line.
  const month = has(part, 'company', 'organization', 'date_end')
    ? undefined
    : textAt(part, 'date_start')?.replace(/(?<=^\d{4}-\d\d)-.*/, '');
  const head = (month ? `${month}: ` : '') + anchor(link, title);
  if (link && button) return `### ${title}\n\n${text}\n\n${bareLink(link, button)}${slide}`;
  return text || slide ? `### ${head}\n\n${text}${slide}` : `- ${head}`;
}
