import { randomInt } from 'node:crypto';

/** 128 short words that a child can read, and that make nothing unkind in any pair. */
const WORDS = `
  acorn ant apple arrow badge bat beach bean bear bee bell berry bike bird boat book boot bread brick bus cake camel
  camp cat chair clock cloud coat coin comet corn crab crown cub cup deer desk door dove drum duck eagle egg farm fern
  fish flag flute fork fox frog gate gift goat grape grass hat hawk hill horse house ink jam jar kite kiwi koala lake
  lamb lamp leaf lemon lime lion mango map mint moon moth mouse nest oak ocean otter owl panda park pear pen piano plum
  pond pony rain river road robin robot rock roof rose sand seal sheep ship shoe sky snow sock song soup spoon star
  stone sun swan tent tiger toast train tree tulip van wave whale wind wolf zebra`
  .trim()
  .split(/\s+/);

/** Without 0 and 1, which pass for letters, and without 6 and 8, of which rude and hateful numbers are made. */
export const EASY_DIGITS = '234579';

const oneOf = (choices: ArrayLike<string>) => choices[randomInt(choices.length)] ?? '';

/** Like `frogtree4725`: one of 21 million, with no capital and no sign to look for on the keyboard. */
export const easyPassword = (): string =>
  [WORDS, WORDS, EASY_DIGITS, EASY_DIGITS, EASY_DIGITS, EASY_DIGITS].map(oneOf).join('');
