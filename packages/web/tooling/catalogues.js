import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { ROOM_CONTEXT } from './room-sentences.js';

export const parseCatalogue = (text, filename) => formatter().parse(text, { filename });

/** What the page loads of a catalogue. A message without a translation is left out, and so stays in English. */
export const compileCatalogue = (catalogue) =>
  Object.fromEntries(
    Object.entries(catalogue)
      .filter(([, { translation, obsolete }]) => translation && !obsolete)
      .map(([id, { context = '', translation }]) => [
        ROOM_CONTEXT.test(context) ? context : id,
        compileMessageOrThrow(translation),
      ]),
  );

/** Lets Vite import a .po file. */
export const catalogueModules = () => ({
  name: 'catalogues',
  transform: {
    filter: { id: /\.po$/ },
    async handler(text, filename) {
      const json = JSON.stringify(compileCatalogue(await parseCatalogue(text, filename)));
      return { code: `export default JSON.parse(${JSON.stringify(json)});`, map: null, moduleType: 'js' };
    },
  },
});
