import { wordSet } from '../../support/collections.ts';
import { type RichText, singleSpaced } from '../../text/rich-text.ts';
import { verbatim } from '../../text/tex/groups.ts';
import { type Macros, portableTex } from '../../text/tex/portable.ts';
import { fromTex, plainFromTex } from '../../text/tex/read.ts';
import type { Note } from '../format.ts';
import type { NameList } from '../record.ts';
import { withoutBookkeeping } from './bookkeeping.ts';
import { CITED, factOfField, type Fields } from './fields.ts';
import { isLocalFile, withoutLocalPaths } from './local-paths.ts';
import { parseNameList } from './name-list.ts';

const VERBATIM = wordSet('doi url eprint');
const PROSE = wordSet('title subtitle titleaddon abstract journal journaltitle booktitle series');
const NAMES = wordSet('author editor translator');
const VENUES = wordSet('journal journaltitle booktitle series howpublished note');

/** Decodes the fields of one entry, and keeps the TeX of those that belong in a citation. */
export class EntryText {
  private readonly fields: Fields;
  private readonly macros: Macros;
  private readonly note: Note;
  private readonly portable = new Map<string, string>();

  constructor(fields: Fields, macros: Macros, note: Note) {
    this.fields = fields;
    this.macros = macros;
    this.note = note;
  }

  private tex(name: string): string | undefined {
    const typed = this.fields.get(name);
    if (typed === undefined) return undefined;
    if (!this.portable.has(name)) this.portable.set(name, this.makePortable(name, typed));
    return this.portable.get(name);
  }

  private makePortable(name: string, typed: string): string {
    const tex = PROSE.has(name) && !isLocalFile(typed) ? typed : withoutLocalPaths(typed);
    if (VERBATIM.has(name)) return tex;
    return portableTex(tex, {
      macros: this.macros,
      holds: NAMES.has(name) ? 'names' : VENUES.has(name) ? 'venue' : undefined,
      onUnknownCommand: (command) => this.note('unknown-macro', `\\${command} is not defined.`, factOfField(name)),
    });
  }

  rich(name: string): RichText {
    const tex = this.tex(name);
    return tex ? fromTex(name === 'note' ? withoutBookkeeping(tex) : tex) : [];
  }

  /** The text of the first of these fields that has any. */
  plain(...names: string[]): string | undefined {
    for (const name of names) {
      const tex = this.tex(name);
      const text = tex && plainFromTex(tex);
      if (text) return text;
    }
    return undefined;
  }

  verbatim(name: string): string | undefined {
    const typed = this.fields.get(name);
    return typed && verbatim(typed.replace(/\\href\s*\{([^{}]*)\}\s*\{.*/s, '$1'));
  }

  /** A list that BibTeX would misread is not kept as typed, so the citation writes it anew. */
  names(name: string): NameList | undefined {
    const tex = this.tex(name);
    if (tex === undefined) return undefined;
    const { isClean, ...list } = parseNameList(tex, (code, message) => this.note(code, message, factOfField(name)));
    if (!isClean) this.portable.set(name, '');
    return list;
  }

  citedFields(): [string, string][] {
    const cited: [string, string][] = [];
    for (const name of this.fields.keys()) {
      const tex = CITED.has(name) ? this.tex(name) : undefined;
      if (tex !== undefined && !tex.includes('\uFFFD')) cited.push([name, singleSpaced(tex).trim()]);
    }
    return cited;
  }
}
