import { Example } from './example.js';
import type { RulesText } from './presentation.js';

const game = 'highlow';

export const highlow: RulesText = {
  pitch: 'Red adds, black subtracts. The highest sum takes the pot.',
  emblem: ['4C', '9D', 'KH'],
  guide: [
    {
      heading: 'Red adds, black subtracts',
      text: 'An ace is 1 and a picture card is 10. Your hand is the sum.',
      picture: <Example game={game} cards={['KH', '4S', 'AD']} caption="10 − 4 + 1 = 7" marked />,
    },
    {
      heading: 'One card is a secret',
      text: 'Only you see your first card. Four more come face up, one a round.',
      picture: <Example game={game} cards={[null, '8D', '3C']} caption="Others see 5" />,
    },
    {
      heading: 'The highest new card calls',
      text: 'Its holder names the bet. From round 2 you may follow or quit.',
      picture: (
        <>
          <Example game={game} cards={['9S']} caption="Calls" marked />
          <Example game={game} cards={['AH']} caption="Follows" />
        </>
      ),
    },
    {
      heading: 'The highest sum wins',
      text: 'After round 4 the secrets are turned up, and the best hand takes the pot.',
      picture: <Example game={game} cards={['7H', 'QD', '2C', '9H', '5S']} caption="19 wins" marked />,
    },
  ],
  chapters: [
    {
      heading: 'The cards',
      rules: [
        'Two to five people play, one of whom deals; or one to four sit against the house’s dealer. The table uses one deck of 52, or up to four if its host says so.',
        'An ace counts 1, the cards from 2 to 9 their number, and a 10, jack, queen or king 10. Hearts and diamonds are added, spades and clubs subtracted.',
        'Cards go round one at a time from the dealer’s left, ending with the dealer. Your first card is shown to you alone; all later ones lie face up.',
      ],
    },
    {
      heading: 'Who calls',
      rules: [
        'Each round, whoever was just dealt the highest card calls. Colour plays no part: the ace is lowest and the king highest, so a black 9 calls over a red ace.',
        'Between equal ranks the suit decides: spades, then hearts, then clubs, then diamonds.',
        { house: 'If two cards are the very same, the earlier seat calls.' },
        { house: 'If the caller quits, the call passes to the next highest card.' },
      ],
    },
    {
      heading: 'The four rounds',
      rules: [
        'In round 1 everyone gets two cards. The caller names a bet and all match it: nobody can quit yet.',
        'In rounds 2, 3 and 4 each seat still in gets one more card. The caller bets or quits; then, going round from the caller, the others follow or quit. Nobody raises.',
        'If you quit, what you staked stays in the pot. If every player quits, the hand ends there and the pot is the dealer’s.',
        'After round 4 the hidden cards are turned up. The highest sum wins the pot, and equal sums share it.',
      ],
    },
    {
      heading: 'The dealer',
      rules: [
        'The dealer matches every bet and never quits.',
        {
          house:
            'When the house’s dealer calls, it bets the table’s dealer bet, 10 by default. If no player still in has that much, it bets what the richest of them has.',
        },
      ],
    },
    {
      heading: 'When the players deal',
      rules: [
        'A hand takes two players, and the house puts in nothing. The deal passes to the next seat after each hand; a disc marked D shows who has it.',
        'The dealer sees their own first card, and matches every bet without being asked, going all in if short. With the call, they name a bet like anyone else.',
        { house: 'Whoever sits out their turn to deal, or changes seats, still deals when they next play.' },
        {
          house:
            'Dealing costs chips, more so the higher the bets go, so the maximum bet is 10 by default. Once only one player has chips, the remaining cards come without bets.',
        },
      ],
    },
    {
      heading: 'Limits and short stacks',
      rules: [
        {
          house:
            'A bet runs from the table’s minimum to its maximum (1 to 100 by default), and never above your chips. A caller who is below the minimum may bet what they have left. The dealer bet lies within the same limits.',
        },
        {
          house:
            'Since nobody can refuse a round-1 bet, it is capped at the dealer bet, or first-bet limit, when two or more are playing.',
        },
        {
          house:
            'If you can’t match a bet, you put in the rest of your chips and are all in for the hand. The same goes if your chips were spent at another table. You still get cards, but you never call and are not asked again.',
        },
        {
          house:
            'All in, you can win from each other seat only as much as you staked yourself; the rest makes side pots. Once no player still in has chips, the remaining cards come without bets.',
        },
        {
          house:
            'Pots with the same contenders are joined before they are shared. Chips left over go one each to the tied seats from the dealer’s left, the dealer last.',
        },
      ],
    },
    {
      heading: 'The clock and the next hand',
      rules: [
        {
          house:
            'If your time runs out you quit, unless you are dealing or calling round 1: then you bet the minimum.',
        },
        'Used cards are shuffled and put behind the deck, and normally the whole deck is then shuffled. A carry-over table skips that last shuffle, so used cards come back only when the others have been dealt.',
      ],
    },
  ],
};
