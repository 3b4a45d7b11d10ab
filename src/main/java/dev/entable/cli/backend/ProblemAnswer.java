package dev.entable.cli.backend;

import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.List;

/** Turns an {@code application/problem+json} answer back into the exception that it came from. */
final class ProblemAnswer {
    private static final int MAX_DETAIL_LENGTH = 4_000;

    private ProblemAnswer() {}

    static EntableException read(Node answer) {
        List<Node> errors = answer.find("errors").map(Node::items).orElse(List.of());
        return new EntableException(
                (errors.isEmpty() ? List.of(answer) : errors)
                        .stream().map(ProblemAnswer::problem).toList(),
                null);
    }

    private static Problem problem(Node node) {
        String name = node.get("code").asText();
        // A newer server may have codes that this release lacks.
        ErrorCode code = Arrays.stream(ErrorCode.values())
                .filter(known -> known.code().equals(name))
                .findFirst()
                .orElse(ErrorCode.INTERNAL_ERROR);
        return new Problem(
                code,
                Wording.printable(node.get("detail").asText(), MAX_DETAIL_LENGTH),
                node.find("pointer").map(Node::asText).orElse(""),
                "",
                number(node, "line", Long.MAX_VALUE),
                (int) number(node, "column", Integer.MAX_VALUE));
    }

    private static long number(Node node, String key, long most) {
        return node.find(key).map(number -> number.asLong(0, most)).orElse(0L);
    }
}
