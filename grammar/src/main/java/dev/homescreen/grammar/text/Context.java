package dev.homescreen.grammar.text;

import dev.homescreen.grammar.syntax.Program;
import dev.homescreen.grammar.syntax.SourceToken;
import dev.homescreen.grammar.token.Codes;
import dev.homescreen.grammar.token.Role;
import dev.homescreen.grammar.token.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the rest of a file means for the reading of one line.
 *
 * @param lists the letters that {@code #lists} names
 * @param stored the variables such as {@code PV} that the file stores to or loops over
 */
record Context(List<String> lists, Set<Token> stored) {
  static final Context NONE = new Context(List.of(), Set.of());

  /** Finds the settings that some programs store to or loop over. */
  static Set<Token> storedIn(List<Program> programs) {
    Set<Token> stored = new HashSet<>();
    for (Program program : programs) {
      addStored(program.tokens(), stored);
    }
    return stored;
  }

  private static void addStored(List<SourceToken> tokens, Set<Token> stored) {
    for (int i = 1; i < tokens.size(); i++) {
      int before = tokens.get(i - 1).token().code();
      Token token = tokens.get(i).token();
      int after = i + 1 < tokens.size() ? tokens.get(i + 1).token().code() : Codes.NEWLINE;
      boolean isTarget = before == Codes.STORE && (after == Codes.NEWLINE || after == Codes.COLON);
      boolean isCounter = before == Codes.FOR && after == Codes.COMMA;
      if (token.role() == Role.SETTING && (isTarget || isCounter)) {
        stored.add(token);
      }
    }
  }
}
