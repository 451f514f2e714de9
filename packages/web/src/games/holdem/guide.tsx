import { t } from '@lingui/core/macro';
import { Example } from '../example.js';
import type { GuideStep } from '../rules-text.js';

const game = 'holdem';

export const guide = (): GuideStep[] => [
  {
    heading: t`Two cards are yours`,
    text: t`Only you see them. Two players put in small bets, the blinds, so that there is a pot to win.`,
    picture: <Example game={game} cards={['AS', 'KH']} caption={t`Your cards`} marked />,
  },
  {
    heading: t`Five cards are shared`,
    text: t`First three (the flop), then one (the turn) and one more (the river), with betting in between.`,
    picture: <Example game={game} cards={['KD', '7C', '2S', 'AH', '9D']} caption={t`For everyone`} />,
  },
  {
    heading: t`Fold, call or raise`,
    text: t`Fold to give up, call to match the bet, or raise it by up to all your chips. If there is no bet, you can check for free.`,
    picture: <Example game={game} cards={[null, null]} caption={t`Bet or bluff`} />,
  },
  {
    heading: t`The best five win`,
    text: t`If two or more are left at the end, each makes a hand of five from their seven. The table tells you yours.`,
    picture: <Example game={game} cards={['AS', 'AH', 'KH', 'KD', '9D']} caption={t`Two pair`} marked />,
  },
];
