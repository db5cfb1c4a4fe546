import { Question } from "../Question.tsx";
import { counted } from "../../words/english.ts";
import { figure } from "../../words/figures.ts";
import type { Options } from "./view.ts";

/** For each choice of trumps: those above the ace, and the cards left out at four seats. */
const TOP_TRUMPS: Record<string, readonly [top: string, leftOut: string]> = {
  jokers: ["Big Joker (B) and Little Joker (L)", "2♣ and 2♦"],
  jokers_deuce: ["Big Joker (B), Little Joker (L) and 2♠", "2♣ and 2♦"],
  jokers_deuces: ["Big Joker (B), Little Joker (L), 2♦ and 2♠", "2♣ and 2♥"],
};

const STYLES: Record<string, string> = {
  mirror: "Mirror: you must bid the number of spades that you hold, or nil if you hold none.",
  whiz: "Whiz: bid the number of spades that you hold, or nil to take no trick.",
  suicide:
    "Suicide: one partner bids nil, to take no trick, and the other bids 4 or more. Whoever bids first chooses.",
};

type Props = { options: Options };

const handSize = ({ seats, trumps }: Options) => seats === 4 ? 13 : trumps in TOP_TRUMPS ? 18 : 17;

function Cards({ options }: Props) {
  const [top, spare] = TOP_TRUMPS[options.trumps] ?? [];
  const leftOut = options.seats === 4 ? spare : !top && "2♣";
  if (!top && !leftOut) return null;
  return (
    <>
      <h3>The cards</h3>
      <ul>
        <li>
          Everyone gets {handSize(options)}
          {leftOut && `, from a pack without the ${leftOut}`}.
        </li>
        {top && (
          <li>
            Above the A♠ come, from the top, the{" "}
            {top}. They are spades in every way, and each is marked with a spade on gold.
          </li>
        )}
      </ul>
    </>
  );
}

function Bids({ options }: Props) {
  const { partners, min_contract: least } = options;
  const blindPass = options.blind_nil ? options.blind_nil_pass : 0;
  const passes = [["nil", options.nil_allowed ? options.nil_pass : 0], [
    "blind nil",
    blindPass,
  ]] as const;
  return (
    <>
      {options.first_hand_bids_itself && (
        <li>The first hand has no bids. Each trick in it scores 10, and none is a bag.</li>
      )}
      <li>
        {STYLES[options.bidding] ??
          `Bid once: 1 to ${handSize(options)} tricks${
            options.nil_allowed ? ", or nil for none" : ". There is no nil"
          }.`}{" "}
        {partners ? "Partners’ bids add up to their contract." : "Your bid is your contract."}
      </li>
      {least > 0 && (
        <li>
          A contract under {least} is raised to {least}
          {options.nil_allowed && `, unless ${partners ? "both" : "you"} bid nil`}.
        </li>
      )}
      {options.blind_nil && <li>Cards come face down. Look at them, or bid blind nil unseen.</li>}
      {passes.map(([bid, count]) =>
        count > 0 && (
          <li key={bid}>
            Whoever bids {bid} passes {counted(count, "card")}{" "}
            to their partner before play, and gets as many back. The other side does not see which.
          </li>
        )
      )}
    </>
  );
}

function Score({ options }: Props) {
  const { nil_value: nil, bag_limit: limit } = options;
  return (
    <ul>
      <li>A contract scores 10 a trick if it is made, and loses as much if it is missed.</li>
      {options.ten_for_200 && (
        <li>Ten for 200: a contract of 10 or more scores 200 if it is made.</li>
      )}
      <li>
        Each extra trick is a bag, worth 1.{options.bag_penalty &&
          ` Every ${limit} bags cost ${10 * limit}.`}
      </li>
      {options.nil_allowed && (
        <li>Nil wins or loses {nil}{options.blind_nil && `, and blind nil ${2 * nil}`}.</li>
      )}
    </ul>
  );
}

export function Help({ options }: Props) {
  const { rounds, target, floor, partners, nil_allowed, bidding, bag_limit: limit } = options;
  const side = partners ? "side" : "player";
  return (
    <>
      <p>
        {partners ? "You and the partner opposite bid" : "There are no partners. You bid"}{" "}
        how many tricks you will take, and then try to take them. {rounds
          ? `The ${partners ? "higher" : "highest"} total after ${counted(rounds, "hand")} wins.`
          : `The first ${side} to ${target} wins.`}
        {!rounds && floor !== null && ` A ${side} that falls to ${figure(floor)} ends the match.`}
      </p>
      <Cards options={options} />
      <h3>A hand</h3>
      <ul>
        <li>
          A trick is one card from each player. The best card wins it, and its player leads next.
        </li>
        <Bids options={options} />
        <li>Follow the suit led if you can. Otherwise play anything.</li>
        <li>
          The highest spade wins the trick, or else the highest of the suit led. Aces are
          high{options.trumps in TOP_TRUMPS && " in the other suits"}.
        </li>
        <li>
          {options.lead_spades_any_time
            ? "Spades may be led at any time."
            : "Spades may be led once one has been played on another suit, or if you hold nothing else."}
        </li>
      </ul>
      <h3>The score</h3>
      <Score options={options} />
      <h3>Advice</h3>
      <p>
        {bidding === "mirror" || bidding === "whiz"
          ? "Your spades set your bid, so work out early whether you must fight for tricks or duck them."
          : "Count your aces, your guarded kings, and each spade after your third."}
        {nil_allowed && bidding !== "mirror" && " Bid nil only with a few low spades."}
        {nil_allowed && partners && " When your partner bids nil, play high to cover them."}
        {!partners && " When you have a choice, take a trick that the leading player needs."}
      </p>
      <Question asked="How do I play a card?">
        Tap it to raise it, then tap it again or press Play. Dimmed cards cannot be played.
      </Question>
      {nil_allowed && partners && (
        <Question asked="Do a failed nil’s tricks help the partner?">
          {options.failed_nil_helps
            ? "Yes, at this table they count toward the contract. The nil is still lost."
            : "No. They are bags, and the partner has to make the contract alone."}
        </Question>
      )}
      {options.bag_penalty && (
        <Question asked={`Why did making the bid cost ${10 * limit}?`}>
          Bags carry from hand to hand, and yours reached{" "}
          {limit}. Once the contract is safe, try to lose tricks.
        </Question>
      )}
    </>
  );
}
