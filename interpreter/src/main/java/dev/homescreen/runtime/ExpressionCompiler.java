package dev.homescreen.runtime;

import dev.homescreen.grammar.syntax.Expr;
import dev.homescreen.grammar.syntax.Position;
import dev.homescreen.grammar.syntax.Program;
import dev.homescreen.grammar.syntax.Variable;
import dev.homescreen.grammar.token.Codes;
import dev.homescreen.grammar.token.Role;
import dev.homescreen.grammar.token.Token;
import dev.homescreen.machine.Cell;
import dev.homescreen.machine.Settings;
import dev.homescreen.value.BasicError;
import dev.homescreen.value.Decimal;
import dev.homescreen.value.Elementwise;
import dev.homescreen.value.ErrorName;
import dev.homescreen.value.ListValue;
import dev.homescreen.value.MatrixValue;
import dev.homescreen.value.Real;
import dev.homescreen.value.Scalar;
import dev.homescreen.value.StringValue;
import dev.homescreen.value.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles expressions into nodes that are bound to one machine's cells. */
final class ExpressionCompiler {
  private static final Token TIMES = Token.of(Codes.TIMES);

  private final Evaluator evaluator;
  private final Program program;

  /** Both readings of {@code Ans(} share their operands, which would otherwise double each time. */
  private final IdentityHashMap<Expr, Node> compiled = new IdentityHashMap<>();

  ExpressionCompiler(Evaluator evaluator, Program program) {
    this.evaluator = evaluator;
    this.program = program;
  }

  Node compile(Expr expr) {
    Node node = compiled.get(expr);
    if (node == null) {
      try {
        Expr product = asProductWithAns(expr);
        node =
            product == null
                ? asWritten(expr)
                : new Operands.ByAns(
                    evaluator.cell(Variable.ANS), asWritten(expr), asWritten(product));
      } catch (BasicError error) {
        throw error.at(expr.at());
      }
      compiled.put(expr, node);
    }
    return node;
  }

