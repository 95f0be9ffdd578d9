import { displayName } from '../../formats/fields/name-forms.ts';
import { parseName } from '../../formats/fields/names.ts';
import type { Name } from '../../formats/record.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { didYouMean } from '../../support/nearest.ts';
import { quote } from '../../support/phrases.ts';
import { fold } from '../../text/fold.ts';
import type { Member } from '../declarations.ts';
import { ROLES, type Work } from '../model.ts';
import type { Mention } from './identity.ts';
import { spell, type Spelling, withoutNativeName } from './spelling.ts';

/** A name on a work, as the work prints it. */
export interface Signature {
  work: Work;
  role: (typeof ROLES)[number];
  name: Name;
  mention: Mention;
}

/** What a person's file says of who they are. */
export type Declaration = Pick<Member, 'slug' | 'name' | 'aliases' | 'orcid' | 'dblp'>;

/** Makes the mentions of a site: the names on its works, and those that its maintainer declared. */
export class Mentions {
  /** Each distinct spelling is taken apart once. */
  private readonly spellings = new Map<string, Spelling>();
  private readonly works: Work[];

  constructor(works: Work[]) {
    this.works = works;
  }

  /** A name that the maintainer typed. Copied from a page, it means what it does there, however odd it is. */
  read(text: string): Name {
    const name = parseName(text) ?? { literal: text };
    if (name.namesake || fold(displayName(name)) === fold(text) || text.includes(',')) return name;
    const printed = this.works.flatMap(namesOn).find((each) => displayName(each) === text);
    return printed
      ? { family: printed.family, given: printed.given, suffix: printed.suffix, literal: printed.literal }
      : name;
  }

  declaredBy(member: Declaration): Mention[] {
    const { name, aliases, orcid, dblp } = member;
    return [name, ...aliases].map((text) => ({
      ...this.mentionOf({ ...this.read(text), orcid, dblp }, member),
      isMainName: text === name,
    }));
  }

  signaturesOn(work: Work, members: Member[], diagnostics: Diagnostic[]): Signature[] {
    const pins = this.pinsOf(work, members, diagnostics);
    return ROLES.flatMap((role) => {
      const byline: Mention[] = [];
      return (work.facts[role]?.names ?? []).map((name) => {
        const mention = { ...(pins.get(name) ?? this.mentionOf(name)), byline };
        byline.push(mention);
        return { work, role, name, mention };
      });
    });
  }

  private mentionOf(name: Name, member?: Declaration): Mention {
    const id = name.literal ?? `${name.family}\n${name.given ?? ''}\n${name.suffix ?? ''}`;
    let spelling = this.spellings.get(id);
    if (!spelling) this.spellings.set(id, (spelling = spell(name)));
    const identifiers: string[] = [];
    if (member) identifiers.push(`member ${member.slug}`);
    if (name.orcid) identifiers.push(`orcid ${name.orcid}`);
    if (name.dblp) identifiers.push(`dblp ${name.dblp}`);
    if (name.namesake) identifiers.push(`namesake ${fold(displayName(withoutNativeName(name)))} ${name.namesake}`);
    return { spelling, identifiers };
  }

  /** Whom the work's corrections say its names are. That overrules a source's identifier, which may be the mistake. */
  private pinsOf(work: Work, members: Member[], diagnostics: Diagnostic[]): Map<Name, Mention> {
    const pins = new Map<Name, Mention>();
    for (const correction of work.corrections) {
      const report = (problem: string, guess: string): void =>
        void diagnostics.push(diagnose('unmatched-correction', correction, problem + guess));
      for (const [printed, target] of Object.entries(correction.people)) {
        const names = namesOn(work);
        const wanted = [printed, displayName(this.read(printed))].map(fold);
        const name = names.find((candidate) => wanted.includes(fold(displayName(candidate))));
        const member = members.find(({ slug, name: full }) => slug === target || full === target);
        if (!name)
          report(`${quote(printed)} is not an author of this paper.`, didYouMean(printed, names.map(displayName)));
        else if (member)
          pins.set(name, this.mentionOf({ ...name, orcid: undefined, dblp: undefined, namesake: undefined }, member));
        else if (!/^[a-z\d-]+$/.test(target)) pins.set(name, this.mentionOf(this.read(target)));
        else
          report(
            `No file in content/people/ is called ${quote(target)}.`,
            didYouMean(
              target,
              members.map(({ slug }) => slug),
            ),
          );
      }
    }
    return pins;
  }
}

function namesOn({ facts }: Work): Name[] {
  return ROLES.flatMap((role) => facts[role]?.names ?? []);
}
