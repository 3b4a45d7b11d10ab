package dev.entable.where;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import org.jspecify.annotations.Nullable;

/** One side of a comparison. */
sealed interface Operand {
    Token token();

    /** A field, such as {@code Health.hp}. */
    record Path(Token token, StoredComponent component, int position) implements Operand {
        FieldType type() {
            return component.fields().get(position).type();
        }

        @Nullable
        Object of(Subject subject) {
            return subject.value(component, position);
        }

        /** A literal as this field's type. */
        @Nullable
        Object accept(Literal literal) {
            String field = component.fields().get(position).name();
            return literal.token.blame(() -> component.definition().accept(field, literal.value));
        }

        @Override
        public String toString() {
            return Wording.quote(
                    component.name() + "." + component.fields().get(position).name());
        }
    }

    /** A number, text, true or false. */
    record Literal(Token token, Object value) implements Operand {}
}
