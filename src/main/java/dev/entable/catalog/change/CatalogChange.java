package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.model.DefineReport;
import java.util.List;
import java.util.Map;

/**
 * A checked change of definitions, ready to apply. The rows of a component that is no longer in the catalog are
 * dropped, and entities forget an assemblage that is no longer in it.
 *
 * @param catalog the definitions afterwards; the same instance as before if nothing changes
 * @param report what changes
 * @param migrations by component id, what turns an old row into a new one. It is there for each component whose
 *     fields differ in number, order, type or enum values, and it does not fail on any stored row
 * @param dropped by the name of an assemblage, what the change takes from it, such as {@code Stats.attack = 9}
 */
public record CatalogChange(
        Catalog catalog,
        DefineReport report,
        Map<Integer, RowMigration> migrations,
        Map<String, List<String>> dropped) {}
