/** The REST API and the pages: one class for each resource, and the only package that uses Javalin. Not API. */
@NullMarked
package dev.entable.http;

import org.jspecify.annotations.NullMarked;
