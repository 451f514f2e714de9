// Bets the minimum, and always follows.
export default ({ choices: [{ move, min }] }) => ({ move, amount: min });
