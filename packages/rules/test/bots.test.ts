import { Felt, seededRandom } from './felt.js';

const HANDS = Number(process.env.MATCH_HANDS ?? 2000);

/** A bot and a player who picks moves at random share a table. Gives each one's result in each hand. */
function match(game, amountOf) {
  const random = seededRandom(game);
  const felt = Felt.seated({ game }, [100], 'match');
  felt.do('p0', 'addBot');
  const results = { random: [], bot: [] };
  for (let hand = 0; hand < HANDS; hand++) {
    felt.setChips('p0', 500);
    felt.deal().playOut((choices) => {
      const choice =
        choices[0].move === 'stake' ? choices[0] : choices[Math.floor(random() * choices.length)];
      return { move: choice.move, amount: choice.min && amountOf(random) };
    });
    const [person, bot] = felt.records.pop().players.map(({ payout, stake }) => payout - stake);
    results.random.push(person);
    results.bot.push(bot);
    felt.events = [];
  }
  return results;
}

function estimate(values) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, error: Math.sqrt(variance / values.length) };
}

// The random player's bets are of a bot's size, so that the match measures decisions and not recklessness.
test.each([
  ['highlow', (random) => 1 + Math.floor(random() * 10)],
  ['pontoon', () => 5],
])('in %s a bot beats random play by over five standard errors', (game, amountOf) => {
  const { bot, random } = match(game, amountOf);
  const lead = estimate(bot.map((chips, hand) => chips - random[hand]));
  if (process.env.MATCH_HANDS) console.info(game, { bot: estimate(bot), random: estimate(random), lead });
  expect(lead.mean).toBeGreaterThan(5 * lead.error);
});
