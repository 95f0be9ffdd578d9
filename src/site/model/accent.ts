import type { Frame } from './types.ts';

type Rgb = number[];

/** The page's colours in styles/tokens.css. */
const [LIGHT_PAGE, DARK_PAGE] = [parseHex('#fcfbf8'), parseHex('#17181b')];
/** WCAG asks for 4.5. The rest is room for tinted backgrounds. */
const [ON_LIGHT, ON_DARK] = [5.8, 7.5];

function parseHex(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function adjustUntil(colour: Rgb, isLegible: (colour: Rgb) => boolean, step: (channel: number) => number): string {
  let adjusted = colour;
  while (!isLegible(adjusted)) adjusted = adjusted.map(step);
  return `#${adjusted.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The maintainer's colour, darkened or lightened no further than each theme needs. */
export function accentOf(hex: string): Frame['accent'] {
  const colour = parseHex(hex);
  // Scaling keeps the hue and saturation, which mixing with white would wash out.
  const [darken, lighten] = [
    (channel: number) => Math.floor(channel * 0.97),
    (channel: number) => Math.min(255, Math.ceil(channel * 1.03) + 2),
  ];
  return {
    light: adjustUntil(colour, (candidate) => contrast(candidate, LIGHT_PAGE) >= ON_LIGHT, darken),
    dark: adjustUntil(colour, (candidate) => contrast(candidate, DARK_PAGE) >= ON_DARK, lighten),
  };
}
