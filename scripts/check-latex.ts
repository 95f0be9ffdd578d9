// Usage: npm exec node scripts/check-latex.ts PATH...
// Exports each file or folder as BibTeX, and typesets every entry with real bibtex and LaTeX. Needs TeX Live.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXPORTS } from '../src/cite/exports.ts';
import { loadPaths } from '../src/project/project.ts';
import { plural } from '../src/support/phrases.ts';

/** Only what nearly every document loads, since a copied entry must compile in anyone's. */
const DOCUMENT = String.raw`\documentclass{article}
\ifdefined\XeTeXversion\else\usepackage[T1]{fontenc}\fi
\usepackage{url}
\begin{document}
\nocite{*}
\bibliographystyle{abbrv}
\bibliography{works}
\end{document}
`;
/** What pdfLaTeX can set with no further package. */
const LATIN = /^[\s -~À-ÏÑ-Ýß-ïñ-ýÿ‘’“”–—]*$/;
const LATEX_ERROR = /^! .*(?:\n(?!! ).*){0,8}?\nl\.\d+.*|^! .*/gm;
const BIBTEX_ERROR = /^.*(?:---line \d+ of file|Too many commas|while executing--).*/gm;
const SHOWN = 10;

function run(folder: string, command: string, ...args: string[]): string {
  const { stdout, error } = spawnSync(command, args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity });
  if (error) throw new Error(`Cannot run ${command}. Is TeX Live installed?`, { cause: error });
  return stdout;
}

function errorsOf(bibtex: string, engine: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'offprint-latex-'));
  const typeset = (): string => run(folder, engine, '-interaction=nonstopmode', '-no-shell-escape', 'main');
  try {
    writeFileSync(join(folder, 'works.bib'), bibtex);
    writeFileSync(join(folder, 'main.tex'), DOCUMENT);
    typeset();
    return [...(run(folder, 'bibtex', 'main').match(BIBTEX_ERROR) ?? []), ...(typeset().match(LATEX_ERROR) ?? [])];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Name at least one bibliography, or a folder of them.');
  process.exitCode = 2;
}
for (const path of paths) {
  const { works } = loadPaths([path]);
  const bibtex = EXPORTS.bibtex(works);
  const engine = LATIN.test(bibtex) ? 'pdflatex' : 'xelatex';
  const errors = errorsOf(bibtex, engine);
  console.log(`${path}: ${plural(works.length, 'entry', 'entries')}, ${plural(errors.length, 'error')} with ${engine}`);
  for (const error of errors.slice(0, SHOWN)) console.log(error.replace(/^/gm, '  '));
  if (errors.length > 0) process.exitCode = 1;
}
