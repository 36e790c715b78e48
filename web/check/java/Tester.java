import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.file.Files;
import java.text.MessageFormat;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Made by Wallbreak. Put this file beside your solution, and run it from your IDE, or with
 * `java Tester.java` (on Java 8, `javac Tester.java` and then `java Tester`). It tries the problem's
 * small inputs, smallest first, and prints the first on which your solution fails, with a record of
 * its search that Wallbreak can play.
 */
public class Tester {
  /** Your solution's file, such as "Main.java". It can also be the argument. If empty, it is looked for. */
  static final String SOLUTION = "";

  // GENERATED

  static final long PATIENCE_MS = 10_000, MOST_OUTPUT = 4 << 20;
  static final int MOST_DEPTH = 12, MOST_SHOWN = 200, MOST_LOGGED = 32 << 10;
  static final PrintStream CONSOLE = System.out;
  static final PrintStream NOWHERE = new PrintStream(new OutputStream() {
    @Override public void write(int ignored) {}
  });

  static File stdin, stdout, standIn;
  /** A file that the solution names, such as input.txt. */
  static String namedFile;
  static boolean readsFile, hasPrints, isWrongAnswer;

  public static void main(String[] args) throws Exception {
    stdin = File.createTempFile("wallbreak", ".in");
    stdout = File.createTempFile("wallbreak", ".out");
    standIn = new File(stdin + ".txt");
    int status = 2;
    try {
      File source = findSolution(args.length > 0 ? args[0] : SOLUTION);
      if (source == null) say(NOT_FOUND);
      else status = test(source) ? 0 : 1;
    } catch (Harness.NotCompiled error) {
      say(NOT_COMPILED, "" + error.line, error.getMessage());
      status = 1;
    } catch (Exception | LinkageError error) {
      error.printStackTrace(CONSOLE);
    }
    for (File file : new File[] {stdin, stdout, standIn}) file.delete();
    // The solution may still be running.
    Runtime.getRuntime().halt(status);
  }

  static void say(String sentence, Object... values) {
    CONSOLE.println(MessageFormat.format(sentence.replace("'", "''"), values));
  }

  static String read(File file) throws IOException {
    return new String(Files.readAllBytes(file.toPath()), UTF_8).replace("\ufeff", "");
  }

