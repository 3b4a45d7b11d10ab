package dev.entable.release;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The public types and members that the Javadoc hides, which are Entable's own. Only the source tells them. */
record HiddenApi(Set<String> keys) {
    static final HiddenApi NONE = new HiddenApi(Set.of());

    static HiddenApi in(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Set<String> keys = new HashSet<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            Trees trees = Trees.instance(task);
            TreePathScanner<Void, String> scanner = new TreePathScanner<>() {
                @Override
                public Void visitClass(ClassTree type, String outer) {
                    note(getCurrentPath(), outer + type.getSimpleName());
                    return super.visitClass(type, outer + type.getSimpleName() + "$");
                }

                @Override
                public Void visitMethod(MethodTree method, String owner) {
                    Stream<Tree> types = method.getParameters().stream().map(parameter -> parameter.getType());
                    note(getCurrentPath(), owner + method.getName() + parameters(types.map(Tree::toString)));
                    return null;
                }

                private void note(TreePath path, String key) {
                    if (String.valueOf(trees.getDocComment(path)).contains("@hidden")) {
                        keys.add(key);
                    }
                }
            };
            task.parse().forEach(unit -> scanner.scan(unit, unit.getPackageName() + "."));
        }
        return new HiddenApi(keys);
    }

    boolean has(Class<?> type) {
        return keys.contains(type.getName());
    }

    boolean has(Executable code) {
        String name = code instanceof Method ? code.getName() : "<init>";
        Stream<String> types = Stream.of(code.getGenericParameterTypes()).map(Type::getTypeName);
        return keys.contains(code.getDeclaringClass().getName() + "$" + name + parameters(types));
    }

    /** Source and reflection agree on simple names, without annotations, type arguments or brackets. */
    private static String parameters(Stream<String> types) {
        return types.map(type ->
                        type.replaceAll("<.*>|@\\w+|\\[]|\\.\\.\\.|\\s", "").replaceFirst(".*[.$]", ""))
                .collect(Collectors.joining(",", "(", ")"));
    }
}
