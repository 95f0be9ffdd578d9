import { omit } from 'es-toolkit/object';
import type { Dictionary } from '../../../i18n/dictionary.ts';
import type { Settings } from '../../../project/settings.ts';
import type { EntryMaker } from '../../collections/entry.ts';
import { type LocalFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

const IMAGES = ['logo', 'favicon', 'picture'] as const;

/** The data of the one entry of `offprint`. */
export interface SettingsData extends Omit<Settings, 'contact'> {
  order: number;
  /** The folder that holds content/. */
  root: string;
  /** The XML of the maintainer's own citation style. */
  styleXml?: string;
  dictionary: Dictionary;
  /** What content/redirects.yaml says. */
  redirects: Record<string, string>;
  images: Partial<Record<(typeof IMAGES)[number], Picture>>;
  /** The images that need a dark ground. */
  pale: (typeof IMAGES)[number][];
  files: LocalFile[];
  origin?: string;
  base: string;
  prefix: string;
  /** The most papers that the site can have listed. */
  mostWorks: number;
}

export const settingsEntries: EntryMaker<SettingsData> = (source) => {
  const { settings, root, styleXml, dictionary, redirects, catalog } = source;
  const { origin, base, prefix } = source.addresses;
  const made = IMAGES.map((use) =>
    picturesOf(source.images[use], [use], '/', use === 'picture' ? (settings.pictureAlt ?? '') : '', source),
  );
  const data: SettingsData = {
    ...omit(settings, ['contact']),
    ...{ root, styleXml, dictionary, redirects, origin, base, prefix },
    order: 0,
    images: Object.fromEntries(IMAGES.map((use, at) => [use, made[at]?.[use]])),
    pale: IMAGES.filter((use) => {
      const image = source.images[use];
      return image && source.pictures.get(source.localFiles.get(image) ?? '')?.isPale;
    }),
    files: made.flatMap(({ files }) => files),
    mostWorks: catalog.accounts.records,
  };
  return [{ id: 'settings', data }];
};
