package dev.entable.release;

import dev.entable.Entable;
import java.io.File;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Java program may rely on, as one fact a line. A compatible change only adds lines. */
final class JavaSurface {
    private static final List<String> PACKAGES = List.of("dev.entable", "dev.entable.model", "dev.entable.world");

    /** Users implement only these interfaces, so the others may gain abstract methods. */
    private static final Set<String> IMPLEMENTED_BY_USERS = Set.of("GameProvider");

    /** Only Entable builds these records and those inside them, so they may gain components. */
    private static final Set<String> ANSWERS = Set.of(
            "AuditEntry",
            "Changes",
            "ComponentStatus",
            "DefineReport",
            "FieldChange",
            "LoadReport",
            "MergeReport",
            "Once",
            "Referrer",
            "SqlResult",
            "SystemStatus",
            "TickFailure",
            "TickFrame",
            "WorldStatus");

    private final SortedSet<String> facts = new TreeSet<>();

    private final HiddenApi hidden;

    private JavaSurface(HiddenApi hidden) {
        this.hidden = hidden;
    }

    static SortedSet<String> current() throws Exception {
        return current(HiddenApi.NONE);
    }

    /** All but what the Javadoc hides. Of that, only what is on record already stays a promise. */
    static SortedSet<String> promised(List<String> recorded) throws Exception {
        List<Path> sources = PACKAGES.stream()
                .map(name -> Path.of("src/main/java", name.replace('.', '/')).toFile())
                .flatMap(folder -> Stream.of(folder.listFiles(File::isFile)).map(File::toPath))
                .toList();
        SortedSet<String> facts = current(HiddenApi.in(sources));
        recorded.stream().filter(current()::contains).forEach(facts::add);
        return facts;
    }

    private static SortedSet<String> current(HiddenApi hidden) throws Exception {
        URL classes = Entable.class.getProtectionDomain().getCodeSource().getLocation();
        return of(Path.of(classes.toURI()), Entable.class.getClassLoader(), hidden);
    }

    static SortedSet<String> of(Path classes, ClassLoader loader, HiddenApi hidden) throws Exception {
        JavaSurface surface = new JavaSurface(hidden);
        for (String name : PACKAGES) {
            String[] files = classes.resolve(name.replace('.', '/')).toFile().list();
            for (String file : Objects.requireNonNullElse(files, new String[0])) {
                if (file.matches("\\w+\\.class")) {
                    surface.add(Class.forName(name + "." + file.replace(".class", ""), false, loader));
                }
            }
        }
        return surface.facts;
    }

    private void add(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers()) || hidden.has(type)) {
            return;
        }
        fact(type, kind(type) + variables(type.getTypeParameters()));
        supertypes(type).forEach(parent -> fact(type, "is a " + parent.getTypeName()));
        for (Field field : type.getFields()) {
            fact(
                    type,
                    modifiers(field.getModifiers()) + field.getName() + ": "
                            + field.getGenericType().getTypeName());
        }
        if (!ANSWERS.contains(type.getSimpleName())
                && !ANSWERS.contains(type.getNestHost().getSimpleName())) {
            Stream.of(type.getConstructors()).forEach(constructor -> add(type, "new", constructor, ""));
        }
        for (Method method : type.getMethods()) {
            if (isOwn(method)) {
                String result = (nullable(method.getAnnotatedReturnType()) ? ": nullable " : ": ")
                        + method.getGenericReturnType().getTypeName();
                add(type, modifiers(method.getModifiers()) + method.getName(), method, result);
            }
        }
        if (type.isAnnotation()) {
            addAnnotation(type);
        }
        if (type.isAnnotation() || IMPLEMENTED_BY_USERS.contains(type.getSimpleName())) {
            fact(type, "asks its users for " + obligations(type));
        }
        Stream.of(type.getDeclaredClasses()).forEach(this::add);
    }

    private void add(Class<?> type, String name, Executable code, String result) {
        if (hidden.has(code)) {
            return;
        }
        String call = name + variables(code.getTypeParameters()) + "(" + names(code.getGenericParameterTypes()) + ")";
        List<String> checked = Stream.of(code.getExceptionTypes())
                .filter(thrown -> !RuntimeException.class.isAssignableFrom(thrown))
                .map(Class::getName)
                .toList();
        fact(type, call + result + (checked.isEmpty() ? "" : " throws " + checked));
        if (code.isVarArgs()) {
            fact(type, call + " takes varargs");
        }
        AnnotatedType[] parameters = code.getAnnotatedParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            if (nullable(parameters[i])) {
                fact(type, call + " takes null as argument " + (i + 1));
            }
        }
    }

    private void addAnnotation(Class<?> type) {
        Stream.ofNullable(type.getAnnotation(Target.class))
                .flatMap(target -> Stream.of(target.value()))
                .forEach(place -> fact(type, "may stand on " + place));
        for (Method element : type.getDeclaredMethods()) {
            if (element.getDefaultValue() != null) {
                String value = Arrays.deepToString(new Object[] {element.getDefaultValue()});
                fact(type, element.getName() + " defaults to " + value);
            }
        }
    }

    private void fact(Class<?> type, String fact) {
        facts.add((type.getName() + " " + fact).replaceAll("java\\.(lang|util)\\.(?=[A-Z])|dev\\.entable\\.", ""));
    }

    private static List<String> obligations(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> isOwn(method) && Modifier.isAbstract(method.getModifiers()))
                .filter(method -> method.getDefaultValue() == null)
                .map(method -> method.getName() + "(" + names(method.getGenericParameterTypes()) + ")")
                .sorted()
                .toList();
    }

    /** What comes from the JDK, or only overrides {@code Object}, is covered by the supertypes. */
    private static boolean isOwn(Method method) {
        return !method.isSynthetic()
                && method.getDeclaringClass().getName().startsWith("dev.entable.")
                && !Set.of("equals", "hashCode", "toString").contains(method.getName());
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .flatMap(parent -> {
                    Class<?> raw = (Class<?>) (parent instanceof ParameterizedType of ? of.getRawType() : parent);
                    boolean visible = Modifier.isPublic(raw.getModifiers());
                    return Stream.concat(
                            visible ? Stream.of(parent) : Stream.empty(),
                            raw.getName().startsWith("dev.entable.") ? supertypes(raw) : Stream.empty());
                });
    }

    private static String kind(Class<?> type) {
        if (type.isInterface()) {
            return type.isSealed() ? "sealed interface" : "interface";
        }
        boolean closed = Modifier.isFinal(type.getModifiers()) || type.getConstructors().length == 0;
        return closed ? "class" : "open class";
    }

    private static String modifiers(int modifiers) {
        return Modifier.isStatic(modifiers) ? "static " : "";
    }

    private static boolean nullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }

    private static String variables(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName() + " extends " + names(variable.getBounds()))
                        .collect(Collectors.joining(", ", "<", ">"))
                        .replace(" extends java.lang.Object", "");
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }
}
