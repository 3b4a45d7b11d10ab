/** Game code for the benchmarks, written once for Entable and once for artemis-odb, each in its own idiom. */
package dev.entable.bench.game;
