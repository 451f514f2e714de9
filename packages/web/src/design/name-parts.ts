/** People who are otherwise alike differ in a mark in brackets or a number at the end of their names. */
const ENDING = /^(.+?)((?: \([^()]{1,8}\))*(?:\s?#?\p{Nd}{1,4})?)$/u;
/** The last word, which starts after a space or a sign, or where a capital follows a small letter. */
const LAST_WORD = /^(.+)(?:(?=[ _.-][^ _.-])|(?<=\p{Ll})(?=\p{Lu}))(.+)$/u;
/** This many letters of a name's start are shown however little room there is. */
const ALWAYS_SHOWN = 3;
/** A word that differs this soon after its start is shown from its start. */
const MAX_KEPT_BEFORE = 3;

/** Letters with their accents, which must not be parted. */
const lettersOf = (text: string): string[] => text.match(/\P{M}(?:\p{M}|\u200d\P{M})*/gu) ?? [];

function lettersInCommon(letters: string[], other: string): number {
  const others = lettersOf(other);
  const differs = letters.findIndex((letter, index) => letter !== others[index]);
  return differs < 0 ? letters.length : differs;
}

export interface NameParts {
  head: string;
  /** The last word, or the one in which the name first differs from the one most like it. */
  tail: string;
  /** The start of the tail, which must stay in sight. */
  kept: string;
  /** This is never cut. */
  ending: string;
}

/** The parts of a name that are cut short separately, so that what tells it from those `among` it stays in sight. */
export function nameParts(name: string, among: readonly string[] = []): NameParts {
  const [, stem = name, ending = ''] = ENDING.exec(name) ?? [];
  const letters = lettersOf(stem);
  const shared = among.reduce(
    (most, other) => (other === name ? most : Math.max(most, lettersInCommon(letters, other))),
    0,
  );
  if (shared < ALWAYS_SHOWN || shared >= letters.length) {
    const [, head = stem, tail = ''] = LAST_WORD.exec(stem) ?? [];
    return { head, tail, kept: lettersOf(tail).slice(0, 2).join(''), ending };
  }
  const wordStart = letters.slice(0, shared).findLastIndex((letter) => /[ _.-]/.test(letter));
  const cut = wordStart > 0 && shared - wordStart <= MAX_KEPT_BEFORE ? wordStart : shared;
  return {
    head: letters.slice(0, cut).join(''),
    tail: letters.slice(cut).join(''),
    kept: letters.slice(cut, shared + 1).join(''),
    ending,
  };
}
