package dev.homescreen.files;

import com.google.gson.JsonObject;
import dev.homescreen.machine.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A machine's memory in a folder. Saving writes only what this machine has changed over what the
 * file holds by then, so two instances keep each other's variables.
 */
public final class SavedMemory {
  private static final String FORMAT = "homescreen-memory";
  private static final int VERSION = 1;

  private final @Nullable Path folder;
  private final Machine machine;
  private final Set<String> messages = new LinkedHashSet<>();
  private MemoryImage saved = MemoryImage.RESET;
  private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

  /** Loads the memory into a reset machine. Without a folder, nothing is loaded or ever saved. */
  public SavedMemory(@Nullable Path folder, Machine machine) {
    this.folder = folder;
    this.machine = machine;
    if (folder != null) {
      try {
        saved = read(file(folder));
        saved.applyTo(machine);
      } catch (Refusal refusal) {
        messages.add(refusal.reason());
      }
    }
  }

  private static Path file(Path folder) {
    return folder.resolve("memory.json");
  }

  /** Saves what has changed. A failure does not stop the program, but leaves a message. */
  public void save() {
    if (folder != null) {
      writing.join();
      write(folder, MemoryImage.of(machine));
    }
  }

  /** Like {@link #save}, without making a running game wait for the disk. */
  public void saveInBackground() {
    Path place = folder;
    if (place != null && writing.isDone()) {
      MemoryImage now = MemoryImage.of(machine);
      writing = CompletableFuture.runAsync(() -> write(place, now));
    }
  }

  private void write(Path place, MemoryImage now) {
    if (now.equals(saved)) {
      return;
    }
    try {
      Disk.locked(
          place.resolve("memory.lock"),
          () -> {
            JsonObject document = Json.document(FORMAT, VERSION);
            read(file(place)).withChanges(saved, now).writeTo(document);
            Disk.write(file(place), Json.bytes(document));
          });
      saved = now;
    } catch (Refusal refusal) {
      messages.add(refusal.reason());
      messages.add("The calculator's memory was not saved. What was saved before is unharmed.");
    }
  }

  private MemoryImage read(Path file) {
    if (!Files.exists(file)) {
      return MemoryImage.RESET;
    }
    try {
      return parse(file.toString(), Disk.readLarge(file));
    } catch (Json.Damaged e) {
      messages.add(Disk.setAside(file, "memory"));
      return MemoryImage.RESET;
    }
  }

  static MemoryImage parse(String name, byte[] bytes) {
    return Json.read(name, bytes, FORMAT, VERSION, MemoryImage::readFrom);
  }

  /** Returns what the user should be told about loading and saving. */
  public List<String> messages() {
    writing.join();
    return List.copyOf(messages);
  }
}
