package dev.homescreen.grammar.text;

import dev.homescreen.grammar.syntax.Diagnostic;
import dev.homescreen.grammar.syntax.Directives;
import dev.homescreen.grammar.syntax.Position;
import dev.homescreen.grammar.syntax.Program;
import dev.homescreen.grammar.syntax.Source;
import dev.homescreen.grammar.syntax.SourceFile;
import dev.homescreen.grammar.syntax.SourceToken;
import dev.homescreen.grammar.token.Codes;
import dev.homescreen.grammar.token.Token;
import dev.homescreen.grammar.token.TokenString;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads BASIC text: a whole file, a typed line, or a string that is to be evaluated. */
public final class SourceReader {
  private static final String HEADER = "PROGRAM:";

  private final Source source;
  private final List<Program> programs = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private List<SourceToken> tokens = new ArrayList<>();
  private String name;
  private boolean hasHeader;

  /** The line ends since the last statement. They count only if another statement follows. */
  private final List<SourceToken> lineEnds = new ArrayList<>();

  private SourceReader(Source source) {
    this.source = source;
    this.name = programName(source.name());
  }

  /** Reads a file. Its first program is named by the file's stem, unless it names itself. */
  public static SourceFile read(String fileName, String text) {
    Source source = new Source(fileName, text.startsWith("\uFEFF") ? text.substring(1) : text);
    List<String> contents = source.lines().stream().map(SourceReader::content).toList();
    List<Diagnostic> diagnostics = new ArrayList<>();
    DirectiveReader reader = new DirectiveReader(diagnostics);
    for (int i = 0; i < contents.size(); i++) {
      if (contents.get(i).startsWith("#")) {
        reader.read(contents.get(i), i + 1);
      }
    }
    Directives directives = reader.directives();
    SourceReader pass =
        new SourceReader(source).readLines(contents, new Context(directives.lists(), Set.of()));
    Set<Token> stored = Context.storedIn(pass.programs);
    if (!stored.isEmpty()) {
      pass = new SourceReader(source).readLines(contents, new Context(directives.lists(), stored));
    }
    diagnostics.addAll(pass.diagnostics);
    return new SourceFile(source, directives, List.copyOf(pass.programs), List.copyOf(diagnostics));
  }

  /** Reads a line that someone typed, in which {@code lists} are letters that stand for lists. */
  public static Program readLine(String typed, List<String> lists) {
    return readLine(typed, lists, new ArrayList<>());
  }

  /** Returns what is doubtful in a line that someone typed. */
  public static List<String> warningsIn(String typed) {
    List<Diagnostic> warnings = new ArrayList<>();
    readLine(typed, List.of(), warnings);
    return warnings.stream().map(warning -> "warning: " + warning.message()).toList();
  }

  private static Program readLine(String typed, List<String> lists, List<Diagnostic> warnings) {
    Context context =
        new Context(lists, Set.of(Token.named("PV"), Token.named("PMT"), Token.named("FV")));
    return new Program(
        "", new Source("", typed), new LineReader(typed, 1, context, warnings).readCode());
  }

  /** Reads text as the content of a string. */
  public static TokenString readString(String typed) {
    return TokenString.of(
        SourceToken.bare(new LineReader(typed, 1, Context.NONE, new ArrayList<>()).readText()));
  }

  /** Reads a string afresh as code, so that the letters of "2pi" become 2 and π. */
  public static Program reread(TokenString string) {
    StringBuilder text = new StringBuilder();
    for (Token token : string.tokens()) {
      boolean isTyped =
          token.isForeign() || readString(token.display()).tokens().equals(List.of(token));
      text.append(
          isTyped && token.display().length() == 1 ? token.display() : Listing.byCode(token));
    }
    String line = ":" + text;
    return new Program(
        "",
        new Source("", string.toString()),
        new LineReader(line, 1, Context.NONE, new ArrayList<>()).readCode());
  }

  /** Returns the name of the program in a file that gives it none: the stem, in capitals. */
  public static String programName(String fileName) {
    String base =
        fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
    return capitals(base.lastIndexOf('.') > 0 ? base.substring(0, base.lastIndexOf('.')) : base);
  }

  private static String capitals(String name) {
    return name.replace("theta", "θ").toUpperCase(Locale.ROOT).replace('Θ', 'θ');
  }

  /** Returns a line without its indentation and its one leading colon. */
  private static String content(String line) {
    String text = Spellings.normalise(line).stripLeading();
    return text.startsWith(":") ? text.substring(1).stripLeading() : text;
  }

  /** Returns whether a line is a comment, a directive or a {@code PROGRAM:} line. */
  static boolean isNotCode(String line) {
    String content = content(line);
    return isRemark(content) || isHeader(content);
  }

  private static boolean isRemark(String content) {
    return content.startsWith("#") || content.startsWith("//");
  }

  private static boolean isHeader(String content) {
    return content.regionMatches(true, 0, HEADER, 0, HEADER.length());
  }

  private SourceReader readLines(List<String> contents, Context context) {
    List<String> lines = source.lines();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      String content = contents.get(number - 1);
      if (isHeader(content)) {
        begin(content.substring(HEADER.length()), number);
      } else if (!isRemark(content)) {
        if (!content.isEmpty() || line.contains(":")) {
          tokens.addAll(lineEnds);
          lineEnds.clear();
          tokens.addAll(new LineReader(line, number, context, diagnostics).readCode());
        } else if (lineEnds.isEmpty()) {
          continue;
        }
        Position end = new Position(number, line.codePointCount(0, line.length()) + 1);
        lineEnds.add(new SourceToken(Token.of(Codes.NEWLINE), end, 0));
      }
    }
    finish();
    return this;
  }

  private void begin(String header, int number) {
    if (hasHeader || !tokens.isEmpty()) {
      finish();
    }
    int comment = header.indexOf("//");
    name = capitals((comment < 0 ? header : header.substring(0, comment)).strip());
    hasHeader = true;
    lineEnds.clear();
    Position position = new Position(number, 1);
    if (name.isEmpty()) {
      diagnostics.add(Diagnostic.error(position, "this program has no name; write PROGRAM:NAME"));
    }
    if (!names.add(name)) {
      diagnostics.add(
          Diagnostic.error(
              position, "there is already a program " + name + " in this file; rename one"));
    }
  }

  private void finish() {
    names.add(name);
    programs.add(new Program(name, source, List.copyOf(tokens)));
    tokens = new ArrayList<>();
  }
}
