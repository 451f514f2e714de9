import { t } from '@lingui/core/macro';
import type { Chapter } from '../rules-text.js';

export const chapters = (): Chapter[] => [
  {
    heading: t`The cards`,
    rules: [
      t`Two to five people play, one of whom deals; or one to four sit against the house’s dealer. The table uses one deck of 52, or up to four if its host says so.`,
      t`An ace counts 1, the cards from 2 to 9 their number, and a 10, jack, queen or king 10. Hearts and diamonds are added, spades and clubs subtracted.`,
      t`Cards go round one at a time from the dealer’s left, ending with the dealer. Your first card is shown to you alone; all later ones lie face up.`,
    ],
  },
  {
    heading: t`Who calls`,
    rules: [
      t`Each round, whoever was just dealt the highest card calls. Colour plays no part: the ace is lowest and the king highest, so a black 9 calls over a red ace.`,
      t`Between equal ranks the suit decides: spades, then hearts, then clubs, then diamonds.`,
      { house: t`If two cards are the very same, the earlier seat calls.` },
      { house: t`If the caller quits, the call passes to the next highest card.` },
    ],
  },
  {
    heading: t`The four rounds`,
    rules: [
      t`In round 1 everyone gets two cards. The caller names a bet and all match it: nobody can quit yet.`,
      t`In rounds 2, 3 and 4 each seat still in gets one more card. The caller bets or quits; then, going round from the caller, the others follow or quit. Nobody raises.`,
      t`If you quit, what you staked stays in the pot. If every player quits, the hand ends there and the pot is the dealer’s.`,
      t`After round 4 the hidden cards are turned up. The highest sum wins the pot, and equal sums share it.`,
    ],
  },
  {
    heading: t`The dealer`,
    rules: [
      t`The dealer matches every bet and never quits.`,
      {
        house: t`When the house’s dealer calls, it bets the table’s dealer bet, 10 by default. If no player still in has that much, it bets what the richest of them has.`,
      },
    ],
  },
  {
    heading: t`When the players deal`,
    rules: [
      t`A hand takes two players, and the house puts in nothing. The deal passes to the next seat after each hand; a disc marked D shows who has it.`,
      t`The dealer sees their own first card, and matches every bet without being asked, going all in if short. With the call, they name a bet like anyone else.`,
      { house: t`Whoever sits out their turn to deal, or changes seats, still deals when they next play.` },
      {
        house: t`Dealing costs chips, more so the higher the bets go, so the maximum bet is 10 by default. Once only one player has chips, the remaining cards come without bets.`,
      },
    ],
  },
  {
    heading: t`Limits and short stacks`,
    rules: [
      {
        house: t`A bet runs from the table’s minimum to its maximum (1 to 100 by default), and never above your chips. A caller who is below the minimum may bet what they have left. The dealer bet lies within the same limits.`,
      },
      {
        house: t`Since nobody can refuse a round-1 bet, it is capped at the dealer bet, or first-bet limit, when two or more are playing.`,
      },
      {
        house: t`If you can’t match a bet, you put in the rest of your chips and are all in for the hand. The same goes if your chips were spent at another table. You still get cards, but you never call and are not asked again.`,
      },
      {
        house: t`All in, you can win from each other seat only as much as you staked yourself; the rest makes side pots. Once no player still in has chips, the remaining cards come without bets.`,
      },
      {
        house: t`Pots with the same contenders are joined before they are shared. Chips left over go one each to the tied seats from the dealer’s left, the dealer last.`,
      },
    ],
  },
  {
    heading: t`The clock and the next hand`,
    rules: [
      {
        house: t`If your time runs out you quit, unless you are dealing or calling round 1: then you bet the minimum.`,
      },
      t`Used cards are shuffled and put behind the deck, and normally the whole deck is then shuffled. A carry-over table skips that last shuffle, so used cards come back only when the others have been dealt.`,
    ],
  },
];
