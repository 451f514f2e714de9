import { t } from '@lingui/core/macro';
import { Example } from '../example.js';
import type { GuideStep } from '../rules-text.js';

const game = 'pontoon';

export const guide = (): GuideStep[] => [
  {
    heading: t`Get close to 21`,
    text: t`Stake, then hit or stand. A picture card is 10 and an ace is always 11.`,
    picture: <Example game={game} cards={['AS', '9H']} caption="11 + 9 = 20" marked />,
  },
  {
    heading: t`Over 21 is bust`,
    text: t`You lose your stake at once, whatever the dealer holds.`,
    picture: <Example game={game} cards={['KC', '6D', '8S']} caption={t`24: bust`} />,
  },
  {
    heading: t`Five cards win`,
    text: t`Hold five without going over 21 and you win on the spot.`,
    picture: <Example game={game} cards={['2H', '3S', '4D', '5C', '4H']} caption={t`18 in five`} marked />,
  },
  {
    heading: t`Then the dealer draws`,
    text: t`It stops at 16 or more. Beat its total and you win as much as you staked.`,
    picture: <Example game={game} cards={[null, '7D']} caption={t`Draws below 16`} />,
  },
];
