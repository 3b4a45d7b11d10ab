package dev.entable.bench;

import java.util.List;

/** Draws the whole game's tick as bars, with a panel and a scale for each size of world. */
final class Chart {
    record Bar(String side, double millis, boolean own) {}

    record Panel(String title, List<Bar> bars) {}

    private static final int LEFT = 170;
    private static final int LONGEST = 400;
    private static final int ROW = 24;

    private Chart() {}

    static String of(List<Panel> panels) {
        StringBuilder body = new StringBuilder();
        int y = 0;
        for (Panel panel : panels) {
            y += ROW;
            body.append("<text x=\"10\" y=\"%d\" font-weight=\"bold\">One tick of a whole game, %s</text>\n"
                    .formatted(y, panel.title()));
            double most = panel.bars().stream().mapToDouble(Bar::millis).max().orElseThrow();
            for (Bar bar : panel.bars()) {
                y += ROW;
                body.append(draw(bar, Math.round(LONGEST * bar.millis() / most), y));
            }
            y += ROW / 2;
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 %d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="#fff"/>
                %s</svg>
                """.formatted(y + ROW / 4, body);
    }

    private static String draw(Bar bar, long length, int y) {
        String color = bar.own() ? "#2a7ab9" : "#8a8f98";
        return "<text x=\"10\" y=\"%d\">%s</text>".formatted(y, bar.side())
                + "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"%s\"/>"
                        .formatted(LEFT, y - 13, length, color)
                + "<text x=\"%d\" y=\"%d\">%s ms</text>\n".formatted(LEFT + length + 6, y, Report.figure(bar.millis()));
    }
}
