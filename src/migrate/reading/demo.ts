import { textAt } from '../../formats/syntax/data.ts';
import { anyOf } from '../../support/patterns.ts';
import type { Entry } from './entries.ts';

const DEMO_TITLE = anyOf(
  /^(?:an? )?example (?:post|project|talk|event|conference paper|journal article|preprint)\b/,
  /^(?:paper title|portfolio item|blog post) number \d|^future blog post$|^teaching experience \d$/,
  /^(?:conference proceeding )?(?:talk|tutorial) \d on relevant topic/,
  /^a (?:distill-style blog )?post (?:with|that can be cited)\b|^a distill-style|^displaying (?:beautiful tables|external posts)|^a long announcement|^project \d+(?: with very long name)?$/,
  /^cool (?:dataset|package|tutorial|web app|web server)$|^dummy title$|^lorem ipsum|^external project$/,
  /^(?:jane smith|john doe|sarah johnson|albert einstein|nelson bighetti|your (?:sidebar )?name|first ?name last ?name|n\/a|吳恩達)$/,
  /^(?:xyz|full name|f(?:irst ?name)?\d l(?:ast ?name)?\d)(?:,|$)/,
  /^jian yang and monica hall win|^richard hendricks wins|^welcome to (?:jekyll|wowchemy|hugo blox)/,
);
/** What labs leave below an item of their own, whose title and picture are all that its list shows. */
const FILLER = anyOf(
  /^\s*(?:every project has a beautiful feature showcase page|announcements and news can be much longer)/,
  /^\s*this is an item in your portfolio/,
);
/** Words of a sample that its owner may have renamed. */
const DEMO_TEXT = anyOf(
  /^\W*(?:lorem ipsum dolor|nelson bighetti is|write your biography here)/,
  FILLER,
  /^\s*a simple inline announcement|^short description of portfolio item/,
  /^\s*welcome 👋\s+\{\{< toc|^\s*(?:hugo blox(?: builder)?|wowchemy) is designed to give technical content creators/,
  /^\s*(?:flexible and powerful data analysis|pytorch is a python package|scikit-learn is a python module)/,
);

/** The sample CV and the guide of academicpages, which its menu links to. */
const DEMO_PAGE = /Version Control Theory, GitHub University[^]*Skill 1|^#+ Locations of key files\/directories/im;

export const isDemoTitle = (title: string | undefined): boolean => DEMO_TITLE.test(title?.trim() ?? '');
export const isDemoPage = ({ body }: Entry): boolean => DEMO_PAGE.test(body.replace(/<!--[^]*?-->/g, ''));
export const isDemoPicture = (name: string): boolean => name.endsWith('500x300.png');
export const isDemoText = (text: string | undefined): boolean => DEMO_TEXT.test(text ?? '');

/** A real person or page may still have a sample's text, so only a post or a project is judged by it. */
export function isDemo({ data, body, list = '' }: Entry): boolean {
  const title = textAt(data, 'name', 'title');
  const isWriting = /news|post|blog|project|portfolio/.test(list);
  const isRenamed = title !== undefined && data.inline !== true && FILLER.test(body);
  return (
    (list !== '' && isDemoTitle(title)) || (isWriting && !isRenamed && [body, textAt(data, 'summary')].some(isDemoText))
  );
}
