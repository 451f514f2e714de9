def total(cards):
    result = 0
    for card in cards:
        if card is not None:
            pips = min("A23456789TJQK".index(card[0]) + 1, 10)
            result += pips if card[1] in "HD" else -pips
    return result


def decide(decision):
    me = decision["me"]
    rivals = [
        player
        for player in decision["hand"]["players"]
        if player["playerId"] != me["playerId"] and player["status"] != "quit"
    ]
    lead = total(me["cards"]) - max(total(rival["cards"]) for rival in rivals)

    first = decision["choices"][0]
    if first["move"] == "call":
        return {"move": "call", "amount": first["max"] if lead > 5 else first["min"]}
    if first["move"] == "follow" and lead > -10:
        return {"move": "follow"}
    return {"move": "quit"}
