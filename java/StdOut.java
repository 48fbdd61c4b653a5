// Stands in for the course's class of this name, where a Board.java comes without it.
public final class StdOut {
    public static void print(Object value) { System.out.print(value); }

    public static void println() { System.out.println(); }

    public static void println(Object value) { System.out.println(value); }

    public static void printf(String format, Object... values) { System.out.printf(format, values); }
}
