def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def decide(decision):
    me, hand = decision["me"], decision["hand"]
    one, two = [rank(card) for card in me["cards"]]
    board = [rank(card) for card in hand["board"]]
    has_pair = one == two or one in board or two in board
    has_high_cards = one >= 10 and two >= 10

    offered = {choice["move"]: choice for choice in decision["choices"]}
    if has_pair and "raise" in offered and me["bet"] == 0:
        return {"move": "raise", "amount": offered["raise"]["min"]}
    if "check" in offered:
        return {"move": "check"}
    if has_pair or (has_high_cards and hand["round"] == 1):
        return {"move": "call"}
    return {"move": "fold"}
