package mazegradesupplied;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

/** Stands in for the class that came with Java 25. */
public final class IO {
    private static BufferedReader lines;

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        println("");
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static String readln() {
        lines = lines != null ? lines : new BufferedReader(new InputStreamReader(System.in));
        try {
            return lines.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }
}
