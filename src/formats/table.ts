import type { Format } from './format.ts';
import { arxiv } from './readers/arxiv.ts';
import { bibbase } from './readers/bibbase.ts';
import { bibtex } from './readers/bibtex.ts';
import { crossref } from './readers/crossref.ts';
import { csl } from './readers/csl.ts';
import { dblpD2r } from './readers/dblp-d2r.ts';
import { dblpRdf } from './readers/dblp-rdf.ts';
import { dblpXml } from './readers/dblp-xml.ts';
import { hugoblox } from './readers/hugoblox.ts';
import { labWebsite } from './readers/lab-website.ts';
import { nbib } from './readers/nbib.ts';
import { openalex } from './readers/openalex.ts';
import { orcid } from './readers/orcid.ts';
import { ris } from './readers/ris.ts';
import { scholarCsv } from './readers/scholar-csv.ts';
import { webPage } from './readers/web-page.ts';

/** The first format to recognise some content reads it, so the least particular of each syntax comes last. */
// prettier-ignore
export const FORMATS: readonly Format[] = [
  bibtex,
  ris,
  nbib,
  scholarCsv,
  dblpRdf,
  dblpD2r,
  dblpXml,
  arxiv,
  webPage,
  bibbase,
  crossref,
  openalex,
  orcid,
  hugoblox,
  labWebsite,
  csl,
];
