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

/** A name as it is shown. That of an account which a program plays mostly has the mark already. */
export const markedName = (player: Flagged & { name: string }): string =>
  isBot(player) && !hasBotMark(player.name) ? player.name + MARK : player.name;

/** To spread into whatever is made from a person. People have no such field. */
export const programFlag = ({ program }: Flagged): { program: true } | undefined =>
  program ? { program } : undefined;
