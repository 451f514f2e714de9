const MARK = ' (bot)';
/** Two alike are told apart by a number after the mark. */
const MARKED = / \(bot\)( \(\d+\))?$/;

interface Flagged {
  bot?: boolean | undefined;
  program?: boolean | undefined;
}

/** Whether a name looks like a bot's, so that a person may not choose it. It says nothing of who plays. */
export const hasBotMark = (name: string): boolean => MARKED.test(name);

/** Whether a program plays: one of the house's bots, or an account that a program is signed in to. */
export const isBot = ({ bot, program }: Flagged): boolean => bot === true || program === true;

/** A name as it is shown. An account that a program plays already has the mark in its name. */
export const markedName = ({ name, bot }: Flagged & { name: string }): string =>
  bot && !hasBotMark(name) ? name + MARK : name;

/** To spread into whatever is made from a person. People have no such field. */
export const programFlag = ({ program }: Flagged): { program: true } | undefined =>
  program ? { program } : undefined;
