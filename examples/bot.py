"""A bot for all three games. Try it: baize simulate pontoon "exec:python3 bot.py" builtin"""

import json
import sys


def pips(card):
    """A card is a rank and a suit, such as "AD" or "TS". One that this seat cannot see is None."""
    return min("A23456789TJQK".index(card[0]) + 1, 10)


def pontoon_total(cards):
    return sum(11 if card[0] == "A" else pips(card) for card in cards if card)


def high_low_total(cards):
    return sum(pips(card) if card[1] in "HD" else -pips(card) for card in cards if card)


def height(card):
    return "23456789TJQKA".index(card[0]) + 2


def holdem(choices, me, hand):
    """Raises with a good pair, and calls with any pair, with high cards before the flop, or when that is cheap."""
    mine = [height(card) for card in me["cards"]]
    board = [height(card) for card in hand["board"]]
    pair = max([0] + [rank for rank in mine if mine[0] == mine[1] or rank in board])
    is_high = not board and sum(mine) >= 22
    pot = sum(player["stake"] for player in hand["players"])
    first, second = choices[:2]

    # A raise's amount is what your bet on this street becomes.
    if second["move"] == "raise" and pair >= max([10] + board):
        return {"move": "raise", "amount": min(second["max"], second["min"] + pot // 2)}
    stays = pair > 0 or is_high or 4 * first.get("cost", 0) <= pot
    return {"move": first["move"] if stays else "fold"}


def decide(choices, me, hand):
    if "board" in hand:
        return holdem(choices, me, hand)
    first = choices[0]

    # Pontoon: stake the minimum, and hit below 16.
    if first["move"] == "stake":
        return {"move": "stake", "amount": first["min"]}
    if first["move"] == "hit":
        return {"move": "hit" if pontoon_total(me["cards"]) < 16 else "stand"}

    # HighLow Sum: bet the most when well ahead, and quit when far behind.
    rivals = [p for p in hand["players"] if p["playerId"] != me["playerId"] and p["status"] != "quit"]
    lead = high_low_total(me["cards"]) - max(high_low_total(p["cards"]) for p in rivals)
    if lead < -10 and any(choice["move"] == "quit" for choice in choices):
        return {"move": "quit"}
    if first["move"] == "call":
        return {"move": "call", "amount": first["max"] if lead > 5 else first["min"]}
    return {"move": "follow"}


# Standard output is for answers alone. To debug, use print(..., file=sys.stderr).
for line in sys.stdin.buffer:
    decision = json.loads(line)
    print(json.dumps(decide(decision["choices"], decision["me"], decision["hand"])), flush=True)
