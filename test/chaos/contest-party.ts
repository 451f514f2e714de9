import { setTimeout as sleep } from 'node:timers/promises';
import type { Contest, Room } from '@baize/client';
import type { Dice } from './dice.js';
import { decideByDice } from './party.js';

/** Nobody runs out of chips or of time, so every entrant must play every hand of every round. */
export const CONTEST = { rounds: 3, hands: 2, stack: 100_000, turnSeconds: 120 };
/** The stacks are short, so that players go out and are moved all the time. */
export const KNOCKOUT = { format: 'knockout', levelSeconds: 5, stack: 200, turnSeconds: 120 };
const KNOCKOUT_GAMES = ['holdem', 'highlow', 'pontoon'];

/** A host, a projector and some entrants, who play one contest after another. */
export class ContestParty {
  /** Each contest as its viewers' own clients showed it at the end: `{ name, game, isKnockout, entrants, ends }`. */
  readonly contests = [];
  hands = 0;
  lastHandAt = performance.now();
  stopping = false;

  constructor(
    readonly host: Room,
    readonly projector: Room,
    readonly players: Room[],
    private readonly dice: Dice,
    private readonly isKnockout = false,
  ) {}

  get whereabouts(): string {
    return `${this.isKnockout ? 'knockout' : 'contest'} ${this.contests.length + 1}`;
  }

  async play() {
    const { host, projector, players, isKnockout } = this;
    const entrants = players.map(({ state }) => state.account.id);
    do {
      const games = isKnockout ? KNOCKOUT_GAMES : ['highlow', 'pontoon'];
      const game = games[this.contests.length % games.length];
      const name = `${host.state.account.login} ${this.contests.length}`;
      const hosted = await host.createContest({ ...(isKnockout ? KNOCKOUT : CONTEST), game, name });
      const entered = await Promise.all(players.map((player) => player.enterContest(hosted.code)));
      const watched = await projector.watchContest(hosted.code);
      await hosted.start();
      const ends = await Promise.all([
        this.#preside(hosted),
        watched.until(({ status }) => status === 'finished'),
        ...entered.map((contest) => contest.play((decision) => this.#decide(decision))),
      ]);
      this.contests.push({ name, game, isKnockout, entrants, ends });
      if (!isKnockout)
        this.hands +=
          CONTEST.rounds * (game === 'highlow' ? players.length : CONTEST.hands * ends[0].tableCount);
      for (const contest of [hosted, watched, ...entered]) contest.close();
    } while (!this.stopping);
  }

  /** Pauses once, some way into a round, which the contest must tell each of its tables. */
  async #preside(contest: Contest) {
    const round = this.isKnockout ? 1 : this.dice.between(1, CONTEST.rounds - 1);
    await contest.until((state) => state.round >= round);
    await sleep(this.dice.below(200));
    await contest
      .pause()
      .then(() => contest.resume())
      .catch((error) => {
        if (error.code !== 'contest_closed') throw error;
      });
    return contest.until(({ status }) => status === 'finished');
  }

  #decide(decision) {
    this.lastHandAt = performance.now();
    return decideByDice(this.dice, decision);
  }
}
