import { Icon } from '../design/icon.js';
import { PageHead } from '../frame/page.js';

const STEPS = [
  [
    'lock',
    'The dealer commits',
    'Before the hand, the server draws a secret seed and shows its fingerprint. It can no longer change that seed unnoticed.',
  ],
  [
    'swap',
    'You cut the deck',
    'Only then does your browser add a random seed of its own. The cards depend on all the seeds together.',
  ],
  [
    'verified',
    'Your browser checks',
    'When the hand ends the secret is published. Your browser deals the hand again from it and compares.',
  ],
] as const;

export function Fairness() {
  return (
    <>
      <PageHead
        heading="A fair deal"
        lead="Whoever runs this room also runs the dealer. You don’t have to take their word for the cards."
      />
      <ol className="fair-steps">
        {STEPS.map(([icon, heading, text]) => (
          <li key={icon} className="panel">
            <Icon name={icon} size={28} />
            <h2>{heading}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ol>

      <section className="chapter">
        <h2>The mark after a hand</h2>
        <ul>
          <li>
            <strong>Verified</strong>: the seed fits the fingerprint that this tab saw before the deal, your
            own seed was used, and the cards you were shown follow from the seeds.
          </li>
          <li>
            <strong>A neutral mark</strong>: nothing is wrong, but this tab did not see enough to vouch for
            the hand, as after a reload or in a second tab.
          </li>
          <li>
            <strong>A warning</strong>: a check failed, and the hand was not dealt as promised.
          </li>
          <li>
            Hands are numbered without gaps, and one that is stopped publishes its seed too, so a deal cannot
            be quietly thrown away.
          </li>
        </ul>
      </section>

      <section className="chapter">
        <h2>What it doesn’t prove</h2>
        <ul>
          <li>The server knows the cards while the hand is played, so its operator could look at them.</li>
          <li>
            An operator with a seat could choose that seat’s seed last, knowing the others, and so steer the
            deal.
          </li>
          <li>
            This page comes from the same server. For a check that doesn’t, download a hand from its replay
            and run <code>baize verify FILE</code> from your own copy.
          </li>
          <li>
            A finished hand has no secrets: its seed gives away every card, even those of players who quit.
          </li>
        </ul>
      </section>

      <section className="chapter">
        <h2>The method</h2>
        <ul>
          <li>
            The fingerprint, or commitment, is the SHA-256 of the server’s 32-byte seed. A player’s seed is 32
            lower-case hex digits; it is empty for a bot, or if none arrived.
          </li>
          <li>
            Block <i>i</i>, counting from 0, is the HMAC-SHA256 of{' '}
            <code>baize/1|TABLE_ID|HAND_NUMBER|CLIENT_SEEDS|i</code>, with the server’s seed as the key and
            the players’ seeds in seat order, joined by commas. Each block gives eight big-endian 32-bit
            words.
          </li>
          <li>
            The cards start sorted: spades, hearts, clubs, diamonds, each from ace to king, with copies next
            to each other.
          </li>
          <li>
            With <i>n</i> cards left, take the next word below 2<sup>32</sup> − (2<sup>32</sup> mod <i>n</i>),
            and deal the card at index word mod <i>n</i>. The others keep their order.
          </li>
          <li>
            A carry-over shoe is a queue of sorted packets: first the undealt cards, then the cards of each
            past hand. Cards come from the front packet until it is empty. The packets are shown with the
            commitment.
          </li>
        </ul>
      </section>
    </>
  );
}
