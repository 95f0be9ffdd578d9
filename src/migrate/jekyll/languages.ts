import { partition } from 'es-toolkit/array';
import { textAt } from '../../formats/syntax/data.ts';
import type { Leave } from '../omissions.ts';
import type { Data, Entry } from '../reading/entries.ts';

const REDIRECTION = /http-equiv=.?refresh|location\.replace/;

/** What the versions of a page have in common: a `ref`, or a file's name but for its language. */
const originalOf = ({ data, file }: Entry): string =>
  textAt(data, 'ref') ?? file.replace(`.${textAt(data, 'lang')}.`, '.');

/** Without the translations of pages. A root that only sends visitors on to their language gives way to the home page there. */
export function inOneLanguage(documents: Entry[], config: Data, leave: Leave): Entry[] {
  const language = textAt(config, 'default_lang', 'lang');
  const isForeign = ({ data }: Entry): boolean => !!language && (textAt(data, 'lang') ?? language) !== language;
  const originals = new Set(documents.filter((each) => !isForeign(each)).map(originalOf));
  const [translations, own] = partition(
    documents,
    (each) => isForeign(each) && each.addresses[0] !== '/' && originals.has(originalOf(each)),
  );
  for (const each of translations) leave(each, 'translation');

  const [root, home] = ['/', `/${language}/`].map((address) => own.find(({ addresses }) => addresses[0] === address));
  if (!home || !REDIRECTION.test(root?.body ?? '')) return own;
  return own.flatMap((each) =>
    each === root ? [] : each === home ? { ...home, addresses: ['/', ...home.addresses] } : each,
  );
}
