// The part of citation-js that Offprint uses. The packages ship no types.
declare module '@citation-js/core' {
  type Item = Record<string, unknown>;
  type Table = Record<string, string>;

  interface Register {
    has(name: string): boolean;
    get(name: string): string;
    add(name: string, value: string): void;
  }

  interface Configs {
    '@bibtex': {
      constants: { commands: Table; diacritics: Table; mathCommands: Table; defaultStrings: Table };
      types: { biblatex: { source: Table } };
    };
    '@csl': { styles: Register; locales: Register };
  }

  interface InputFormat {
    parseType?: { dataType?: 'String'; extends?: string; predicate(input: string): boolean };
    parse?(input: never): unknown;
    outputs?: string;
  }

  export const logger: { warn(scope: string, message: string): void };

  export const util: { upgradeCsl(items: Item[]): Item[] };

  export const plugins: {
    add(name: string, plugin: { input: Record<string, InputFormat> }): void;
    config: { get<Name extends keyof Configs>(name: Name): Configs[Name] };
    input: {
      add(type: string, format: InputFormat): void;
      type(input: unknown): string;
      chain(input: unknown, options: { forceType: string; target?: string; generateGraph?: boolean }): unknown;
      data(input: unknown, type: string): unknown;
      util: { clean(items: Item[]): Item[] };
    };
    output: {
      format(name: 'ris', items: object[], options: { format: 'object' }): Table[];
      format(
        name: 'bibliography',
        items: object[],
        options: { style: string; format: 'html'; lang?: string; asEntryArray: true },
      ): [id: string, entry: string][];
    };
  };
}

declare module '@citation-js/plugin-bibtex';
declare module '@citation-js/plugin-csl';
declare module '@citation-js/plugin-ris';
