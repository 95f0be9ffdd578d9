import { posix } from 'node:path';
import { escape } from 'es-toolkit/string';
import { table } from '../../support/collections.ts';
import { anchor, citation, figure, mediaLink, videoAddress } from '../reading/html.ts';
import { keysCitedIn } from './scholar.ts';
import type { JekyllSite } from './site.ts';

/** From a tag's arguments and what it encloses. Undefined, where they name nothing to show. */
type Meaning = (text: string, inner: () => string, site: JekyllSite) => string | undefined;

const enclosed: Meaning = (_, inner) => inner();

const documentAddress: Meaning = (text, _, { documents }) =>
  documents.find(({ file }) => file === text || file.includes(`_posts/${text}.`))?.addresses[0] ?? `/${text}`;

/** The Markdown for each tag of Jekyll and its plug-ins that needs no variables. */
export const PLAIN_TAGS = table<Meaning>({
  raw: enclosed,
  tabs: enclosed,
  tab: (text, inner) => `\n\n**${text.replace(/^\S+\s*/, '')}**\n\n${inner()}`,
  details: (text, inner) => `\n\n**${text.replaceAll('**', '')}**\n\n${inner()}`,
  highlight: (text, inner) => `\n\`\`\`${text.split(' ')[0]}\n${inner().trim()}\n\`\`\`\n`,
  ihighlight: (_, inner) => `<code>${escape(inner().trim())}</code>`,
  cite: (text) => keysCitedIn(text).map(citation).join('; '),
  reference: (text) => citation(text.split(/\s/)[0] ?? ''),
  link: documentAddress,
  post_url: documentAddress,
  twitter(text) {
    const [link] = /^https:\S+/.exec(text) ?? [];
    return link && `\n\n${anchor(link, 'Post on X')}\n\n`;
  },
  youtube(text) {
    const [link = ''] = /[^\s"']+/.exec(text) ?? [];
    return mediaLink(link.startsWith('https:') ? link : videoAddress(/^[\w-]{11}$/.exec(link)?.[0])) || undefined;
  },
  image_gallery(folder, _, { pictures }) {
    const own = pictures.filter(({ path }) => folder && posix.dirname(path) === posix.resolve('/', folder));
    return own.map(({ path }) => figure(path)).join('') || undefined;
  },
});
