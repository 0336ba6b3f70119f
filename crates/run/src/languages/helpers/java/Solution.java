// A solution's classes: read once, checked for what a shared JVM cannot allow, and pointed at `Hooks`.
package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

final class Solution {
  /** The parts of the JDK that keep nothing from one case to the next, as `owner.member`. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "\\[.*|java/(lang|io|math|text|util|nio|time|awt/geom)/.*|java/awt/(Point|Dimension)\\..*");

  /** The exceptions among them. */
  private static final Pattern HARMFUL =
      Pattern.compile(
          "java/lang/(Process|ClassLoader|Module|StackWalker|ThreadGroup|management|foreign).*"
              + "|java/lang/(reflect/(?!Array\\.)|invoke/(Method|Var)Handle).*"
              + "|java/lang/Class\\.(forName|getClassLoader|getResource.*|getProtectionDomain)"
              + "|java/lang/Runtime\\.(exec|exit|halt|load.*|.*ShutdownHook)"
              + "|java/lang/System\\.(.*Properties|(set|clear)Property|setSecurityManager"
              + "|load.*|console|inheritedChannel)"
              + "|java/util/(logging|prefs)/.*|java/nio/channels/.*"
              + "|java/.*\\.(deleteOnExit|setDefault|getChannel)"
              + "|.*\\.setDefaultUncaughtExceptionHandler");

  private static final Pattern THREADS =
      Pattern.compile(
          "java/lang/(Inheritable)?Thread.*|java/util/(Timer|concurrent/(?!atomic/)).*");
  private static final Pattern DESCRIPTORS =
      Pattern.compile("java/io/FileDescriptor\\.(in|out|err)");
  private static final Pattern OUTPUT_PATHS = Pattern.compile("/dev/(stdout|fd/1)|/proc/self/.*");

  private static final int POOL_COUNT_AT = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;

  /** The bytes after the tag, for each tag of the constant pool but UTF8. */
  private static final int[] ENTRY_SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** The first thing that it uses which a shared JVM cannot allow, or null. */
  String obstacle;

  boolean usesThreads;
  boolean usesDescriptors;

  private final Map<String, byte[]> classes = new HashMap<>();
  private final Map<String, Class<?>> libraryClasses = new ConcurrentHashMap<>();

  Solution(String folder) throws IOException {
    read(new File(folder), "");
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      entry.setValue(retarget(entry.getValue()));
    }
    libraryClasses.put(Hooks.class.getName(), Hooks.class);
  }

  ClassLoader newLoader() {
    return new Loader();
  }

  private void read(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        read(file, name + ".");
      } else {
        classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
      }
    }
  }

  /** Adds `Hooks` to the constant pool, and makes it the owner of the members that it replaces. */
  private byte[] retarget(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(POOL_COUNT_AT);
    // Where each entry's content starts; 0 for the unused slot after a long or a double.
    int[] starts = new int[count];
    String[] strings = new String[count];
    int end = POOL_COUNT_AT + 2;
    for (int index = 1; index < count; index++) {
      int tag = bytes[end++];
      starts[index] = end;
      if (tag == UTF8) {
        strings[index] = new String(bytes, end + 2, file.getChar(end), StandardCharsets.UTF_8);
        if (obstacle == null && OUTPUT_PATHS.matcher(strings[index]).matches()) {
          obstacle = strings[index];
        }
        end += 2 + file.getChar(end);
      } else {
        end += ENTRY_SIZES[tag];
        index += tag == LONG || tag == DOUBLE ? 1 : 0;
      }
    }
    for (int start : starts) {
      if (start > 0 && bytes[start - 1] >= FIELD && bytes[start - 1] <= INTERFACE_METHOD) {
        String owner = strings[file.getChar(starts[file.getChar(start)])];
        String name = strings[file.getChar(starts[file.getChar(start + 2)])];
        if (inspect(owner, owner + "." + name)) {
          file.putChar(start, (char) (count + 1));
        }
      }
    }
    file.putChar(POOL_COUNT_AT, (char) (count + 2));

    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(result);
    writer.write(bytes, 0, end);
    writer.writeByte(UTF8);
    writer.writeUTF("banrye/Hooks");
    writer.writeByte(CLASS);
    writer.writeShort(count);
    writer.write(bytes, end, bytes.length - end);
    return result.toByteArray();
  }

  /** Notes what a use of `member` means for the server, and tells whether `Hooks` replaces it. */
  private boolean inspect(String owner, String member) {
    boolean own = classes.containsKey(owner.replace('/', '.'));
    boolean fit = (own || HARMLESS.matcher(member).matches()) && !HARMFUL.matcher(member).matches();
    if (obstacle == null && !fit) {
      obstacle = member.substring(member.lastIndexOf('/') + 1).replace(".<init>", "");
    }
    usesThreads |= THREADS.matcher(member).matches();
    boolean descriptor = DESCRIPTORS.matcher(member).matches();
    usesDescriptors |= descriptor;
    return descriptor || member.equals("java/lang/System.exit");
  }

  private final class Loader extends ClassLoader {
    Loader() {
      super(null);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] own = classes.get(name);
      if (own != null) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, own, 0, own.length);
      }
      Class<?> library = libraryClasses.get(name);
      if (library == null) {
        library = Class.forName(name, false, getSystemClassLoader());
        libraryClasses.put(name, library);
      }
      return library;
    }
  }
}
