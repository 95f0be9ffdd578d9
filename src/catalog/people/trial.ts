import { once } from 'es-toolkit/function';
import { addTo, unique } from '../../support/collections.ts';
import { identify, initialBlock } from './identities.ts';
import type { Identity, Mention } from './identity.ts';
import type { Declaration, Mentions } from './mentions.ts';

/** Whether a person's file, new or changed, would spread someone's papers over several pages. */
export type Trial = (declaration: Declaration) => boolean;

const linksOf = ({ spelling, identifiers }: Mention): string[] => [
  initialBlock(spelling),
  ...spelling.keys,
  ...identifiers,
];

/** A declaration changes whom other names can be. Only those near it are identified anew, so that a trial is quick. */
export function trialOn(mentions: Mentions, all: () => Mention[]): Trial {
  const byLink = once(() => {
    const index = new Map<string, Mention[]>();
    for (const mention of all()) for (const link of linksOf(mention)) addTo(index, link, mention);
    return index;
  });
  const near = (some: Mention[]): Mention[] =>
    unique(unique(some.flatMap(linksOf)).flatMap((link) => byLink().get(link) ?? []));

  return function wouldSplit(declaration) {
    const declared = mentions.declaredBy(declaration);
    const neighbours = near(near(declared));
    const after = new Map<Mention, Identity>();
    for (const identity of identify([...neighbours, ...declared]))
      for (const mention of identity.mentions) after.set(mention, identity);
    return identify(neighbours).some(
      ({ mentions: own }) => unique(own.map((mention) => mention.byline && after.get(mention))).length > 1,
    );
  };
}
