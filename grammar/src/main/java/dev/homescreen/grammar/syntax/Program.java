package dev.homescreen.grammar.syntax;

import dev.homescreen.grammar.token.Token;
import java.util.List;

/** One BASIC program: the tokens that a calculator would hold, line ends included. */
public record Program(String name, Source source, List<SourceToken> tokens) {
  /** Returns the size of the tokens in a calculator's memory. */
  public int bytes() {
    return tokens.stream().mapToInt(token -> token.token().bytes()).sum();
  }

  public List<Token> bareTokens() {
    return SourceToken.bare(tokens);
  }
}
