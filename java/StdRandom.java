// Stands in for the course's class of this name, where a Board.java comes without it.
public final class StdRandom {
    private static final java.util.Random source = new java.util.Random();

    public static void setSeed(long seed) { source.setSeed(seed); }

    public static double uniform() { return source.nextDouble(); }

    public static int uniform(int bound) { return source.nextInt(bound); }

    public static int uniform(int from, int below) { return from + uniform(below - from); }

    public static double uniform(double from, double below) { return from + uniform() * (below - from); }

    public static boolean bernoulli(double chance) { return uniform() < chance; }
}
