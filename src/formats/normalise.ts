import { uniqBy } from 'es-toolkit/array';
import { pickBy } from 'es-toolkit/object';
import { isNotNil } from 'es-toolkit/predicate';
import { compact } from '../support/collections.ts';
import type { Place } from '../support/diagnostic.ts';
import { assertWithin, InputError, LIMITS } from '../support/limits.ts';
import { quote } from '../support/phrases.ts';
import { oneLine, type RichText, toPlain } from '../text/rich-text.ts';
import { safeUrl, typedUrl } from '../text/url.ts';
import { factsOf, saysSomething } from './csl/from-draft.ts';
import type { Kind } from './fields/field.ts';
import { findArxiv, findDoi, parseDoi } from './fields/identifiers.ts';
import { resolveLinks } from './fields/links.ts';
import { withoutLabel } from './fields/locators.ts';
import { displayName } from './fields/name-forms.ts';
import { normalisePages } from './fields/pages.ts';
import { placeholdersIn } from './fields/placeholders.ts';
import { recognisePreprint } from './fields/preprints.ts';
import { withoutRetractionTag } from './fields/retractions.ts';
import { FIELDS } from './fields/table.ts';
import { statedIn, textOf } from './fields/text.ts';
import type { Note } from './format.ts';
import type { Draft, Facts, NameList } from './record.ts';

/** Gives every format's draft the one shape that the catalog relies on. */
export function normalise(draft: Draft, place: Place, note: Note): Facts {
  const facts = factsOf(draft);
  for (const name of placeholdersIn(facts)) facts[name] = undefined;
  // A reader that denies a retraction has a notice of one, which may be titled alike.
  if (facts.title && draft.retracted !== false) Object.assign(facts, withoutRetractionTag(facts.title));
  facts.title &&= withoutFullStop(oneLine(facts.title));
  facts.authors &&= checkedNames(facts.authors);
  facts.editors &&= checkedNames(facts.editors);
  facts.keywords &&= uniqBy(facts.keywords.filter(Boolean), (keyword) => keyword.toLowerCase());
  facts.volume &&= withoutLabel(facts.volume);
  facts.issue &&= withoutLabel(facts.issue);
  facts.pages &&= normalisePages(facts.pages);
  facts.links &&= resolveLinks(facts.links, place, note);
  settleIdentifiers(facts, draft.identifiers ?? [], note);
  recognisePreprint(facts);
  assertReadable(facts, note);
  return pickBy(facts, saysSomething);
}

/** dblp and PubMed end every title with a full stop. One that ends an abbreviation or an ellipsis stays. */
function withoutFullStop(title: RichText): RichText {
  const last = title.at(-1);
  const isNeeded = /(?:\.\.|\.\p{L}\.|\b(?:al|etc|Inc|Ltd|Jr|spp?|nov)\.)$/u;
  if (typeof last !== 'string' || !last.endsWith('.') || isNeeded.test(last.slice(-8))) return title;
  return [...title.slice(0, -1), last.slice(0, -1).trimEnd()].filter(Boolean);
}

function checkedNames(list: NameList): NameList | undefined {
  if (list.names.length === 0) return undefined;
  assertWithin(list.names.length, LIMITS.authors, 'authors');
  return compact({ ...list, truncated: list.truncated || undefined });
}

function settleIdentifiers(facts: Facts, identifiers: (string | undefined)[], note: Note): void {
  const { doi, url } = facts;
  const places = [doi, url, ...identifiers].filter(isNotNil);
  const parsedDoi = doi && parseDoi(doi);
  facts.doi = parsedDoi || places.map(findDoi).find(Boolean);
  facts.arxiv ??= places.map(findArxiv).find(Boolean);
  facts.url = (url && typedUrl(url)) || (doi && !facts.doi ? safeUrl(doi) : undefined);
  if (doi && !parsedDoi && !safeUrl(doi) && !findArxiv(doi))
    note('dropped-value', `${quote(doi)} is not a DOI.`, 'doi');
  if (url && !facts.url && !findDoi(url)) note('dropped-value', `${quote(url)} is not a web address.`, 'url');
}

/** Bytes that are not UTF-8 have become this by now. Which letters they meant cannot be known. */
const isDamaged = (text: string | undefined): boolean => text?.includes('\uFFFD') ?? false;
const DAMAGE =
  'has letters that are not valid UTF-8, so the file is probably in a legacy encoding. Save it as UTF-8, or retype them if it is';
const DISPENSABLE = new Set<Kind>(['text', 'rich', 'list']);

function assertReadable(facts: Facts, note: Note): void {
  const [title, venue] = [toPlain(facts.title ?? []), facts.venue ?? ''];
  assertWithin(Math.max(title.length, venue.length), LIMITS.titleLength, 'characters in its title or venue');
  const names = [...(facts.authors?.names ?? []), ...(facts.editors?.names ?? [])].map(displayName);
  for (const name of names) assertWithin(name.length, LIMITS.titleLength, 'characters in one name');
  const damaged = [title, venue].find(isDamaged) ?? names.find(isDamaged);
  if (damaged) throw new InputError(`${quote(damaged)} ${DAMAGE}`);
  for (const name of statedIn(facts)) {
    if (!DISPENSABLE.has(FIELDS[name].kind) || !isDamaged(textOf(facts, name))) continue;
    facts[name] = undefined;
    note('dropped-value', `Its ${name} ${DAMAGE}.`, name);
  }
}
