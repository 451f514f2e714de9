import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import babel from '@rolldown/plugin-babel';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { catalogueModules } from './tooling/catalogues.js';
import { messagesPreset, USES_MACROS } from './tooling/messages-preset.js';
import { tablePreload } from './tooling/table-preload.js';

const inSource = (folder: string) => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

const RULES = /@noble|client.src|rules.src/;
/** What no table needs. */
const RULES_ELSEWHERE =
  /client.src.connect|rules.src.(contest|simulation|hand-history|names|spelling|records.(text|verify|deeds)|hand.(explanation|record)|poker.words)/;
const TABLE = /web.src.(table|cards|rules.rules-guide|games.(?!\w+.chapters))/;
/** What only opens over a table, and so is fetched after it has been drawn. */
const SHEETS =
  /\b(sheets|table-menu|shortcut-list|host-controls|person-row|invitation|top-up|result-(details|list)|seeds)\.tsx$/;

/** The highest quality takes twice as long, for files that are 2% smaller. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** Writes `.br` and `.gz` beside each file, so that the server never compresses while it deals. */
const precompress = (): Plugin => ({
  name: 'precompress',
  async writeBundle({ dir = 'dist' }, bundle) {
    await Promise.all(
      Object.values(bundle).map(async (file) => {
        const content = file.type === 'chunk' ? file.code : file.source;
        const path = join(dir, file.fileName);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      }),
    );
  },
});

export default defineConfig({
  plugins: [
    babel({ presets: [{ preset: messagesPreset, rolldown: { filter: { code: USES_MACROS } } }] }),
    // The page's JSX is made safe for a browser's translation: see src/jsx/text-runs.ts.
    react({ jsxImportSource: '@page-jsx' }),
    catalogueModules(),
    tablePreload(),
    precompress(),
  ],
  resolve: {
    conditions: ['@baize/source', ...defaultClientConditions],
    alias: { '@page-jsx': inSource('jsx'), '@page-words': inSource('words') },
  },
  build: {
    // The oldest that docs/operations.md promises. Firefox has had :has(), which the page lays out by, since 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The workshop's editor is this big, and only those who open it fetch it.
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      output: {
        // Left alone, what screens share comes as dozens of small files, which plain http fetches six at a time.
        // So each group gathers some layers, lowest first, less what only a rarer screen uses.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            // Small, and run before the rest has arrived, so that it can ask for a catalogue.
            { name: 'language', test: /preload-helper|web.src.words.languages/ },
            { name: 'first', tags: ['$initial'] },
            {
              name: 'answers',
              test: /@tanstack|web.src.(session.(answers|use-answer)|account.refill-button)/,
            },
            {
              name: 'common',
              test: /web.src.(design|session|words|hosting.open-table|table.download-button|account.use-refill)/,
            },
            {
              name: 'rules',
              test: (id) => RULES.test(id) && !RULES_ELSEWHERE.test(id),
            },
            {
              name: 'table',
              test: (id) => TABLE.test(id) && !SHEETS.test(id),
            },
          ],
        },
      },
    },
  },
});
