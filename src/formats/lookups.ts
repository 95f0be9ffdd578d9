import { memoize } from 'es-toolkit/function';
import type { Cache } from '../support/cache.ts';
import { digest } from '../support/digest.ts';

/** What one file gave, with all that was looked up in the other files to read it. */
export interface Remembered<Result> {
  result: Result;
  questions: string[];
  /** The digest of their answers. */
  answers: string;
}

const withMaps = (_key: string, value: unknown): unknown => (value instanceof Map ? [...value] : value);

/** Every way from one file into the others. A cached reading holds for as long as its lookups give the same answers. */
export class Lookups {
  private readonly kinds = new Map<string, (name: string) => unknown>();
  private asked?: Set<string>;

  /** Gives `lookUp` back, noting what it is asked. `kind` is one word. */
  watch<Answer>(kind: string, lookUp: (name: string) => Answer): (name: string) => Answer {
    this.kinds.set(kind, lookUp);
    return (name) => {
      this.asked?.add(`${kind} ${name}`);
      return lookUp(name);
    };
  }

  readOrRecall<Result>(cache: Cache<Remembered<Result>>, key: string, read: () => Result): Result {
    const known = cache.get(key);
    if (known && known.answers === this.answersTo(known.questions)) return known.result;
    this.asked = new Set();
    const result = read();
    const questions = [...this.asked];
    cache.set(key, { result, questions, answers: this.answersTo(questions) });
    return result;
  }

  private answersTo(questions: string[]): string {
    return digest(questions.map(this.answerTo).join());
  }

  private readonly answerTo = memoize((question: string): string => {
    const [kind = ''] = question.split(' ', 1);
    return digest(JSON.stringify([this.kinds.get(kind)?.(question.slice(kind.length + 1))], withMaps));
  });
}
