package mazegrade;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.util.Base64;
import javax.tools.ToolProvider;

/**
 * Runs `javac` many times. A request is a line of its arguments, and the reply a line with its exit code and its log.
 * Text is in Base64.
 */
public final class Compiler {
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            for (int index = 0; index < words.length; index++) {
                words[index] = new String(Base64.getDecoder().decode(words[index]), "UTF-8");
            }
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            int code = ToolProvider.getSystemJavaCompiler().run(null, log, log, words);
            System.out.print(code + " " + Base64.getEncoder().encodeToString(log.toByteArray()) + "\n");
            System.out.flush();
        }
    }
}
