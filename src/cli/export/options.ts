import type { Query } from '../../catalog/declarations.ts';
import type { ExportFormat } from '../../cite/exports.ts';
import type { ListFormat } from '../../cite/lists/formats.ts';
import type { Arrangement } from '../../cite/lists/groups.ts';

export interface ExportOptions extends Query, Arrangement {
  format: ExportFormat | ListFormat | 'collaborators';
  /** A built-in style's name, or the path of a CSL file. */
  style?: string;
  out?: string;
  strict?: boolean;
  all?: boolean;
}
