package dev.entable.runtime;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.store.RowChanges;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the changes of an UPDATE or a DELETE through a transaction's own methods, so that all its rules hold. */
record RowChangeWriter(RowChanges changes) {
    /** From here on a double skips whole numbers, so it may have been rounded on its way. */
    private static final double INEXACT = 0x1p53;

    private static final Pattern WHOLE = Pattern.compile("-?\\d+");

    void applyTo(Transaction transaction) {
        StoredComponent component = changes.component();
        for (List<@Nullable Object> row : changes.rows()) {
            Entity entity = transaction.entity(new EntityId((Long) Objects.requireNonNull(row.get(0))));
            if (component == null) {
                entity.destroy();
            } else if (changes.fields().isEmpty()) {
                entity.remove(component.name());
            } else {
                update(entity, component.name(), row);
            }
        }
    }

    private void update(Entity entity, String component, List<@Nullable Object> row) {
        try {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            int place = 1;
            for (Field field : changes.fields()) {
                Object cell = row.get(place++);
                values.put(field.name(), cell == null ? null : value(component, field, cell));
            }
            if (changes.fields().stream().anyMatch(Field::merge)) {
                // A patch would merge the objects that an UPDATE must replace.
                Map<String, @Nullable Object> whole =
                        new LinkedHashMap<>(entity.get(component).asMap());
                whole.putAll(values);
                entity.set(component, Values.of(whole));
            } else {
                entity.patch(component, Values.of(values));
            }
        } catch (EntableException e) {
            throw new EntableException(Problem.of(
                    e.code(),
                    "Entity " + entity.id() + ": " + e.problems().get(0).detail()));
        }
    }

    /** The cell as the field accepts it. Its type has been checked, but a literal may still be spelled as another. */
    private static Object value(String component, Field field, Object cell) {
        return switch (field.type()) {
            case JSON, ENTITIES -> json(component, field, cell.toString());
            case BOOL ->
                cell.toString().equalsIgnoreCase("true") || cell.toString().equals("1");
            case INT, LONG, ENTITY -> whole(component, field, cell);
            case FLOAT, DOUBLE -> floating(component, field, cell);
            case TEXT, ENUM -> cell;
        };
    }

    private static Json json(String component, Field field, String text) {
        try {
            return Json.parse(text);
        } catch (EntableException e) {
            throw misfit(
                    component, field, Wording.quote(text), e.problems().get(0).detail());
        }
    }

    private static Object whole(String component, Field field, Object cell) {
        if (!(cell instanceof Double || cell instanceof Float)) {
            return cell;
        }
        double number = ((Number) cell).doubleValue();
        if (Double.isFinite(number) && Math.abs(number) >= INEXACT) {
            throw misfit(
                    component, field, cell, "So large a double may have been rounded; compute with whole numbers.");
        }
        return number;
    }

    /** A fraction takes the nearest value that the field has, as everywhere. A whole number must keep its digits. */
    private static Object floating(String component, Field field, Object cell) {
        if (!(cell instanceof Double || cell instanceof Float)
                && WHOLE.matcher(cell.toString()).matches()) {
            double stored = ((Number) Objects.requireNonNull(field.accept(cell))).doubleValue();
            if (new BigDecimal(stored).compareTo(new BigDecimal(cell.toString())) != 0) {
                throw misfit(
                        component, field, cell, "It would be rounded; to allow that, CAST it to double precision.");
            }
        }
        return cell;
    }

    private static EntableException misfit(String component, Field field, Object shown, String reason) {
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Field " + Wording.quote(component + "." + field.name()) + " has the type " + field.type()
                        + " and cannot hold " + shown + ". " + reason);
    }
}
