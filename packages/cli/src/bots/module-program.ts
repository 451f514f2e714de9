// Makes a program of a module, for `baize bot`: one that never returns can then be ended, and its seat given up.
import { createInterface } from 'node:readline';
import { type Decide, type Decision, invariant, type Move, readAnswer } from '@baize/rules';
import { withPlaces } from './failure.js';
import { loadModule, printToStandardError, writeNow } from './module-bot.js';

type ModuleAnswer = Move | { move: ''; failure: string };

async function answer(decide: Decide, { choices, me, hand }: Decision): Promise<ModuleAnswer> {
  invariant(hand.turn, 'a bot is asked in an open turn');
  const turn = structuredClone(hand.turn);
  // As in a simulation, `me` is one of the hand's players and not a copy.
  const own = hand.players.find(({ playerId }) => playerId === me.playerId) ?? me;
  try {
    // Checked here, since JSON would lose what is wrong with `undefined` or NaN.
    return readAnswer(await decide({ choices, me: own, hand }), turn, me.chips);
  } catch (error) {
    return { move: '', failure: withPlaces(error) };
  }
}

printToStandardError();
const decide = await loadModule(process.argv[2] ?? '').catch((error: unknown) => {
  console.error(`The bot cannot be loaded: ${withPlaces(error)}`);
  process.exit(1);
});
for await (const line of createInterface({ input: process.stdin })) {
  writeNow(1, `${JSON.stringify(await answer(decide, JSON.parse(line) as Decision))}\n`);
}
