package dev.homescreen.files;

import static java.util.stream.Collectors.joining;

import dev.homescreen.grammar.syntax.Directives;
import dev.homescreen.grammar.syntax.Program;
import dev.homescreen.grammar.syntax.Source;
import dev.homescreen.grammar.syntax.SourceFile;
import dev.homescreen.grammar.syntax.Variable;
import dev.homescreen.grammar.text.Listing;
import dev.homescreen.grammar.text.SourceReader;
import dev.homescreen.grammar.token.Token;
import dev.homescreen.value.Value;
import dev.homescreen.value.ValueFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The programs and variables that one file, zip or folder holds. */
public final class Bundle {
  /** Starts a listing whose evaluated strings must not be read afresh when it is exported. */
  private static final String EXACT = "// Exact listing";

  private final String name;
  private final @Nullable Path folder;
  private final List<SourceFile> files = new ArrayList<>();
  private final Map<String, Program> programs = new LinkedHashMap<>();
  private final Map<Variable, Value> variables = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** Why each program that is not BASIC cannot start, by its name. */
  private final Map<String, String> notBasic = new LinkedHashMap<>();

  private boolean hasListings;

  Bundle(String name, @Nullable Path folder) {
    this.name = name;
    this.folder = folder;
  }

  /** Makes a bundle of text that need not be saved yet, as if it lay at a path. */
  public static Bundle ofText(Path path, String text) {
    Bundle bundle = new Bundle(Disk.name(path), path.toAbsolutePath().getParent());
    bundle.add(SourceReader.read(Disk.name(path), text));
    return bundle;
  }

  void add(SourceFile file) {
    files.add(file);
    for (Program program : file.programs()) {
      programs.putIfAbsent(program.name(), program);
    }
  }

  /** Adds a program of a calculator file, whose source is its listing. */
  void addListed(String program, List<Token> tokens) {
    Program listed = Listing.program(program, "prgm" + program, tokens);
    add(new SourceFile(listed.source(), Directives.NONE, List.of(listed), List.of()));
    hasListings = true;
  }

  /** Keeps a stand-in, so that calling the program says that it needs assembly. */
  void addNotBasic(String program, String why) {
    notBasic.put(program, why);
    programs.putIfAbsent(
        program, Listing.program(program, program, List.of(Token.named("AsmPrgm"))));
  }

  void addVariables(Map<Variable, Value> more) {
    variables.putAll(more);
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  /** Returns what messages call it. */
  public String name() {
    return name;
  }

  /** Returns where the files beside it lie. */
  Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Returns each text file, and a listing for each program of a calculator file. */
  public List<SourceFile> files() {
    return files;
  }

  public List<Program> programs() {
    return programs.values().stream()
        .filter(program -> !notBasic.containsKey(program.name()))
        .toList();
  }

  public Map<Variable, Value> variables() {
    return variables;
  }

  public List<String> warnings() {
    return warnings;
  }

  /** Returns whether people typed these programs, rather than a calculator or a listing of one. */
  public boolean isText() {
    return !hasListings && files.stream().noneMatch(file -> file.source().text().startsWith(EXACT));
  }

  /** Returns some of the programs as one text, with the variables as comments. */
  public String listing(List<Program> some, boolean ascii) {
    StringBuilder text = new StringBuilder();
    variables.forEach(
        (variable, value) ->
            text.append("// ")
                .append(variable)
                .append(" = ")
                .append(
                    value.hasText() ? ValueFormat.exact(value).replace('\n', ' ') : value.kind())
                .append('\n'));
    boolean wouldChange = !isText() && EvaluatedStrings.changeAny(some);
    return (wouldChange ? EXACT + ": its strings are exported as they stand.\n" : "")
        + text
        + Listing.of(some, ascii);
  }

  boolean isEmpty() {
    return programs.isEmpty() && variables.isEmpty();
  }

  Optional<Program> program(String programName) {
    return Optional.ofNullable(programs.get(programName));
  }

  Optional<SourceFile> fileOf(Program program) {
    for (SourceFile file : files) {
      if (file.source().name().equals(program.source().name())
          && file.source().text().equals(program.source().text())) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  public Directives directives(Program program) {
    return fileOf(program).map(SourceFile::directives).orElse(Directives.NONE);
  }

  /** Returns the programs that could be the start: those that no other calls. */
  public List<Program> starts() {
    if (files.size() == 1) {
      return List.of(files.get(0).programs().get(0));
    }
    Set<String> called = new HashSet<>();
    for (Program program : programs.values()) {
      CallGraph.calledBy(program).stream()
          .filter(callee -> !callee.equals(program.name()))
          .forEach(called::add);
    }
    List<Program> firsts =
        files.stream()
            .map(file -> file.programs().get(0))
            .filter(first -> first.equals(programs.get(first.name())))
            .distinct()
            .toList();
    List<Program> uncalled =
        firsts.stream().filter(first -> !called.contains(first.name())).toList();
    return uncalled.isEmpty() ? firsts : uncalled;
  }

  /** Returns the program with a name, or the only possible start if the name is empty. */
  public Program start(String wanted) {
    String key = programs.containsKey(wanted) ? wanted : SourceReader.programName(wanted + ".");
    List<Program> starts = wanted.isEmpty() ? starts() : program(key).stream().toList();
    if (notBasic.containsKey(key)
        || (wanted.isEmpty() && starts.isEmpty() && !notBasic.isEmpty())) {
      throw new Refusal(
          name + ": " + notBasic.getOrDefault(key, notBasic.values().iterator().next()));
    }
    if (starts.size() == 1) {
      return starts.get(0);
    }
    if (wanted.isEmpty() && starts.isEmpty()) {
      // Only variables: running them puts them into memory.
      return new Program("", new Source(name, ""), List.of());
    }
    List<Program> choices = wanted.isEmpty() ? starts : programs();
    String names = choices.stream().map(Program::name).collect(joining(", "));
    throw new Refusal(
        wanted.isEmpty()
            ? name
                + ": holds several programs that could start: "
                + names
                + "; choose one, as in "
                + name
                + ":"
                + choices.get(0).name()
            : name
                + ": holds no program "
                + wanted
                + (choices.isEmpty() ? "" : "; it holds " + names));
  }
}
