import { mapKeys, omit } from 'es-toolkit/object';
import { parseDblpPid, parseOrcid } from '../../formats/fields/identifiers.ts';
import { asText, isObject, listAt, textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { typedUrl } from '../../text/url.ts';
import { IMAGE } from '../addresses.ts';
import type { MenuItem } from '../model.ts';
import { isDemoAccount } from '../reading/demo.ts';
import { asData, type Data } from '../reading/entries.ts';
import { fieldsIn, labelOfKey, type Printed, surePrinting, wordsOfLink } from '../reading/fields.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { anchor, linksIn } from '../reading/html.ts';
import { namesAnother } from '../reading/personal-names.ts';
import { PICTURE_FIELDS } from '../reading/usual-fields.ts';

/** How a field or a host names each service, and what goes before a user's name there. */
const SERVICES: [pattern: RegExp, label: string, prefix?: string][] = [
  [/semantic.?scholar/, 'Semantic Scholar'],
  [/scholar/, 'Google Scholar', 'https://scholar.google.com/citations?user='],
  [/github(?!\.io)/, 'GitHub', 'https://github.com/'],
  [/gitlab(?!\.io)/, 'GitLab', 'https://gitlab.com/'],
  [/linkedin/, 'LinkedIn', 'https://www.linkedin.com/in/'],
  [/twitter|^x(?:\.com|_username)?$/, 'X', 'https://x.com/'],
  [/bluesky|bsky/, 'Bluesky', 'https://bsky.app/profile/'],
  [/research.?gate/, 'ResearchGate', 'https://www.researchgate.net/profile/'],
  [/instagram/, 'Instagram', 'https://www.instagram.com/'],
  [/^facebook_id$/, 'Facebook', 'https://www.facebook.com/'],
  [/facebook/, 'Facebook'],
  [/^youtube_id$/, 'YouTube', 'https://www.youtube.com/@'],
  [/orcid/, 'ORCID', 'https://orcid.org/'],
  [/dblp/, 'dblp'],
  [/scopus/, 'Scopus'],
  [/hugging.?face/, 'Hugging Face', 'https://huggingface.co/'],
  [/^cv$/, 'CV'],
  [
    /^(?:web|home|house|personal|ur[il](?!_(?!project|site|.$))|link|globe|user$|browser|redirect|external|page)/,
    'Website',
  ],
];
export const PROFILE_LINK =
  /[([]?<a\b[^>]*>\W*(?:LinkedIn|(?:Google )?Scholar|GitHub|Web(?:site|page)?|Home ?page)\W*<\/a>[)\]]?/gi;
export const ROLE_FIELDS = ['position', 'role', 'was', 'degree', 'info', 'designation', 'subtitle'];
export const EMAIL = /^(?:mailto:)?([\w.+-]+@[\w-]+(?:\.[\w-]+)+)$/;
const DISGUISED_EMAIL =
  /(?<![\w.+-])[\w.+-]+(?:\(_?dot_?\)\w+)* ?(?:[[({]_?at_?[\])}]| at (?=[\w-]+ dot )) ?[\w-]+(?:(?:\.| ?[[({]_?dot_?[\])}] ?| dot )[\w-]+)+|^[\w.+-]+ at [\w-]+(?:\.[\w-]+)+$/i;
/** One digit repeated is a sample's. */
const PHONE = /^(?!\D*(\d)(?:\1|\D)*$)[\d +().-]{7,25}$/;
/** With a slash after it, it reads as an address. */
const ONLY_HOST = /^[\w.-]+(?<!\.md)$/;
/** Words, or what a lab types for someone who has none. */
export const NO_ACCOUNT = /\s|^(?:0|#?|false|none|nil|n\/?a|-+|john-doe|YourLab\w*)$/i;

/** An icon's name, such as "grin", says nothing unless it is a service's. Its host does. */
function nameOfIcon(item: Data): string {
  const icon = textAt(item, 'icon')?.replace(/.*(?:\/|\bfa-)/, '') ?? 'link';
  const host = URL.parse(textAt(item, 'url', 'link') ?? '')?.hostname.replace(/^www\./, '');
  const isTelling = SERVICES.some(([pattern]) => pattern.test(icon)) || host?.includes(icon.replaceAll('-', ''));
  return isTelling || !host ? icon : host;
}

const listedLinksIn = (data: Data): unknown[] =>
  ['links', 'social', 'socials', 'profiles', 'buttons'].flatMap((key) => listAt(data, key));

/** Every field that may hold a link, with its name. */
function candidatesIn(data: Data): [name: string, value: string][] {
  const pairs = listedLinksIn(data).flatMap((item): [string, unknown][] =>
    isObject(item) && textAt(item, 'url', 'link')
      ? [[textAt(item, 'name', 'label', 'text', 'type') ?? nameOfIcon(item), textAt(item, 'url', 'link')]]
      : Object.entries(asData(item)),
  );
  const besideRole = withoutHidden(textAt(data, ...ROLE_FIELDS) ?? '').match(PROFILE_LINK) ?? [];
  const markup = withoutHidden(textAt(data, 'more_info') ?? '') + besideRole.join('');
  const own = textAt(data, 'name');
  const anchors = linksIn(markup).flatMap(({ label, link }): [string, string][] =>
    own && namesAnother(label, own) ? [] : [['link', link]],
  );
  return [...Object.entries(omit(data, PICTURE_FIELDS)), ...pairs, ...anchors].flatMap(([name, value]) => {
    const text = asText(value)?.replace(/^mailto: /, 'mailto:');
    return text && !NO_ACCOUNT.test(text) && !IMAGE.test(text) && !isDemoAccount(text, textAt(data, 'name') ?? '')
      ? [[name, text]]
      : [];
  });
}

/** What to call a link that showed only an icon. */
export function labelOfAddress(link: string): string | undefined {
  const host = URL.parse(link)?.hostname.replace(/^www\./, '');
  const service = SERVICES.find(([pattern, label]) => label !== 'Website' && pattern.test(host ?? ''));
  return service?.[1] ?? (host || EMAIL.exec(link)?.[1]);
}

/** The outside links of a person or a project, by label. */
export function linksOf(data: Data): Record<string, string> {
  const links = new Map<string, string>();
  for (const [name, value] of candidatesIn(data)) {
    const url = typedUrl(/home|site|web/i.test(name) && ONLY_HOST.test(value) ? `${value}/` : value);
    const [, label = name.includes('.') ? name : labelOfKey(name), prefix] =
      [url && URL.parse(url)?.hostname.replace(/^(?:web|home|personal|page)/, ''), name.toLowerCase()]
        .map((text) => SERVICES.find(([pattern]) => pattern.test(text ?? '')))
        .find(Boolean) ?? [];
    const link =
      url ??
      (prefix && /^@?[\p{L}\w.&=%-]+(?:\/(?:[a-z]{2})?)?$/u.test(value) ? prefix + value.replace('@', '') : undefined);
    // A second link to one service keeps the words that it had, and a second website goes by its host.
    const second = name.includes(' ') ? name : label === 'Website' ? labelOfAddress(link ?? '') : undefined;
    const free = unique([label, second]).find((each) => !links.has(each));
    if (link && free && ![...links.values()].includes(link)) links.set(free, link);
  }
  return Object.fromEntries(links);
}

export function contactsOf(data: Data): Data {
  const { ORCID, ...links } = linksOf(data);
  // The field may hold a whole link.
  const linked = linksIn(withoutHidden(textAt(data, 'email') ?? '')).map(({ link }) => link);
  const email = [...candidatesIn(data).map(([, value]) => value), ...linked]
    .map((value) => EMAIL.exec(value)?.[1])
    .find(Boolean);
  return { email, orcid: parseOrcid(ORCID), dblp: parseDblpPid(links.dblp ?? textAt(data, 'dblp')), links };
}

/** The addresses that a template made of a person's user names. Their page's frame prints the site's too. */
export const accountsPrinted = (data: Data, printed: Printed | undefined): string[] =>
  fieldsIn(data).flatMap(({ text }) => {
    const { service } = surePrinting(printed, text) ?? {};
    return service && !NO_ACCOUNT.test(text) && /^[\w.-]+$/.test(text) ? service + text : [];
  });

const namesService = (name: string): boolean => SERVICES.some(([pattern]) => pattern.test(name.toLowerCase()));

/** A field called "site" says less than the word of its link, such as "Blog". */
export function withLinksAsWorded(data: Data, printed: Printed | undefined, owner: string): Data {
  return mapKeys(data, (value, field) => {
    const word = /^(?:site|social|other)\d?$/.test(field) && wordsOfLink(surePrinting(printed, asText(value)));
    return word && !word.includes(' ') && !namesService(word) && !owner.includes(word) ? word : field;
  });
}

/** A group's own accounts, with its e-mail address. */
export function accountsOf(data: Data): MenuItem[] {
  const email = asText(contactsOf(data).email);
  const links = Object.entries(linksOf(data)).map(([label, link]) => ({ label, link }));
  return email ? [{ label: 'E-mail', link: `mailto:${email}` }, ...links] : links;
}

/** Links to documents of the site itself, such as a CV, which front matter cannot hold. */
export function documentLinksOf(data: Data): string {
  const documents = candidatesIn(data).filter(([, value]) => /\.pdf$/i.test(value) && !typedUrl(value));
  return documents
    .map(
      ([name, link]) =>
        `<p>${anchor(link, /cv|resume/i.test(name) || /(?<![a-z])(?:cv|resume)(?![a-z])/i.test(link) ? 'CV' : 'PDF')}</p>`,
    )
    .join('');
}

/** Such as "nell (at) rope.example", which stays text. */
export function disguisedEmailOf(data: Data): string {
  const inLink = candidatesIn(data)
    .find(([, value]) => value.startsWith('mailto:'))?.[1]
    .slice('mailto:'.length);
  const texts = textAt(data, 'email', 'links.email') ?? textAt(data, 'more_info') ?? inLink ?? '';
  return DISGUISED_EMAIL.exec(withoutHidden(texts))?.[0] ?? '';
}

/** A number that a template printed, or that is dialled from a list of links. Those are shown all or none. */
export function phoneOf(data: Data, printed: Printed | undefined): string {
  const listed = listedLinksIn(data).flatMap((link) => textAt(link, 'link', 'url', 'phone.link') ?? []);
  const dialled = listed.flatMap((link) => /^tel:(?:\/\/)?(.*)/.exec(link)?.[1] ?? []);
  const typed = [textAt(data, 'phone', 'tel', 'telephone', 'links.phone')].filter((text) =>
    surePrinting(printed, text),
  );
  return [...dialled, ...typed].find((text = '') => PHONE.test(text))?.trim() ?? '';
}
