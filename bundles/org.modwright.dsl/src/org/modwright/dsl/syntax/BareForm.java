package org.modwright.dsl.syntax;

import java.util.Optional;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Variants;

/** How a variant that is nothing but one value is spelt. Each spelling means the first variant that has it. */
public enum BareForm {
    NUMBER("a number"),
    TUPLE("a colour such as (255, 128, 0)"),
    TEXT("a name in quotes");

    private final String description;

    BareForm(String description) {
        this.description = description;
    }

    public static BareForm of(StructLayout bare) {
        FieldLayout value = bare.bareField().orElseThrow();
        if (value.kind() == DiskType.Kind.TEXT) {
            return TEXT;
        }
        return value.type() == DiskType.COLOR ? TUPLE : NUMBER;
    }

    public Optional<StructLayout> variantAmong(Variants variants) {
        return variants.bare().stream().filter(variant -> of(variant) == this).findFirst();
    }

    public String description() {
        return description;
    }
}
