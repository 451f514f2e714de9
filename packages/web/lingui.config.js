import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { formatter } from '@lingui/format-po';
import { roomSentences } from './tooling/room-sentences.js';

const inPackage = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Lingui's own extractor, loaded only when it is used, since the build reads this file too. */
const pageSentences = {
  match: (filename) => !roomSentences.match(filename) && /\.tsx?$/.test(filename),
  extract: (...args) => createRequire(import.meta.url)('@lingui/cli/api').extractor.extract(...args),
};

export default {
  rootDir: inPackage('.'),
  // English has no catalogue: it is the `msgid` of the others.
  locales: readdirSync(inPackage('locales')).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []),
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['web', 'client', 'protocol', 'rules', 'server'].map((name) => `<rootDir>/../${name}/src`),
    },
  ],
  extractors: [roomSentences, pageSentences],
  // Line numbers would change the catalogue with every edit of the page.
  format: formatter({ lineNumbers: false }),
  // What the macros call. Vite and jest both map `@page-words` to src/words.
  runtimeConfigModule: { i18n: ['@page-words/i18n.js', 'i18n'], Trans: ['@page-words/trans.js', 'Trans'] },
};