  static byte[] readAll(InputStream stream) throws IOException {
    try (InputStream from = new BufferedInputStream(stream)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int next; (next = from.read()) >= 0;) bytes.write(next);
      return bytes.toByteArray();
    }
  }

  static String[] unpacked(String[] lines) throws IOException {
    byte[] packed = Base64.getDecoder().decode(String.join("", lines));
    return new String(readAll(new GZIPInputStream(new ByteArrayInputStream(packed))), UTF_8).split("\f");
  }

  static void listSources(File folder, int depth, List<File> sources) {
    File[] files = depth < MOST_DEPTH ? folder.listFiles() : null;
    for (File file : files == null ? new File[0] : files) {
      if (file.getName().endsWith(".java")) sources.add(file);
      else if (!file.getName().startsWith(".")) listSources(file, depth + 1, sources);
    }
  }

  /** Of several, it prefers one beside this file, then one with the problem's number, then the newest. */
  static File findSolution(String wanted) throws IOException {
    if (new File(wanted).isFile()) return new File(wanted);
    List<File> sources = new ArrayList<>(), solutions = new ArrayList<>();
    listSources(new File("."), 0, sources);
    for (File source : sources) {
      String name = source.getName(), code = read(source);
      boolean isProgram = code.contains("void main") || FUNCTIONS.stream().anyMatch(code::contains);
      boolean isWanted = name.equals(wanted) || name.equals(wanted.replaceAll(".*\\.", "") + ".java");
      if (wanted.isEmpty() ? isProgram && !code.contains("static File findSolution(") : isWanted) solutions.add(source);
    }
    return solutions.stream()
        .max(Comparator.comparing((File file) -> new File(file.getParent(), "Tester.java").exists())
            .thenComparing(file -> file.getName().contains(NUMBER))
            .thenComparing(File::lastModified))
        .orElse(null);
  }

  static String withStandIn(String text) {
    if (!text.matches("(?i).*\\.(txt|in)") || text.matches("(?i).*out[^/\\\\]*")) return text;
    namedFile = text;
    return standIn.getPath();
  }

  static URL classFile(String name) {
    URL url = Tester.class.getClassLoader().getResource(name.replace('.', '/') + ".class");
    return url != null && url.getProtocol().equals("file") && !name.startsWith(Tester.class.getName()) ? url : null;
  }

  /** The source's class, if an IDE has compiled it as it is now: only that knows the file's encoding. */
  static String compiledName(File source) throws IOException {
    String simple = source.getName().replace(".java", "");
    Matcher line = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)").matcher(read(source));
    if (!line.find()) return isCompiled(simple, source) ? simple : null;
    for (String name : new String[] {line.group(1) + "." + simple, Tester.class.getName().replaceAll("Tester$", "") + simple})
      if (isCompiled(name, source)) return name;
    return null;
  }

  static boolean isCompiled(String name, File source) throws IOException {
    URL url = classFile(name);
    return url != null && url.openConnection().getLastModified() >= source.lastModified();
  }

  static String asJudged(String code) {
    return FUNCTIONS.isEmpty() ? code : Harness.asLeetCodeHasIt(code);
  }

  static boolean test(File source) throws Exception {
    say(TESTING, source.getName(), PROBLEM);
    String name = compiledName(source), code = read(source);
    Map<String, byte[]> compiled = name != null ? Collections.emptyMap()
        : Harness.compile(asJudged(code));
    Collection<String> names = name != null ? Collections.singleton(name) : compiled.keySet();
    Harness.Classes classes = wanted -> {
      byte[] bytes = compiled.get(wanted);
      if (bytes == null && classFile(wanted) != null) bytes = readAll(classFile(wanted).openStream());
      return bytes == null ? null : Harness.redirect(bytes, Tester::withStandIn);
    };
    if (Harness.entryOf(Harness.freshLoader(classes), names, FUNCTIONS) == null) {
      say(NOT_FOUND);
      return false;
    }

    String[] texts = unpacked(CASES);
    String failure = null;
    int at = 0;
    for (; at < texts.length && failure == null; at += 2) {
      failure = failureOn(classes, names, texts[at], texts[at + 1]);
      if (failure == null || namedFile == null || readsFile || failure.equals(TOO_SLOW)) continue;
      // Code may open its file only away from the judge, so it gets one only if that matters.
      readsFile = true;
      String withFile = failureOn(classes, names, texts[at], texts[at + 1]);
      readsFile = !failure.equals(withFile);
      failure = withFile;
    }
    if (isWrongAnswer) printSearch(code, texts[at - 2]);
    if (readsFile) say(READS_FILE, namedFile);
    if (hasPrints) say(PRINTS);
    if (failure == null) say(readsFile || hasPrints ? OTHERWISE_PASSED : PASSED, at / 2);
    else CONSOLE.printf("%s%n%s%n%n%s%n", failure, PASTE_BACK, texts[at - 2].trim());
    return failure == null && !readsFile && !hasPrints;
  }

  static List<String> linesOf(String text) {
    return Arrays.asList(text.replaceAll("(?m)[ \t\r]+$", "").split("\n"));
  }

  /** On one line and in quotes, so that no output can be taken for the grid when it is pasted back. */
  static String quoted(List<String> lines) {
    String text = String.join("\\n", lines).replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    return '"' + (text.length() > MOST_SHOWN ? "..." + text.substring(text.length() - MOST_SHOWN) : text) + '"';
  }

  /** Null if it had to be given up, and may still be running. */
  static Harness.Run runOn(Harness.Classes classes, Collection<String> names, String input, PrintStream stderr)
      throws Exception {
    Files.write(stdin.toPath(), input.getBytes(UTF_8));
    if (readsFile) Files.write(standIn.toPath(), input.getBytes(UTF_8));
    else standIn.delete();
    Method entry = Harness.entryOf(Harness.freshLoader(classes), names, FUNCTIONS);
    Harness.Run run = new Harness.Run(entry, stdin, stdout, stderr);
    long deadline = System.currentTimeMillis() + PATIENCE_MS;
    while (!run.await(10)) {
      if (System.currentTimeMillis() < deadline && stdout.length() < MOST_OUTPUT) continue;
      run.end(null);
      return null;
    }
    return run;
  }

  /** Null if the answer is right. */
  static String failureOn(Harness.Classes classes, Collection<String> names, String input, String answer)
      throws Exception {
    isWrongAnswer = false;
    Harness.Run run = runOn(classes, names, input, NOWHERE);
    if (run == null) return stdout.length() < MOST_OUTPUT ? TOO_SLOW : FLOODED;
    try {
      if (run.failure != null)
        return MessageFormat.format(CRASHED, "" + run.line(), quoted(linesOf(run.failure.toString())));
    } finally {
      run.release();
    }

    List<String> expected = linesOf(answer), printed = linesOf(read(stdout));
    int more = printed.size() - expected.size();
    boolean isAmongPrints = more > 0
        && (printed.subList(more, printed.size()).equals(expected) || printed.subList(0, expected.size()).equals(expected));
    hasPrints |= isAmongPrints;
    if (isAmongPrints || printed.equals(expected)) return null;
    isWrongAnswer = true;
    return MessageFormat.format(WRONG, quoted(expected), quoted(printed));
  }

  static String withWatchedQueues(String code) {
    StringBuffer changed = new StringBuffer();
    Matcher queue = Pattern.compile(NEW_QUEUE).matcher(code);
    while (queue.find()) {
      boolean isOwn = Pattern.compile("\\bclass\\s+" + queue.group(1) + "\\b").matcher(code).find();
      queue.appendReplacement(changed, isOwn ? "$0" : "new wallbreak.Watched.$1");
    }
    return queue.appendTail(changed).toString();
  }

  /** Its start, up to the end of a line. */
  static String bounded(String log) {
    return log.length() <= MOST_LOGGED ? log : log.substring(0, log.lastIndexOf('\n', MOST_LOGGED) + 1) + "@cut\n";
  }

  /** Runs the solution again with its queues logged, and prints that as one line. The failure stands without it. */
  static void printSearch(String code, String failing) throws Exception {
    String printed = read(stdout);
    Map<String, byte[]> compiled;
    try {
      compiled = Harness.compile(asJudged(withWatchedQueues(code)), unpacked(WATCHER)[0]);
    } catch (Harness.NotCompiled error) {
      return;
    }
    Harness.Classes classes = name -> compiled.containsKey(name) ? Harness.redirect(compiled.get(name), Tester::withStandIn) : null;
    List<String> inputs = new ArrayList<>(Arrays.asList(unpacked(SAMPLES))), texts = new ArrayList<>();
    inputs.add(0, failing);
    texts.add(code);
    for (String input : inputs) {
      ByteArrayOutputStream log = new ByteArrayOutputStream() {
        @Override public synchronized void write(byte[] bytes, int from, int length) {
          if (count <= 4 * MOST_LOGGED) super.write(bytes, from, length);
        }
      };
      Harness.Run run = runOn(classes, compiled.keySet(), input, new PrintStream(log, true, "UTF-8"));
      if (run == null) return;
      String output = run.failure == null ? read(stdout) : "";
      // A run that comes out otherwise when it is watched explains nothing.
      if (input.equals(failing) && !output.equals(printed)) return;
      texts.addAll(Arrays.asList(input, bounded(output), bounded(log.toString("UTF-8"))));
    }
    texts.replaceAll(text -> text.replace('\f', ' '));
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream zipping = new GZIPOutputStream(packed)) {
      zipping.write(String.join("\f", texts).getBytes(UTF_8));
    }
    CONSOLE.printf("[search:%s:end]%n", Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
  }

  // HARNESS
}
