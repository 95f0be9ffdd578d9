import { omit } from 'es-toolkit/object';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import type { Member } from '../declarations.ts';

const IDENTIFIERS = ['orcid', 'dblp'] as const;

/** A member's file is often a copy of another's. An identifier that was left in it would make the two one person. */
export function withoutCopiedIdentifiers(members: Member[], diagnostics: Diagnostic[]): Member[] {
  return members.map((member) => {
    const copied = IDENTIFIERS.filter((kind) => {
      const other = member[kind] && members.find((each) => each !== member && each[kind] === member[kind]);
      if (other) {
        const message = `${member.name} has the same ${quote(kind)} as ${other.name}.`;
        diagnostics.push(diagnose('copied-identifier', member, message));
      }
      return other;
    });
    return copied.length > 0 ? omit(member, copied) : member;
  });
}
