package dev.entable.definitions;

import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds and reads the files that hold definitions. */
public final class DefinitionFiles {
    private static final Pattern DEFINITION_FILE = Pattern.compile("(?is).*\\.(json|yaml|yml|csv|tsv)");

    /** A folder may hold other tables than those of assemblages. */
    private static final Pattern IN_FOLDER = Pattern.compile("(?is).*\\.(json|yaml|yml|assemblages\\.[ct]sv)");

    /** Workbooks count, so that the sheet's reader says what to do with them. */
    static final Pattern SHEET_FILE = Pattern.compile("(?is).*\\.(csv|tsv|xls[xm]?|ods)");

    private static final Pattern JSON_FILE = Pattern.compile("(?is).*\\.json[c5]?");
    private static final Pattern JSON_START = Pattern.compile("[^\\p{Graph}]*+[{/]");

    private DefinitionFiles() {}

    /** Each file once, however many paths lead to it; a folder's files are sorted. */
    public static List<Path> list(List<Path> filesOrFolders) {
        return list(filesOrFolders, IN_FOLDER);
    }

    /** As {@link #list(List)}, taking from the folders the files whose paths match. */
    public static List<Path> list(List<Path> filesOrFolders, Pattern wanted) {
        Map<Object, Path> files = new LinkedHashMap<>();
        for (Path given : filesOrFolders) {
            try {
                for (Path file : Files.isDirectory(given) ? below(given, wanted) : List.of(given)) {
                    boolean regular = Files.readAttributes(file, BasicFileAttributes.class)
                            .isRegularFile();
                    files.putIfAbsent(regular ? file.toRealPath() : file, file);
                }
            } catch (IOException e) {
                throw unreadable(given.toString(), e);
            }
        }
        return List.copyOf(files.values());
    }

    /** Something that differs whenever a file is added, removed, replaced or written. */
    public static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.fileKey() + " " + attributes.size() + " " + attributes.lastModifiedTime();
        } catch (IOException e) {
            return e.toString();
        }
    }

    /** Reads one byte more than the limit allows, so that parsing refuses a larger file. */
    static byte[] read(InputStream in, Limits limits) throws IOException {
        return in.readNBytes((int) Math.min(limits.get(Limit.BODY_BYTES), Integer.MAX_VALUE - 16) + 1);
    }

    /** The syntax that a file's name gives, or else its first character. */
    static Node.Syntax syntax(String name, byte[] bytes) {
        if (JSON_FILE.matcher(name).matches()) {
            return Node.Syntax.JSON;
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 256), StandardCharsets.ISO_8859_1);
        return !DEFINITION_FILE.matcher(name).matches()
                        && JSON_START.matcher(start).lookingAt()
                ? Node.Syntax.JSON
                : Node.Syntax.YAML;
    }

    static EntableException unreadable(String name, IOException e) {
        String reason;
        if (e instanceof NoSuchFileException) {
            reason = " does not exist. Check the path.";
        } else if (e instanceof AccessDeniedException denied) {
            reason = " cannot be read: access to " + Wording.quote(denied.getFile())
                    + " is denied. Check its permissions.";
        } else {
            reason = " cannot be read: " + Wording.printable(String.valueOf(e.getMessage()), 300) + ". Check the path.";
        }
        return new EntableException(ErrorCode.FILE_ERROR, Wording.quote(name) + reason, e);
    }

    private static List<Path> below(Path folder, Pattern wanted) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(folder) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && !isHidden(file)
                        && wanted.matcher(file.toString()).matches()) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                if (e instanceof FileSystemLoopException || e instanceof NoSuchFileException || isHidden(file)) {
                    return FileVisitResult.CONTINUE;
                }
                throw e;
            }
        });
        Collections.sort(files);
        return files;
    }

    /** Editors' lock files, macOS's {@code ._} files and folders like {@code .git} hold no definitions. */
    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
