// How a name is spelt. Telling lookalikes apart takes a large table, so that is in names.ts, which a page does not load.

/** Unicode counts some of these as letters or marks. The last is the blank of Braille. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

export const visible = (text: string) =>
  text.replace(INVISIBLE, '').normalize('NFKD').replace(/\s+/g, ' ').trim();

/** The same for every way of typing one name: in any language's letter case, and on any keyboard. */
export const foldSpelling = (name: string): string =>
  visible(name.replace(/[‘’ʼ´`]/g, "'"))
    // By way of the capitals, ß meets ss and the Turkish ı meets i.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    // Greek has two small sigmas, and leaves accents off its capitals.
    .replaceAll('ς', 'σ')
    .replace(/(?<=\p{Script=Greek})\p{M}+/gu, '')
    // Romanian and Persian keyboards send either of two characters for these.
    .replaceAll('\u0327', '\u0326')
    .replaceAll('\u06cc', '\u064a')
    .replaceAll('\u06a9', '\u0643');

/** A name without its spaces, punctuation and emoji. */
export const lettersOf = (name: string): string => visible(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** Whether there is anything to see in a name. */
export const isBlankName = (name: string): boolean => !/[^\p{M}\p{Z}\p{C}]/u.test(visible(name));
