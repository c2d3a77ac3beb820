package dev.homescreen.terminal.lcd;

import dev.homescreen.machine.Machine;
import dev.homescreen.machine.Mode;
import dev.homescreen.machine.TextScreen;
import dev.homescreen.terminal.Bitmap;
import dev.homescreen.terminal.Canvas;
import dev.homescreen.terminal.Color;
import dev.homescreen.terminal.Features;
import dev.homescreen.terminal.Style;
import dev.homescreen.terminal.Text;
import dev.homescreen.terminal.TextField;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws what a machine shows, in its frame. */
public final class Display {
  private final Machine machine;
  private final Features features;

  public Display(Machine machine, Features features) {
    this.machine = machine;
    this.features = features;
  }

  /** Returns the columns that the smallest window has. */
  public int leastWidth() {
    return machine.home().columns() + Frame.MARGIN;
  }

  /** The top border can be spared, as it must be in 80×24 under a status bar. */
  public int leastHeight() {
    return machine.model().rows() + Frame.MARGIN - 1;
  }

  /** Returns a number that changes whenever the picture may have. */
  public long version() {
    return 4 * (machine.home().changes() + machine.overlay().changes() + machine.graph().changes())
        + List.of(Machine.View.values()).indexOf(machine.view());
  }

  /**
   * Draws the frame and the screen on show.
   *
   * @param typed what is being typed at the cursor, or null
   */
  public void draw(Canvas canvas, Frame frame, @Nullable TextField typed) {
    draw(canvas, frame, typed, features);
  }

  /** Returns the picture in characters alone and no larger than it needs, to leave on screen. */
  public Canvas keepsake(Frame frame, int width, int height) {
    Canvas whole = new Canvas(width, Math.max(height, machine.model().rows() + Frame.MARGIN));
    draw(whole, frame, null, null);
    int[] used = IntStream.range(0, whole.height()).filter(y -> !whole.line(y).isEmpty()).toArray();
    Canvas cut = new Canvas(width, used[used.length - 1] - used[0] + 1);
    draw(cut.region(0, -used[0], width, whole.height()), frame, null, null);
    return cut;
  }

  private void draw(
      Canvas canvas, Frame frame, @Nullable TextField typed, @Nullable Features pictures) {
    boolean isSplit =
        machine.modes().is(Mode.SCREEN, "Horiz")
            && machine.view() != Machine.View.OVERLAY
            && machine.graph().wasShown();
    if (machine.view() != Machine.View.GRAPH && !isSplit) {
      TextScreen screen = machine.frontText();
      drawText(frame.draw(canvas, screen.columns(), machine.model().rows()), screen, typed);
      return;
    }
    int textRows = isSplit ? machine.home().rows() : 0;
    Bitmap picture =
        GraphPicture.of(
            machine.graph(), isSplit ? machine.settings().graphRows() : machine.graph().height());
    PixelLayout layout =
        PixelLayout.choose(
            picture.width(),
            picture.height(),
            canvas.width() - Frame.MARGIN,
            canvas.height() - Frame.MARGIN - textRows,
            pictures);
    String note =
        "shrunk: all pixels need "
            + (PixelLayout.cells(picture.width(), 2) + Frame.MARGIN)
            + "×"
            + (PixelLayout.cells(picture.height(), 4) + Frame.MARGIN + textRows);
    Frame noted =
        layout.losesPixels()
            ? new Frame(
                frame.title(),
                frame.controls(),
                (frame.status() + " " + note).strip(),
                frame.hint())
            : frame;
    Canvas inside = noted.draw(canvas, layout.columns(), layout.rows() + textRows);
    layout.draw(
        picture,
        inside.region(0, 0, layout.columns(), layout.rows()),
        features.color()
            && (machine.graph().hasColour() || layout.method() != PixelLayout.Method.BRAILLE));
    if (isSplit) {
      drawText(inside.region(0, layout.rows(), inside.width(), textRows), machine.home(), typed);
    }
  }

  /** Draws a text screen with no frame. */
  public static void drawText(Canvas canvas, TextScreen home, @Nullable TextField typed) {
    TextScreen screen = home;
    if (typed != null) {
      screen = home.copy();
      screen.print(typed.text());
      int back =
          TextScreen.cells(typed.text()).length - TextScreen.cells(typed.beforeCursor()).length;
      int cursor =
          Math.max(0, screen.cursorRow() * screen.columns() + screen.cursorColumn() - back);
      canvas.cursor(cursor % screen.columns(), cursor / screen.columns());
    }
    for (int row = 0; row < Math.min(screen.rows(), canvas.height()); row++) {
      for (int column = 0; column < screen.columns(); column++) {
        int character = screen.character(row, column);
        if (character != ' '
            || screen.ink(row, column) == TextScreen.INVERSE
            || screen.paper(row, column) != TextScreen.PLAIN) {
          canvas.text(
              column,
              row,
              Text.width(character) == 1 ? Character.toString(character) : "?",
              style(screen.ink(row, column), screen.paper(row, column)));
        }
      }
    }
  }

  private static Style style(int ink, int paper) {
    if (ink == TextScreen.INVERSE) {
      return Style.SELECTED;
    }
    // On the terminal's own background, black or white text would vanish in one theme.
    boolean isOwn =
        ink == TextScreen.PLAIN
            || (paper == TextScreen.PLAIN && (ink == Palette.BLACK || ink == Palette.WHITE));
    Style style = isOwn ? Style.PLAIN : Style.PLAIN.in(Color.rgb(Palette.text(ink)));
    return paper == TextScreen.PLAIN ? style : style.on(Color.rgb(Palette.text(paper)));
  }
}
