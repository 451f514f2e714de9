import { foldSpelling } from '@baize/rules';

/** A row that has something in it. */
export interface ClassListRow {
  line: number;
  cells: string[];
}

export const filledCells = ({ cells }: ClassListRow): string[] => cells.filter(Boolean);

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** A text's words, without letter case, accents, digits or punctuation. */
export const plainWords = (text: string): string[] =>
  foldSpelling(text)
    .replace(/\p{M}|'/gu, '')
    .match(/\p{L}+/gu) ?? [];

/** The same for names that look like one pupil's, such as "Ida Rook" and "Rook, Ida". */
export const pupilKey = (name: string): string =>
  [...plainWords(name).sort(), ...(name.match(/\d+|\p{S}/gu) ?? [])].join(' ');

export const holdsForMost = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;
