package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import dev.entable.world.Query;
import java.util.List;
import java.util.Set;

/** The clause of {@code within} and of a bound on {@code distance}: {@code Math.sqrt(dx * dx + dy * dy + dz * dz) <= radius}, to the last bit. */
public final class Sphere extends RowClause {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final Set<FieldType> NUMBERS =
            Set.of(FieldType.INT, FieldType.LONG, FieldType.FLOAT, FieldType.DOUBLE);

    /** The positions of the two or three coordinates among the fields. */
    public final int[] axes;

    public final double x;
    public final double y;
    public final double z;
    public final double radius;

    /** The bits of the largest squared distance that is within the radius. */
    private final long limit;

    public Sphere(ComponentType type, int[] axes, Query.Area area) {
        this(type, axes, area.x(), area.y(), area.z(), area.radius());
    }

    Sphere(ComponentType type, int[] axes, double x, double y, double z, double radius) {
        super(type);
        this.axes = axes;
        this.x = x;
        this.y = y;
        this.z = z;
        this.radius = radius;
        double square = radius * radius;
        // Rounding leaves the square at most a step or two from the limit.
        while (Math.sqrt(square) > radius) {
            square = Math.nextDown(square);
        }
        while (square < Double.MAX_VALUE && Math.sqrt(Math.nextUp(square)) <= radius) {
            square = Math.nextUp(square);
        }
        limit = Double.doubleToRawLongBits(square);
    }

    /** Finds a component's coordinates, or refuses it. */
    public static int[] axes(ComponentType type, int dimensions) {
        List<String> names = AXES.subList(0, dimensions);
        int[] axes = new int[dimensions];
        for (int axis = 0; axis < dimensions; axis++) {
            int field = 0;
            while (field < type.fieldCount() && !type.field(field).name().equals(names.get(axis))) {
                field++;
            }
            boolean missing = field == type.fieldCount();
            if (missing || !NUMBERS.contains(type.fieldType(field)) || type.isBoxed(field)) {
                throw new EntableException(
                        missing ? ErrorCode.UNKNOWN_FIELD : ErrorCode.INVALID_REQUEST,
                        "Component " + Wording.quote(type.name()) + " has no number field "
                                + Wording.quote(names.get(axis))
                                + (!missing && type.field(field).optional() ? " that is never null" : "")
                                + ". Give within a component with the number fields "
                                + Wording.list(names) + (axis == 2 ? ", or leave out z." : "."));
            }
            axes[axis] = field;
        }
        return axes;
    }

    public Sphere withRadius(double other) {
        return new Sphere(type, axes, x, y, z, other);
    }

    /** 1 if a squared distance is within the radius, and else 0. Comparing the bits needs no branch. */
    public int holds(double squaredDistance) {
        return (int) (~(limit - (Double.doubleToRawLongBits(squaredDistance) & Long.MAX_VALUE)) >>> 63);
    }

    /** The distance of an entity from the centre; NaN if it lacks the component. */
    public double distance(Pages pages, int block, int slot) {
        Page page = pages.page(type, block);
        if (page == null || !page.has(slot)) {
            return Double.NaN;
        }
        Page layer = page.layer(slot);
        return Math.sqrt(squaredDistance(layer.columns(), layer.row(slot)));
    }

    @Override
    protected long testRows(Object[] columns, int from, int count) {
        long bits = 0;
        for (int row = from + count - 1; row >= from; row--) {
            bits = 2 * bits + holds(squaredDistance(columns, row));
        }
        return bits;
    }

    private double squaredDistance(Object[] columns, int row) {
        double dx = ColumnKeys.number(columns[axes[0]], row) - x;
        double dy = ColumnKeys.number(columns[axes[1]], row) - y;
        double dz = axes.length == 2 ? 0 : ColumnKeys.number(columns[axes[2]], row) - z;
        return dx * dx + dy * dy + dz * dz;
    }
}
