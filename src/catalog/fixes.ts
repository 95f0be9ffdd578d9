import type { Fix } from '../support/diagnostic.ts';
import { slugify } from '../text/fold.ts';

/** JSON's strings and lists are YAML too, and safe whatever the text holds. */
export function yamlValue(value: string | string[]): string {
  return Array.isArray(value) ? `[${value.map(yamlValue).join(', ')}]` : JSON.stringify(value);
}

export function frontMatter(lines: string[]): string {
  return ['---', ...lines, '---'].join('\n');
}

/** A file for content/papers/ that names a paper and then says `lines`. */
export function correctionFix(title: string, reference: string, ...lines: string[]): Fix {
  const name = slugify(title).split('-').slice(0, 6).join('-');
  return { file: `content/papers/${name}.mdx`, lines: frontMatter([`paper: ${yamlValue(reference)}`, ...lines]) };
}
