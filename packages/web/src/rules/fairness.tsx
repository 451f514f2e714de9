import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Icon } from '../design/icon.js';
import { PageHead } from '../frame/page.js';

const steps = () =>
  [
    [
      'lock',
      t`The dealer commits`,
      t`Before the hand, the server draws a secret seed and shows its fingerprint. It can no longer change that seed unnoticed.`,
    ],
    [
      'swap',
      t`You cut the deck`,
      t`Only then does your browser add a random seed of its own. The cards depend on all the seeds together.`,
    ],
    [
      'verified',
      t`Your browser checks`,
      t`When the hand ends the secret is published. Your browser deals the hand again from it and compares.`,
    ],
  ] as const;

export function Fairness() {
  return (
    <>
      <PageHead
        heading={t`A fair deal`}
        lead={t`Whoever runs this room also runs the dealer. You don’t have to take their word for the cards.`}
      />
      <ol className="fair-steps">
        {steps().map(([icon, heading, text]) => (
          <li key={icon} className="panel">
            <Icon name={icon} size={28} />
            <h2>{heading}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ol>

      <section className="chapter">
        <h2>{t`The mark after a hand`}</h2>
        <ul>
          <li>
            <Trans>
              <strong>Verified</strong>: the seed fits the fingerprint that this tab saw before the deal, your
              own seed was used, and the cards you were shown follow from the seeds.
            </Trans>
          </li>
          <li>
            <Trans>
              <strong>Partly checked</strong>: nothing is wrong, but this tab did not see enough to vouch for
              the hand, as after a reload or in a second tab.
            </Trans>
          </li>
          <li>
            <Trans>
              <strong>Check failed</strong>: the hand was not dealt as promised.
            </Trans>
          </li>
          <li>
            <Trans>
              Hands are numbered without gaps, and one that is stopped publishes its seed too, so a deal
              cannot be quietly thrown away.
            </Trans>
          </li>
        </ul>
      </section>

      <section className="chapter">
        <h2>{t`Hold’em keeps folded cards secret`}</h2>
        <ul>
          <li>
            <Trans>
              Before anyone adds a seed, the server shuffles a deck by a second secret and seals each card, as
              if in an envelope. Its fingerprint covers all 52 seals.
            </Trans>
          </li>
          <li>
            <Trans>
              The seeds then draw seals in place of cards. A seal is opened to its owner when it is dealt, and
              to everyone when it is shown. The others are never opened, to staff either.
            </Trans>
          </li>
          <li>
            <Trans>
              Your browser checks each card that it saw against its seal. It cannot tell that the unopened
              seals hold different cards.
            </Trans>
          </li>
        </ul>
      </section>

      <section className="chapter">
        <h2>{t`What it doesn’t prove`}</h2>
        <ul>
          <li>
            <Trans>
              The server knows the cards while the hand is played, so its operator could look at them.
            </Trans>
          </li>
          <li>
            <Trans>
              An operator with a seat could choose that seat’s seed last, knowing the others, and so steer the
              deal.
            </Trans>
          </li>
          <li>
            <Trans>
              This page comes from the same server. For a check that doesn’t, download a hand from its replay
              and run <code>baize verify FILE</code> from your own copy.
            </Trans>
          </li>
          <li>
            <Trans>
              A finished hand of HighLow Sum or Pontoon has no secrets: its seed gives away every card, even
              those of players who quit.
            </Trans>
          </li>
        </ul>
      </section>

      <section className="chapter">
        <h2>{t`The method`}</h2>
        <ul>
          <li>
            <Trans>
              The fingerprint, or commitment, is the SHA-256 of the server’s 32-byte seed. A player’s seed is
              32 lower-case hex digits; it is empty for a bot, or if none arrived.
            </Trans>
          </li>
          <li>
            <Trans>
              Block <i>i</i>, counting from 0, is the HMAC-SHA256 of{' '}
              <code>baize/1|TABLE_ID|HAND_NUMBER|CLIENT_SEEDS|i</code>, with the server’s seed as the key and
              the players’ seeds in seat order, joined by commas. Each block gives eight big-endian 32-bit
              words.
            </Trans>
          </li>
          <li>
            <Trans>
              The cards start sorted: spades, hearts, clubs, diamonds, each from ace to king, with copies next
              to each other.
            </Trans>
          </li>
          <li>
            <Trans>
              With <i>n</i> cards left, take the next word below 2<sup>32</sup> − (2<sup>32</sup> mod <i>n</i>
              ), and deal the card at index word mod <i>n</i>. The others keep their order.
            </Trans>
          </li>
          <li>
            <Trans>
              A carry-over shoe is a queue of sorted packets: first the undealt cards, then the cards of each
              past hand. Cards come from the front packet until it is empty. The packets are shown with the
              commitment.
            </Trans>
          </li>
        </ul>
      </section>
    </>
  );
}
