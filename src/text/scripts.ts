const BASELINE = '0123456789+-−=()';
const SCRIPTS = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' };

/** "2+" as "²⁺", so that plain text keeps 10³ apart from 103. Undefined where Unicode has no such form. */
export function toScript(position: 'sub' | 'sup', text: string): string | undefined {
  const characters = Array.from(text, (character) => SCRIPTS[position][BASELINE.indexOf(character)]);
  return characters.includes(undefined) ? undefined : characters.join('');
}
