package dev.homescreen.terminal.lcd;

import dev.homescreen.machine.Machine;
import dev.homescreen.machine.Model;
import dev.homescreen.machine.TextScreen;
import dev.homescreen.machine.graph.Font;
import dev.homescreen.machine.graph.Glyph;
import dev.homescreen.terminal.Bitmap;
import java.nio.charset.StandardCharsets;

/** The screen that a machine shows, as a PNG file. */
public final class Screenshot {
  private Screenshot() {}

  public static byte[] png(Machine machine) {
    Bitmap picture =
        machine.view() == Machine.View.GRAPH
            ? GraphPicture.of(machine.graph(), machine.graph().height())
            : text(machine.frontText(), machine.model());
    int scale = picture.width() < 200 ? 4 : picture.width() < 500 ? 2 : 1;
    return picture
        .enlarged(scale, (picture.width() + 4) * scale, (picture.height() + 4) * scale)
        .png();
  }

  private static Bitmap text(TextScreen screen, Model model) {
    Font font = Font.large(model.hasColour());
    int width = font.width(" ");
    int height = model.hasColour() ? 2 * width : 8;
    int[] palette =
        switch (model) {
          case TI84 -> Palette.onPaper(Palette.LCD_PAPER, colour -> Palette.LCD_INK);
          case CE -> Palette.onPaper(Palette.graph(Palette.WHITE), Palette::graph);
          case TERMINAL -> Palette.onPaper(0x16181D, Palette::text);
        };
    int plain = model == Model.TERMINAL ? Palette.WHITE : Palette.BLACK;
    Bitmap picture = new Bitmap(screen.columns() * width, screen.rows() * height, palette);
    for (int row = 0; row < screen.rows(); row++) {
      for (int column = 0; column < screen.columns(); column++) {
        int ink = screen.ink(row, column);
        boolean inverse = ink == TextScreen.INVERSE;
        picture.fill(
            column * width,
            row * height,
            width,
            height,
            inverse ? plain : screen.paper(row, column));
        int character = screen.character(row, column);
        Shapes.Shape shape = Shapes.of(character, width, height);
        Glyph glyph = font.glyphs(Character.toString(character)).get(0);
        for (int y = 0; y < height; y++) {
          for (int x = 0; x < width; x++) {
            if (shape != null
                ? shape.covers(x, y)
                : glyph.hasInk(y - (height - glyph.height()) / 2, x)) {
              picture.fill(
                  column * width + x,
                  row * height + y,
                  1,
                  1,
                  inverse ? 0 : ink == TextScreen.PLAIN ? plain : ink);
            }
          }
        }
      }
    }
    return picture;
  }

  public static boolean isPng(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1)
        .equals("\u0089PNG");
  }
}
