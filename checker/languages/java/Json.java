package knightwalk;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Writes any value as JSON. An object of the student's own class is its fields. */
final class Json {
  private static final int DEEPEST = 6;
  private static final int MOST_PARTS = 200_000;

  private final StringBuilder text = new StringBuilder();
  private int parts;

  static String of(Object value) {
    Json json = new Json();
    json.write(value, 0);
    return json.text.toString();
  }

  private void write(Object value, int depth) {
    if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
    if (depth > DEEPEST || ++parts > MOST_PARTS) string("...");
    else if (value == null || value instanceof Boolean) text.append(value);
    else if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) text.append(value);
    else if (value instanceof Map) map((Map<?, ?>) value, depth);
    else if (value instanceof Iterable || value.getClass().isArray()) list(value, depth);
    else if (value.getClass().getClassLoader() != null || value.getClass().getFields().length == 2) map(fields(value), depth);
    else string(value.toString());
  }

  private void list(Object items, int depth) {
    text.append('[');
    int count = 0;
    if (items instanceof Iterable) {
      for (Object item : (Iterable<?>) items) {
        if (parts > MOST_PARTS) break;
        if (count++ > 0) text.append(',');
        write(item, depth + 1);
      }
    } else {
      while (count < Array.getLength(items) && parts <= MOST_PARTS) {
        if (count > 0) text.append(',');
        write(Array.get(items, count++), depth + 1);
      }
    }
    text.append(']');
  }

  private void map(Map<?, ?> entries, int depth) {
    text.append('{');
    int count = 0;
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      if (count++ > 0) text.append(',');
      string(String.valueOf(entry.getKey()));
      text.append(':');
      write(entry.getValue(), depth + 1);
    }
    text.append('}');
  }

  private static Map<String, Object> fields(Object value) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : value.getClass().getDeclaredFields()) {
      // A link to a parent of the same class would repeat the whole path in each square.
      boolean isLink = field.isSynthetic() || field.getType() == value.getClass();
      if (Modifier.isStatic(field.getModifiers()) || isLink || !field.trySetAccessible()) continue;
      try {
        fields.put(field.getName(), field.get(value));
      } catch (IllegalAccessException impossible) {
        throw new AssertionError(impossible);
      }
    }
    return fields;
  }

  private void string(String value) {
    text.append('"');
    for (char letter : value.toCharArray()) {
      boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
      if (isPlain) text.append(letter);
      else text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    text.append('"');
  }
}
