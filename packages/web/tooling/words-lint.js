import lingui from 'eslint-plugin-lingui';

/** ESLint's settings for this: whatever a person reads on the page is in the catalogue. */
export const wordsLint = {
  files: ['packages/web/src/**/*.{ts,tsx}'],
  plugins: { lingui },
  rules: {
    'lingui/no-unlocalized-strings': [
      'error',
      {
        useTsTypes: true,
        ignore: [
          // Without a space, only a capitalised word is taken for English.
          '^(?![A-Z][a-z]+\\W*$)\\S*$',
          '^[^a-zA-Z]*$',
          '^(GET|POST|PATCH|DELETE) /',
          '^Baize$',
          // Lists of CSS classes, media queries and paths of drawings.
          '^\\s*([a-z0-9_-]+\\s+)*[a-z0-9-]+(--|__)[\\sa-z0-9_-]*$',
          '^\\([a-z-]+: ',
          '^[Mm][-\\d.]',
        ],
        ignoreNames: [
          'className',
          'style',
          'd',
          'rel',
          'transform',
          'sandbox',
          'autoComplete',
          'key',
          'aria-keyshortcuts',
        ],
        ignoreFunctions: [
          'Error',
          'invariant',
          'console.*',
          '*.querySelector',
          '*.querySelectorAll',
          '*.closest',
          '*.matches',
          '*.animate',
          'matchMedia',
        ],
      },
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector:
          'JSXText[value=/^(?!Baize$).*[a-z]{2}/s]:not(JSXElement[openingElement.name.name=/^(Trans|Plural|Select|SelectOrdinal|code|kbd)$/] JSXText)',
        message: 'Put these words in <Trans>.',
      },
    ],
  },
};
