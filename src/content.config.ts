import { defineCollection } from 'astro:content';
import { publicationsLoader } from './site/loader.ts';

export const collections = { publications: defineCollection({ loader: publicationsLoader() }) };
