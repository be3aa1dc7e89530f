package mazegradesupplied;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;

/** Stands in for `java.io.Console`, on the standard streams. */
public final class Console {
    public static final Console ONLY = new Console();

    private final Reader reader = new InputStreamReader(System.in);
    private final PrintWriter writer = new PrintWriter(System.out, true);

    /** It reads no further than the line, since the program may have a `Scanner` too. */
    public String readLine() {
        flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            int next;
            while ((next = System.in.read()) >= 0 && next != '\n') {
                line.write(next);
            }
            return next < 0 && line.size() == 0 ? null : line.toString("UTF-8");
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public String readLine(String prompt, Object... values) {
        return printf(prompt, values).readLine();
    }

    public char[] readPassword() {
        return readPassword("");
    }

    public char[] readPassword(String prompt, Object... values) {
        String line = readLine(prompt, values);
        return line == null ? null : line.toCharArray();
    }

    public Console printf(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public Console format(String format, Object... values) {
        return printf(format, values);
    }

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    public Charset charset() {
        return Charset.defaultCharset();
    }

    public boolean isTerminal() {
        return true;
    }

    public void flush() {
        writer.flush();
    }
}
