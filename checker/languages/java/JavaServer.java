package knightwalk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.URLDecoder;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;

/** Answers the jobs of command/server.ts. Each loading of the program has a class loader, and so statics, of its own. */
public final class JavaServer {
  private static final long STACK_BYTES = 16L << 20, POLL_MS = 20;
  /** A job's fields are class, method, reloads, limit and budget; then, for each run, these three. */
  private static final int JOB_FIELDS = 5, CONSTRUCTOR_ARGS = 0, ARGS = 1, INPUT = 2, RUN_FIELDS = 3;

  private static final PrintStream MESSAGES = System.out;
  private static final Map<String, byte[]> CLASSES = new TreeMap<>();
  /** The outermost classes of the entry file, which is the only one whose methods are called and lines are named. */
  private static final Set<String> ENTRY = new HashSet<>();
  private static final Input STDIN = new Input();
  private static final File RAW_INPUT = new File(System.getProperty("java.io.tmpdir"), "input");
  private static final File RAW_OUTPUT = new File(System.getProperty("java.io.tmpdir"), "output");
  private static Output output, errors;
  private static volatile boolean hasExited;

  /** Stands in for System.exit. */
  public static void exit(int status) {
    hasExited = true;
    throw new Exit();
  }

  /** Stands in for Thread.sleep. */
  public static void sleep(long ms) throws InterruptedException {}

