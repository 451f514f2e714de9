import { t } from '@lingui/core/macro';
import { Example } from '../example.js';
import type { GuideStep } from '../rules-text.js';

const game = 'highlow';

export const guide = (): GuideStep[] => [
  {
    heading: t`Red adds, black subtracts`,
    text: t`An ace is 1 and a picture card is 10. Your hand is the sum.`,
    picture: <Example game={game} cards={['KH', '4S', 'AD']} caption="10 − 4 + 1 = 7" marked />,
  },
  {
    heading: t`One card is a secret`,
    text: t`Only you see your first card. Four more come face up, one a round.`,
    picture: <Example game={game} cards={[null, '8D', '3C']} caption={t`Others see 5`} />,
  },
  {
    heading: t`The highest new card calls`,
    text: t`Its holder names the bet. From round 2 you may follow or quit.`,
    picture: (
      <>
        <Example game={game} cards={['9S']} caption={t`Calls`} marked />
        <Example game={game} cards={['AH']} caption={t`Follows`} />
      </>
    ),
  },
  {
    heading: t`The highest sum wins`,
    text: t`After round 4 the secrets are turned up, and the best hand takes the pot.`,
    picture: <Example game={game} cards={['7H', 'QD', '2C', '9H', '5S']} caption={t`19 wins`} marked />,
  },
];
