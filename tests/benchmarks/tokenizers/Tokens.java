import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.parser.Scanner;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.util.Context;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints the names, strings and comments that the Java compiler's scanner finds, for places.py. */
public class Tokens {
    public static void main(String[] paths) throws Exception {
        Context context = new Context();
        JavacFileManager.preRegister(context);
        for (String path : paths) {
            String text = Files.readString(Path.of(path));
            Scanner scanner = ScannerFactory.instance(context).newScanner(text, false);
            int end = 0;
            for (scanner.nextToken(); !scanner.token().kind.name().equals("EOF"); scanner.nextToken()) {
                // What stands between two tokens is a comment.
                if (!text.substring(end, Math.max(end, scanner.token().pos)).isBlank())
                    System.out.println(path + " " + end + " " + scanner.token().pos + " comment");
                end = scanner.token().endPos;
                String kind = scanner.token().kind.name();
                if (kind.equals("IDENTIFIER") || kind.equals("STRINGLITERAL"))
                    System.out.println(path + " " + scanner.token().pos + " " + end + (kind.equals("IDENTIFIER") ? " code" : " string"));
            }
        }
    }
}
