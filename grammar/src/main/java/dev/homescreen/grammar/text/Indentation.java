package dev.homescreen.grammar.text;

import dev.homescreen.grammar.token.Codes;
import dev.homescreen.grammar.token.Quoting;
import dev.homescreen.grammar.token.Token;
import java.util.List;

/** Follows the lines of a program, and says how deep in blocks each one lies. */
public final class Indentation {
  private int depth;
  private boolean guarded;

  /** Takes the next line, and returns its depth. */
  public int of(List<Token> line) {
    int first = line.isEmpty() ? Codes.NEWLINE : line.get(0).code();
    int own = depth;
    if (guarded && first != Codes.THEN) {
      own++;
    } else if (first == Codes.END || first == Codes.ELSE) {
      own = Math.max(0, depth - 1);
    }
    Quoting quoting = new Quoting();
    int head = first;
    boolean starts = true;
    for (Token token : line) {
      head = starts ? token.code() : head;
      starts = !quoting.accept(token) && token.code() == Codes.COLON;
      if (starts) {
        follow(head);
      }
    }
    follow(starts ? Codes.NEWLINE : head);
    return own;
  }

  private void follow(int head) {
    if (Codes.opensBlock(head)) {
      depth++;
    } else if (head == Codes.END && !guarded) {
      // An End that an If guards only goes round again early.
      depth = Math.max(0, depth - 1);
    }
    guarded = head == Codes.IF;
  }
}
