const MARK = ' (bot)';
/** Two alike are told apart by a number after the mark. */
const MARKED = / \(bot\)( \(\d+\))?$/;

interface Named {
  name: string;
  bot?: boolean | undefined;
}

/**
 * Whether a program plays. The house's bots have `bot` set. An account that a program plays has the mark in its name,
 * which reaches chat, records and older clients too.
 */
export const isBot = ({ name, bot }: Named): boolean => bot === true || MARKED.test(name);

/** A name as it is shown: a bot's of either kind has the mark, once. */
export const markedName = ({ name, bot }: Named): string => (bot && !MARKED.test(name) ? name + MARK : name);
