import { fileURLToPath } from 'node:url';
import { formatter } from '@lingui/format-po';

export default {
  rootDir: fileURLToPath(new URL('.', import.meta.url)),
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [{ path: '<rootDir>/locales/{locale}', include: ['<rootDir>/src'] }],
  // Line numbers would change the catalogue with every edit of the page.
  format: formatter({ lineNumbers: false }),
  // What the macros call. Vite and jest both map `@page-words` to src/words.
  runtimeConfigModule: { i18n: ['@page-words/i18n.js', 'i18n'], Trans: ['@page-words/trans.js', 'Trans'] },
};
