import type { SavedPictures } from '../../remote/pictures.ts';
import type { Place } from '../../support/diagnostic.ts';
import { shorten } from '../../support/phrases.ts';
import type { Leave } from '../omissions.ts';

/** The logo, and the pictures of people, papers, news and projects, that are no files of the checkout. */
export class AbsentPictures {
  /** Those on other hosts, which could be downloaded. */
  readonly addresses = new Set<string>();
  private readonly leave: Leave;
  private readonly saved: SavedPictures | undefined;

  constructor(leave: Leave, saved?: SavedPictures) {
    this.leave = leave;
    this.saved = saved;
  }

  /** Where its download is. One that has none is reported. */
  find(source: string, place: Place): string | undefined {
    const url = URL.parse(source.replace(/^(?=\/\/)/, 'https:'));
    if (!url || !/^https?:$/.test(url.protocol)) {
      this.leave(place, 'missing-picture', shorten(source, 80));
      return undefined;
    }
    this.addresses.add(url.href);
    const failure = this.saved?.failures.get(url.href);
    if (!this.saved) this.leave(place, 'remote-picture', url.href);
    if (failure) this.leave(place, 'failed-download', `The host ${failure}: ${url.href}`);
    return this.saved?.locations.get(url.href);
  }
}
