package dev.entable.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The results of one run. */
final class Report {
    /** Entable's figure beside a reference figure. The target bounds their ratio from above or from below. */
    record Row(String work, double own, String reference, double other, String unit, double target, boolean atMost) {
        double ratio() {
            return own / other;
        }

        boolean met() {
            return atMost ? ratio() <= target : ratio() >= target;
        }

        String line() {
            return "| %s | %s %s | %s: %s %s | %s× | %s |"
                    .formatted(work, figure(own), unit, reference, figure(other), unit, figure(ratio()), verdict());
        }

        private String verdict() {
            return Double.isNaN(target)
                    ? "|"
                    : "%s %s× | %s".formatted(atMost ? "≤" : "≥", figure(target), met() ? "yes" : "**no**");
        }
    }

    /** For a row that only informs. */
    static final double NO_TARGET = Double.NaN;

    private final List<Row> rows = new ArrayList<>();
    private final List<Chart.Panel> ticks = new ArrayList<>();
    private final List<String> scaling = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    void atMost(double target, String work, double own, String reference, double other, String unit) {
        add(new Row(work, own, reference, other, unit, target, true));
    }

    void atLeast(double target, String work, double own, String reference, double other, String unit) {
        add(new Row(work, own, reference, other, unit, target, false));
    }

    /** The cost of some work at one size and at ten times that size. */
    void scaling(String work, double small, double large, String unit) {
        String line = "| %s | %s %s | %s %s | %s× |"
                .formatted(work, figure(small), unit, figure(large), unit, figure(large / small));
        scaling.add(line);
        System.err.println(line);
    }

    void note(String format, Object... values) {
        Object[] shown = Stream.of(values)
                .map(value -> value instanceof Double number ? figure(number) : value)
                .toArray();
        notes.add("- " + format.formatted(shown));
        System.err.println(notes.get(notes.size() - 1));
    }

    /** What the chart shows. */
    List<Chart.Panel> ticks() {
        return ticks;
    }

    String markdown() {
        List<String> lines = new ArrayList<>(
                List.of("| work | Entable | beside | ratio | target | met |", "|---|--:|--:|--:|--:|---|"));
        rows.forEach(row -> lines.add(row.line()));
        lines.addAll(List.of("", "| work | a tenth of the entities | all | growth |", "|---|--:|--:|--:|"));
        lines.addAll(scaling);
        lines.add("");
        lines.addAll(notes);
        return String.join("\n", lines) + "\n";
    }

    /** Three significant digits. */
    static String figure(double value) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(3)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    private void add(Row row) {
        rows.add(row);
        System.err.println(row.line());
    }
}
