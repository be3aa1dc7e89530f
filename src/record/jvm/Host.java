package mazegrade;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;

/**
 * Runs one program many times: `Host CLASSES MAIN ARGUMENT...`. Written for Java 8.
 *
 * <p>A request is a line of words: the limit on output, and each piece of input. The reply is a line too, which
 * `shared.rs` reads. Bytes are in Base64.
 */
public final class Host {
    private static volatile Run current;

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ", -1);
            byte[][] pieces = new byte[words.length - 1][];
            for (int index = 0; index < pieces.length; index++) {
                pieces[index] = Base64.getDecoder().decode(words[index + 1]);
            }
            Run run = current = new Run(pieces, Long.parseLong(words[0]));
            run.perform(new Loader(new File(args[0]), run), args[1], Arrays.copyOfRange(args, 2, args.length));
            replies.write(reply(run).getBytes("US-ASCII"));
        }
        Runtime.getRuntime().halt(0);
    }

    /** What the program calls in place of `System.exit`. */
    public static void exit(int code) {
        current.stop(Run.End.EXITED, code & 0xff);
    }

    /** In place of `IO.readln`, which keeps the first run's input for good. */
    public static String readln() throws IOException {
        return current.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    private static String reply(Run run) {
        StringBuilder reply = new StringBuilder(run.end.name()).append(' ').append(run.isTidy());
        if (run.end == Run.End.EXITED) {
            Base64.Encoder base64 = Base64.getEncoder();
            reply.append(' ').append(run.code).append(' ');
            reply.append(base64.encodeToString(run.stdout.toByteArray()));
            reply.append(' ').append(base64.encodeToString(run.stderr.toByteArray()));
            for (int place : run.typedAt) {
                reply.append(' ').append(place);
            }
        }
        return reply.append('\n').toString();
    }
}
