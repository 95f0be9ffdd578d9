import { upperFirst } from 'es-toolkit/string';
import { anyOf } from '../../support/patterns.ts';
import { type Section, SECTIONS } from '../model.ts';

// The words by which sites name their lists, their pages and their groups of people.

const WHOLE_GROUP = /équipe|\bequip[eo]\b|\bmi?embros|\bmembres|mitarbeit|成员|团队|メンバー/i;

const SECTION_WORDS: Record<Section, RegExp> = {
  papers:
    /pubb?li(?:ca[tcçz]|kat|st|s?$)|\bpubs?\b|papers|citations|preprints|journal.articles|veröffentlichungen|论文|論文|業績/i,
  people: anyOf(
    /people|person|member(?!ships)|\bteam|staff|student|alum|facult|post[- ]?doc|\bphd|collaborator|profiles|visitor/,
    /\bpis?\b(?! lab)|investigator|researchers|interns(?!hip)|candidates|undergraduates?$|^authors$/,
    WHOLE_GROUP,
  ),
  news: /news(?!letter)|^what['’]?s.new\W*$|\bposts?\b|blog|announcement|updates|actualit|aktuell|not[ií]cias|notizie|新闻|动态|ニュース|お知らせ/i,
  // "The project" is what the whole site is about.
  projects: /(?<!\bthe )proje[ck]?t|projects|\bproj(?:s|list)?\b|proyect|progett|portfolio|项目|プロジェクト/i,
};

export function sectionNamed(name: string | undefined): Section | undefined {
  return SECTIONS.find((section) => SECTION_WORDS[section].test(name?.replaceAll('_', ' ') ?? ''));
}

/** What a site lists beside its papers, people, news and projects. */
export const namesOtherThings = (name = ''): boolean =>
  /(?:^|[ _-])(?:talks|teaching|courses|patents?(?:_\w+)?|awards|activities|theses|jobs|funders|sponsors|partners|equipment|vacancies|outreach|(?<=[_-])photos)$/i.test(
    name,
  );

/** Labs keep these in their list of members, to get the same cards. */
export const headsNoPeople = (heading = ''): boolean =>
  /^\P{L}*(?:our )?(?:sponsors|funders|funding|tools|software|equipment|data ?sets|(?:\w+ )*study sites|research (?:areas|topics))\P{L}*$/iu.test(
    heading,
  );

export const PROJECT_TITLES = ['project_name', 'project_title'];

/** A field in a list of someone's posts. */
export const CAREER = /^(?:career|employment|experience|positions|appointments)\./;

export const RESEARCH = /^research$/i;

const RANK = anyOf(
  /^(?!.*(?:招生|招聘|募集|모집)).*(?:教[員员师師授]|学生|研究[生員员]|[博硕修]士|本科生|スタッフ|교수|학생|연구원)/,
  /\b(?:fellow|visiting|assistant|associate|scientist|engineer|lecturer|professor|scholar|director|graduate|undergrad|supervisors?$|master|intern|affiliate|candidate|technician|specialist|advis[eo]r|head|lead)/,
);

/** Whether a heading of a page of people stands over some of them, and not over news or a gallery. */
export const headsPeople = (heading: string): boolean =>
  sectionNamed(heading) === 'people' || RANK.test(heading) || namesAlumni(heading);

/** Whether the name of a page fits only some of a group, as "Faculty" and "Alumni" do. */
export const namesSomePeople = (name = ''): boolean =>
  namesAlumni(name) ||
  (headsPeople(name) && !/people|person|member|team|group|\blab|profiles/i.test(name) && !WHOLE_GROUP.test(name));

/** Whether a title says the same of everyone below it, as "Students and Alumni" does not. */
export const namesOneKind = (title: string): boolean =>
  namesSomePeople(title) && /^(?:former|past) |^(?!.*(?: and |[&/,]))/i.test(title);

export const THE_GROUP = /^\W*(?:(?:the|our|my|research) )*(?:group|lab)(?:\W*|\.html)$/i;

export const sectionHeaded = (heading: string): Section | undefined =>
  sectionNamed(heading) ?? (THE_GROUP.test(heading) ? 'people' : undefined);

const ALUMNI = anyOf(
  // In Spanish, "alumnos" are students.
  /alum(?!nos\b|nas\b)|(?<!trans|per|re)former|\b(?:past|previous|graduated)\b/,
  /\b(?:ph\.?d|m\.?sc?|[bm]\.?(?:tech|eng|phil)|doctoral|master\S*)\.?(?: research)? graduates/,
  /\b(?:ehemalige|anciens|antiguos|anteriores|(?:egress|egresad|titulad)[oa]s|(?<=alumn[oa]s )graduad[oa]s)\b|\bex[- ]?(?:mi?emb|alu|integr|student)/,
  /毕业|[往历]届|校友|卒業|修了|^元(?=研究|学生|メンバー)|졸업/,
);
/** "Members and alumni" heads both. */
const NOT_ONLY_ALUMNI =
  /\b(?:current|present)\b|(?<!(?:former|past|previous) .*)(?:members|people|team) (?:and|&) |(?<!(?:former|past|alum|previous|^graduate(?:d|(?=s))).*)s (?:and|&) (?:past|former) /i;

export function namesAlumni(name: string | undefined): boolean {
  const words = name?.replaceAll('_', ' ') ?? '';
  return ALUMNI.test(words) && !NOT_ONLY_ALUMNI.test(words);
}

export const namesFinished = (name = ''): boolean =>
  /^\W*(?:past|previous|former|completed?|concluded|finished|done|ended|closed|archived|inactive|legacy|retired|已?结题)(?: (?:research|projects?|grants|work))*(?: \(.*\))?\W*$/i.test(
    name.replace(/[_-]/g, ' '),
  );

/** "Visitors and collaborators" heads members too. */
export const namesCollaborators = (name = ''): boolean =>
  /^(?!.*(?: and |[&/,+]))(?:(?:\S+ ){0,3}collaborat(?:ors?|ions)|collaborating .+|(?:co-?operation|collaboration)s? with .+)\W*$/i.test(
    name,
  ) || /^\P{L}*合作(?:者|伙伴|学者)(?![和与及、/])/u.test(name);

/** It was set as a heading only to look large. */
export const SENTENCE = /^(?:\S+ ){6,}\S+[.!]$/;

export const MOVED_ON = /^(?:moved|went) (?:on )?to /i;

/** What opens the line on where an alumnus went. */
export const NOW_LABEL = /^(?:now|currently|current position|first (?:job|appointment|position))(?: ?[:@]) */i;

/** A submenu's "Overview" says nothing as the title of its page. */
export const labelUnder = (parent: string | undefined, label: string): string =>
  parent && /^(?:overview|all|main|others)$/i.test(label) ? parent : label;

/** Templates set their menus and titles in one case, so labs type them in either. */
export const asLabel = (text: string): string =>
  text === text.toLowerCase() ? upperFirst(text.replace(/^(?:cv|faq)$/, (word) => word.toUpperCase())) : text;
