package mazegrade;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Loads the program afresh for one run, so that its static fields start over. Calls that would outlast the run are
 * pointed at the host, and a class that could change the JVM itself or get around its streams is refused.
 */
final class Loader extends URLClassLoader {
    private static final List<String> PLATFORM = words("java javax jdk sun com/sun");
    /** Packages, and single classes of others. */
    private static final List<String> HARMLESS = words(
        "java/io java/lang java/lang/invoke java/lang/runtime java/math java/nio java/nio/charset java/nio/file "
            + "java/text java/time java/time/format java/util java/util/concurrent java/util/concurrent/atomic "
            + "java/util/concurrent/locks java/util/function java/util/regex java/util/stream "
            + "java/awt/Point java/lang/reflect/Array");
    private static final List<String> POWERFUL = words(
        "java/io/FileDescriptor java/lang/ClassLoader java/lang/ProcessBuilder java/lang/ProcessHandle "
            + "java/lang/Runtime java/lang/ThreadGroup java/lang/invoke/MethodHandle");
    private static final List<String> HARMLESS_IN_SYSTEM = words(
        "in out err setIn setOut setErr exit arraycopy currentTimeMillis nanoTime lineSeparator "
            + "getProperty getenv identityHashCode gc");
    /** The host has a method for each, with the same name and arguments. */
    private static final List<String> REDIRECTED = words("java/lang/System.exit java/lang/IO.readln");

    /** Tags in a class file's constant pool, and the bytes that follow each: JVM Specification, section 4.4. */
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int POOL_COUNT_AT = 8;

    private static final Map<String, byte[]> adapted = new HashMap<>();

    private final File folder;
    private final Run run;

    Loader(File folder, Run run) throws IOException {
        super(new URL[] {folder.toURI().toURL()}, ClassLoader.getSystemClassLoader());
        this.folder = folder;
        this.run = run;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!adapted.containsKey(name)) {
            File file = new File(folder, name.replace('.', '/').concat(".class"));
            byte[] bytes = new byte[(int) file.length()];
            try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
                in.readFully(bytes);
                adapted.put(name, adapt(bytes));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }
        byte[] bytes = adapted.get(name);
        if (bytes == null) {
            run.stop(Run.End.REFUSED, 0);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Returns null for a class that is refused. */
    private static byte[] adapt(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_AT);
        int[] tags = new int[count];
        int[] places = new int[count];
        String[] texts = new String[count];
        int end = POOL_COUNT_AT + 2;
        for (int index = 1; index < count; index += tags[index] == LONG || tags[index] == DOUBLE ? 2 : 1) {
            tags[index] = bytes[end];
            places[index] = end + 1;
            end += 1 + LENGTHS[tags[index]];
            if (tags[index] == UTF8) {
                texts[index] = new String(bytes, end, file.getChar(places[index]), "ISO-8859-1");
                end += texts[index].length();
                if (texts[index].startsWith("/dev/") || texts[index].startsWith("/proc/")) {
                    return null;
                }
            }
        }
        for (int index = 1; index < count; index++) {
            if (tags[index] >= FIELD && tags[index] <= INTERFACE_METHOD) {
                String owner = texts[file.getChar(places[file.getChar(places[index])])];
                String member = texts[file.getChar(places[file.getChar(places[index] + 2)])];
                if (!isHarmless(owner, member)) {
                    return null;
                } else if (REDIRECTED.contains(owner.concat(".").concat(member))) {
                    file.putChar(places[index], (char) (count + 1));
                }
            }
        }
        // Two more constants: the host's name, and its class.
        file.putChar(POOL_COUNT_AT, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(bytes, 0, end);
        out.writeByte(UTF8);
        out.writeUTF("mazegrade/Host");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }

    private static boolean isHarmless(String owner, String member) {
        if (owner.equals("java/lang/System")) {
            return HARMLESS_IN_SYSTEM.contains(member);
        }
        for (String root : PLATFORM) {
            if (owner.startsWith(root.concat("/"))) {
                return (HARMLESS.contains(owner) || HARMLESS.contains(owner.substring(0, owner.lastIndexOf('/'))))
                    && !POWERFUL.contains(owner)
                    && !member.startsWith("setDefault");
            }
        }
        return true;
    }

    private static List<String> words(String text) {
        return Arrays.asList(text.split(" "));
    }
}
