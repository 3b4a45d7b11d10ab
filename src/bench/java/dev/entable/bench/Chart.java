package dev.entable.bench;

import java.util.List;

/** Draws each result as a bar from its target: to the right where it is met, to the left where it is missed. */
final class Chart {
    private static final int TARGET_X = 700;
    private static final int DOUBLING = 50;
    private static final int ROW = 22;
    private static final int TOP = 48;

    private Chart() {}

    static String of(List<Report.Row> rows) {
        int height = TOP + rows.size() * ROW + 10;
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 %d" font-family="sans-serif" font-size="12">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="%d" y="16" text-anchor="middle" font-weight="bold">How far each result is from its target</text>
                """.formatted(height, TARGET_X));
        for (int step = -3; step <= 3; step++) {
            int x = TARGET_X + step * DOUBLING;
            String label = step == 0 ? "target" : (step < 0 ? "÷" : "×") + (1 << Math.abs(step));
            svg.append("<path d=\"M%d 42V%d\" stroke=\"%s\"/>".formatted(x, height - 8, step == 0 ? "#333" : "#ddd"));
            svg.append("<text x=\"%d\" y=\"36\" text-anchor=\"middle\">%s</text>\n".formatted(x, label));
        }
        for (int i = 0; i < rows.size(); i++) {
            svg.append(bar(rows.get(i), TOP + i * ROW));
        }
        return svg.append("</svg>\n").toString();
    }

    private static String bar(Report.Row row, int y) {
        long length = Math.round(DOUBLING * Math.max(-3.4, Math.min(3.4, Math.log(row.margin()) / Math.log(2))));
        return """
                <text x="10" y="%d">%s</text><rect x="%d" y="%d" width="%d" height="14" fill="%s"/>\
                <text x="950" y="%d" text-anchor="end">%s</text>
                """.formatted(
                        y + 11,
                        row.work(),
                        TARGET_X + Math.min(0, length),
                        y,
                        Math.max(1, Math.abs(length)),
                        row.met() ? "#2a7ab9" : "#d9822b",
                        y + 11,
                        row.met() ? "met" : "missed");
    }
}
