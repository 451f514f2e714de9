def total(cards):
    result = 0
    for card in cards:
        place = "A23456789TJQK".index(card[0]) + 1
        result += 11 if place == 1 else min(place, 10)
    return result


def decide(decision):
    first = decision["choices"][0]
    if first["move"] == "stake":
        return {"move": "stake", "amount": first["min"]}
    return {"move": "hit" if total(decision["me"]["cards"]) < 16 else "stand"}
