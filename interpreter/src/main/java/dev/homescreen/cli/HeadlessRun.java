package dev.homescreen.cli;

import dev.homescreen.files.Launch;
import dev.homescreen.files.Refusal;
import dev.homescreen.headless.JsonReport;
import dev.homescreen.headless.Profile;
import dev.homescreen.headless.Run;
import dev.homescreen.headless.RunOptions;
import dev.homescreen.headless.ShownValues;
import dev.homescreen.headless.UnattendedConsole;
import dev.homescreen.runtime.Status;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Runs one program of {@code run} without a window. */
record HeadlessRun(RunCommand command, Host host, RunOptions options) {
  int run(String program) {

    Launch launch;
    try {
      launch = Launch.of(program, host.library());
    } catch (Refusal refusal) {
      if (command.json) {
        JsonReport.writeRefusal(host.out(), program, refusal);
      } else {
        host.complain(refusal.reason());
      }
      return Exit.REFUSED;
    }
    ShownValues shown = new ShownValues();
    Run<?> run =
        new Run<>(
            launch,
            options,
            machine ->
                command.json
                    ? new UnattendedConsole(machine.clock(), Optional::empty, shown)
                    : new UnattendedConsole(machine.clock(), host::readLine, host::print));
    Profile profile = new Profile();
    Status status;
    try {
      status =
          command.profile
              ? profile.run(run.interpreter(), Long.MAX_VALUE)
              : run.interpreter().run();
    } catch (UncheckedIOException closedPipe) {
      run.finish();
      throw closedPipe;
    }
    int exit = command.conclude(host, run, status, profile);
    if (command.json) {
      JsonReport.write(host.out(), program, status, run.interpreter(), shown.values());
    }
    return exit;
  }
}
