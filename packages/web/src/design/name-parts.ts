/** People who are otherwise alike differ in a mark in brackets or a number at the end of their names. */
const ENDING = /^(.+?)((?: \([^()]{1,8}\))*(?:\s?#?\p{Nd}{1,4})?)$/u;
/** The last word, which starts after a space or a sign, or where a capital follows a small letter. */
const LAST_WORD = /^(.+)(?:(?=[ _.-][^ _.-])|(?<=\p{Ll})(?=\p{Lu}))(.+)$/u;
/** This many letters of a name's start are shown however little room there is. */
const ALWAYS_SHOWN = 3;

/** Letters with their accents, which must not be parted. */
const lettersOf = (text: string): string[] => text.match(/\P{M}(?:\p{M}|\u200d\P{M})*/gu) ?? [];

function lettersInCommon(letters: string[], other: string): number {
  const others = lettersOf(other);
  const differs = letters.findIndex((letter, index) => letter !== others[index]);
  return differs < 0 ? letters.length : differs;
}

/**
 * The parts of a name that are cut short separately, so that a little of each stays in sight. `tail` is the last word,
 * or starts where the name first differs from the one most like it `among` those shown. `ending` is never cut.
 */
export function nameParts(
  name: string,
  among: readonly string[] = [],
): { head: string; tail: string; ending: string } {
  const [, stem = name, ending = ''] = ENDING.exec(name) ?? [];
  const letters = lettersOf(stem);
  const shared = among.reduce(
    (most, other) => (other === name ? most : Math.max(most, lettersInCommon(letters, other))),
    0,
  );
  if (shared >= ALWAYS_SHOWN && shared < letters.length) {
    const cut = letters[shared - 1] === ' ' ? shared - 1 : shared;
    return { head: letters.slice(0, cut).join(''), tail: letters.slice(cut).join(''), ending };
  }
  const [, head = stem, tail = ''] = LAST_WORD.exec(stem) ?? [];
  return { head, tail, ending };
}
