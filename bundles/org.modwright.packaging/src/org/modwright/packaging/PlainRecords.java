package org.modwright.packaging;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * A step of packaging, which spells out {@code equals} and {@code hashCode} of records. Java would generate each at its
 * first call, which no archive of classes can hold, and which takes a tenth of a short command.
 */
public final class PlainRecords {
    /** Before the fields, the arguments of the bootstrap method are the record's class and the fields' names. */
    private static final int FIRST_FIELD = 2;

    private PlainRecords() {}

    /** Changes the classes under a folder. */
    public static void main(String[] args) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                Files.write(file, spelledOut(Files.readAllBytes(file)));
            }
        }
    }

    public static byte[] spelledOut(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        if (!"java/lang/Record".equals(reader.getSuperName())) {
            return classFile;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access,
                            String name,
                            String descriptor,
                            @Nullable String signature,
                            String @Nullable [] exceptions) {
                        return new Speller(super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** Puts plain code in place of the call that makes up such a method, and leaves its result on the stack. */
    private static final class Speller extends MethodVisitor {
        Speller(MethodVisitor next) {
            super(ASM9, next);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            if (!bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods") || name.equals("toString")) {
                super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
                return;
            }
            List<Handle> fields = Stream.of(arguments)
                    .skip(FIRST_FIELD)
                    .map(Handle.class::cast)
                    .toList();
            if (name.equals("equals")) {
                compare(((Type) arguments[0]).getInternalName(), fields);
            } else {
                hash(fields);
            }
        }

        private void compare(String record, List<Handle> fields) {
            Label different = new Label();
            visitInsn(POP2);
            visitVarInsn(ALOAD, 1);
            visitTypeInsn(INSTANCEOF, record);
            visitJumpInsn(IFEQ, different);
            for (Handle field : fields) {
                load(0, field);
                load(1, field);
                if (isPrimitive(field)) {
                    call(helperOf(field), "compare", "(" + field.getDesc() + field.getDesc() + ")I");
                    visitJumpInsn(IFNE, different);
                } else {
                    call(helperOf(field), "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
                    visitJumpInsn(IFEQ, different);
                }
            }
            visitInsn(ICONST_1);
            visitInsn(IRETURN);
            visitLabel(different);
            visitFrame(F_SAME, 0, null, 0, null);
            visitInsn(ICONST_0);
        }

        /** It gives the number that Java's own would. */
        private void hash(List<Handle> fields) {
            visitInsn(POP);
            visitInsn(ICONST_0);
            for (Handle field : fields) {
                visitIntInsn(BIPUSH, 31);
                visitInsn(IMUL);
                load(0, field);
                call(
                        helperOf(field),
                        "hashCode",
                        "(" + (isPrimitive(field) ? field.getDesc() : "Ljava/lang/Object;") + ")I");
                visitInsn(IADD);
            }
        }

        private void load(int variable, Handle field) {
            visitVarInsn(ALOAD, variable);
            visitTypeInsn(CHECKCAST, field.getOwner());
            visitFieldInsn(GETFIELD, field.getOwner(), field.getName(), field.getDesc());
        }

        private void call(String owner, String name, String descriptor) {
            visitMethodInsn(INVOKESTATIC, owner, name, descriptor, false);
        }

        private static boolean isPrimitive(Handle field) {
            return field.getDesc().length() == 1;
        }

        private static String helperOf(Handle field) {
            return switch (field.getDesc()) {
                case "Z" -> "java/lang/Boolean";
                case "B" -> "java/lang/Byte";
                case "S" -> "java/lang/Short";
                case "C" -> "java/lang/Character";
                case "I" -> "java/lang/Integer";
                case "J" -> "java/lang/Long";
                case "F" -> "java/lang/Float";
                case "D" -> "java/lang/Double";
                default -> "java/util/Objects";
            };
        }
    }
}
