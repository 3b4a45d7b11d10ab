package dev.entable;

import dev.entable.model.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** A component of {@link ModelAgreementTest} in which a list or a map can be changed at every depth. */
record Bag(List<Item> items, Map<String, List<Integer>> notes, Box box, List<Box> boxes) {
    record Item(ModelRecords.Mood mood, int count) {}

    record Box(Json extra, List<String> tags) {
        Box copy() {
            return new Box(extra, new ArrayList<>(tags));
        }
    }

    static Bag of(long seed) {
        Bag bag = new Bag(
                new ArrayList<>(), new HashMap<>(), new Box(Json.of(seed), new ArrayList<>()), new ArrayList<>());
        Random random = new Random(seed);
        for (int changes = random.nextInt(10); changes > 0; changes--) {
            bag.changeOnePart(random);
        }
        return bag;
    }

    /** An equal bag that shares nothing mutable with this one. */
    Bag copy() {
        Map<String, List<Integer>> copiedNotes = new HashMap<>();
        notes.forEach((key, numbers) -> copiedNotes.put(key, new ArrayList<>(numbers)));
        return new Bag(
                new ArrayList<>(items),
                copiedNotes,
                box.copy(),
                new ArrayList<>(boxes.stream().map(Box::copy).toList()));
    }

    /** Changes this bag in place. With one seed, equal bags stay equal. */
    Bag scribble(long seed) {
        Random random = new Random(seed);
        for (int changes = random.nextInt(1, 3); changes > 0; changes--) {
            changeOnePart(random);
        }
        return this;
    }

    private void changeOnePart(Random random) {
        String key = "k" + random.nextInt(3);
        Supplier<String> tag = () -> random.nextInt(9) == 0 ? null : "t" + random.nextInt(9);
        switch (random.nextInt(11)) {
            case 0, 1 -> change(items, random, () -> new Item(ModelRecords.Mood.CALM, random.nextInt(9)));
            case 2 -> change(box.tags(), random, tag);
            case 3 -> change(boxes, random, () -> new Box(Json.of(List.of(key)), new ArrayList<>(List.of(key))));
            case 4 -> boxes.forEach(each -> change(each.tags(), random, tag));
            case 5, 6 -> change(notes.computeIfAbsent(key, absent -> new ArrayList<>()), random, random::nextInt);
            case 7 -> notes.values().forEach(numbers -> numbers.add(0, numbers.size()));
            case 8 -> notes.entrySet().forEach(note -> note.setValue(new ArrayList<>(List.of(key.hashCode()))));
            case 9 -> notes.remove(key);
            default -> notes.keySet().removeIf(key::equals);
        }
    }

    private static <T> void change(List<T> list, Random random, Supplier<T> item) {
        switch (list.isEmpty() ? 0 : random.nextInt(list.size() > 4 ? 3 : 0, 9)) {
            case 0, 1, 2 -> list.add(random.nextInt(list.size() + 1), item.get());
            case 3 -> list.set(random.nextInt(list.size()), item.get());
            case 4 -> list.remove(random.nextInt(list.size()));
            case 5 -> list.subList(random.nextInt(list.size()), list.size()).clear();
            case 6 -> Collections.reverse(list);
            case 7 -> list.sort(Comparator.comparing(String::valueOf));
            default -> {
                ListIterator<T> items = list.listIterator();
                items.next();
                items.remove();
                items.add(item.get());
            }
        }
    }
}
