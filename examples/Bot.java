// A bot for all three games, for Java 17 or later. Try it: baize simulate pontoon "exec:java Bot.java" builtin

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

public class Bot {
  /** A card is a rank and a suit, such as "AD" or "TS". One that this seat cannot see is null. */
  static int total(Json player, boolean pontoon) {
    int total = 0;
    for (Json card : player.get("cards").items) {
      if (card.text == null) continue;
      int pips = Math.min("A23456789TJQK".indexOf(card.text.charAt(0)) + 1, 10);
      if (pontoon) total += pips == 1 ? 11 : pips;
      else total += "HD".indexOf(card.text.charAt(1)) >= 0 ? pips : -pips;
    }
    return total;
  }

  static List<Integer> heights(Json cards) {
    return cards.items.stream().map(card -> "23456789TJQKA".indexOf(card.text.charAt(0)) + 2).toList();
  }

  /** Raises with a good pair, and calls with any pair, with high cards before the flop, or when that is cheap. */
  static String holdem(List<Json> choices, Json me, Json hand) {
    List<Integer> mine = heights(me.get("cards")), board = heights(hand.get("board"));
    int pair = mine.stream().filter(rank -> mine.get(0).equals(mine.get(1)) || board.contains(rank)).reduce(0, Math::max);
    boolean isHigh = board.isEmpty() && mine.get(0) + mine.get(1) >= 22;
    long pot = hand.get("players").items.stream().mapToLong(player -> player.get("stake").number()).sum();
    Json first = choices.get(0), second = choices.get(1);
    long cost = first.is("move", "call") ? first.get("cost").number() : 0;

    // A raise's amount is what your bet on this street becomes.
    if (second.is("move", "raise") && pair >= board.stream().reduce(10, Math::max))
      return move("raise", Math.min(second.get("max").number(), second.get("min").number() + pot / 2));
    return move(pair > 0 || isHigh || 4 * cost <= pot ? first.get("move").text : "fold");
  }

  static String decide(List<Json> choices, Json me, Json hand) {
    if (hand.get("board") != null) return holdem(choices, me, hand);
    Json first = choices.get(0);

    // Pontoon: stake the minimum, and hit below 16.
    if (first.is("move", "stake")) return move("stake", first.get("min").number());
    if (first.is("move", "hit")) return move(total(me, true) < 16 ? "hit" : "stand");

    // HighLow Sum: bet the most when well ahead, and quit when far behind.
    int best = hand.get("players").items.stream()
        .filter(player -> !player.is("playerId", me.get("playerId").text) && !player.is("status", "quit"))
        .mapToInt(player -> total(player, false)).max().orElse(0);
    int lead = total(me, false) - best;
    if (lead < -10 && choices.stream().anyMatch(choice -> choice.is("move", "quit"))) return move("quit");
    if (first.is("move", "call")) return move("call", first.get(lead > 5 ? "max" : "min").number());
    return move("follow");
  }

  static String move(String name) {
    return "{\"move\":\"" + name + "\"}";
  }

  static String move(String name, long amount) {
    return "{\"move\":\"" + name + "\",\"amount\":" + amount + "}";
  }

  // Standard output is for answers alone. To debug, use System.err.
  public static void main(String[] args) throws Exception {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      Json decision = Json.parse(line);
      System.out.println(decide(decision.get("choices").items, decision.get("me"), decision.get("hand")));
    }
  }

  /** Java has no JSON of its own. This reads what Baize sends, and leaves a string's escapes as they are. */
  static class Json {
    static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|[-+.\\w]+|[\\[\\]{}]");
    final Map<String, Json> fields = new HashMap<>();
    final List<Json> items = new ArrayList<>();
    String text;

    Json get(String key) { return fields.get(key); }
    boolean is(String key, String value) { return value.equals(get(key).text); }
    long number() { return Long.parseLong(text); }

    static Json parse(String line) { return next(TOKEN.matcher(line)); }

    /** The next value, or null at the end of an object or a list. */
    static Json next(Matcher tokens) {
      tokens.find();
      Json value = new Json();
      switch (tokens.group()) {
        case "}", "]" -> { return null; }
        case "{" -> { for (Json key; (key = next(tokens)) != null; ) value.fields.put(key.text, next(tokens)); }
        case "[" -> { for (Json item; (item = next(tokens)) != null; ) value.items.add(item); }
        case "null" -> {}
        default -> value.text = tokens.group(1) != null ? tokens.group(1) : tokens.group();
      }
      return value;
    }
  }
}
