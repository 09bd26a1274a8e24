package org.modwright.cli.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.modwright.packaging.PlainRecords;

class PlainRecordsTest {
    public record Everything(
            boolean z, byte b, short s, char c, int i, long j, float f, double d, String text, int[] array) {}

    private static final Object[] USUAL = {
        true, (byte) -1, (short) 2, 'c', 4, 5L << 40, 0f, Double.NaN, "text", new int[1]
    };
    private static final Object[] OTHER = {false, (byte) 1, (short) 3, 'd', 5, 5L, -0f, 1.0, null, new int[1]};

    @Test
    void aRecordComparesAndHashesAsItDidBefore() throws Exception {
        byte[] before;
        try (InputStream in = getClass().getResourceAsStream("PlainRecordsTest$Everything.class")) {
            before = in.readAllBytes();
        }
        byte[] after = PlainRecords.spelledOut(before);
        assertThat(new String(before, ISO_8859_1)).doesNotContain("compare");
        assertThat(new String(after, ISO_8859_1)).contains("compare");

        List<Object> javas = variantsOf(Everything.class);
        List<Object> ours = variantsOf(
                new ClassLoader() {
                    Class<?> define() {
                        return defineClass(null, after, 0, after.length);
                    }
                }.define());
        for (int one = 0; one < javas.size(); one++) {
            assertThat(ours.get(one).hashCode()).isEqualTo(javas.get(one).hashCode());
            assertThat(ours.get(one).equals(null) || ours.get(one).equals("text"))
                    .isFalse();
            for (int other = 0; other < javas.size(); other++) {
                assertThat(ours.get(one).equals(ours.get(other)))
                        .isEqualTo(javas.get(one).equals(javas.get(other)));
            }
        }
    }

    /** Two that are equal, and for each field one that differs there. */
    private static List<Object> variantsOf(Class<?> type) throws ReflectiveOperationException {
        List<Object> variants = new ArrayList<>();
        for (int changed = -2; changed < USUAL.length; changed++) {
            Object[] values = USUAL.clone();
            if (changed >= 0) {
                values[changed] = OTHER[changed];
            }
            variants.add(type.getConstructors()[0].newInstance(values));
        }
        return variants;
    }
}
