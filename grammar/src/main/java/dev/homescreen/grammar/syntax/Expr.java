package dev.homescreen.grammar.syntax;

import dev.homescreen.grammar.token.Token;
import dev.homescreen.grammar.token.TokenString;
import java.util.ArrayList;
import java.util.List;

/** An expression, an argument of a command, or the target of a store. */
public sealed interface Expr {
  /**
   * Returns where the cursor goes when this fails: its own token, so an operator, not its operand.
   */
  Position at();

  /** Returns the expressions directly inside this one, from left to right. */
  default List<Expr> parts() {
    if (this instanceof Call call) {
      return call.arguments();
    } else if (this instanceof Element element) {
      return element.indexes();
    } else if (this instanceof ListLiteral list) {
      return list.elements();
    } else if (this instanceof MatrixLiteral matrix) {
      return matrix.rows().stream().flatMap(List::stream).toList();
    } else if (this instanceof Group group) {
      return List.of(group.inner());
    } else if (this instanceof Conversion conversion) {
      return List.of(conversion.operand());
    }
    return List.of();
  }

  /** Returns some expressions and all that lie inside them, the outer ones first. */
  static List<Expr> withAllParts(List<Expr> exprs) {
    List<Expr> all = new ArrayList<>(exprs);
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).parts());
    }
    return all;
  }

  /** A number without a sign, spelled as {@link java.math.BigDecimal} reads it. */
  record NumberLiteral(Position at, String digits) implements Expr {}

  record StringLiteral(Position at, TokenString text) implements Expr {}

  record ListLiteral(Position at, List<Expr> elements) implements Expr {}

  record MatrixLiteral(Position at, List<List<Expr>> rows) implements Expr {}

  /** Degrees, minutes and seconds: {@code 20°15'36"}. */
  record AngleLiteral(Position at, String degrees, String minutes, String seconds)
      implements Expr {}

  /** An expression in round brackets. */
  record Group(Position at, Expr inner) implements Expr {}

  /** A whole variable, {@code Ans} included. */
  record Reference(Position at, Variable variable) implements Expr {}

  /** A list, matrix, equation or {@code Ans}, with a bracket after it. */
  record Element(Position at, Variable variable, List<Expr> indexes) implements Expr {}

  /**
   * A function, operator, constant or option with its operands. An implied product has the token
   * {@code *}, and {@code rand(3)} is {@code rand} with one operand.
   */
  record Call(Position at, Token token, List<Expr> arguments) implements Expr {}

  /** A value with {@code ►Frac} or the like after it. */
  record Conversion(Position at, Token token, Expr operand) implements Expr {}

  /** A label in {@code Menu(}, or a program in {@code Archive prgmNAME} and the like. */
  record Name(Position at, String text) implements Expr {}
}