  List<Node> compileAll(List<Expr> exprs) {
    List<Node> nodes = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      nodes.add(compile(expr));
    }
    return List.copyOf(nodes);
  }

  Arguments arguments(Declaration declaration, List<Expr> syntax, Position at) {
    return new Arguments(evaluator, declaration, syntax, compileAll(syntax), at);
  }

  private Node asWritten(Expr expr) {
    if (expr instanceof Expr.NumberLiteral number) {
      return new Operands.RealConstant(Decimal.parse(number.digits()));
    } else if (expr instanceof Expr.Reference reference) {
      return reference(reference);
    } else if (expr instanceof Expr.Call call && call.token().role() != Role.OPTION) {
      hintAtList(call);
      Declaration declaration =
          evaluator.catalog().require(call.token(), call.arguments(), call.at());
      return declaration.linkFunction(arguments(declaration, call.arguments(), call.at()));
    } else if (expr instanceof Expr.Element element) {
      return element(element);
    } else if (expr instanceof Expr.Group group) {
      return compile(group.inner());
    } else if (expr instanceof Expr.Conversion conversion) {
      // It changes only how the value is shown, which whoever shows it reads from the syntax.
      return compile(conversion.operand());
    } else if (expr instanceof Expr.StringLiteral string) {
      return new Operands.Constant(new StringValue(string.text()));
    } else if (expr instanceof Expr.ListLiteral list) {
      List<Node> elements = compileAll(list.elements());
      return new Operands.Computed(
          () -> ListValue.generate(elements.size(), i -> scalar(elements.get(i))), list.at());
    } else if (expr instanceof Expr.MatrixLiteral matrix) {
      return matrix(matrix);
    } else if (expr instanceof Expr.AngleLiteral angle) {
      long minutes = Decimal.divide(Decimal.parse(angle.minutes()), Decimal.of(60));
      long seconds = Decimal.divide(Decimal.parse(angle.seconds()), Decimal.of(3600));
      return new Operands.RealConstant(
          Decimal.add(Decimal.parse(angle.degrees()), Decimal.add(minutes, seconds)));
    }
    // A label or an option is an argument that its command reads without evaluating it.
    return new Operands.Computed(
        () -> {
          throw ErrorName.SYNTAX.because("this is not a value, and cannot be used here");
        },
        expr.at());
  }

  private Node reference(Expr.Reference reference) {
    Variable variable = reference.variable();
    if (Settings.isDerived(variable)) {
      return new Operands.Computed(
          () -> new Real(evaluator.machine().settings().get(variable.name())), reference.at());
    }
    Cell cell = evaluator.cell(variable);
    return switch (variable.kind()) {
      case EQUATION ->
          new Operands.Computed(() -> evaluator.equations().value(cell), reference.at());
      case PICTURE, DATABASE, IMAGE ->
          new Operands.Computed(
              () -> {
                throw ErrorName.DATA_TYPE.because(variable + " cannot be used in a calculation");
              },
              reference.at());
      default -> new Operands.Read(cell, reference.at());
    };
  }

  private Node element(Expr.Element element) {
    Cell cell = evaluator.cell(element.variable());
    List<Node> indexes = compileAll(element.indexes());
    Role kind = element.variable().kind();
    if (kind == Role.EQUATION && indexes.size() == 1) {
      return new Operands.Computed(
          () -> evaluator.equations().at(cell, evaluator.valueOf(indexes.get(0))), element.at());
    } else if (kind == Role.EQUATION
        && Equations.isSequence(cell.variable())
        && indexes.size() <= 3) {
      return new Operands.Computed(
          () ->
              evaluator.equations().terms(cell, indexes.stream().map(evaluator::valueOf).toList()),
          element.at());
    } else if ((kind == Role.LIST || kind == Role.ANS) && indexes.size() == 1) {
      return new Operands.ListElement(cell, indexes.get(0), element.at());
    } else if ((kind == Role.MATRIX || kind == Role.ANS) && indexes.size() == 2) {
      return new Operands.MatrixElement(cell, indexes.get(0), indexes.get(1), element.at());
    }
    throw Elements.wrongIndexes(element.variable());
  }

  private Node matrix(Expr.MatrixLiteral matrix) {
    int columns = matrix.rows().get(0).size();
    if (matrix.rows().stream().anyMatch(row -> row.size() != columns)) {
      throw ErrorName.INVALID_DIM.because("the rows of a matrix must all be as long as the first");
    }
    List<Node> cells = compileAll(matrix.parts());
    MatrixValue.Cells source =
        (row, column) -> Elementwise.real("a matrix", scalar(cells.get(row * columns + column)));
    return new Operands.Computed(
        () -> MatrixValue.generate(matrix.rows().size(), columns, source), matrix.at());
  }

  private Scalar scalar(Node node) {
    Value value = evaluator.valueOf(node);
    if (!(value instanceof Scalar number)) {
      throw ErrorName.DATA_TYPE.because("an element must be a number, not " + value.kind());
    }
    return number;
  }

  /**
   * Returns how an expression reads when Ans is a number, if that differs. {@code Ans(2)} is then a
   * product, and binds like one: {@code Ans(2)²} squares only the 2, and {@code 1/Ans(2)} is 2/Ans.
   */
  private static @Nullable Expr asProductWithAns(Expr expr) {
    Expr ans = new Expr.Reference(expr.at(), Variable.ANS);
    if (indexesAns(expr)) {
      return call(expr, TIMES, ans, expr.parts().get(0));
    }
    if (!(expr instanceof Expr.Call call) || call.arguments().isEmpty()) {
      return null;
    }
    Token operator = call.token();
    List<Expr> operands = new ArrayList<>(call.arguments());
    boolean isPower = operator.name().equals("^");
    if ((isPower || operator.role() == Role.POSTFIX) && indexesAns(operands.get(0))) {
      operands.set(0, operands.get(0).parts().get(0));
      return call(expr, TIMES, ans, new Expr.Call(expr.at(), operator, operands));
    }
    if ((isPower || operator.name().equals("/")) && indexesAns(operands.get(1))) {
      return call(
          expr, TIMES, call(expr, operator, operands.get(0), ans), operands.get(1).parts().get(0));
    }
    return null;
  }

  private static boolean indexesAns(Expr expr) {
    return expr instanceof Expr.Element element
        && element.variable().equals(Variable.ANS)
        && element.indexes().size() == 1;
  }

  private static Expr call(Expr place, Token operator, Expr left, Expr right) {
    return new Expr.Call(place.at(), operator, List.of(left, right));
  }

  private void hintAtList(Expr.Call call) {
    Optional<Variable> letter = Slips.letterBeforeBracket(call);
    if (letter.isPresent()
        && !evaluator.cell(letter.get()).isDefined()
        && evaluator.cell(Targets.asList(letter.get())).isDefined()) {
      evaluator.hint(
          new Failure.Place(program, call.at()) + ": hint: " + Slips.meantAsList(letter.get()));
    }
  }
}
