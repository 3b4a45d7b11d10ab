/** Users' own SELECTs: checked against what is known to be safe, rewritten, and run within limits. */
package dev.entable.sql.select;
