package dev.entable.engine.scan;

import dev.entable.catalog.Catalog;
import dev.entable.engine.storage.ComponentType;
import dev.entable.expression.ExpressionReader;
import dev.entable.expression.FieldSetting;
import dev.entable.expression.OrderKey;
import dev.entable.expression.Parsed;
import dev.entable.model.Limits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The expressions that have been parsed for one set of definitions, by their text. The values of a {@code ?} are no part of them.
 * Clients choose the texts, so all are dropped when there are too many.
 */
public final class ExpressionCache {
    private static final int MAX_WEIGHT = 128_000;

    /** What an entry weighs beside the characters of its text. */
    private static final int ENTRY_WEIGHT = 200;

    private final Function<String, Catalog> catalogs;
    private final Function<String, ComponentType> types;
    private final Limits limits;
    private final Map<String, CompiledWhere> wheres = new ConcurrentHashMap<>();
    private final Map<String, CompiledWhere> tests = new ConcurrentHashMap<>();
    private final Map<String, Parsed<List<OrderKey>>> orders = new ConcurrentHashMap<>();
    private final Map<List<String>, Parsed<FieldSetting>> settings = new ConcurrentHashMap<>();
    private final AtomicInteger weight = new AtomicInteger();

    /** With {@code catalogs} giving the definitions that a text is read against. */
    public ExpressionCache(Function<String, Catalog> catalogs, Function<String, ComponentType> types, Limits limits) {
        this.catalogs = catalogs;
        this.types = types;
        this.limits = limits;
    }

    /** The values of a call that takes one for each {@code ?}. Java passes a lone null as the array itself. */
    public static List<@Nullable Object> given(@Nullable Object @Nullable [] values) {
        return values == null ? Collections.singletonList(null) : Arrays.asList(values);
    }

    public CompiledWhere where(String text) {
        CompiledWhere known = wheres.get(text);
        return known != null ? known : keep(wheres, text, text, compile(text, "'where'"));
    }

    /** A condition on one entity. */
    public CompiledWhere test(String text) {
        CompiledWhere known = tests.get(text);
        return known != null ? known : keep(tests, text, text, compile(text, "the condition"));
    }

    public Parsed<List<OrderKey>> order(String text) {
        Parsed<List<OrderKey>> known = orders.get(text);
        return known != null
                ? known
                : keep(orders, text, text, ExpressionReader.order(text, catalogs.apply(text), limits));
    }

    public Parsed<FieldSetting> setting(String field, String text) {
        List<String> key = List.of(field, text);
        Parsed<FieldSetting> known = settings.get(key);
        if (known != null) {
            return known;
        }
        String both = field + " " + text;
        return keep(settings, key, both, ExpressionReader.setting(field, text, catalogs.apply(both), limits));
    }

    private CompiledWhere compile(String text, String place) {
        return new CompiledWhere(ExpressionReader.condition(text, place, catalogs.apply(text), limits), types);
    }

    private <K, V> V keep(Map<K, V> kind, K key, String text, V parsed) {
        int own = text.length() + ENTRY_WEIGHT;
        if (own <= MAX_WEIGHT / 8) {
            if (weight.addAndGet(own) > MAX_WEIGHT) {
                List.of(wheres, tests, orders, settings).forEach(Map::clear);
                weight.set(own);
            }
            kind.put(key, parsed);
        }
        return parsed;
    }
}