  /** Stands in for FileDescriptor.in and out. A file holds the run's input, and another collects its output. */
  public static FileDescriptor descriptor(String name) {
    try {
      if (name.equals("out")) return new FileOutputStream(RAW_OUTPUT, true).getFD();
      STDIN.hasRead = true;
      return new FileInputStream(Files.write(RAW_INPUT.toPath(), STDIN.readAllBytes()).toFile()).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static final class Exit extends Error {}

  /** Keeps the beginning and the end of a flood, as judge/output.ts does. */
  private static final class Output extends ByteArrayOutputStream {
    final int head, tail;
    final String cut;
    boolean isCut;

    Output(String[] args) {
      head = Integer.parseInt(args[1]);
      tail = Integer.parseInt(args[2]);
      cut = URLDecoder.decode(args[3], UTF_8);
    }

    @Override
    public void write(int letter) {
      write(new byte[] {(byte) letter}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      super.write(bytes, from, length);
      if (count <= head + 2 * tail) return;
      System.arraycopy(buf, count - tail, buf, head, tail);
      count = head + tail;
      isCut = true;
    }

    synchronized String take() {
      String first = new String(buf, 0, isCut ? head : count, UTF_8);
      String last = isCut ? new String(buf, head, count - head, UTF_8) : "";
      if (isCut) first = first.substring(0, first.lastIndexOf('\n') + 1).concat(cut);
      reset();
      isCut = false;
      return first.concat(last.substring(Math.max(0, last.indexOf('\n'))));
    }
  }

  /**
   * One stream serves every run, since the JDK's IO.readln keeps the first that it sees. As a terminal does, it gives a
   * line at a time, so that a program's first Scanner leaves the later lines for its second.
   */
  private static final class Input extends ByteArrayInputStream {
    boolean hasRead, hasRunOut, isNextLineDue;

    Input() {
      super(new byte[0]);
    }

    synchronized void fill(String base64) {
      buf = Base64.getDecoder().decode(base64);
      count = buf.length;
      pos = 0;
      hasRead = hasRunOut = false;
      isNextLineDue = true;
    }

    /** A reader that has just had a line is told that there is no more. One that asks again is told the truth. */
    @Override
    public synchronized int available() {
      int left = isNextLineDue ? count - pos : 0;
      isNextLineDue = true;
      return left;
    }

    @Override
    public synchronized int read() {
      hasRead = true;
      hasRunOut = pos == count;
      return super.read();
    }

    @Override
    public synchronized int read(byte[] bytes, int from, int length) {
      hasRead = true;
      hasRunOut = pos == count;
      isNextLineDue = false;
      int end = pos;
      while (end < count && buf[end] != '\n') end++;
      return super.read(bytes, from, Math.min(length, end + 1 - pos));
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(JavaServer.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    List<Method> methods() throws ClassNotFoundException {
      List<Method> methods = new ArrayList<>();
      for (String name : CLASSES.keySet()) {
        if (!isInEntry(name)) continue;
        Class<?> owner = loadClass(name, false);
        if (owner.isAnonymousClass()) continue;
        for (Method method : owner.getDeclaredMethods()) if (!method.isSynthetic()) methods.add(method);
      }
      return methods;
    }
  }

  private static boolean isInEntry(String className) {
    String outermost = className.substring(className.lastIndexOf('.') + 1).split("\\$", -1)[0];
    return CLASSES.containsKey(className) && ENTRY.contains(outermost);
  }

  private static boolean isStatic(Method method) {
    return Modifier.isStatic(method.getModifiers());
  }

  private static List<String> names(Executable executable) {
    List<String> names = new ArrayList<>();
    for (Parameter parameter : executable.getParameters()) names.add(parameter.getName());
    return names;
  }

  /** The `Definition`s of judge/protocol.ts, with the constructor that takes least. */
  private static List<Object> outline() throws ClassNotFoundException {
    List<Object> definitions = new ArrayList<>();
    for (Method method : new Loader().methods()) {
      Map<String, Object> definition = new HashMap<>();
      definition.put("name", method.getName());
      definition.put("params", names(method));
      definition.put("required", method.getParameterCount());
      if (!isStatic(method)) {
        Constructor<?> least = null;
        for (Constructor<?> one : method.getDeclaringClass().getDeclaredConstructors())
          if (least == null || one.getParameterCount() < least.getParameterCount()) least = one;
        if (least == null) continue;
        definition.put("class", method.getDeclaringClass().getSimpleName());
        definition.put("constructorParams", names(least));
      }
      definitions.add(definition);
    }
    return definitions;
  }

  /** In a grid of numbers or of truth values, a wall is 1 or true. */
  private static Object maze(String[] rows, Class<?> type) {
    if (type == String[].class) return rows;
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>(Arrays.asList(rows));
    if (type != char[][].class && type != int[][].class && type != boolean[][].class) return null;
    Object[] grid = (Object[]) Array.newInstance(type.getComponentType().getComponentType(), rows.length, rows[0].length());
    for (int row = 0; row < rows.length; row++)
      for (int column = 0; column < rows[row].length(); column++) {
        char cell = rows[row].charAt(column);
        if (type == char[][].class) Array.setChar(grid[row], column, cell);
        else if (type == int[][].class) Array.setInt(grid[row], column, cell == '#' ? 1 : 0);
        else Array.setBoolean(grid[row], column, cell == '#');
      }
    return grid;
  }

  /** A word is a number, a quote and a name, or a square's numbers or a maze's rows with commas. Null if it cannot be of this type. */
  private static Object argument(String word, Class<?> type) throws ReflectiveOperationException {
    if (word.startsWith("\"")) return type == String.class ? word.substring(1) : null;
    String[] parts = word.split(",");
    if (word.startsWith(".") || word.startsWith("#")) return maze(parts, type);
    int first = Integer.parseInt(parts[0]);
    if (parts.length == 1) {
      if (type == long.class || type == Long.class) return (long) first;
      return type == int.class || type == Integer.class ? first : null;
    }
    int second = Integer.parseInt(parts[1]);
    if (type == int[].class) return new int[] {first, second};
    if (type == Integer[].class) return new Integer[] {first, second};
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>(Arrays.asList(first, second));
    // A class for squares takes the two numbers, and perhaps a distance and a parent, which start as 0 and null.
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Class<?>[] types = constructor.getParameterTypes();
      if (types.length < 2 || types[0] != int.class || types[1] != int.class || !constructor.trySetAccessible()) continue;
      Object[] values = new Object[types.length];
      for (int at = 2; at < types.length; at++) values[at] = Array.get(Array.newInstance(types[at], 1), 0);
      values[0] = first;
      values[1] = second;
      return constructor.newInstance(values);
    }
    return null;
  }

  /** Null if the words do not suit its parameters. */
  private static Object[] arguments(String line, Executable executable) throws ReflectiveOperationException {
    String[] words = line.isEmpty() ? new String[0] : line.split(" ");
    Class<?>[] types = executable.getParameterTypes();
    if (words.length != types.length || !executable.trySetAccessible()) return null;
    Object[] values = new Object[words.length];
    for (int at = 0; at < words.length; at++) if ((values[at] = argument(words[at], types[at])) == null) return null;
    return values;
  }

  private static Object owner(Method method, String words) throws ReflectiveOperationException {
    if (isStatic(method)) return null;
    for (Constructor<?> constructor : method.getDeclaringClass().getDeclaredConstructors()) {
      Object[] values = arguments(words, constructor);
      if (values != null) return constructor.newInstance(values);
    }
    throw new NoSuchMethodException("no constructor takes these arguments");
  }

  private static final class Run extends Thread {
    final Loader loader;
    final String className, methodName, constructorArgs, args;
    volatile Object value;
    volatile Throwable thrown;

    Run(ThreadGroup group, Loader loader, String[] job, int first) {
      super(group, null, "main", STACK_BYTES);
      this.loader = loader;
      className = job[0];
      methodName = job[1];
      constructorArgs = job[first + CONSTRUCTOR_ARGS];
      args = job[first + ARGS];
    }

    Object call() throws ReflectiveOperationException {
      boolean isMain = methodName.isEmpty();
      for (Method method : loader.methods()) {
        if (!method.getName().equals(isMain ? "main" : methodName)) continue;
        if (!className.isEmpty() && !className.equals(method.getDeclaringClass().getSimpleName())) continue;
        boolean takesStrings = isMain && method.getParameterCount() == 1 && method.trySetAccessible();
        Object[] values = takesStrings ? new Object[] {new String[0]} : arguments(args, method);
        if (values != null) return method.invoke(owner(method, constructorArgs), values);
      }
      if (isMain) return null;
      throw new NoSuchMethodException("the method does not take these arguments");
    }

    @Override
    public void run() {
      try {
        value = call();
      } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
        thrown = wrapped.getCause();
      } catch (Throwable error) {
        thrown = error;
      }
    }
  }

  /** Holds the program's threads, and hears what they throw. */
  private static final class Threads extends ThreadGroup {
    volatile Throwable thrown;

    Threads() {
      super("program");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      thrown = error;
    }

    /** A thread that is still at work when the time is up, or null. */
    Thread await(long deadline) throws InterruptedException {
      while (true) {
        Thread[] all = new Thread[activeCount() + 1];
        Thread busy = null;
        for (int at = enumerate(all) - 1; at >= 0; at--) if (!all[at].isDaemon()) busy = all[at];
        if (busy == null) return null;
        busy.join(POLL_MS);
        if (busy.isAlive() && cpuMs() > deadline) return busy;
      }
    }
  }

  private static long cpuMs() {
    return ProcessHandle.current().info().totalCpuDuration().map(Duration::toMillis).orElseGet(System::currentTimeMillis);
  }

  private static Integer lineIn(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) if (isInEntry(frame.getClassName())) return frame.getLineNumber();
    return null;
  }

  private static String endOf(Throwable thrown) {
    if (thrown instanceof StackOverflowError) return "recursion";
    if (thrown instanceof OutOfMemoryError) return "memory";
    // A Scanner throws at the end of its input, and a BufferedReader gives null, which then cannot be parsed.
    boolean isOfReading = thrown instanceof NoSuchElementException || thrown instanceof NumberFormatException;
    return STDIN.hasRunOut && (isOfReading || thrown instanceof NullPointerException) ? "out-of-input" : "error";
  }

  private static Map<String, Object> perform(Loader loader, Threads threads, String[] job, int first, long deadline) throws Exception {
    STDIN.fill(job[first + INPUT]);
    System.setIn(STDIN);
    System.setOut(new PrintStream(output, true, UTF_8));
    System.setErr(new PrintStream(errors, true, UTF_8));
    hasExited = false;
    threads.thrown = null;
    Run run = new Run(threads, loader, job, first);
    run.start();
    Thread late = threads.await(deadline);
    if (RAW_OUTPUT.length() > 0) {
      Files.copy(RAW_OUTPUT.toPath(), output);
      Files.write(RAW_OUTPUT.toPath(), new byte[0]);
    }
    Throwable thrown = run.thrown != null ? run.thrown : threads.thrown;

    Map<String, Object> reply = new HashMap<>();
    String end = late != null ? "timeout" : thrown == null || hasExited ? "returned" : endOf(thrown);
    reply.put("end", end);
    reply.put("value", run.value);
    if (late != null) reply.put("line", lineIn(late.getStackTrace()));
    else if (!end.equals("returned")) {
      reply.put("error", thrown.toString().replace("java.lang.", ""));
      reply.put("line", lineIn(thrown.getStackTrace()));
    }
    // Java cannot stop a thread, so the JVM goes with it.
    reply.put("isSpent", end.equals("timeout") || end.equals("memory"));
    reply.put("isCut", output.isCut || errors.isCut);
    reply.put("hasRead", STDIN.hasRead);
    reply.put("output", output.take());
    reply.put("errorOutput", errors.take());
    return reply;
  }

  private static void send(Map<String, Object> message) {
    MESSAGES.println();
    MESSAGES.println(Json.of(message));
  }

  private static void readClasses(Path root, File folder) throws IOException {
    for (File file : folder.listFiles()) {
      String name = root.relativize(file.toPath()).toString().replace(File.separatorChar, '.');
      if (file.isDirectory()) readClasses(root, file);
      else CLASSES.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
    }
  }

  /** The arguments are the folder of classes, the output's limits, and the entry's classes. */
  public static void main(String[] args) throws Exception {
    readClasses(Paths.get(args[0]), new File(args[0]));
    ENTRY.addAll(Arrays.asList(args).subList(4, args.length));
    output = new Output(args);
    errors = new Output(args);
    Threads threads = new Threads();
    BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    send(Map.of("started", true));
    for (String line; (line = jobs.readLine()) != null; send(Map.of("done", true))) {
      String[] job = line.split("\t", -1);
      if (job.length == 1) {
        send(Map.of("reply", Map.of("end", "returned", "output", "", "value", outline()), "ms", 0));
        continue;
      }
      long now = cpuMs(), deadline = now + Long.parseLong(job[4]);
      Loader loader = null;
      for (int first = JOB_FIELDS; first < job.length; first += RUN_FIELDS) {
        if (loader == null || job[1].isEmpty() || Boolean.parseBoolean(job[2])) loader = new Loader();
        long began = now;
        Map<String, Object> reply = perform(loader, threads, job, first, began + Long.parseLong(job[3]));
        now = cpuMs();
        send(Map.of("reply", reply, "ms", now - began));
        if (reply.get("isSpent").equals(true) || now > deadline) break;
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
