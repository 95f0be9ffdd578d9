import { type Facts, readingsOf, type SourceRecord } from '../../formats/record.ts';
import { unique } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';
import { fold, slugify } from '../../text/fold.ts';
import type { Venue, Work } from '../model.ts';
import type { SlugChoices, SlugClaim } from '../paths.ts';
import { formerTitleOf } from './former-titles.ts';
import { parseVenueName } from './parse.ts';
import type { Spelling } from './usage.ts';

function choicesOf(title: string): SlugChoices {
  const slug = slugify(title);
  return [slug, `${slug}-${digest(fold(title), 4)}`];
}

/** All that has been said of these works, any of which may have given their venue its name when there were fewer files. */
export function allFactsOf(works: Work[], formerPapers: SourceRecord[] = []): Facts[] {
  const readings = [...works.flatMap(({ records }) => records), ...formerPapers].flatMap(readingsOf);
  return [...works.map(({ facts }) => facts), ...readings, ...readings.flatMap(({ publishedIn }) => publishedIn ?? [])];
}

/** A venue answers to every title that its works' records yield, unless that is another venue's own. */
export function claimsOf(
  venues: Venue[],
  works: Work[],
  formerPapers: SourceRecord[],
  spell: (printed: string) => Spelling,
): SlugClaim<Venue>[] {
  const taken = new Set(venues.map(({ title }) => slugify(title)));
  const formerChoices = (facts: Facts[], own?: string): SlugChoices[] =>
    unique(
      unique(facts.map(({ venue }) => venue)).flatMap((name) => [
        spell(name).title,
        parseVenueName(name).title,
        formerTitleOf(name),
      ]),
    )
      .map(choicesOf)
      .filter(([slug = '']) => slug === own || !taken.has(slug));
  const claims = venues.map((owner) => ({
    owner,
    choices: [choicesOf(owner.title), ...formerChoices(allFactsOf(owner.works), slugify(owner.title))],
  }));
  const withoutVenue = works.filter(({ venue }) => !venue);
  return [...claims, { owner: undefined, choices: formerChoices(allFactsOf(withoutVenue, formerPapers)) }];
}
