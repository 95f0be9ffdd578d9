import type { Results } from '../../../search/answers.ts';
import type { Query } from '../../../search/query.ts';
import { confirm, copy, plain } from '../copy.ts';
import { referencesOf } from '../references.ts';
import { t } from '../words.ts';
import { parametersOf, type Place, readPlace, readQuery, writeQuery } from './address-bar.ts';
import { bibtexOf, saveAs } from './bibtex.ts';
import { countText, filterChip, insteadNotice, subjectChip } from './elements.ts';
import { ask } from './engine.ts';
import { FacetPanel } from './facets.ts';
import { afterPause, enableArrowKeys, Turns } from './interaction.ts';
import { ResultList } from './result-list.ts';

/** The form of routes/search.astro. The address bar holds its state. */
class SearchPage {
  private readonly form: HTMLFormElement;
  private readonly field: HTMLInputElement;
  private readonly panel: HTMLDetailsElement;
  private readonly facets: FacetPanel;
  private readonly list: ResultList;
  private readonly turns: Turns;
  private isTyping = false;

  constructor(form: HTMLFormElement) {
    this.form = form;
    this.field = this.part('[name=q]');
    this.panel = this.part('details');
    this.facets = new FacetPanel(form);
    this.list = new ResultList(this.part('[data-papers]'), this.part('[name=more]'));
    this.turns = new Turns(form, () => this.showResults(undefined, []));
  }

  start(): void {
    const { form, field, list, turns } = this;
    const search = afterPause(() => this.change({}, true));
    field.addEventListener('input', () => {
      turns.expect();
      search();
    });
    form.addEventListener('change', ({ target }) => target !== field && this.choose(target as HTMLInputElement));
    form.addEventListener('submit', (event) => this.change({}, false, event));
    form.addEventListener('reset', (event) => {
      this.change({ choices: {} }, false, event);
      field.focus();
    });
    this.onClick('retry', () => {
      this.update();
      field.focus();
    });
    this.onClick('more', () => void list.showMore().catch(() => this.showResults(undefined, [])));
    this.onClick('copy', (button) => void copy(button, bibtexOf(this.query()).then(plain)));
    this.onClick('references', (button) => {
      const keys = ask('keys', this.query());
      void copy(
        button,
        keys.then((all) => referencesOf(all.map((key) => ({ key })))),
        { hasHtml: true },
      );
    });
    this.onClick('download', (button) => {
      bibtexOf(this.query()).then(
        (bibtex) => saveAs('search-results.bib', bibtex),
        () => confirm(button, t('copy.failed')),
      );
    });
    enableArrowKeys(form);

    // The browser would scroll before the rows are there.
    history.scrollRestoration = 'manual';
    const rememberPlace = (): void => void (form.ariaBusy === 'false' && list.rememberPlace());
    addEventListener('scroll', afterPause(rememberPlace));
    addEventListener('click', rememberPlace, { capture: true });
    addEventListener('popstate', () => this.restore());

    this.panel.open = matchMedia('(min-width: 56rem)').matches;
    if (field.value && !readPlace()) this.change({}, true);
    else this.restore();
    if (!location.search) field.focus();
  }

  private part<Part extends HTMLElement = HTMLElement>(selector: string): Part {
    return this.form.querySelector(selector) as Part;
  }

  private onClick(name: string, action: (button: HTMLElement) => void): void {
    const button = this.part(`[name=${name}]`);
    button.addEventListener('click', () => action(button));
  }

  /** The address, with whatever has been typed since. New words may be mended again. */
  private query(): Query {
    const [query, text] = [readQuery(), this.field.value];
    return { ...query, text, asTyped: query.asTyped && text === query.text };
  }

  private restore(): void {
    const { text, sort } = readQuery();
    this.field.value = text;
    this.part<HTMLSelectElement>('[name=sort]').value = sort;
    this.isTyping = false;
    this.update(readPlace());
  }

  private choose({ name, value }: HTMLInputElement): void {
    if (name === 'sort') return this.change({ sort: value }, false);
    const checked = new FormData(this.form).getAll(name) as string[];
    this.change({ choices: { ...readQuery().choices, [name]: checked } }, false);
  }

  private remove({ filter, value }: Results['filters'][number]): void {
    const { choices } = readQuery();
    this.change({ choices: { ...choices, [filter]: choices[filter]?.filter((other) => other !== value) } }, false);
    this.part('[data-status]').focus();
  }

  private change(changes: Partial<Query>, isTyping: boolean, event?: Event): void {
    event?.preventDefault();
    writeQuery({ ...this.query(), ...changes }, this.isTyping && Object.keys(changes).length === 0);
    this.isTyping = isTyping;
    this.update();
  }

  /** Papers come first. Facets need files of their own, and follow. */
  private update(place?: Place | null): void {
    this.turns.take(async (isLatest) => {
      const query = readQuery();
      const results = await ask('results', query);
      const rows = await ResultList.rowsOf(results, 0, place?.rows);
      if (!isLatest()) return;
      this.showResults(results, rows);
      if (place) this.list.returnTo(place);
      const counts = await ask('counts', query);
      if (isLatest()) this.facets.show(counts);
    });
  }

  /** No results at all means that the search failed. */
  private showResults(results: Results | undefined, rows: HTMLElement[]): void {
    const query = readQuery();
    const { subjects = [], filters = [] } = results ?? {};
    const notice = results ? insteadNotice(results, query.text, parametersOf({ ...query, asTyped: true })) : [];
    this.list.show(results, rows);
    this.part('[data-status]').textContent = results ? countText(results, query.text) : t('results.failed');
    this.part('[data-instead]').replaceChildren(...notice);
    this.part('[data-subjects]').replaceChildren(...subjects.map(subjectChip));
    this.part('[data-filters] ul').replaceChildren(...filters.map((each) => filterChip(each, () => this.remove(each))));
    this.part('[data-filters]').hidden = filters.length === 0;
    this.part('[data-empty]').hidden = results?.papers.length !== 0;
    this.part('[name=retry]').hidden = results !== undefined;
    for (const name of ['sort', 'copy', 'references', 'download'])
      this.part<HTMLButtonElement>(`[name=${name}]`).disabled = rows.length === 0;
  }
}

const form = document.querySelector<HTMLFormElement>('.search-page');
if (form) new SearchPage(form).start();
