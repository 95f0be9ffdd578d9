import { textAt } from '../../formats/syntax/data.ts';
import { anyOf } from '../../support/patterns.ts';
import type { Checkout } from '../checkout.ts';
import type { Entry } from './entries.ts';

const DEMO_TITLE = anyOf(
  /^(?:an? )?(?:example|sample(?= blog post)) (?:(?:blog )?post|project|talk|event|conference paper|journal article|preprint)\b/,
  /^(?:paper title|portfolio item|blog post) number \d|^future blog post$|^teaching experience \d$/,
  /^(?:conference proceeding )?(?:talk|tutorial) \d on relevant topic/,
  /^a (?:distill-style blog )?post (?:with|that can be cited)\b|^a distill-style|^displaying (?:beautiful tables|external posts)|^a long announcement|^project \d+(?: with very long name)?$/,
  /^cool (?:dataset|package|tutorial|web app|web server)$|^dummy title$|^no publications yet|^lorem ipsum|^(?:ex|in)ternal project$|^the godfather$/,
  /^(?:jane smith|john doe|sarah johnson|albert einstein|nelson bighetti|your (?:sidebar )?name|first ?name last ?name|n\/a|吳恩達)$/,
  /^(?:xyz|full name|f(?:irst ?name)?\d l(?:ast ?name)?\d)(?:,|$)/,
  /^\W*(?:turn jupyter notebooks into blog posts|manage your projects|sharpen your thinking with a second brain)$/,
  /^\W*(?:teach academic courses|learn hugo blox in 10 minutes!|create beautiful presentations with markdown)$/,
  /^(?:display jupyter notebooks with|writing technical content in) (?:academic|markdown)$|^\W*learn data science$/,
  /^jian yang and monica hall win|^richard hendricks wins|^welcome to (?:jekyll|wowchemy|hugo blox)/,
);
/** What labs leave below an item of their own, whose title and picture are all that its list shows. */
const FILLER = anyOf(
  /^\s*(?:every project has a beautiful feature showcase page|announcements and news can be much longer)/,
  /^\s*(?:this is an item in your portfolio|the contents above will be part of a list of publications)/,
);
/** Words of a sample that its owner may have renamed. */
const DEMO_TEXT = anyOf(
  /^\W*(?:lorem ipsum _?dolor|nelson bighetti is|alex johnson is a senior ai research|use this area to speak to your mission|i enjoy making things\. here are|write your biography here)/,
  FILLER,
  /^my research interests include distributed robotics, mobile computing/,
  /^quickly discover relevant content by filtering publications\.?$/,
  /^\s*a simple inline announcement|^short description of portfolio item|^this paper is about the number \d/,
  /^\s*welcome 👋\s+\{\{< toc|^\s*(?:hugo blox(?: builder)?|wowchemy) is designed to give technical content creators/,
  /^\s*(?:flexible and powerful data analysis|pytorch is a python package|scikit-learn is a python module)/,
);

const DEMO_FILE = /^https?:\/\/academicpages\.github\.io\/files\/(?:paper|slides|bibtex)\d\./;
const DEMO_ADDRESS = /\bexample\.(?:org|com)\b|^email@address\.com$/;
/** Sample values of fields that labs overlook. */
const DEMO_FIELD = anyOf(
  DEMO_FILE,
  DEMO_ADDRESS,
  /^(?:PhD in Artificial Intelligence, Stanford|MEng in Artificial Intelligence, Massachusetts|BSc in Artificial Intelligence, Massachusetts)/,
  /^publications by categories in reversed chronological order\.$|^a growing collection of your cool projects|^members of the (?:lab or|research) group$/,
  /^(?:wowchemy|hugo ?blox(?: builder)?|academic theme) (?:conference|HQ)$|^University 1, Department$|^(?:image credit: \W*|photo by (?:rawpixel|toa heftiba) on )unsplash/,
  /^450 Serra Mall|^Building 1 Room 1, Stanford|^888 888 88 88$|^Enter Building 1 and take|^(?:Monday 10:00 to 13:00|Wednesday 09:00 to 10:00)$|twitter\.com\/Twitter$|^skype:echo123|^https:\/\/(?:zoom\.com|discourse\.gohugo\.io|telegram\.me\/@Telegram|keybase\.io\/)$/,
  /^Materials for courses you taught\.|^Course materials, schedules, and resources for classes taught\.$/,
  /^This is a description of the page\. You can modify|^Edit the `?_data\/repositories\.yml/,
  /affiliations\W*(?:a\W*)?address\. contacts|555 your office number|123 your address street/,
);

/** The accounts of the samples, which labs often leave in, and a service's address with no account. */
const DEMO_ACCOUNT = anyOf(
  DEMO_ADDRESS,
  /gcushen|GeorgeCushen|GetResearchDev|alberteinstein|academicpages|Allan%2C\+M|john\+snow|D-7763-2012/,
  /sIwtMXoAAAAJ|PS_CX0AAAAAJ|qc6CJjYAAAAJ|TqxYWZsAAAAJ|yourorcidurl|yourfullgooglescholarurl|yourprofile|yourwebsite|urlhere|[/=]example\/?$|(?:^|@)your-?lab/,
  /unsplash\.com\/?$|(?:linkedin|github|scholar\.google|orcid|twitter|instagram)\.(?:com|org)\/$/,
);
/** lab-website-template's samples are the accounts of a real person, who has a site too. */
const GREENES = /ETJoidYAAAAJ|0000-0001-8713-9213/;

/** The sample CV and the guide of academicpages, and al-folio's bookshelf, which their menus link to. */
const DEMO_PAGE =
  /Version Control Theory, GitHub University[^]*Skill 1|^#+ Locations of key files\/directories|What an astonishing thing a book is/im;

/** Labs save their own pictures under these names, and the samples under others, so they are known by their digests. */
const SAMPLE_PICTURES = new Set([
  'f50a48f11d6b', // images/favicon.svg
  '14c6c25930c4', // images/logo.svg
  'f7114247894a', // images/icon.png
  'cdfa7623308a', // images/photo.jpg
  '22e9744f237e', // assets/media/icon.png
  'e76d3057f17f', // assets/images/icon.png
  '168153a875a7', // assets/media/coders.jpg
  'dcb7da40f56e', // assets/media/contact.jpg
  'f32dec5a8287', // assets/media/welcome.jpg
  'c57b60a19610', // images/background.jpg
  '4e14e73a6314', // assets/img/1.jpg
  'e6a89a64748b', // assets/img/3.jpg
  '855317ee9e69', // assets/img/prof_pic.jpg
  '619517dbf49b', // images/bio-photo.jpg
  '4fc70977c38a', // images/slider7001400/QPI_Rh.jpg
  '5dca4f8d960e', // archetypes/authors/avatar.jpg
  '0b63993dbe44', // content/authors/吳恩達/avatar.jpg
]);

/** With the pages that only serve a host or a search engine. */
const DEMO_HTML = /^(?:assets\/html\/relativity|talkmap\/map|(?:static\/)?admin\/index|404|google[\da-f]+)\.html$/;

/** What a site shows of someone who has no photo. */
const STAND_IN =
  /(?:^|\/)(?:rock|default|placeholder|fallback|missing|blank|anonymous|no[-_]?(?:photo|image|face))[^/]*$/i;

export const isSamplePicture = (file: string, checkout: Checkout): boolean =>
  SAMPLE_PICTURES.has(checkout.digest(file));

const withoutComments = (text: string): string => text.replace(/<!--[^]*?-->/g, '');

export const isDemoTitle = (title: string | undefined): boolean => DEMO_TITLE.test(title?.trim() ?? '');
export const isDemoPage = ({ body }: Entry): boolean => DEMO_PAGE.test(withoutComments(body));
/** al-folio's sample page of people, which labs leave at the address of their own. */
export const isDemoRoster = ({ data }: Entry): boolean => isDemoText(textAt(data, 'profiles.0.content'));
/** Of al-folio's sample papers. Their keys would not tell, since labs keep those for their own. */
export const isDemoAuthor = (names: string): boolean => /^(?:Einstein\W*, A(?:lbert|\.)|Albert Einstein)/.test(names);
export const isDemoPicture = (name: string): boolean => name.endsWith('500x300.png');
export const isDemoHtml = (file: string): boolean => DEMO_HTML.test(file);
export const isDemoFile = (link: string): boolean => DEMO_FILE.test(link);

export const isDemoAccount = (link: string, owner?: string): boolean =>
  DEMO_ACCOUNT.test(link) || (GREENES.test(link) && owner?.includes('Greene') === false);

export const isStandIn = (name: string): boolean => STAND_IN.test(name);
export const isDemoField = (text: string): boolean => DEMO_FIELD.test(text) || isDemoText(text);
export const isDemoText = (text = ''): boolean => DEMO_TEXT.test(withoutComments(text));

/** A real person or page may still have a sample's text, so only a post or a project is judged by it. */
export function isDemo({ data, body, list = '', isDemo: isMarked }: Entry): boolean {
  // The sample's name alone is too common to tell.
  if (textAt(data, 'name.display')?.endsWith('Alex Johnson') && isDemoText(textAt(data, 'bio'))) return true;
  if (isMarked ?? /^Prof\. (?:Data|Example)$/.test(textAt(data, 'instructor') ?? '')) return true;
  // Short news shows no title, so a copy of the sample may keep its own.
  const title = data.inline === true ? undefined : textAt(data, 'name', 'title');
  const isWriting = /news|post|blog|project|portfolio/.test(list);
  const hasOwnSummary =
    /^\W*lorem ipsum/i.test(body) && !!textAt(data, 'summary') && !isDemoText(textAt(data, 'summary'));
  const isRenamed = title !== undefined && (FILLER.test(body) || hasOwnSummary);
  return (
    (list !== '' && isDemoTitle(title)) || (isWriting && !isRenamed && [body, textAt(data, 'summary')].some(isDemoText))
  );
}
