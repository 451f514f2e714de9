import { Example } from './example.js';
import type { RulesText } from './presentation.js';

const game = 'pontoon';

export const pontoon: RulesText = {
  pitch: 'Hit or stand. Get closer to 21 than the dealer does.',
  emblem: ['3H', '7C', 'AS'],
  guide: [
    {
      heading: 'Get close to 21',
      text: 'Stake, then hit or stand. A picture card is 10 and an ace is always 11.',
      picture: <Example game={game} cards={['AS', '9H']} caption="11 + 9 = 20" marked />,
    },
    {
      heading: 'Over 21 is bust',
      text: 'You lose your stake at once, whatever the dealer holds.',
      picture: <Example game={game} cards={['KC', '6D', '8S']} caption="24: bust" />,
    },
    {
      heading: 'Five cards win',
      text: 'Hold five without going over 21 and you win on the spot.',
      picture: <Example game={game} cards={['2H', '3S', '4D', '5C', '4H']} caption="18 in five" marked />,
    },
    {
      heading: 'Then the dealer draws',
      text: 'It stops at 16 or more. Beat its total and you win as much as you staked.',
      picture: <Example game={game} cards={[null, '7D']} caption="Draws below 16" />,
    },
  ],
  chapters: [
    {
      heading: 'The cards',
      rules: [
        'One to five players each play against the dealer, not against one another. Three decks, 156 cards, are shuffled for every hand.',
        'The cards from 2 to 10 count their number, a jack, queen or king 10, and an ace always 11. So two aces make 22, and are bust as dealt.',
        'Before your first deal you are shown the rules and asked whether you want to play.',
      ],
    },
    {
      heading: 'Stakes and the deal',
      rules: [
        {
          house:
            'Everyone stakes at the same time, before any card is dealt, within the table’s limits. A win pays as much again as the stake; a draw gives the stake back.',
        },
        'Cards go round twice in seat order, ending with the dealer. Only the dealer’s first card lies face down.',
      ],
    },
    {
      heading: 'Your turn',
      rules: [
        'In seat order, each player hits for another card or stands.',
        'Go over 21 and you are bust: you lose, even if the dealer goes bust later.',
        'Reach five cards with 21 or less and you win there and then. There is no bonus for 21 in two cards.',
        { house: 'On 21 you stand without being asked.' },
        {
          house:
            'If time runs out before you stake, you sit the hand out. If it runs out on your turn, you stand.',
        },
      ],
    },
    {
      heading: 'The dealer and the result',
      rules: [
        'The dealer turns up its hidden card. If anyone is standing, it draws until it has 16 or more, or five cards.',
        'If the dealer goes bust, everyone standing wins. If it holds five cards with 21 or less, everyone standing loses.',
        'Otherwise the higher total wins, and equal totals draw.',
        'Playing out a fresh shoe, the dealer goes bust 23.94% of the time and makes five cards 0.54%. With fewer cards it ends on 16 in 12.37% of hands, 17 in 12.83%, 18 in 12.18%, 19 in 11.67%, 20 in 16.15% and 21 in 10.33%.',
      ],
    },
  ],
};
