import { plugins } from '@citation-js/core';
import { compact, uniqueBy } from '../support/collections.ts';
import type { Place } from '../support/diagnostic.ts';
import { assertWithin, InputError, LIMITS } from '../support/limits.ts';
import { quote } from '../support/phrases.ts';
import { fromHtml, plainFromHtml } from '../text/from-html.ts';
import { oneLine, type RichText, toPlain } from '../text/rich-text.ts';
import { safeUrl } from '../text/url.ts';
import { CSL_VARIABLES } from './fields/csl-variables.ts';
import { dateFromCsl } from './fields/dates.ts';
import { findArxiv, findDoi, parseDoi } from './fields/identifiers.ts';
import { resolveLinks } from './fields/links.ts';
import { displayName } from './fields/name-forms.ts';
import { normalisePages } from './fields/pages.ts';
import { recognisePreprint } from './fields/preprints.ts';
import type { Note } from './format.ts';
import type { Draft, Facts, NameList } from './record.ts';
import { asText } from './syntax/data.ts';

const LINE_FACTS = Object.keys(CSL_VARIABLES) as (keyof typeof CSL_VARIABLES)[];

/** Gives every format's draft the one shape that the catalog relies on. */
export function normalise({ csl = {}, identifiers = [], ...drafted }: Draft, place: Place, note: Note): Facts {
  const facts: Facts = { ...factsFromCsl(csl), ...compact(drafted) };
  facts.title = withoutFullStop(oneLine(facts.title ?? []));
  facts.authors = checkedNames(facts.authors);
  facts.editors = checkedNames(facts.editors);
  facts.keywords = uniqueBy((facts.keywords ?? []).filter(Boolean), (keyword) => keyword.toLowerCase());
  facts.pages &&= normalisePages(facts.pages);
  facts.links = resolveLinks(facts.links ?? [], place, note);
  if (/^(?:abstract|n\/?a|no abstract(?: available)?)\W*$/i.test(toPlain(facts.abstract ?? [])))
    facts.abstract = undefined;
  settleIdentifiers(facts, identifiers, note);
  recognisePreprint(facts);
  assertReadable(facts, note);
  return Object.fromEntries(
    Object.entries(facts).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : Boolean(value))),
  );
}

/** citation-js coerces each variable to its CSL type, and drops what has none. */
function factsFromCsl(loose: Record<string, unknown>): Facts {
  const wanted = ['type', 'title', 'abstract', ...Object.values(CSL_VARIABLES)];
  const present = wanted.filter((variable) => asText(loose[variable]) !== undefined);
  const [csl = {}] = plugins.input.util.clean([
    Object.fromEntries(present.map((variable) => [variable, loose[variable]])),
  ]);
  const facts: Facts = {
    type: asText(csl.type),
    title: fromHtml(asText(csl.title) ?? ''),
    abstract: fromHtml(asText(csl.abstract) ?? ''),
    date: dateFromCsl(loose.issued),
  };
  for (const fact of LINE_FACTS) {
    const text = asText(csl[CSL_VARIABLES[fact]]);
    if (text) facts[fact] = fact === 'url' || fact === 'doi' ? text : plainFromHtml(text);
  }
  return facts;
}

/** dblp and PubMed end every title with a full stop. One that ends an abbreviation or an ellipsis stays. */
function withoutFullStop(title: RichText): RichText {
  const last = title.at(-1);
  const isNeeded = /(?:\.\.|\.\p{L}\.|\b(?:al|etc|Inc|Ltd|Jr|spp?|nov)\.)$/u;
  if (typeof last !== 'string' || !last.endsWith('.') || isNeeded.test(last.slice(-8))) return title;
  return [...title.slice(0, -1), last.slice(0, -1).trimEnd()].filter(Boolean);
}

function checkedNames(list: NameList | undefined): NameList | undefined {
  if (!list?.names.length) return undefined;
  assertWithin(list.names.length, LIMITS.authors, 'authors');
  for (const name of list.names) assertWithin(displayName(name).length, LIMITS.titleLength, 'characters in one name');
  return compact({ ...list, truncated: list.truncated || undefined });
}

function settleIdentifiers(facts: Facts, identifiers: (string | undefined)[], note: Note): void {
  const { doi, url } = facts;
  const places = [doi, url, ...identifiers].filter((text) => text !== undefined);
  const firstFound = (find: (text: string) => string | undefined): string | undefined => places.map(find).find(Boolean);
  facts.doi = (doi && parseDoi(doi)) || firstFound(findDoi);
  facts.arxiv ??= firstFound(findArxiv);
  facts.url = safeUrl(url ?? '') ?? (facts.doi ? undefined : safeUrl(doi ?? ''));
  if (doi && !parseDoi(doi) && !safeUrl(doi) && !findArxiv(doi)) note('dropped-value', `${quote(doi)} is not a DOI.`);
  if (url && !facts.url && !findDoi(url)) note('dropped-value', `${quote(url)} is not a web address.`);
}

/** Bytes that are not UTF-8 have become U+FFFD by now. Which letters they meant cannot be known. */
function assertReadable(facts: Facts, note: Note): void {
  const title = toPlain(facts.title ?? []);
  assertWithin(
    Math.max(title.length, facts.venue?.length ?? 0),
    LIMITS.titleLength,
    'characters in its title or venue',
  );
  const names = [facts.authors, facts.editors].flatMap((list) => list?.names.map(displayName) ?? []);
  const cause = 'has letters that are not valid UTF-8, so the file is probably in a legacy encoding. Save it as UTF-8';
  const damaged = [title, facts.venue, ...names].find((text) => text?.includes('\uFFFD'));
  if (damaged) throw new InputError(`${quote(damaged)} ${cause}`);
  for (const field of ['abstract', 'note', 'keywords', 'award', ...LINE_FACTS] as const) {
    const value = facts[field];
    if (!(typeof value === 'string' ? value : toPlain(value ?? [])).includes('\uFFFD')) continue;
    facts[field] = undefined;
    note('dropped-value', `Its ${field} ${cause}.`);
  }
}
