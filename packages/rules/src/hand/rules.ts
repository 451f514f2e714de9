// The options that each game brings. They are stored with a table and in each hand's record.

interface AnyRules {
  /** As in a contest: nobody may pass, and someone with less than the minimum bets all that they have. */
  mustPlay?: true;
}

export interface SumRules extends AnyRules {
  game: 'highlow' | 'pontoon';
  minBet: number;
  maxBet: number;
  dealerBet: number;
  decks: number;
  /** Who deals: the house, unless this says that the players take turns. */
  dealer?: 'house' | 'players';
  /** As in a knockout: in Pontoon, someone who does not stake loses the least stake, and gets no cards. */
  forfeits?: true;
}

export interface HoldemRules extends AnyRules {
  game: 'holdem';
  smallBlind: number;
  bigBlind: number;
  ante: number;
  minBuyIn: number;
  maxBuyIn: number;
  /** The stacks are the table's own, and no balance moves. */
  freeChips: boolean;
  dealer?: never;
}

/** The table options that the play of a hand depends on. */
export type HandRules = SumRules | HoldemRules;
export type GameId = HandRules['game'];

/** What a host may ask of a game. Whatever is left out gets the game's default. */
export type RulesRequest = { game: GameId } & Partial<
  Omit<SumRules, 'game' | 'mustPlay' | 'forfeits'> & { carryOver: boolean } & Omit<
      HoldemRules,
      'game' | 'mustPlay' | 'dealer'
    >
>;

/** A game's options as a table holds them. */
export type GameOptions = (SumRules & { carryOver: boolean }) | (HoldemRules & { carryOver?: never });

/** The options that a knockout raises. */
export type Stakes =
  Pick<SumRules, 'minBet' | 'maxBet'> | Pick<HoldemRules, 'smallBlind' | 'bigBlind' | 'ante'>;

export const decksOf = (rules: HandRules): number => ('decks' in rules ? rules.decks : 1);

/** Whether the house's dealer is dealt a hand, in the last position. */
export const hasHouse = (rules: Pick<HandRules, 'game' | 'dealer'>): boolean =>
  rules.game !== 'holdem' && rules.dealer !== 'players';
