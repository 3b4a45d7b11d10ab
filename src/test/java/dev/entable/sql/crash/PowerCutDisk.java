package dev.entable.sql.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A folder on a disk that keeps only what it must. A file's sync keeps its bytes, and only its folder's sync keeps its
 * name. Of all else, a power cut keeps any part, so a later write may be there without an earlier one. A sector is
 * written whole or not at all, and a file grows to the end of a block or of a write.
 */
final class PowerCutDisk {
    sealed interface Operation {
        Path path();
    }

    record Create(Path path, boolean folder) implements Operation {}

    record Delete(Path path) implements Operation {}

    record Write(Path path, int position, byte[] bytes) implements Operation {}

    record Truncate(Path path, int size) implements Operation {}

    record Sync(Path path) implements Operation {}

    private static final int SECTOR = 512;
    private static final int BLOCK = 4096;
    private static final double[] SHARES_KEPT = {0, 0.5, 0.7, 0.9, 0.98, 1};

    /** A file, or a folder, which has no bytes. */
    private static final class Node {
        byte[] synced;
        final List<Operation> unsynced = new ArrayList<>();

        Node(byte[] synced) {
            this.synced = synced;
        }
    }

    /** A name that leads to a node from now on, or to none. */
    private record Naming(Path path, Node node) {}

    private final Path root;
    private final Map<Path, Node> nodes = new HashMap<>();
    private final Map<Path, Node> syncedNames = new TreeMap<>();
    private final List<Naming> unsyncedNames = new ArrayList<>();

    /** Starts with what the folder holds, all synced. */
    PowerCutDisk(Path root) throws IOException {
        this.root = root;
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                nodes.put(path, new Node(Files.isDirectory(path) ? null : Files.readAllBytes(path)));
            }
        }
        syncedNames.putAll(nodes);
    }

    void apply(Operation operation) {
        Path path = operation.path();
        Node node = nodes.get(path);
        if (operation instanceof Create create) {
            nodes.put(path, new Node(create.folder ? null : new byte[0]));
            unsyncedNames.add(new Naming(path, nodes.get(path)));
        } else if (operation instanceof Delete) {
            nodes.remove(path);
            unsyncedNames.add(new Naming(path, null));
        } else if (!(operation instanceof Sync)) {
            node.unsynced.add(operation);
        } else if (node != null && node.synced != null) {
            for (Operation change : node.unsynced) {
                node.synced = changed(node.synced, change, 1, new Random(0));
            }
            node.unsynced.clear();
        } else {
            List<Naming> inFolder = unsyncedNames.stream()
                    .filter(naming -> naming.path.getParent().equals(path))
                    .toList();
            inFolder.forEach(naming -> syncedNames.compute(naming.path, (name, former) -> naming.node));
            unsyncedNames.removeAll(inFolder);
        }
    }

    /** Fills a new folder with what a power cut might leave now. */
    void writeImage(Path target, Random random) throws IOException {
        Map<Path, Node> names = new TreeMap<>(syncedNames);
        for (Naming naming : unsyncedNames) {
            if (random.nextBoolean()) {
                names.compute(naming.path, (name, former) -> naming.node);
            }
        }
        for (Map.Entry<Path, Node> name : names.entrySet()) {
            Path path = target.resolve(root.relativize(name.getKey()));
            Node node = name.getValue();
            if (!Files.isDirectory(path.getParent())) {
                continue;
            }
            if (node.synced == null) {
                Files.createDirectory(path);
                continue;
            }
            byte[] bytes = node.synced.clone();
            for (Operation change : node.unsynced) {
                bytes = changed(bytes, change, SHARES_KEPT[random.nextInt(SHARES_KEPT.length)], random);
            }
            Files.write(path, bytes);
        }
    }

    private static byte[] changed(byte[] file, Operation change, double shareKept, Random random) {
        if (change instanceof Truncate truncate) {
            return truncate.size < file.length && random.nextDouble() < shareKept
                    ? Arrays.copyOf(file, truncate.size)
                    : file;
        }
        Write write = (Write) change;
        int end = write.position + write.bytes.length;
        int unit = random.nextBoolean() ? SECTOR : BLOCK;
        // The tear that is hardest to notice.
        boolean keepsEnds = shareKept > 0 && random.nextBoolean();
        // The new length may reach the disk without the bytes.
        int length = random.nextBoolean() ? Math.max(file.length, end) : file.length;
        byte[] bytes = end > file.length ? Arrays.copyOf(file, end) : file;
        for (int from = write.position, to; from < end; from = to) {
            to = Math.min(end, (from / unit + 1) * unit);
            boolean isEnd = from == write.position || to == end;
            if (random.nextDouble() < shareKept || (isEnd && keepsEnds)) {
                System.arraycopy(write.bytes, from - write.position, bytes, from, to - from);
                length = Math.max(length, Math.min(end, (from / BLOCK + 1) * BLOCK));
            }
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }
}
