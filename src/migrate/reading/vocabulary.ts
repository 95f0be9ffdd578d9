import { upperFirst } from 'es-toolkit/string';
import { has, textAt } from '../../formats/syntax/data.ts';
import { anyOf } from '../../support/patterns.ts';
import { type Section, SECTIONS } from '../model.ts';
import { type Data, type Entry, inLowerCase } from './entries.ts';

// The words by which sites name their lists, their pages and their groups of people.

const WHOLE_GROUP = /équipe|\bequip[eo]\b|\bmi?embros|\bmembres|mitarbeit|成员|团队|メンバー/i;

const SECTION_WORDS: Record<Section, RegExp> = {
  papers:
    /pubb?li(?:ca[tcçz]|kat|st|s?$)|\bpubs?\b|papers|citations|preprints|journal.articles|veröffentlichungen|论文|論文|業績/i,
  people: anyOf(
    /people|person|member|\bteam|staff|student|alum|facult|post[- ]?doc|\bphd|collaborator|profiles|visitor/,
    /\bpis?\b(?! lab)|investigator|researchers|interns|candidates|undergraduates?$|^authors$/,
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
  /(?:^|[ _-])(?:talks|teaching|courses|patents?(?:_\w+)?|awards|activities|theses|jobs|funders|sponsors|partners|equipment|vacancies|outreach)$/i.test(
    name,
  );

/** Labs keep these in their list of members, to get the same cards. */
export const headsNoPeople = (heading = ''): boolean =>
  /^\P{L}*(?:our )?(?:sponsors|funders|funding|tools|software|equipment|research (?:areas|topics))\P{L}*$/iu.test(
    heading,
  );

export const PROJECT_TITLES = ['project_name', 'project_title'];

/** A field in a list of someone's posts. */
export const CAREER = /^(?:career|employment|experience|positions|appointments)\./;

export const RESEARCH = /^research$/i;
/** Unlike a reading list, these hold the group's own. */
const OWN_WORK = /^(?:highlights|featured|selected|(?:research.)?outputs?)$/i;

/** A list called "student_projects" or "for-students" holds no students. */
const sectionOfList = (list = ''): Section | undefined =>
  /^professors?$/.test(list)
    ? 'people'
    : sectionNamed(
        list
          .replace(/^(?:for|prospective)[ _-]students$/, '')
          .replace(/^.*[ _-](?=(?:projects|news|theses|topics|jobs|positions|photos|pictures)$)/i, ''),
      );

/** The section that an entry's list is named for. One that is called "research" may hold papers or projects. */
export function sectionOfEntry(entry: Entry): Section | undefined {
  const { list = '', data } = entry;
  if (isRoster(entry)) return undefined;
  if (list && /^(?:member|person)$/.test(textAt(data, 'layout') ?? '') && startsWithName(textAt(data, 'title') ?? ''))
    return 'people';
  if (OWN_WORK.test(list) && isPublished(data) && has(data, 'authors')) return 'papers';
  const section = RESEARCH.test(list) ? (isPublished(data) ? 'papers' : 'projects') : sectionOfList(list);
  // Without a title it stays a part of its page.
  const needsTitle = section === 'projects' || RESEARCH.test(list);
  return needsTitle && !textAt(inLowerCase(data), ...PROJECT_TITLES, 'title', 'name') ? undefined : section;
}

/** A page such as "Former members", which is kept among the pages of single people. */
function isRoster({ list, data, addresses }: Entry): boolean {
  const isNamed = Object.keys(data).some((key) => /name/i.test(key));
  const title = textAt(data, 'title') ?? '';
  return (
    addresses.length > 0 &&
    !isNamed &&
    /\b(?:alumni|members|students|collaborators)$/i.test(title) &&
    sectionOfList(list) === 'people'
  );
}

export const isPublished = (data: Data): boolean =>
  has(data, 'venue', 'journal', 'citation', 'publication', 'publisher');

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

const THE_GROUP = /^\W*(?:(?:the|our|my|research) )*(?:group|lab)(?:\W*|\.html)$/i;

export const sectionHeaded = (heading: string): Section | undefined =>
  sectionNamed(heading) ?? (THE_GROUP.test(heading) ? 'people' : undefined);

const ONE_PROJECT = /\/proje[ck]?ts?\/(?!past|current|ongoing|completed|index)[^/]/i;

export const ONE_PERSON = /\/(?:people|members|team)\/[^/]/i;

/** The section that a page is about, by its title or its address. */
export function sectionOfPage(page: Entry): Section | undefined {
  const {
    list,
    data,
    addresses: [address],
  } = page;
  if ((list && !isRoster(page)) || address === '/' || ONE_PROJECT.test(address ?? '')) return undefined;
  const names = [textAt(data, 'title'), address];
  // Those on a page of their own are not of the group.
  if (/^\W*collaborat\w+\W*$/i.test(names[0] ?? '')) return undefined;
  if (ONE_PERSON.test(address ?? '') && startsWithName(names[0] ?? '')) return undefined;
  // A title that only the browser's tab shows may be left over from another page.
  const telling = / [-|] /.test(names[0] ?? '') ? names.toReversed() : names;
  return (
    telling.map(sectionNamed).find(Boolean) ?? (names.some((name) => THE_GROUP.test(name ?? '')) ? 'people' : undefined)
  );
}

/** A page that invites students to join is no list of them. */
export const isInvitation = ({ data }: Entry): boolean =>
  /join|prospective|open|vacanc|position|guide|resources|^for |^theses$/i.test(textAt(data, 'title') ?? '');

/** "Members and alumni" heads both. */
export function namesAlumni(name: string | undefined): boolean {
  const words = name?.replaceAll('_', ' ') ?? '';
  return (
    /alum|(?<!trans|per|re)former|\b(?:past|previous|graduated|ehemalige|anciens)\b|\b(?:ph\.?d|m\.?sc?|[bm]\.?(?:tech|eng|phil)|doctoral|master\S*)\.?(?: research)? graduates|毕业|卒業|修了|^元(?=研究|学生|メンバー)|졸업/i.test(
      words,
    ) &&
    !/\b(?:current|present)\b|(?:members|people|team) (?:and|&) |(?<!(?:former|past|alum|previous|^graduate(?:d|(?=s))).*)s (?:and|&) (?:past|former) /i.test(
      words,
    )
  );
}

export const namesFinished = (name = ''): boolean =>
  /^\W*(?:past|previous|former|completed?|concluded|finished|done|ended|closed|archived|inactive|legacy|retired|已?结题)(?: (?:research|projects?|grants|work))*\W*$/i.test(
    name.replace(/[_-]/g, ' '),
  );

/** "Visitors and collaborators" heads members too. */
export const namesCollaborators = (name = ''): boolean =>
  /^(?!.*(?: and |[&/,+]))(?:(?:\S+ ){0,3}collaborat(?:ors?|ions)|collaborating .+)\W*$/i.test(name) ||
  /^\P{L}*合作(?:者|伙伴|学者)(?![和与及、/])/u.test(name);

/** It was set as a heading only to look large. */
export const SENTENCE = /^(?:\S+ ){6,}\S+[.!]$/;

export const MOVED_ON = /^(?:moved|went) (?:on )?to /i;

/** A submenu's "Overview" says nothing as the title of its page. */
export const labelUnder = (parent: string | undefined, label: string): string =>
  parent && /^(?:overview|all|main|others)$/i.test(label) ? parent : label;

/** Templates set their menus and titles in one case, so labs type them in either. */
export const asLabel = (text: string): string =>
  text === text.toLowerCase() ? upperFirst(text.replace(/^(?:cv|faq)$/, (word) => word.toUpperCase())) : text;

export const HONORIFIC =
  /^(?:(?:(?:Ass(?:t|oc)?|Prof|Drs?|Mrs?|Ms|Miss|Ir|Ing)(?:\.-?\s*|\s+))|(?:(?:Ass(?:istant|ociate) )?Professor:?|Pre?|Dre)\s+|(?:rer|nat|phil|med|sc|techn|habil)\. ?)+/;
const NAME_WORD =
  /^(?:\p{Lu}[\p{L}\p{M}.'’\u2010\u2011-]*|[("“]\p{L}+[)"”]|van|von|de[lnr]?|d[aio]s?|la|le|ten?|bin|al)$/u;
const COMMON_WORD = anyOf(
  /^(?:at|for|from|with) |ed by$/,
  /\b(?:universit|institut|college|school|department|research|professor|assistant|associate|scien|engineer|intelligen)/,
  /\b(?:labs?|laboratory|group|center|centre|current|former|our|the|us|join|about|contact|open|google|scholar|home|page)\b/,
  /\b(?:masters?|bachelors?|(?:under)?grad(?:uate)?s?|specialists?|technicians?|fellows?|director|head|lead(?:er)?|advis[eo]rs?|manager|support|board|ph\.?d)\b/,
  /\b(?:photos?|pictures?|data|web(?:site)?|e-?mail|interests|news|cv|awards?|prize|fellowship|experiences?|biography|services?|archive)\b|\w{4}(?:tions?|ics|ology|ments?|ity|tems)\b/,
  // A short word that ends so is as often a name, such as Fleming. So is a long one such as Kimmerling.
  /\w{6}(?<!erl)ing\b|\b(?:learn|model|imag|train|min|sens|test|plann|teach|fund|meet|read|visit|incom|ongo|upcom|hir|open|work|build)ing\b/,
);
/** Such as Guangming, which is no gerund. */
const PINYIN = /\b(?:[CSZ]h|[B-DF-HJ-NP-TW-Z])?[aeiou]{1,3}(?:ng?)?[bjlmnpqxy]ing\b/g;

/** Three characters at most, the first a common family name, and no word for a rank. */
const CHINESE_NAME =
  /^[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝谈胥芮綦谌蔺漆滑戈阚冀郁惠邸荆晋濮扈茅](?!.*[生师員员级校向法]|工$)\p{sc=Han}{1,2}$/u;

/** Likewise. */
const KOREAN_NAME =
  /^(?!연구|[조부]?교수|[박석]사|구성|인턴|이메일|연락|전공|소개)[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설]\p{sc=Hang}{2}$/u;

/** With a space after the family name, and no word for a rank or a body. */
const JAPANESE_NAME =
  /^(?!.*(?:大学|研究|学[会生部科]|教[授員]|[博修学]士|論文|[課過]程|本科|硕士|讲师|助理|方向))(?:\p{sc=Han}{1,3}|[\p{sc=Kana}ー]{2,6}) (?:[\p{sc=Han}\p{sc=Hira}]{1,4}|[\p{sc=Kana}ー]{2,6})$/u;

/** No Japanese family name starts so. */
const TWO_CHINESE_NAMES = /^[王李张刘陈杨黄赵吴周徐孙]\S{1,2} \S{2,3}$/;

/** Whether some words, met where people are listed, are a person's name. */
export function isPersonalName(text: string): boolean {
  if (CHINESE_NAME.test(text) || KOREAN_NAME.test(text)) return true;
  if (JAPANESE_NAME.test(text)) return !TWO_CHINESE_NAMES.test(text);
  const name = text.replace(HONORIFIC, '');
  const words = name.replace(/(?<= )\(\p{Lu}\p{L}+ \p{Lu}\p{L}+\) /u, '').split(/\s+/);
  return (
    words.length >= 2 &&
    words.length <= 5 &&
    words.every((word) => NAME_WORD.test(word)) &&
    !COMMON_WORD.test(name.replace(PINYIN, '')) &&
    !sectionNamed(name)
  );
}

/** Chinese and Japanese punctuation, as that of the Latin script. */
export const inLatinPunctuation = (text: string): string =>
  text.replace(/\s*（/g, ' (').replaceAll('）', ')').replaceAll('，', ', ').replaceAll('：', ': ');

const END_OF_NAME =
  /\s*[,:|]|(?:\s|(?<=\p{Ll}))\((?!(?:\p{Lu}\p{Ll}+ ?){1,2}\) (?:\p{Lu}|[dv][a-z]{1,2} ))|\s(?:[-–—/]\s|->|[→-⇿➔-➾])|\s(?=Ph\.?D\.?(?:$|,| Current)|\d{4}[\d.]* ?[-–~]|['‘’]\d\d[A-Z]?\b)/u;

/** Whether a line is a name, alone or before a role or a remark. */
export const startsWithName = (text: string): boolean =>
  isPersonalName(inLatinPunctuation(text).replace(HONORIFIC, '').split(END_OF_NAME)[0] ?? '');

/** The name that a biography opens with, as in "Dr. Nell Oduya is a…" or "Hi, I am Nell Oduya." */
export function nameOpening(text: string): string | undefined {
  const words = inLatinPunctuation(text)
    .replace(/^(?:\w+[,!] )?(?:I am|I['’]m|My name is) /, '')
    .replace(HONORIFIC, '')
    .split(/[,:;!]|['’]s\b|\s\((?!\p{Lu}\p{L}+\) \p{Lu})|(?<=\p{Ll}{2})\./u, 1)
    .join('')
    .split(/\s+/);
  const end = words.findIndex((word) => !NAME_WORD.test(word) && !isPersonalName(word));
  const name = words.slice(0, end < 0 ? undefined : end).join(' ');
  return isPersonalName(name) ? name : undefined;
}
