/** The styles that citation-js carries. */
export const BUILT_IN_STYLES = ['apa', 'vancouver', 'harvard1'];
