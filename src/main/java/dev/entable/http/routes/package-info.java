/**
 * The REST API and the pages, with one class for each resource. Start at {@link EntityRoutes}; each class lists its
 * routes in {@code routes()}.
 */
@NullMarked
package dev.entable.http.routes;

import org.jspecify.annotations.NullMarked;
