import { type Card, type HandView, type NextHandView, replayFromSeeds, type TableView } from '@baize/rules';
import { randomHex } from './random.js';

/** What this client could establish about a finished hand, from what it saw itself. */
export interface HandCheck {
  handId: string;
  handNumber: number;
  /** `unverified`: nothing is wrong, but this client did not see enough to vouch for the deal. */
  verdict: 'verified' | 'unverified' | 'failed';
  /** For each check: true if it holds, false if it fails, null if this client cannot tell. */
  commitmentMatches: boolean | null;
  ownSeedUsed: boolean | null;
  cardsFollow: boolean;
  /** The seed that this client sent for the hand. */
  ownSeed: string | null;
  /** Why the verdict is not `verified`, in sentences. */
  reasons: string[];
}

interface Announcement extends Omit<NextHandView, 'startsAt'> {
  /** Made after the commitment was seen, and never sent for another. */
  seed: string;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Remembers what a table promised and showed, and holds each finished hand against that. */
export class Witness {
  /** The latest commitment seen before its deal. */
  #announced: Announcement | null = null;
  /** The announcement for which the server accepted this client's seed. */
  #accepted: Announcement | null = null;
  #shown = { handId: '', cards: new Set<string>() };
  #judgedId = '';

  /** This client's seed for the announced hand, and what to call once the server has accepted it. */
  offerSeed(): { seed: string; accepted(): void } | null {
    const announced = this.#announced;
    return announced && { seed: announced.seed, accepted: () => (this.#accepted = announced) };
  }

  /** Takes in each state of the view, and returns the check of a hand that has just ended. */
  observe(view: TableView, playerId: string | null): HandCheck | null {
    const { hand, next } = view;
    let check: HandCheck | null = null;
    if (hand && hand.id !== this.#judgedId) {
      this.#noteCards(hand);
      if (hand.result) {
        this.#judgedId = hand.id;
        check = this.#judge(view, hand, playerId);
      }
    }
    if (next && (next.commitment !== this.#announced?.commitment || next.number !== this.#announced.number)) {
      this.#announced = {
        number: next.number,
        commitment: next.commitment,
        shoe: next.shoe,
        seed: randomHex(16),
      };
    }
    const seat = view.seats.find((candidate) => candidate?.playerId === playerId);
    // A seed goes with its seat.
    if (next && !seat) this.#accepted = null;
    if (next && seat && seat.seed === this.#announced?.seed) this.#accepted = this.#announced;
    return check;
  }

  #noteCards({ id, players }: HandView): void {
    if (this.#shown.handId !== id) this.#shown = { handId: id, cards: new Set() };
    players.forEach(({ cards }, position) => {
      cards.forEach((card, index) => card && this.#shown.cards.add(`${position} ${index} ${card}`));
    });
  }

  #judge(view: TableView, hand: HandView, playerId: string | null): HandCheck {
    const accepted = this.#accepted?.number === hand.number ? this.#accepted : null;
    const promised = accepted ?? (this.#announced?.number === hand.number ? this.#announced : null);
    const position = hand.players.findIndex((player) => player.playerId === playerId);
    const playing = position >= 0;

    const commitmentMatches =
      promised && promised.commitment === hand.commitment && same(promised.shoe, hand.shoe);
    const seedIsOwn = promised !== null && hand.clientSeeds[position] === promised.seed;
    const ownSeedUsed = playing && (accepted || seedIsOwn) ? seedIsOwn : null;
    const cardsProblem = this.#problemWithCards(view, hand);

    const faults = [
      commitmentMatches === false && 'The hand was not dealt under the commitment shown before it.',
      ownSeedUsed === false && 'The server accepted your seed and then did not use it.',
      cardsProblem,
    ].filter((reason) => typeof reason === 'string');
    const doubts = [
      !promised && 'This client did not see the commitment before the deal.',
      promised && playing && ownSeedUsed === null && 'Your seat’s seed did not come from this client.',
    ].filter((reason) => typeof reason === 'string');
    return {
      handId: hand.id,
      handNumber: hand.number,
      verdict: faults.length > 0 ? 'failed' : doubts.length > 0 ? 'unverified' : 'verified',
      commitmentMatches,
      ownSeedUsed,
      cardsFollow: cardsProblem === null,
      ownSeed: ownSeedUsed === null ? null : (promised?.seed ?? null),
      reasons: faults.length > 0 ? faults : doubts,
    };
  }

  #problemWithCards({ id, options }: TableView, hand: HandView): string | null {
    let replay;
    try {
      replay = replayFromSeeds(id, {
        rules: options,
        opening: { ...hand, entrants: hand.players },
        serverSeed: hand.result?.serverSeed ?? '',
        steps: hand.steps,
        faulted: hand.result?.stopped === 'fault',
      });
    } catch {
      return 'The hand is not one that the rules could have dealt.';
    }
    if (!replay.ok) return replay.problem;
    const { players, result } = replay.hand;
    const due = new Set(
      players.flatMap(({ cards }, position) =>
        cards.map((card: Card, index) => `${position} ${index} ${card}`),
      ),
    );
    if ([...this.#shown.cards].some((card) => !due.has(card)))
      return 'A card that was shown does not follow from the seeds.';
    const stakes = (list: { stake: number }[]) => list.map(({ stake }) => stake);
    const paidRight =
      same(result?.payouts, hand.result?.payouts) && same(stakes(players), stakes(hand.players));
    return paidRight ? null : 'The stakes and payouts are not those that the cards and moves give.';
  }
}
